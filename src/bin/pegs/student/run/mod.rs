//! `pegs run`: calling the project's own `answer` on one start, and replaying what it gives.

mod starts;
mod story;

use std::path::PathBuf;

use anyhow::Result;
use pegs::harness::{Attempt, Case, Source, Stop};
use pegs::review;

use crate::common::{
    AssignmentOption, Checkout, Output, Status, Trust, designer, exercise, terminal,
};
use starts::Start;

/// The options of `pegs run`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs run                 your answer for one start, move by move
  pegs run --open          watch it in a browser
  pegs run 4 --hole 3,1    on the triangle: another start
  pegs run 2               in another assignment: the second board of cases.txt

Exit status: 0 if your answer is right, and 1 if it, or any other on the page, is not.")]
pub struct RunProject {
    /// The triangle's rows. In another assignment: a line of its cases.txt, or that case's number
    #[arg(value_name = "ROWS")]
    start: Vec<String>,
    /// The hole that is empty at the start, such as 3,1 [default: 2,2]
    #[arg(long, value_name = "P")]
    hole: Option<String>,
    /// Also write a page that plays your answers
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Show that page in a browser
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    assignment: AssignmentOption,
    #[command(flatten)]
    checkout: Checkout,
}

impl RunProject {
    /// Purpose: runs the project on the start that was chosen, and shows what came of it.
    ///
    /// Contract: `run : RunProject -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let project = exercise::named(&self.checkout.find()?, "project")?.folder;
        let usual = || project.with_file_name("target").join("run.html");
        let file = self.html.or_else(|| self.open.then(usual));
        if let Some(file) = &file {
            Output::Player.check(file, "--html")?;
        }
        let assignment = self.assignment.open(&self.checkout)?;
        let referee = assignment.referee()?;
        let samples = referee.samples()?;
        let mut starts = vec![Start::chosen(&referee, &samples, &self.start.join(" "))?];
        if let Some(hole) = &self.hole {
            starts[0] = starts[0].with_hole(&referee, hole)?;
        }
        if file.is_some() {
            starts.extend(starts[0].others(&referee, &samples));
        }
        let cases = Vec::from_iter(starts.iter().map(|start| start.case.clone()));
        terminal::note("Compiling your project ...");
        let source = Source::read("project", &project)?;
        let wished = review::outline(&source.root, &source.files).unwrap_or_default().wishes_left();
        let mut cause = None;
        let attempts = in_turn(&cases, |cases| {
            if !wished.is_empty() {
                return Ok(designer(&assignment, Trust::Own)?.attempts(&source, cases)?);
            }
            let (attempts, found) = assignment.runner()?.ask(&source, cases, cause.is_none())?;
            cause.get_or_insert(found);
            Ok(attempts)
        })?;
        let attempt = &attempts[0];
        terminal::say(&story::of(&referee, attempt)?)?;
        let mut remarks = Vec::new();
        if !wished.is_empty() {
            remarks.push(format!(
                "Your wishes are granted: the judge stands in for {}. That shows how your design \
                 plays, but earns no marks for the product.",
                wished.join(", ")
            ));
        } else if let Some(Some(cause)) = cause {
            terminal::say(&format!("\n{cause}"))?;
        }
        if starts.len() > 1 && story::is_called(attempt) {
            remarks.push(story::tally(&starts, &attempts));
        }
        remarks.iter().try_for_each(|remark| terminal::say(&format!("\n{remark}")))?;
        if let Some(file) = file.filter(|_| story::is_called(attempt)) {
            let page = story::page(assignment.brief, &referee, &starts, &attempts, &remarks)?;
            Output::Player.write(&file, "--html", page.as_bytes())?;
            terminal::say(&format!("\nWatch it at {}", file.display()))?;
            if self.open {
                terminal::browse(&file);
            }
        }
        Ok(if attempts.iter().all(Attempt::is_right) { Status::Done } else { Status::Failed })
    }
}

/// Purpose: has `run` try `cases`, so that none is blamed for a limit that others helped to
/// reach. Those after one that reaches a limit alone are not tried.
///
/// Contract: `in_turn : (listof Case), ((listof Case) -> Result<(listof Attempt)>)
/// -> Result<(listof Attempt)>`
fn in_turn(
    cases: &[Case],
    mut run: impl FnMut(&[Case]) -> Result<Vec<Attempt>>,
) -> Result<Vec<Attempt>> {
    let is_cut_short = |attempt: &Attempt| {
        attempt.answer.as_ref().is_err_and(|stop| stop.is_late() || *stop == Stop::OutOfMemory)
    };
    let mut attempts = Vec::new();
    while attempts.len() < cases.len() {
        let mut tried = run(&cases[attempts.len()..])?;
        if let Some(shared @ 1..) = tried.iter().position(is_cut_short) {
            terminal::note(
                "Together, these starts passed a limit that all the cases share in grading. \
                 Trying the rest afresh ...",
            );
            tried.truncate(shared);
        }
        attempts.extend(tried);
    }
    Ok(attempts)
}
