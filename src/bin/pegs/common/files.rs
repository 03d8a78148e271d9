//! Reading a whole folder into memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Files are the bytes of each file, under its path, which has `/` between its parts.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Purpose: reads the file or folder `part` of the folder `top`, if it is there. It passes over
/// each file and folder that `is_wanted` refuses.
///
/// Contract: `below : Path, string, (Path -> boolean) -> Result<Files>`
pub fn below(top: &Path, part: &str, is_wanted: impl Fn(&Path) -> bool) -> Result<Files> {
    if !top.join(part).exists() {
        return Ok(Files::new());
    }
    all(top, names(top, WalkDir::new(top.join(part)), is_wanted)?)
}

/// Purpose: lists all but the folders that `walk` finds, by their paths from `top`. It passes over
/// each file and folder that `is_wanted` refuses.
///
/// Contract: `names : Path, WalkDir, (Path -> boolean) -> Result<(listof string)>`
pub fn names(
    top: &Path,
    walk: WalkDir,
    mut is_wanted: impl FnMut(&Path) -> bool,
) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| is_wanted(entry.path())) {
        let entry = entry.with_context(|| format!("could not list {}", top.display()))?;
        if !entry.file_type().is_dir() {
            names.push(entry.path().strip_prefix(top)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(names)
}

/// Purpose: reads those of `names` in the folder `top` that are files.
///
/// Contract: `all : Path, (listof string) -> Result<Files>`
pub fn all(top: &Path, names: Vec<String>) -> Result<Files> {
    let files = names.into_iter().filter(|name| top.join(name).is_file());
    files.map(|name| read(&top.join(&name)).map(|bytes| (name, bytes))).collect()
}

/// Purpose: gives the bytes of the file at `path`, or an error that names it.
///
/// Contract: `read : Path -> Result<(listof byte)>`
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("could not read {}", path.display()))
}

/// Purpose: tells whether the last part of `path` starts with a dot.
///
/// Contract: `is_hidden : Path -> boolean`
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
