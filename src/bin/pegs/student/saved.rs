//! Keeping a student's work in `exercises/saved`, before a command overwrites it.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};

use crate::common::output;

/// Purpose: keeps `work` in the course at `top`, under the first `numbered` name that no other work
/// has, and gives its path from there.
///
/// Contract: `save : Path, (listof byte), (number -> string) -> Result<string>`
pub fn save(top: &Path, work: &[u8], numbered: impl Fn(u32) -> String) -> Result<String> {
    let mut number = 1;
    loop {
        let copy = format!("exercises/saved/{}", numbered(number));
        let path = top.join(&copy);
        if output::create(&path, work)? || contents(&path)?.is_some_and(|old| old == work) {
            return Ok(copy);
        }
        number += 1;
    }
}

/// Purpose: gives the bytes of the file at `path`, if there is one.
///
/// Contract: `contents : Path -> Result<(listof byte) or false>`
pub fn contents(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("could not read {}", path.display())),
    }
}
