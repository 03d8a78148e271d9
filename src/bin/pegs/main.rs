//! The `pegs` command: this file reads the command line, and one module does each job.

mod assess;
mod book;
mod common;
mod instructor;
mod puzzle;
mod review;
mod student;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use common::terminal::{self, Status};
use instructor::{grade, gradescope, mark, sign};
use puzzle::{play, solve};

/// What `pegs --help` shows below the commands.
const EXAMPLES: &str = "\
Examples:
  pegs solve                      solve the 5-row triangle
  pegs solve cross --finish d4    solve the cross, ending in the centre
  pegs count o/ox/ooo/oooo        count the solutions of a board that you draw
  pegs play 5                     play in the terminal
  pegs book --open                read the course
  pegs watch                      check your exercise each time you save

Exit status: 0 solved or complete; 1 proved unsolvable, or work incomplete;
2 bad input or usage; 3 undecided within the limits.";

/// A course in program design, taught on peg solitaire and Solitaire Chess
#[derive(Parser)]
#[command(name = "pegs", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// A command is one job, with the options that were given for it.
#[derive(Subcommand)]
enum Command {
    /// Solve a peg board
    Solve(solve::SolveBoard),
    /// Count the winning sequences of jumps on a peg board
    Count(solve::CountBoard),
    /// Play peg solitaire in the terminal
    Play(play::PlayBoard),
    /// Solve, count, play or make a Solitaire Chess puzzle
    #[command(subcommand)]
    Chess(Chess),
    /// Build the book
    Book(book::Book),
    /// List the exercises, and how far you are with each
    List(student::List),
    /// Check an exercise
    Check(student::Check),
    /// Show a hint for an exercise
    Hint(student::Hint),
    /// Check an exercise each time you save it
    Watch(student::Watch),
    /// Start an exercise afresh, after saving a copy of your work
    Reset(student::Reset),
    /// Run your own project on one start, and replay its moves
    Run(student::Run),
    /// Pack your project, and see what the grader makes of it
    HandIn(student::HandIn),
    /// Take a newer handout of the course, and keep your work
    Update(student::Update),
    /// For the author of an exercise: record its files as the ones that `reset` restores
    #[command(hide = true)]
    Seal(student::Seal),
    /// Check the five items of a design review
    Review(review::Review),
    /// Make a new assignment, or check one
    #[cfg(feature = "staff")]
    #[command(subcommand)]
    Assignment(instructor::assignment::Job),
    /// Make the students' copy of the course
    #[cfg(feature = "staff")]
    Handout(instructor::handout::Handout),
    /// Record that a design review was signed off
    Sign(sign::Sign),
    /// Grade a class's submissions
    Grade(grade::Grade),
    /// Give verdicts in the browser: at a team's review, or on a graded class
    Mark(mark::Mark),
    /// Make an autograder for Gradescope
    Gradescope(gradescope::Gradescope),
    /// Print a script that lets your shell complete pegs commands
    #[command(after_help = "Example:\n  pegs completions bash > pegs.bash && source pegs.bash")]
    Completions {
        /// The shell that you use
        shell: clap_complete::Shell,
    },
}

/// A chess command is one job on a Solitaire Chess puzzle.
#[derive(Subcommand)]
enum Chess {
    /// Solve a puzzle
    Solve(solve::SolvePuzzle),
    /// Count a puzzle's winning sequences of captures
    Count(solve::CountPuzzle),
    /// Play a puzzle in the terminal
    Play(play::PlayPuzzle),
    /// Make a 4 by 4 puzzle that has exactly one solution
    New(solve::NewPuzzle),
}

/// Purpose: does what the command line asks, and turns the result into an exit status.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    let status = run(Cli::parse().command).unwrap_or_else(|error| {
        terminal::complain(&error);
        Status::BadInput
    });
    ExitCode::from(status as u8)
}

/// Purpose: hands `command` to the module whose job it is.
///
/// Contract: `run : Command -> Result<Status>`
fn run(command: Command) -> Result<Status> {
    match command {
        Command::Solve(job) => job.run(),
        Command::Count(job) => job.run(),
        Command::Play(job) => job.run(),
        Command::Chess(Chess::Solve(job)) => job.run(),
        Command::Chess(Chess::Count(job)) => job.run(),
        Command::Chess(Chess::Play(job)) => job.run(),
        Command::Chess(Chess::New(job)) => job.run(),
        Command::Book(job) => job.run(),
        Command::List(job) => job.run(),
        Command::Check(job) => job.run(),
        Command::Hint(job) => job.run(),
        Command::Watch(job) => job.run(),
        Command::Reset(job) => job.run(),
        Command::Run(job) => job.run(),
        Command::HandIn(job) => job.run(),
        Command::Update(job) => job.run(),
        Command::Seal(job) => job.run(),
        Command::Review(job) => job.run(),
        #[cfg(feature = "staff")]
        Command::Assignment(job) => job.run(),
        #[cfg(feature = "staff")]
        Command::Handout(job) => job.run(),
        Command::Sign(job) => job.run(),
        Command::Grade(job) => job.run(),
        Command::Mark(job) => job.run(),
        Command::Gradescope(job) => job.run(),
        Command::Completions { shell } => print_completions(shell),
    }
}

/// Purpose: writes the script with which `shell` completes commands and options.
///
/// Contract: `print_completions : Shell -> Result<Status>`
fn print_completions(shell: clap_complete::Shell) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pegs", &mut script);
    terminal::print(&String::from_utf8(script)?)?;
    Ok(Status::Done)
}
