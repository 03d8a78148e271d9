//! How far a student is with each exercise.
//!
//! Nothing records that an exercise is done. A result is remembered only with a digest of every
//! file that it came from, and is worked out again as soon as one of them differs.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::json;
use walkdir::{DirEntry, WalkDir};

use crate::common::{Exercise, output};

/// Progress is how far the work on one exercise has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Progress {
    /// Its file is as it was handed out.
    NotStarted,
    /// It does not compile.
    Broken,
    /// It compiles, and so many of its checks, tests and examples pass, but not all.
    Failing { passed: usize, of: usize },
    /// Everything passes.
    Done,
}

impl Progress {
    /// Purpose: puts this progress in words, coloured and padded for a table.
    ///
    /// Contract: `label : Progress -> string`
    pub fn label(self) -> String {
        let (style, words) = match self {
            Progress::NotStarted => (2, "not started".to_string()),
            Progress::Broken => (31, "does not compile".to_string()),
            Progress::Failing { passed, of } => (33, format!("{passed} of {of} passed")),
            Progress::Done => (32, "done".to_string()),
        };
        format!("\x1b[{style}m{words:<16}\x1b[0m")
    }
}

/// Purpose: gives a number that changes whenever the code or the manifest of `exercise` is saved.
///
/// Contract: `stamp : Exercise -> number`
pub fn stamp(exercise: &Exercise) -> u64 {
    let mut digest = DefaultHasher::new();
    for path in files_in(&exercise.folder, &["rs", "toml"]) {
        let date = fs::metadata(&path).and_then(|file| file.modified()).ok();
        // Some drives keep dates only to the second, so the text counts too.
        (date, fs::read(&path).ok(), path.file_name()).hash(&mut digest);
    }
    digest.finish()
}

/// Purpose: digests the stamp of `exercise`, and the dates and sizes of all the other files on which
/// its result depends. To read all of those would slow every save.
///
/// Contract: `fingerprint : Exercise -> number`
pub fn fingerprint(exercise: &Exercise) -> u64 {
    let mut digest = DefaultHasher::new();
    stamp(exercise).hash(&mut digest);
    for part in [".", "../Cargo.toml", "../.judge", "../support", "../../src"] {
        for path in files_in(&exercise.folder.join(part), &["rs", "toml", "txt"]) {
            fs::metadata(path)
                .map(|file| (file.len(), file.modified().ok()))
                .ok()
                .hash(&mut digest);
        }
    }
    digest.finish()
}

/// Purpose: lists the files at or below `top` that have one of these `endings`. It passes over what
/// is hidden, what cargo has built, and the source of this command.
///
/// Contract: `files_in : Path, (listof string) -> (listof PathBuf)`
fn files_in(top: &Path, endings: &[&str]) -> Vec<PathBuf> {
    let is_read = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "target" || name == "bin")
    };
    let has_ending =
        |path: &PathBuf| endings.iter().any(|it| path.extension() == Some(it.as_ref()));
    let entries = WalkDir::new(top).sort_by_file_name().into_iter().filter_entry(is_read);
    entries.flatten().map(DirEntry::into_path).filter(has_ending).collect()
}

/// Purpose: notes that `exercise` has made `progress` while its files have the fingerprint `files`.
///
/// Contract: `remember : Exercise, number, Progress -> ()`
pub fn remember(exercise: &Exercise, files: u64, progress: Progress) {
    // If the note cannot be written, the only loss is the time to run the checks again.
    let _ = output::replace(&memo(exercise), json!([files, progress]).to_string().as_bytes());
}

/// Purpose: gives the progress that was noted of `exercise`, if its files are still the same.
///
/// Contract: `recall : Exercise -> Progress or false`
pub fn recall(exercise: &Exercise) -> Option<Progress> {
    let note = fs::read(memo(exercise)).ok()?;
    let (files, progress): (u64, Progress) = serde_json::from_slice(&note).ok()?;
    (files == fingerprint(exercise)).then_some(progress)
}

/// Purpose: gives the path of the note on `exercise`, among the files that cargo builds.
///
/// Contract: `memo : Exercise -> PathBuf`
fn memo(exercise: &Exercise) -> PathBuf {
    exercise.folder.with_file_name("target").join("progress").join(&exercise.name)
}
