//! The `pegs` command: this file reads the command line, and one module does each job.

mod assess;
#[cfg(feature = "staff")]
mod book;
mod common;
#[cfg(feature = "instructor")]
mod instructor;
mod puzzle;
mod review;
mod student;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use common::exercise::Checkout;
use common::terminal::{self, Status};
#[cfg(feature = "instructor")]
use instructor::{grade, gradescope, mark, sign};
use student::list::Choice;

/// A course in program design, taught on peg solitaire and Solitaire Chess
#[derive(Parser)]
#[command(name = "pegs", version, max_term_width = 100)]
#[command(help_template = help_layout(), after_help = "Examples:
  pegs book --open                read the course
  pegs watch                      check your exercise each time you save
  pegs solve                      solve the 5-row triangle
  pegs solve cross --finish d4    solve the cross, ending in the centre
  pegs count o/ox/ooo/oooo        count the solutions of a board that you draw
  pegs play 5                     play in the terminal

Exit status: 0 solved or complete; 1 proved unsolvable, or work incomplete;
2 bad input or usage; 3 undecided within the limits.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// A command is one job, with the options that were given for it.
#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Student(ForStudents),
    #[command(flatten)]
    Anyone(ForAnyone),
    #[cfg(feature = "instructor")]
    #[command(flatten)]
    Instructor(ForInstructors),
}

/// The jobs of someone who takes the course, in the order in which they come up.
#[derive(Subcommand)]
enum ForStudents {
    /// Read the book, or make a site of it
    Book(student::book::Book),
    /// List the exercises, and how far you are with each
    #[command(after_help = "Examples:\n  pegs list\n  pegs list --course ~/pegs")]
    List(Checkout),
    /// Check an exercise
    #[command(after_help = "Examples:\n  pegs check\n  pegs check 14\n  pegs check project")]
    Check(Choice),
    /// Check an exercise each time you save it
    #[command(after_help = "Examples:
  pegs watch       check whichever exercise you save, and move on as each is done
  pegs watch 14    stay with one exercise

Keys: h shows the next hint, l lists the exercises, and q quits.")]
    Watch(Choice),
    /// Show a hint for an exercise
    Hint(student::hint::Hint),
    /// Start an exercise afresh, after saving a copy of your work
    Reset(student::reset::Reset),
    /// Check the five items of a design review
    Review(review::Review),
    /// Run your own project on one start, and replay its moves
    Run(student::run::RunProject),
    /// Pack your project, and see what the grader makes of it
    HandIn(student::hand_in::HandIn),
    /// Take a newer handout of the course, and keep your work
    Update(student::update::Update),
}

/// The jobs that need no course.
#[derive(Subcommand)]
enum ForAnyone {
    #[command(flatten)]
    Puzzle(puzzle::PuzzleJob),
    /// Print a script that lets your shell complete pegs commands
    #[command(after_help = "Example:\n  pegs completions bash > pegs.bash && source pegs.bash")]
    Completions {
        /// The shell that you use
        shell: clap_complete::Shell,
    },
}

/// The jobs of someone who teaches the course, in the order of a term.
#[cfg(feature = "instructor")]
#[derive(Subcommand)]
enum ForInstructors {
    /// Make a term: one folder with the assignment, the deadlines, the roster and the marks
    #[cfg(feature = "staff")]
    #[command(subcommand)]
    Term(instructor::term::new::Job),
    /// Make a new assignment, or check one
    #[cfg(feature = "staff")]
    #[command(subcommand)]
    Assignment(instructor::assignment::AssignmentJob),
    /// Make the students' copy of the course
    #[cfg(feature = "staff")]
    Handout(instructor::handout::Handout),
    /// Give verdicts in the browser: at a team's review, or on a graded class
    Mark(mark::Marking),
    /// Record that a design review was signed off
    Sign(sign::Sign),
    /// Grade a class's submissions
    Grade(Box<grade::Grade>),
    /// Make an autograder for Gradescope
    Gradescope(gradescope::Gradescope),
    /// For the author of an exercise: record its files as the ones that `reset` restores
    #[cfg(feature = "staff")]
    #[command(hide = true, after_help = "Example:\n  pegs seal")]
    Seal(Checkout),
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

/// Purpose: lays out `pegs --help`, with the commands in groups by who uses them.
///
/// Contract: `help_layout : -> string`
fn help_layout() -> String {
    let groups = [
        listed::<ForStudents>("For students"),
        listed::<ForAnyone>("For anyone"),
        #[cfg(feature = "instructor")]
        listed::<ForInstructors>("For instructors"),
    ];
    let groups = groups.concat();
    format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{groups}Options:\n{{options}}{{after-help}}"
    )
}

/// Purpose: lists the commands of the group `G` below `heading`, each with its job.
///
/// Contract: `listed : string -> string`
fn listed<G: Subcommand>(heading: &str) -> String {
    let group = G::augment_subcommands(clap::Command::new("pegs"));
    let mut text = format!("{heading}:\n");
    for command in group.get_subcommands().filter(|command| !command.is_hide_set()) {
        let job = command.get_about().cloned().unwrap_or_default();
        text += &format!("  {:<13}{job}\n", command.get_name());
    }
    text + "\n"
}

/// Purpose: hands `command` to the module whose job it is.
///
/// Contract: `run : Command -> Result<Status>`
fn run(command: Command) -> Result<Status> {
    match command {
        Command::Student(job) => match job {
            ForStudents::Book(job) => job.run(),
            ForStudents::List(checkout) => {
                student::list::show(&checkout.find()?).map(|()| Status::Done)
            }
            ForStudents::Check(choice) => student::check::once(&choice),
            ForStudents::Watch(choice) => student::check::watch(choice),
            ForStudents::Hint(job) => job.run(),
            ForStudents::Reset(job) => job.run(),
            #[cfg(feature = "instructor")]
            ForStudents::Review(job) => job.run(instructor::sign::since),
            #[cfg(not(feature = "instructor"))]
            ForStudents::Review(job) => job.run(),
            ForStudents::Run(job) => job.run(),
            ForStudents::HandIn(job) => job.run(),
            ForStudents::Update(job) => job.run(),
        },
        Command::Anyone(job) => match job {
            ForAnyone::Puzzle(job) => job.run(),
            ForAnyone::Completions { shell } => print_completions(shell),
        },
        #[cfg(feature = "instructor")]
        Command::Instructor(job) => match job {
            #[cfg(feature = "staff")]
            ForInstructors::Term(job) => job.run(),
            #[cfg(feature = "staff")]
            ForInstructors::Assignment(job) => job.run(),
            #[cfg(feature = "staff")]
            ForInstructors::Handout(job) => job.run(),
            ForInstructors::Mark(job) => job.run(),
            ForInstructors::Sign(job) => job.run(),
            ForInstructors::Grade(job) => job.run(),
            ForInstructors::Gradescope(job) => job.run(),
            #[cfg(feature = "staff")]
            ForInstructors::Seal(checkout) => instructor::seal::run(&checkout.find()?),
        },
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
