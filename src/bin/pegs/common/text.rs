//! Reading a user's text file, up to a size.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use pegs::read;

/// Purpose: gives the text of the user's file at `path`, which may be UTF-8 or UTF-16, unless it
/// has more than `max_bytes`. Every error names the file.
///
/// Contract: `read_text : Path, number -> Result<string>`
pub fn read_text(path: &Path, max_bytes: u64) -> Result<String> {
    let name = path.display();
    ensure!(!path.is_dir(), "{name} is a folder: name a file in it");
    let text = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("there is no file called {name}")
        }
        Err(error) => Err(error.into()),
        Ok(file) => text_of(file, max_bytes),
    };
    text.with_context(|| format!("could not read {name}"))
}

/// Purpose: gives all the text that `source` has, unless that is more than `max_bytes`.
///
/// Contract: `text_of : Read, number -> Result<string>`
pub fn text_of(source: impl Read, max_bytes: u64) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(max_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
    let limit = match max_bytes {
        ..0x10_0000 => format!("{} KiB", max_bytes >> 10),
        _ => format!("{} MiB", max_bytes >> 20),
    };
    ensure!(bytes.len() as u64 <= max_bytes, "it is over {limit}: check that it is the right file");
    Ok(read::decode(&bytes)?)
}
