//! `pegs seal`: recording the exercises' files as the ones that `pegs reset` restores.

use std::path::Path;

use anyhow::Result;

use crate::common::assignment::HIDDEN_JUDGE;
use crate::common::originals::{SUMS, digest};
use crate::common::{Files, Status, exercise, files, output, terminal};

/// Purpose: records the files of the exercises of `course`, as they are, as the originals.
///
/// Contract: `run : Path -> Result<Status>`
pub fn run(course: &Path) -> Result<Status> {
    output::replace(&course.join(SUMS), sums(&handed_out(course)?).as_bytes())?;
    terminal::say(&format!("Wrote {SUMS}. Commit it with the exercises."))?;
    Ok(Status::Done)
}

/// Purpose: reads the files that the exercises of `course` are handed out with: their stubs, those
/// outside `src`, and any judge.
///
/// Contract: `handed_out : Path -> Result<Files>`
pub fn handed_out(course: &Path) -> Result<Files> {
    let is_given =
        |it: &Path| !(it.ends_with("src") || it.ends_with("target") || files::is_hidden(it));
    let mut given = files::below(course, HIDDEN_JUDGE, |_| true)?;
    for exercise in exercise::all(course)? {
        given.extend(files::below(course, &format!("exercises/{}", exercise.name), is_given)?);
        given.insert(exercise.stub_name(), files::read(&exercise.stub())?);
    }
    Ok(given)
}

/// Purpose: lists the digests of `files`, as `sha256sum` would.
///
/// Contract: `sums : Files -> string`
pub fn sums(files: &Files) -> String {
    files.iter().map(|(name, bytes)| format!("{}  {name}\n", digest(bytes))).collect()
}
