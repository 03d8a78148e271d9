//! Keeping a student's work in `exercises/saved`, before a command overwrites it.

use std::path::Path;

use anyhow::Result;

use crate::common::{files, output};

/// Purpose: keeps `work` in the course at `top`, under the first `numbered` name that no other work
/// has, and gives its path from there.
///
/// Contract: `save : Path, (listof byte), (number -> string) -> Result<string>`
pub fn save(top: &Path, work: &[u8], numbered: impl Fn(u32) -> String) -> Result<String> {
    let mut number = 1;
    loop {
        let copy = format!("exercises/saved/{}", numbered(number));
        let path = top.join(&copy);
        if output::create(&path, work)? || files::read(&path)? == work {
            return Ok(copy);
        }
        number += 1;
    }
}
