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
    let mut files = Files::new();
    if top.join(part).exists() {
        let entries = WalkDir::new(top.join(part)).into_iter();
        for entry in entries.filter_entry(|entry| is_wanted(entry.path())) {
            let path = entry?.into_path();
            if path.is_file() {
                let name = path.strip_prefix(top)?.to_string_lossy().replace('\\', "/");
                files.insert(name, read(&path)?);
            }
        }
    }
    Ok(files)
}

/// Purpose: gives the bytes of the file at `path`, or an error that names it.
///
/// Contract: `read : Path -> Result<(listof byte)>`
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("could not read {}", path.display()))
}
