//! Writing what a command makes. No file of the user's is replaced, and none is left half written.
//!
//! | To write | Call |
//! |---|---|
//! | A file that the user named | [`Output::write`], and before slow work [`Output::check`] |
//! | A file that only `pegs` looks after, such as a cache | [`replace`] |
//! | A file that must never be written twice | [`create`] |
//! | A whole folder | [`publish`] |

mod file;
mod folder;

use std::fs::{self, File};
use std::io::{Cursor, Read, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use zip::ZipArchive;
use zip::write::{SimpleFileOptions, ZipWriter};

pub use file::{create, replace};
pub use folder::publish;

/// How many bytes of a file are read to see who wrote it. A stamp must lie within them.
const OPENING: u64 = 256;

/// An output is a sort of file that a command writes. It may replace only an earlier one of its
/// own sort, which is known by the text that this holds.
#[derive(Clone, Copy, Debug)]
pub enum Output {
    /// A page with the player on it, made by `pegs::draw::player::page`.
    Player,
    /// A page of the named command. Its second line is `<!-- Written by pegs COMMAND. -->`.
    Page(&'static str),
    /// A zip of the named command, made by [`zipped`].
    Zip(&'static str),
    /// A text file, such as a table, that always opens with these words.
    #[cfg(feature = "instructor")]
    Opening(&'static str),
}

impl Output {
    /// Purpose: makes the file at `path`, which the user chose with `option`, hold `bytes`, unless
    /// that would destroy anything but an earlier output of this sort.
    ///
    /// Contract: `write : Output, Path, string, (listof byte) -> Result<()>`
    pub fn write(self, path: &Path, option: &str, bytes: &[u8]) -> Result<()> {
        self.check(path, option)?;
        replace(path, bytes)
    }

    /// Purpose: refuses `path`, which the user chose with `option`, if something of theirs is there.
    ///
    /// Contract: `check : Output, Path, string -> Result<()>`
    pub fn check(self, path: &Path, option: &str) -> Result<()> {
        let name = path.display();
        ensure!(!path.is_dir(), "could not write {name}: it is a folder. Give {option} a file");
        ensure!(
            path.extension().is_none_or(|ending| ending != "rs" && ending != "toml"),
            "{name} is a name for source, not for what pegs writes. Give {option} another name"
        );
        let is_free = fs::metadata(path).map_or(true, |found| found.len() == 0);
        ensure!(
            is_free || self.is_at(path),
            "{name} already exists, and this command did not write it. \
             Give {option} another name, or move that file first"
        );
        Ok(())
    }

    /// Purpose: tells whether the file at `path` is an output of this sort.
    ///
    /// Contract: `is_at : Output, Path -> boolean`
    pub fn is_at(self, path: &Path) -> bool {
        let Ok(file) = File::open(path) else { return false };
        match self {
            Output::Player => opening(file).contains(r#"<meta name="generator" content="pegs">"#),
            Output::Page(command) => {
                opening(file).contains(&format!("<!-- {} -->", stamp(command)))
            }
            Output::Zip(command) => {
                ZipArchive::new(file).is_ok_and(|zip| zip.comment() == stamp(command).as_bytes())
            }
            #[cfg(feature = "instructor")]
            Output::Opening(words) => opening(file).starts_with(words),
        }
    }
}

/// Purpose: gives the words by which an output of `command` is known.
///
/// Contract: `stamp : string -> string`
fn stamp(command: &str) -> String {
    format!("Written by pegs {command}.")
}

/// Purpose: gives the first few lines of `file`, or nothing if it can't be read.
///
/// Contract: `opening : File -> string`
fn opening(file: File) -> String {
    let mut bytes = Vec::new();
    let _ = file.take(OPENING).read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_string()
}

/// Purpose: packs `files`, each a name and its contents, as a zip of `command`. A script, which
/// opens with `#!`, may be run.
///
/// Contract: `zipped : string, (listof (string, (listof byte))) -> Result<(listof byte)>`
pub fn zipped(command: &str, files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(stamp(command))?;
    for (name, bytes) in files {
        let mode = if bytes.starts_with(b"#!/") { 0o755 } else { 0o644 };
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
