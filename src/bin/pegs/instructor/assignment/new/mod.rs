//! `pegs assignment new`: a whole assignment of peg solitaire with twists, from a seed.
//!
//! What students are given depends on the rules alone. Only the unseen cases depend on the seed.

mod boards;
mod judge;
mod smallest;
mod text;
mod variant;
mod worked;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::common::assignment::Assignment;
use crate::common::output;
use crate::common::terminal::{self, Status};
use variant::{BoardShape, Twist, Variant};

/// What `pegs assignment new --help` shows below the options.
const EXAMPLES: &str = "\
Examples:
  pegs assignment new ../autumn --seed 48151623                 let the seed choose the rules
  pegs assignment new ../autumn --seed 48151623 --shape cross --twist heavy,goal";

/// The options of `pegs assignment new`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("seed", |seed| seed.required(true)))]
pub struct NewFolder {
    /// A new or empty folder for the assignment
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    rules: RuleOptions,
}

/// The options that choose the rules of a new assignment.
#[derive(clap::Args)]
pub struct RuleOptions {
    /// A number that chooses the rules and the unseen cases. Pick a long one, and keep it secret
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The kind of board [default: the seed's]
    #[arg(long)]
    shape: Option<BoardShape>,
    /// One or two changes to the rules, with a comma between them [default: the seed's two]
    #[arg(long, value_delimiter = ',', alias = "twists")]
    twist: Vec<Twist>,
}

impl NewFolder {
    /// Purpose: writes the assignment's folder, and says what to do with it.
    ///
    /// Contract: `run : NewFolder -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let (title, folder) = (self.rules.write(&self.folder)?, self.folder.display());
        terminal::say(&format!(
            "Wrote {folder}: {title}.\nRead its handout.md, and prove it with `pegs assignment check`."
        ))?;
        Ok(Status::Done)
    }
}

impl RuleOptions {
    /// Purpose: writes the assignment with these rules to `folder`, and gives its title.
    ///
    /// Contract: `write : RuleOptions, Path -> Result<string>`
    pub fn write(mut self, folder: &Path) -> Result<String> {
        self.twist.sort();
        self.twist.dedup();
        ensure!(
            self.twist.len() <= 2,
            "give one twist or two: with more, the project is harder than the course prepares for"
        );
        let seed = self.seed.context("give --seed, with a long number that you keep secret")?;
        let seeded = Variant::seeded(seed);
        let twists = if self.twist.is_empty() { seeded.twists } else { self.twist };
        let variant = Variant { shape: self.shape.unwrap_or(seeded.shape), twists };
        output::publish("assignment", &text::files(&variant, seed)?, folder, false)?;
        Ok(Assignment::read(folder)?.brief.title.clone())
    }
}
