//! The student's loop: `pegs list`, `check`, `hint`, `watch` and `reset`.

mod progress;
mod reset;
mod run;
mod watch;

use std::path::Path;

use anyhow::{Context, Result};

use crate::common::checkout::Checkout;
use crate::common::exercise::{self, Exercise};
use crate::common::terminal::{self, Status};
use progress::Standing;

pub use reset::Reset;
pub use watch::Watch;

/// A choice is the exercise that a command is about, and the course that it belongs to.
#[derive(clap::Args)]
struct Choice {
    /// Its number or its folder [default: the one that you are in, or else the first unfinished]
    exercise: Option<String>,
    #[command(flatten)]
    checkout: Checkout,
}

/// The options of `pegs list`.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  pegs list\n  pegs list --course ~/pegs")]
pub struct List {
    #[command(flatten)]
    checkout: Checkout,
}

/// The options of `pegs check`.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  pegs check\n  pegs check 14\n  pegs check project")]
pub struct Check {
    #[command(flatten)]
    choice: Choice,
}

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

impl Choice {
    /// Purpose: gives the exercise that was named, or else the one whose folder we are in.
    ///
    /// Contract: `explicit : Choice -> Result<Exercise or false>`
    fn explicit(&self) -> Result<Option<Exercise>> {
        let course = self.checkout.find()?;
        match &self.exercise {
            Some(word) => exercise::named(&course, word).map(Some),
            None => Ok(exercise::containing(&exercise::all(&course)?, Path::new(".")).cloned()),
        }
    }

    /// Purpose: gives the exercise that is meant, unless none was named and all are done.
    ///
    /// Contract: `find : Choice -> Result<Exercise or false>`
    fn find(&self) -> Result<Option<Exercise>> {
        match self.explicit()? {
            Some(exercise) => Ok(Some(exercise)),
            None => progress::first_unfinished(&self.checkout.find()?),
        }
    }

    /// Purpose: gives the exercise that is meant, for a command that cannot do without one.
    ///
    /// Contract: `require : Choice -> Result<Exercise>`
    fn require(&self) -> Result<Exercise> {
        self.find()?.context("every exercise is done, so say which you mean, by its number")
    }
}

impl List {
    /// Purpose: shows how each exercise stands, and which to work on next.
    ///
    /// Contract: `run : List -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let exercises = exercise::all(&self.checkout.find()?)?;
        let width = exercises.iter().map(|exercise| exercise.name.len()).max().unwrap_or(0);
        let mut unfinished = Vec::new();
        for exercise in &exercises {
            let standing = progress::standing(exercise)?;
            let about = exercise.description().unwrap_or_default();
            terminal::say(&format!("{:<width$}  {}  {about}", exercise.name, standing.label()))?;
            if standing != Standing::Done {
                unfinished.push(&exercise.name);
            }
        }
        let next = unfinished.first().map_or(String::new(), |name| {
            format!(" Next: edit exercises/{name}/src/lib.rs, then run `pegs check {name}`.")
        });
        let done = exercises.len() - unfinished.len();
        terminal::say(&format!("\n{done} of {} done.{next}", exercises.len()))?;
        Ok(Status::Done)
    }
}

impl Check {
    /// Purpose: runs an exercise's checks, and shows what they found.
    ///
    /// Contract: `run : Check -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let Some(exercise) = self.choice.find()? else {
            terminal::say("Every exercise is done.")?;
            return Ok(Status::Done);
        };
        terminal::note(&format!("Checking {} ...", exercise.name));
        let result = run::to_end(&exercise)?;
        terminal::print(&result.text)?;
        Ok(if result.standing == Standing::Done { Status::Done } else { Status::Failed })
    }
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
