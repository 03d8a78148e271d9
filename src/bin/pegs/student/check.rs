//! `pegs check`: running an exercise's checks once.

use anyhow::Result;

use super::choice::Choice;
use super::progress::Progress;
use super::{checking, list};
use crate::common::terminal::{self, Status};

/// The options of `pegs check`.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  pegs check\n  pegs check 14\n  pegs check project")]
pub struct Check {
    #[command(flatten)]
    choice: Choice,
}

impl Check {
    /// Purpose: runs an exercise's checks, and shows what they found.
    ///
    /// Contract: `run : Check -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let Some(exercise) = self.choice.find()? else {
            return terminal::say(list::ALL_DONE).map(|()| Status::Done);
        };
        terminal::note(&format!("Checking {} ...", exercise.name));
        let result = checking::to_end(&exercise)?;
        terminal::print(&result.text)?;
        Ok(if result.progress == Progress::Done { Status::Done } else { Status::Failed })
    }
}
