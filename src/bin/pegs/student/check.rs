//! `pegs check`: running an exercise's checks once.

use anyhow::Result;

use super::checking::Checking;
use super::choice::Choice;
use super::list;
use super::progress::Progress;
use crate::common::terminal::{self, Status};

/// Purpose: runs the checks of the exercise that `choice` means, and shows what they found.
///
/// Contract: `run : Choice -> Result<Status>`
pub fn run(choice: &Choice) -> Result<Status> {
    let Some(exercise) = choice.find()? else {
        return terminal::say(list::ALL_DONE).map(|()| Status::Done);
    };
    terminal::note(&format!("Checking {} ...", exercise.name));
    let result = Checking::start(&exercise, false)?.finish()?;
    terminal::print(&result.text)?;
    Ok(if result.progress == Progress::Done { Status::Done } else { Status::Failed })
}
