//! `pegs list`: how each exercise stands, and which comes next.

use std::path::Path;

use anyhow::Result;

use super::checking::Checking;
use super::progress::{self, Progress};
use crate::common::{Exercise, exercise, terminal};

/// What is said when there is no next exercise.
pub const ALL_DONE: &str = "Every exercise is done.";

/// Purpose: shows how each exercise of `course` stands, and which to work on next.
///
/// Contract: `show : Path -> Result<()>`
pub fn show(course: &Path) -> Result<()> {
    let exercises = exercise::all(course)?;
    let width = exercises.iter().map(|exercise| exercise.name.len()).max().unwrap_or(0);
    let mut done = Vec::new();
    for exercise in &exercises {
        let progress = exercise.counts().then(|| progress_of(exercise)).transpose()?;
        let label = progress.map_or(format!("{:16}", "not counted"), Progress::label);
        let about = exercise.description().unwrap_or_default();
        terminal::say(&format!("{:<width$}  {label}  {about}", exercise.name))?;
        done.extend((progress == Some(Progress::Done)).then_some(exercise));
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
        if progress_of(exercise)? != Progress::Done {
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
/// Contract: `progress_of : Exercise -> Result<Progress>`
fn progress_of(exercise: &Exercise) -> Result<Progress> {
    match progress::recall(exercise) {
        Some(Progress::Done) => Ok(Progress::Done),
        _ if exercise.is_untouched() => Ok(Progress::NotStarted),
        Some(progress) => Ok(progress),
        None if exercise.file().is_file() => {
            Ok(Checking::start(exercise, false)?.finish()?.progress)
        }
        None => Ok(Progress::Broken),
    }
}
