//! Which exercise a command is about, which comes next, and how each stands, for `pegs list`.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::progress::{self, Checking, Progress};
use crate::common::{Checkout, Exercise, exercise, terminal};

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
        None if exercise.file().is_file() => Ok(Checking::start(exercise, false)?.finish()?.0),
        None => Ok(Progress::Broken),
    }
}

/// A choice is the exercise that a command is about, and the course that it belongs to.
#[derive(clap::Args)]
pub struct Choice {
    /// Its number or its folder [default: the one that you are in, or else the first unfinished]
    pub exercise: Option<String>,
    #[command(flatten)]
    checkout: Checkout,
}

impl Choice {
    /// Purpose: gives the exercise that was named, or else the one whose folder we are in.
    ///
    /// Contract: `explicit : Choice -> Result<Exercise or false>`
    pub fn explicit(&self) -> Result<Option<Exercise>> {
        let course = self.checkout.find()?;
        if let Some(word) = &self.exercise {
            return exercise::named(&course, word).map(Some);
        }
        let here = exercise::containing(&exercise::all(&course)?, Path::new(".")).cloned();
        let is_in_copy = ["checks.rs", "../checks.rs"].iter().any(|file| Path::new(file).is_file());
        ensure!(
            here.is_some() || !is_in_copy,
            "this folder is not one of the exercises that exercises/Cargo.toml lists. If it is a \
             copy, work in the exercise's own folder, or name the exercise by its number"
        );
        Ok(here)
    }

    /// Purpose: gives the exercise that is meant, unless none was named and all are done.
    ///
    /// Contract: `find : Choice -> Result<Exercise or false>`
    pub fn find(&self) -> Result<Option<Exercise>> {
        match self.explicit()? {
            Some(exercise) => Ok(Some(exercise)),
            None => next(&self.checkout.find()?),
        }
    }

    /// Purpose: gives the exercise that is meant, for a command that cannot do without one.
    ///
    /// Contract: `require : Choice -> Result<Exercise>`
    pub fn require(&self) -> Result<Exercise> {
        self.find()?.context("every exercise is done, so say which you mean, by its number")
    }
}
