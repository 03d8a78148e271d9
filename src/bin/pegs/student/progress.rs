//! How far a student is with each exercise.
//!
//! Nothing records that an exercise is done. A result is remembered only with a digest of every
//! file that it came from, and is worked out again as soon as one of them differs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

use crate::common::exercise::Exercise;

/// A standing is how far the work on one exercise has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Standing {
    /// Its file is as it was handed out.
    NotStarted,
    /// It does not compile.
    Broken,
    /// It compiles, and so many of its checks, tests and examples pass, but not all.
    Failing { passed: usize, of: usize },
    /// Everything passes.
    Done,
}

/// A fingerprint is a digest of all the files on which an exercise's result depends.
pub type Fingerprint = Vec<u8>;

impl Standing {
    /// Purpose: puts this standing in words, coloured and padded for a table.
    ///
    /// Contract: `label : Standing -> string`
    pub fn label(self) -> String {
        let (style, words) = match self {
            Standing::NotStarted => (2, "not started".to_string()),
            Standing::Broken => (31, "does not compile".to_string()),
            Standing::Failing { passed, of } => (33, format!("{passed} of {of} passed")),
            Standing::Done => (32, "done".to_string()),
        };
        format!("\x1b[{style}m{words:<16}\x1b[0m")
    }
}

/// Purpose: digests the files of `exercise`, and the dates and sizes of the support crate's and
/// the library's. To read all of those would slow every save.
///
/// Contract: `fingerprint : Exercise -> Result<Fingerprint>`
pub fn fingerprint(exercise: &Exercise) -> Result<Fingerprint> {
    let mut digest = Sha256::new();
    for part in [".", "../Cargo.toml", "../.judge", "../support", "../../src"] {
        let top = exercise.folder.join(part);
        let is_read =
            |entry: &DirEntry| entry.file_name() != "target" && entry.path() != top.join("bin");
        let entries = WalkDir::new(&top).sort_by_file_name().into_iter().filter_entry(is_read);
        for path in entries.flatten().map(DirEntry::into_path).filter(|path| is_source(path)) {
            let unread = || format!("could not read {}", path.display());
            let file = fs::metadata(&path).with_context(unread)?;
            let date = if part == "." { None } else { file.modified().ok() };
            digest.update(format!("{:?} {} {date:?}", path.strip_prefix(&top)?, file.len()));
            if date.is_none() {
                digest.update(fs::read(&path).with_context(unread)?);
            }
        }
    }
    Ok(digest.finalize().to_vec())
}

/// Purpose: tells whether `path` is a file of code, settings or cases.
///
/// Contract: `is_source : Path -> boolean`
fn is_source(path: &Path) -> bool {
    let has_ending = |ending: &&str| path.extension() == Some(ending.as_ref());
    ["rs", "toml", "txt"].iter().any(has_ending) && path.is_file()
}

/// Purpose: notes that `exercise` has `standing` while its files have the fingerprint `files`.
///
/// Contract: `remember : Exercise, Fingerprint, Standing -> ()`
pub fn remember(exercise: &Exercise, files: &Fingerprint, standing: Standing) {
    let path = memo(exercise);
    // If the note cannot be written, the only loss is the time to run the checks again.
    let _: Option<()> = path
        .parent()
        .and_then(|folder| fs::create_dir_all(folder).ok())
        .and_then(|()| fs::write(&path, serde_json::to_vec(&(files, standing)).ok()?).ok());
}

/// Purpose: gives the standing that was noted of `exercise`, if its files are still the same.
///
/// Contract: `recall : Exercise -> Standing or false`
pub fn recall(exercise: &Exercise) -> Option<Standing> {
    let (files, standing): (Fingerprint, Standing) =
        serde_json::from_slice(&fs::read(memo(exercise)).ok()?).ok()?;
    (files == fingerprint(exercise).ok()?).then_some(standing)
}

/// Purpose: gives the path of the note on `exercise`, among the files that cargo builds.
///
/// Contract: `memo : Exercise -> PathBuf`
fn memo(exercise: &Exercise) -> PathBuf {
    exercise.folder.with_file_name("target").join("progress").join(&exercise.name)
}
