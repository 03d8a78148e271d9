//! `pegs reset`: starting an exercise afresh, without losing what was there.

use anyhow::{Context, Result, ensure};

use super::list::Choice;
use crate::common::originals::{self, SUMS};
use crate::common::{Exercise, Status, files, output, terminal};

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
        let (name, course, stub) = (&exercise.name, exercise.course(), exercise.stub_name());
        let (sums, work) = (originals::of(&exercise), format!("exercises/{name}/src/lib.rs"));
        ensure!(
            sums.contains_key(&stub),
            "nothing was changed, as {SUMS} does not say how {name} was handed out. Take that file \
             from a new copy of the course"
        );
        // Each file to restore, with the name of its original.
        let mut changed = Vec::from_iter(sums.keys().map(|file| (file, file)));
        changed.extend((!self.keep_work).then_some((&work, &stub)));
        changed.retain(|&(file, original)| !originals::holds(&course.join(file), &sums[original]));
        if changed.is_empty() {
            let kept = if self.keep_work { ", apart from your work" } else { "" };
            terminal::say(&format!("{name} is already as it was handed out{kept}."))?;
        }
        let mut lost = Vec::new();
        for (file, original) in changed {
            match originals::find(course, original, &sums[original]) {
                Some(fresh) => restore(&exercise, file, &fresh)?,
                None => lost.push(file.as_str()),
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

/// Purpose: saves a copy of the file `name` of `exercise`, makes it hold the `fresh` bytes, and
/// says so.
///
/// Contract: `restore : Exercise, string, (listof byte) -> Result<()>`
fn restore(exercise: &Exercise, name: &str, fresh: &[u8]) -> Result<()> {
    let file = exercise.course().join(name);
    let ending = match name.rsplit_once('/').unwrap_or_default() {
        (_, "lib.rs") => ".rs".to_string(),
        (_, other) => format!("-{other}"),
    };
    if let Some(work) = files::contents(&file)? {
        let numbered = |number| format!("exercises/saved/{}-{number}{ending}", exercise.name);
        let copy = output::keep(exercise.course(), &work, numbered).with_context(|| {
            format!("nothing was changed in {name}, as it could not be saved in exercises/saved")
        })?;
        terminal::say(&format!("Your {name} is saved in {copy}"))?;
    }
    output::replace(&file, fresh)?;
    terminal::say(&format!("{name} is now as it was handed out."))
}
