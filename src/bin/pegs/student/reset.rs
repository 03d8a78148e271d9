//! `pegs reset`: starting an exercise afresh, without losing what was there.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::choice::Choice;
use super::saved::{contents, save};
use crate::common::exercise::Exercise;
use crate::common::originals;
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
            match original.bytes() {
                Some(fresh) => restore(&exercise, &file, &fresh)?,
                None => lost.push(shown(&exercise, &file)),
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

/// Purpose: saves a copy of this `file` of `exercise`, makes it hold the `fresh` bytes, and says so.
///
/// Contract: `restore : Exercise, Path, (listof byte) -> Result<()>`
fn restore(exercise: &Exercise, file: &Path, fresh: &[u8]) -> Result<()> {
    let name = shown(exercise, file);
    let ending = match file.file_name().unwrap_or_default().to_string_lossy() {
        _ if file == exercise.file() => ".rs".to_string(),
        other => format!("-{other}"),
    };
    if let Some(work) = contents(file)? {
        let numbered = |number| format!("{}-{number}{ending}", exercise.name);
        let copy = save(exercise.course(), &work, numbered).with_context(|| {
            format!("nothing was changed in {name}, as it could not be saved in exercises/saved")
        })?;
        terminal::say(&format!("Your {name} is saved in {copy}"))?;
    }
    output::replace(file, fresh)?;
    terminal::say(&format!("{name} is now as it was handed out."))
}

/// Purpose: names `file` by its path from the top of the course that `exercise` is in.
///
/// Contract: `shown : Exercise, Path -> string`
fn shown(exercise: &Exercise, file: &Path) -> String {
    file.strip_prefix(exercise.course()).unwrap_or(file).to_string_lossy().replace('\\', "/")
}
