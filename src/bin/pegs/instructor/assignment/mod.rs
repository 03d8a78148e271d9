//! `pegs assignment`: making an assignment's folder, and proving one.

mod check;
pub mod new;

use std::path::PathBuf;

use anyhow::Result;

use crate::common::{Status, terminal};

/// An assignment job is one thing to do with an assignment's folder.
#[derive(clap::Subcommand)]
pub enum AssignmentJob {
    /// Write a new assignment: peg solitaire with twists
    #[command(after_help = "Examples:
  pegs assignment new ../autumn --seed 48151623                 let the seed choose the rules
  pegs assignment new ../autumn --seed 48151623 --shape cross --twist heavy,goal")]
    #[command(mut_arg("seed", |seed| seed.required(true)))]
    New {
        /// A new or empty folder for the assignment
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        #[command(flatten)]
        rules: new::RuleOptions,
    },
    /// Prove that an assignment is fit to be set
    #[command(after_help = "Example:\n  pegs assignment check ../autumn")]
    Check {
        /// The assignment's folder
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

impl AssignmentJob {
    /// Purpose: writes a new assignment or checks one, as the command line asks.
    ///
    /// Contract: `run : AssignmentJob -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        match self {
            AssignmentJob::New { folder, rules } => {
                let (title, folder) = (rules.write(&folder)?, folder.display());
                let next = "Read its handout.md, and prove it with `pegs assignment check`.";
                terminal::say(&format!("Wrote {folder}: {title}.\n{next}")).map(|()| Status::Done)
            }
            AssignmentJob::Check { folder } => check::run(&folder),
        }
    }
}
