//! Which exercise a command is about.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::list;
use crate::common::{Checkout, Exercise, exercise};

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
            None => list::next(&self.checkout.find()?),
        }
    }

    /// Purpose: gives the exercise that is meant, for a command that cannot do without one.
    ///
    /// Contract: `require : Choice -> Result<Exercise>`
    pub fn require(&self) -> Result<Exercise> {
        self.find()?.context("every exercise is done, so say which you mean, by its number")
    }
}
