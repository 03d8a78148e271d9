//! `pegs list`: how each exercise stands, and which comes next.

use std::path::Path;

use anyhow::Result;

use super::checking;
use super::progress::{self, Standing};
use crate::common::checkout::Checkout;
use crate::common::exercise::{self, Exercise};
use crate::common::terminal::{self, Status};

/// The options of `pegs list`.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  pegs list\n  pegs list --course ~/pegs")]
pub struct List {
    #[command(flatten)]
    checkout: Checkout,
}

impl List {
    /// Purpose: shows the list.
    ///
    /// Contract: `run : List -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        show(&self.checkout.find()?)?;
        Ok(Status::Done)
    }
}

/// Purpose: shows how each exercise of `course` stands, and which to work on next.
///
/// Contract: `show : Path -> Result<()>`
pub fn show(course: &Path) -> Result<()> {
    let exercises = exercise::all(course)?;
    let width = exercises.iter().map(|exercise| exercise.name.len()).max().unwrap_or(0);
    let mut done = Vec::new();
    for exercise in &exercises {
        let standing = exercise.counts().then(|| standing(exercise)).transpose()?;
        let label = standing.map_or(format!("{:16}", "not counted"), Standing::label);
        let about = exercise.description().unwrap_or_default();
        terminal::say(&format!("{:<width$}  {label}  {about}", exercise.name))?;
        done.extend((standing == Some(Standing::Done)).then_some(exercise));
    }
    let work = in_turn(&exercises);
    let next =
        work.iter().find(|exercise| !done.contains(exercise)).map(|Exercise { name, .. }| {
            format!(" Next: edit exercises/{name}/src/lib.rs, then run `pegs check {name}`.")
        });
    terminal::say(&format!("\n{} of {} done.{}", done.len(), work.len(), next.unwrap_or_default()))
}

/// Purpose: finds the exercise of `course` to work on next, unless all are done.
///
/// Contract: `next : Path -> Result<Exercise or false>`
pub fn next(course: &Path) -> Result<Option<Exercise>> {
    for exercise in in_turn(&exercise::all(course)?) {
        if standing(exercise)? != Standing::Done {
            return Ok(Some(exercise.clone()));
        }
    }
    Ok(None)
}

/// Purpose: puts the `exercises` that count in the order in which to do them. A student who has
/// begun a later one is not sent back to warm-ups that they never began, so those come last.
///
/// Contract: `in_turn : (listof Exercise) -> (listof Exercise)`
fn in_turn(exercises: &[Exercise]) -> Vec<&Exercise> {
    let mut work: Vec<&Exercise> = exercises.iter().filter(|one| one.counts()).collect();
    if work.iter().any(|one| !one.is_warm_up() && !one.is_untouched()) {
        work.sort_by_cached_key(|one| one.is_warm_up() && one.is_untouched());
    }
    work
}

/// Purpose: finds out how `exercise` stands, running its checks only if there is no other way.
///
/// Contract: `standing : Exercise -> Result<Standing>`
fn standing(exercise: &Exercise) -> Result<Standing> {
    match progress::recall(exercise) {
        Some(Standing::Done) => Ok(Standing::Done),
        _ if exercise.is_untouched() => Ok(Standing::NotStarted),
        Some(standing) => Ok(standing),
        None if exercise.file().is_file() => Ok(checking::to_end(exercise)?.standing),
        None => Ok(Standing::Broken),
    }
}
