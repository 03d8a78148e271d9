//! Trying the project with the grader's own harness, judge and limits.

use std::path::Path;
use std::{fs, io};

use pegs::harness::{self, Attempt, Cause, Compiler, Document, Referee, Runner, Stop, Tally};

use crate::options::Options;
use crate::report::{self, Line};
use crate::{reviewing, source};

/// Where a students' copy keeps the assignment's judge, from the project's folder.
const JUDGE: &str = "../.judge/judge.rs";

/// The name of the check that the team's tests are worth having.
const NOTICING: &str = "your tests notice when your code is changed";

/// Purpose: gives those results of the project's `answer` and tests that `options` choose.
///
/// Contract: `lines : Options -> io::Result<(listof Line)>`
pub fn lines(options: &Options) -> io::Result<Vec<Line>> {
    let (brief, built) = (reviewing::brief().map_err(io::Error::other)?, source::build_folder()?);
    let (compiler, limits) = (Compiler::keeping(&built, true)?, brief.limits.at_home()?);
    let trial =
        Runner::new(compiler, referee()?, &brief.function, limits)?.trial(&source::read()?)?;

    let groups = trial.attempts.chunk_by(|one, next| one.case.group == next.case.group);
    // Only the first few failures are explained, so the cause comes before the answers it spoils.
    let mut lines = Vec::from_iter(trial.cause.iter().map(cause).chain(groups.map(answers)));
    if !options.only_checks {
        let tests = trial.tests.unwrap_or_default();
        let noticing = trial.mutants.filter(|_| tests.iter().any(|test| test.stop.is_none()));
        lines.extend(
            tests
                .into_iter()
                .map(|test| Line::of_test(test, false))
                .chain(noticing.as_ref().map(mutants)),
        );
    }
    lines.retain(|line| options.runs_check(&line.name));
    Ok(lines)
}

/// Purpose: gets the assignment's judge ready.
///
/// Contract: `referee : -> io::Result<Referee>`
pub fn referee() -> io::Result<Referee> {
    let judge = document(JUDGE, harness::TRIANGLE_JUDGE)?;
    let cases = document("assignment/cases.txt", harness::TRIANGLE_CASES)?;
    Referee::new(judge, cases, Some(&source::build_folder()?))
}

/// Purpose: reads the assignment's `file`, or gives `default` if the course has no assignment of
/// its own.
///
/// Contract: `document : string, string -> io::Result<Document>`
fn document(file: &str, default: &str) -> io::Result<Document> {
    if !Path::new("assignment").is_dir() {
        return Ok(Document::new(file, default));
    }
    let text =
        fs::read_to_string(file).map_err(|why| io::Error::other(format!("{file}: {why}")))?;
    Ok(Document::new(file, &text))
}

/// Purpose: gives the result of one `group` of attempts, and explains its first fault.
///
/// Contract: `answers : (listof Attempt) -> Line`
fn answers(group: &[Attempt]) -> Line {
    let name = format!("answer is right on {}", group[0].case.group);
    let printed = group.iter().map(|it| it.printed.as_str()).collect();
    let Some(wrong) = group.iter().find(|it| !it.is_right()) else {
        return Line { printed, ..Line::of_check(&name, None, &[]) };
    };
    let stop = match (&wrong.answer, &wrong.fault) {
        (Err(stop), _) => stop.clone(),
        // A missed solution is drawn below as the start.
        (Ok(None), fault) => Stop::Wrong(fault.iter().map(|it| it.why.as_str()).collect()),
        (_, fault) => {
            Stop::Wrong(fault.iter().map(|it| format!("{}\n\n{}", it.why, it.drawing)).collect())
        }
    };
    let case = match stop {
        Stop::Unwritten(_) | Stop::Uncallable(_) | Stop::Uncompiled(_) | Stop::NotTried => {
            String::new()
        }
        _ => format!("{}, which starts from:\n{}", wrong.case.call, wrong.case.drawing),
    };
    let paragraphs = [&*case, &stop.to_string(), &report::quote(&wrong.printed)];
    Line { printed, ..Line::of_check(&name, Some(stop.clone()), &paragraphs) }
}

/// Purpose: gives the check that fails with the `cause` of the wrong answers.
///
/// Contract: `cause : Cause -> Line`
fn cause(cause: &Cause) -> Line {
    let why = cause.to_string();
    Line::of_check("answer follows the rules", Some(Stop::Wrong(why.clone())), &[&why])
}

/// Purpose: says how the tests did by their `tally`, and shows the mutants that they miss.
///
/// Contract: `mutants : Tally -> Line`
fn mutants(tally: &Tally) -> Line {
    let mut why = tally.summary();
    if let Some(missed @ [_, ..]) = tally.missed.as_deref() {
        why += "\nWrite a test that would fail after each of these changes.\n\n";
        why += &missed.join("\n");
    }
    let stop = if tally.missed.is_some() { Stop::Wrong } else { Stop::Unwritten };
    Line::of_check(NOTICING, (tally.share() < 1.0).then(|| stop(why.clone())), &[&why])
}
