//! `pegs assignment new`: a whole assignment of peg solitaire with twists, from a seed.
//!
//! What students are given depends on the rules alone. Only the unseen cases depend on the seed.

mod boards;
mod judge;
mod smallest;
mod text;
mod variant;

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::common::assignment::Assignment;
use crate::common::output;
use variant::{BoardShape, PegVariant, Twist};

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
        let seeded = PegVariant::seeded(seed);
        let twists = if self.twist.is_empty() { seeded.twists } else { self.twist };
        let variant = PegVariant { shape: self.shape.unwrap_or(seeded.shape), twists };
        output::publish("assignment", &text::files(&variant, seed)?, folder, false)?;
        Ok(Assignment::read(folder)?.brief.title.clone())
    }
}
