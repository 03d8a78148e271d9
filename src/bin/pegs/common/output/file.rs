//! Writing one file so that an interruption never leaves half of it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

/// Purpose: makes the file at `path` hold `bytes`, all at once, whatever it held before.
///
/// Contract: `replace : Path, (listof byte) -> Result<()>`
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // A device or a pipe, such as /dev/stdout, is written to and not replaced.
            return fs::write(path, bytes);
        }
        if fs::read(path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        let real = path.canonicalize().unwrap_or_else(|_| path.to_path_buf());
        let draft = draft(&real, bytes)?;
        if let Some(old) = old {
            // Some shared drives have no permissions to set.
            let _ = draft.as_file().set_permissions(old.permissions());
        }
        draft.persist(&real)?;
        Ok(())
    };
    write().with_context(|| {
        format!("could not write {} (if another program has it open, close it)", path.display())
    })
}

/// Purpose: makes a new file at `path` that holds `bytes` and outlasts a power cut. If the name is
/// taken, even by another program at the same moment, it changes nothing and gives false.
///
/// Contract: `create : Path, (listof byte) -> Result<boolean>`
pub fn create(path: &Path, bytes: &[u8]) -> Result<bool> {
    let write = || -> io::Result<bool> {
        if path.exists() {
            return Ok(false);
        }
        let draft = draft(path, bytes)?;
        draft.as_file().sync_all()?;
        match draft.persist_noclobber(path) {
            Err(clash) if clash.error.kind() == ErrorKind::AlreadyExists => return Ok(false),
            outcome => outcome?,
        };
        // This saves the new name too. Not every system can do it, or needs to.
        let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
        Ok(true)
    };
    write().with_context(|| format!("could not write {}", path.display()))
}

/// Purpose: writes `bytes` under a hidden name beside `path`, and makes that folder if needed.
///
/// Contract: `draft : Path, (listof byte) -> Result<NamedTempFile>`
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    // Made in this way it has the usual permissions, where a temporary file would be private.
    let mut draft = tempfile::Builder::new()
        .prefix(".unfinished-")
        .make_in(folder_of(path), |new| File::create_new(new))?;
    draft.write_all(bytes)?;
    Ok(draft)
}

/// Purpose: gives the folder that `path` is in.
///
/// Contract: `folder_of : Path -> Path`
fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
