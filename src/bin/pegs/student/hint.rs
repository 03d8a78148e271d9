//! `pegs hint`: an exercise's hints, one level at a time.

use anyhow::Result;

use super::choice::Choice;
use crate::common::terminal::{self, Status};

/// The options of `pegs hint`.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  pegs hint 14\n  pegs hint 14 --level 2")]
pub struct Hint {
    #[command(flatten)]
    choice: Choice,
    /// How many hints to show: 1 is a nudge, and 3 is nearly the answer
    #[arg(long, short, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=3))]
    level: u8,
}

impl Hint {
    /// Purpose: shows an exercise's hints up to the level asked for, and how to get the next.
    ///
    /// Contract: `run : Hint -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let exercise = self.choice.require()?;
        let (name, hints) = (&exercise.name, exercise.hints()?);
        for (level, hint) in (1..=self.level).zip(&hints) {
            let heading = format!("Hint {level} of {} for {name}", hints.len());
            terminal::say(&format!("\x1b[1m{heading}\x1b[0m\n\n{hint}\n"))?;
        }
        if usize::from(self.level) < hints.len() {
            terminal::say(&format!("Still stuck? `pegs hint {name} --level {}`", self.level + 1))?;
        }
        Ok(Status::Done)
    }
}
