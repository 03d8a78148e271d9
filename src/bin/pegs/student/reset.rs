//! `pegs reset`: starting an exercise afresh, without losing what was there.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::choice::Choice;
use crate::common::exercise::Exercise;
use crate::common::originals::{self, Original};
use crate::common::output;
use crate::common::terminal::{self, Status};

/// The options of `pegs reset`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs reset 14                copy your work to exercises/saved, and start again
  pegs reset 14 --keep-work    restore checks.rs and Cargo.toml, and leave src/lib.rs alone")]
pub struct Reset {
    #[command(flatten)]
    choice: Choice,
    /// Restore only the files that are not yours to edit
    #[arg(long)]
    keep_work: bool,
}

impl Reset {
    /// Purpose: saves a copy of each file that has changed, and puts its original in its place.
    ///
    /// Contract: `run : Reset -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let exercise = self.choice.require()?;
        let (name, originals) = (&exercise.name, originals::of(&exercise));
        let stub = originals.iter().find(|one| one.path() == exercise.stub()).with_context(|| {
            format!(
                "nothing was changed, as exercises/.originals/SHA256SUMS does not say how {name} \
                 was handed out. Take that file from a new copy of the course"
            )
        })?;
        let mut changed: Vec<_> = originals.iter().map(|one| (one, one.path())).collect();
        changed.extend((!self.keep_work).then(|| (stub, exercise.file())));
        changed.retain(|(original, file)| !original.is_in(file));
        if changed.is_empty() {
            let kept = if self.keep_work { ", apart from your work" } else { "" };
            terminal::say(&format!("{name} is already as it was handed out{kept}."))?;
        }
        let mut lost = Vec::new();
        for (original, file) in changed {
            if !restore(&exercise, original, &file)? {
                lost.push(shown(&exercise, &file));
            }
        }
        ensure!(
            lost.is_empty(),
            "could not restore {}: the original has been edited or deleted, and git has no copy. \
             Nothing of yours is lost. Take {} from a new copy of the course, and try again",
            lost.join(" or "),
            lost[0]
        );
        Ok(Status::Done)
    }
}

/// Purpose: saves a copy of `file`, puts `original` in its place, and says so. If there is no true
/// copy of the original, it changes nothing and gives `false`.
///
/// Contract: `restore : Exercise, Original, Path -> Result<boolean>`
fn restore(exercise: &Exercise, original: &Original, file: &Path) -> Result<bool> {
    let Some(fresh) = original.bytes() else { return Ok(false) };
    let name = shown(exercise, file);
    if file.exists() {
        let copy = save(exercise, file).with_context(|| {
            format!("nothing was changed in {name}, as it could not be saved in exercises/saved")
        })?;
        terminal::say(&format!("Your {name} is saved in {}", shown(exercise, &copy)))?;
    }
    output::replace(file, &fresh)?;
    terminal::say(&format!("{name} is now as it was handed out."))?;
    Ok(true)
}

/// Purpose: copies `file` to a name in `exercises/saved` that no earlier copy has.
///
/// Contract: `save : Exercise, Path -> Result<PathBuf>`
fn save(exercise: &Exercise, file: &Path) -> Result<PathBuf> {
    let work = fs::read(file)?;
    let folder = exercise.folder.with_file_name("saved");
    let ending = match file.file_name().unwrap_or_default().to_string_lossy() {
        _ if file == exercise.file() => ".rs".to_string(),
        other => format!("-{other}"),
    };
    let mut number = 1;
    loop {
        let path = folder.join(format!("{}-{number}{ending}", exercise.name));
        if output::create(&path, &work)? {
            return Ok(path);
        }
        number += 1;
    }
}

/// Purpose: names `file` by its path from the top of the course that `exercise` is in.
///
/// Contract: `shown : Exercise, Path -> string`
fn shown(exercise: &Exercise, file: &Path) -> String {
    file.strip_prefix(exercise.course()).unwrap_or(file).to_string_lossy().replace('\\', "/")
}
