//! `pegs assignment check`: proving that an assignment's folder is fit to be set.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use pegs::harness::{Attempt, Stop};

use super::examples;
use super::programs::{self, Program};
use crate::assess::preview::{Preview, preview};
use crate::book::material::Material;
use crate::common::assignment::Assignment;
use crate::common::checkout::Checkout;
use crate::common::judge::{Referee, UNSEEN_CASES};
use crate::common::output;
use crate::common::terminal::{self, Status};
use crate::instructor::handout::{GIVEN, check_page};
use crate::instructor::mark::guide::Guide;

/// The options of `pegs assignment check`.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegs assignment check ../autumn")]
pub struct Check {
    /// The assignment's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Check {
    /// Purpose: looks for slips in the folder, and then grades its model, stub and wrong solutions.
    ///
    /// Contract: `run : Check -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let assignment = Assignment::read(&self.folder)?;
        let programs = programs::of(&assignment)?;
        check_pages(&assignment)?;
        Guide::of(&assignment)?.check(&assignment)?;
        let referee = Referee::of(&assignment)?;
        let (seen, graded) = (referee.samples()?, referee.graded()?);
        let unseen = if assignment.files.contains_key(UNSEEN_CASES) { graded.len() } else { 0 };
        report(true, &format!("the judge reads {} seen cases and {unseen} unseen", seen.len()))?;
        let worked = examples::worked_answers(&assignment, &referee, &seen)?;
        report(true, &format!("the handout's boards and its {worked} worked answers are true"))?;

        let folder = tempfile::tempdir().context("could not make a temporary folder")?;
        let (mut files, mut answers) = (Vec::new(), Vec::new());
        for (number, program) in programs.iter().enumerate() {
            let project = folder.path().join(number.to_string());
            files.push(project.join("src/lib.rs"));
            output::replace(&files[number], program.source.as_bytes())?;
            answers.push(first_fault(program, &referee.run(&project, &seen)?)?);
        }
        let marks = preview(&assignment, &Vec::from_iter(files.iter().map(PathBuf::as_path)))?;
        let mut is_fit = true;
        for ((program, fault), marks) in programs.iter().zip(answers).zip(marks) {
            is_fit &= weigh(program, fault, &marks)?;
        }
        terminal::say(if is_fit { "It is ready to be set." } else { "It is not ready." })?;
        Ok(if is_fit { Status::Done } else { Status::Failed })
    }
}

/// Purpose: makes sure that `assignment` has every file for students, that the book can show its
/// handout, and that its drawings are those of its brief.
///
/// Contract: `check_pages : Assignment -> Result<()>`
fn check_pages(assignment: &Assignment) -> Result<()> {
    GIVEN.iter().try_for_each(|name| assignment.text(name).map(drop))?;
    let (hints, handout) = (assignment.path_of("hints.md"), assignment.path_of("handout.md"));
    ensure!(
        assignment.text("hints.md")?.lines().any(|line| line.starts_with("## Hint")),
        "{hints}:1: begin each hint with a heading such as `## Hint 1`"
    );
    let course = Checkout::default().find().unwrap_or_default();
    check_page(
        &assignment.text("handout.md")?,
        &handout,
        Material { course: &course, assignment },
    )?;
    examples::drawn_in(assignment, "stub.rs")?;
    let drawn = examples::drawn_in(assignment, "handout.md")?;
    match assignment.brief.examples.iter().find(|example| !drawn.contains(example)) {
        Some(lacking) => bail!(
            "{handout}:1: the example `{}` is not drawn. Draw it below a line that has its name",
            lacking.name
        ),
        None => Ok(()),
    }
}

/// Purpose: prints `words` as something that `holds` or not, and gives `holds` back.
///
/// Contract: `report : boolean, string -> Result<boolean>`
fn report(holds: bool, words: &str) -> Result<bool> {
    terminal::say(&format!("{:8}{words}", if holds { "ok" } else { "FAILED" }))?;
    Ok(holds)
}

/// Purpose: describes the first of the `attempts` of `program` that is wrong, if one is. It is an
/// error if the program does not compile.
///
/// Contract: `first_fault : Program, (listof Attempt) -> Result<string or false>`
fn first_fault(program: &Program, attempts: &[Attempt]) -> Result<Option<String>> {
    let Some(wrong) = attempts.iter().find(|attempt| !attempt.is_right()) else { return Ok(None) };
    let why = match &wrong.answer {
        Err(Stop::Uncompiled(why) | Stop::Uncallable(why)) => {
            let why = why.replace("src/lib.rs", &program.file);
            bail!("{}: {} does not compile as a project:\n{why}", program.place, program.what)
        }
        Err(stop) => stop.to_string(),
        Ok(_) => wrong.fault.iter().map(|fault| fault.why.as_str()).collect(),
    };
    Ok(Some(format!("{}: {why}", wrong.case.call)))
}

/// Purpose: prints the `marks` of `program`, whose first `fault` on the seen cases is given, and
/// tells whether they are as they should be.
///
/// Contract: `weigh : Program, string or false, Preview -> Result<boolean>`
fn weigh(program: &Program, fault: Option<String>, marks: &Preview) -> Result<bool> {
    let Program { what, place, says, is_model, .. } = program;
    let earned: f64 = marks.points.iter().map(|(_, earned, _)| earned).sum();
    let worth: f64 = marks.points.iter().map(|(_, _, worth)| worth).sum();
    let answer = marks.points.iter().find(|(key, ..)| key == "answer").map_or(0.0, |it| it.1);
    let words = format!("{what} earns {earned:.1} of {worth}, with {answer:.1} for `answer`");
    let feedback = format!("{}{}", marks.text, fault.as_deref().unwrap_or_default());
    let complaint = match is_model {
        true if earned < worth || fault.is_some() => format!("but is told:\n{feedback}"),
        false if earned == worth => "and should earn less".into(),
        false if !feedback.contains(says) => format!("but this does not say {says:?}:\n{feedback}"),
        _ => return report(true, &words),
    };
    report(false, &format!("{place}: {words}, {complaint}"))
}
