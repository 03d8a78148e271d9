//! Reading a file, or a whole folder, into memory.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail};
use walkdir::WalkDir;

/// Files are the bytes of each file, under its path, which has `/` between its parts.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Purpose: reads the file or folder `part` of the folder `top`, if it is there, and follows its
/// links. It passes over each file and folder inside that `is_wanted` refuses.
///
/// Contract: `below : Path, string, (Path -> boolean) -> Result<Files>`
pub fn below(top: &Path, part: &str, is_wanted: impl Fn(&Path) -> bool) -> Result<Files> {
    let (start, mut found) = (top.join(part), Files::new());
    let walk = WalkDir::new(&start).follow_links(true).into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || is_wanted(entry.path())) {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            // A link that leads nowhere, such as an editor's lock, does no harm unless it is wanted.
            Err(error) if !start.exists() || !error.path().is_none_or(&is_wanted) => continue,
            Err(error) => bail!("could not list {}: {error}", start.display()),
        };
        if path.is_file() {
            found
                .insert(path.strip_prefix(top)?.to_string_lossy().replace('\\', "/"), read(&path)?);
        }
    }
    Ok(found)
}

/// Purpose: gives the bytes of the file at `path`, or an error that names it.
///
/// Contract: `read : Path -> Result<(listof byte)>`
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("could not read {}", path.display()))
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

/// Purpose: tells whether the last part of `path` starts with a dot.
///
/// Contract: `is_hidden : Path -> boolean`
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
