//! `pegs hint`: an exercise's hints, one level at a time.

use anyhow::Result;

use super::list::Choice;
use crate::common::{Exercise, Status, files, terminal};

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
        let hints = worded(&exercise)?;
        for hint in hints.iter().take(self.level.into()) {
            terminal::say(hint)?;
        }
        if usize::from(self.level) < hints.len() {
            let (name, next) = (&exercise.name, self.level + 1);
            terminal::say(&format!("Still stuck? `pegs hint {name} --level {next}`"))?;
        }
        Ok(Status::Done)
    }
}

/// Purpose: lists the hints of `exercise`, each under its heading.
///
/// Contract: `worded : Exercise -> Result<(listof string)>`
pub fn worded(exercise: &Exercise) -> Result<Vec<String>> {
    let name = &exercise.name;
    if !exercise.counts() {
        return Ok(vec![format!("{name} has no hints: it is for trying out any code you like.\n")]);
    }
    let page =
        files::read_text(&exercise.course().join(exercise.given()).join("hints.md"), 1 << 20)?;
    let sections = page.split("## Hint").skip(1).filter_map(|section| section.split_once('\n'));
    let hints = Vec::from_iter(sections.map(|(_, hint)| hint.trim()));
    let headed = |(level, hint)| {
        format!("\x1b[1mHint {level} of {} for {name}\x1b[0m\n\n{hint}\n", hints.len())
    };
    Ok((1..).zip(&hints).map(headed).collect())
}
