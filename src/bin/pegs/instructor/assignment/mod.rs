//! `pegs assignment`: making an assignment's folder, and proving one.

mod check;
mod examples;
mod misreadings;
pub mod new;
mod programs;

use anyhow::Result;

use crate::common::terminal::Status;

/// A job is one thing to do with an assignment's folder.
#[derive(clap::Subcommand)]
pub enum Job {
    /// Write a new assignment: peg solitaire with twists
    New(new::New),
    /// Prove that an assignment is fit to be set
    Check(check::Check),
}

impl Job {
    /// Purpose: writes a new assignment or checks one, as the command line asks.
    ///
    /// Contract: `run : Job -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        match self {
            Job::New(job) => job.run(),
            Job::Check(job) => job.run(),
        }
    }
}
