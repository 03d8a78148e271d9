//! `pegs assignment`: making an assignment's folder, and proving one.

mod check;
mod examples;
pub mod new;
mod solutions;

use anyhow::Result;

use crate::common::terminal::Status;

/// An assignment job is one thing to do with an assignment's folder.
#[derive(clap::Subcommand)]
pub enum AssignmentJob {
    /// Write a new assignment: peg solitaire with twists
    New(new::NewFolder),
    /// Prove that an assignment is fit to be set
    Check(check::CheckFolder),
}

impl AssignmentJob {
    /// Purpose: writes a new assignment or checks one, as the command line asks.
    ///
    /// Contract: `run : AssignmentJob -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        match self {
            AssignmentJob::New(job) => job.run(),
            AssignmentJob::Check(job) => job.run(),
        }
    }
}
