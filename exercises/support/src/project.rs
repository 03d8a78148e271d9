//! Trying the project with the grader's own harness, judge and limits.

use std::path::Path;
use std::{fs, io};

use pegs::harness::{self, Attempt, Limits, Mistake, Referee, Runner, Slips, Stop};

use crate::options::Options;
use crate::report::{self, Line};
use crate::{reviewing, source};

/// Where a students' copy keeps the assignment's judge, from the project's folder.
pub const JUDGE: &str = "../.judge/judge.rs";

/// The name of the check that the team's tests are worth having.
const NOTICING: &str = "your tests notice when your code is changed";

/// Purpose: gives those results of the project's `answer` and tests that `options` choose.
///
/// Contract: `lines : Options -> io::Result<(listof Line)>`
pub fn lines(options: &Options) -> io::Result<Vec<Line>> {
    let (brief, built) = (reviewing::brief().map_err(io::Error::other)?, source::build_folder()?);
    let referee = referee()?;
    let cases = text("assignment/cases.txt", harness::TRIANGLE_CASES)?;
    let cases = referee.cases("assignment/cases.txt", &cases)?;
    let limits = Limits { seconds: brief.limits.seconds, megabytes: brief.limits.megabytes };
    let runner = Runner::at_home(&built, &brief.function, limits)?;
    let trial = runner.trial(&source::read()?, &referee, &cases)?;

    let groups = trial.attempts.chunk_by(|one, next| one.case.group == next.case.group);
    let mut lines: Vec<Line> = groups.map(|group| answers(group, &trial.attempts)).collect();
    if !options.only_checks {
        let tests = trial.tests.unwrap_or_default();
        let noticing = trial.slips.filter(|_| tests.iter().any(|test| test.stop.is_none()));
        lines.extend(
            tests
                .into_iter()
                .map(|test| Line::of_test(test, false))
                .chain(noticing.as_ref().map(slips)),
        );
    }
    lines.retain(|line| options.runs_check(&line.name));
    Ok(lines)
}

/// Purpose: gets the assignment's judge ready.
///
/// Contract: `referee : -> io::Result<Referee>`
pub fn referee() -> io::Result<Referee> {
    Referee::at_home(JUDGE, &text(JUDGE, harness::TRIANGLE_JUDGE)?, &source::build_folder()?)
}

/// Purpose: reads the assignment's `file`, or gives `default` if the course has no assignment of
/// its own.
///
/// Contract: `text : string, string -> io::Result<string>`
pub fn text(file: &str, default: &str) -> io::Result<String> {
    if !Path::new("assignment").is_dir() {
        return Ok(default.into());
    }
    fs::read_to_string(file).map_err(|error| io::Error::other(format!("{file}: {error}")))
}

/// Purpose: gives the result of one `group` among `all` the attempts, and explains its first fault.
///
/// Contract: `answers : (listof Attempt), (listof Attempt) -> Line`
fn answers(group: &[Attempt], all: &[Attempt]) -> Line {
    let name = format!("answer is right on {}", group[0].case.group);
    let printed = group.iter().map(|it| it.printed.as_str()).collect();
    let Some(wrong) = group.iter().find(|it| !it.is_right()) else {
        return Line { printed, ..Line::of_check(&name, None, &[]) };
    };
    let stop = match (&wrong.answer, &wrong.fault) {
        (Err(stop), _) => stop.clone(),
        (_, Some(fault)) if fault.mistake == Mistake::Missed => {
            Stop::Wrong(format!("{}\n\n{}", fault.why, harness::in_common(all).unwrap_or_default()))
        }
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

/// Purpose: says whether the tests noticed enough of the planted `slips`, and shows the others.
///
/// Contract: `slips : Slips -> Line`
fn slips(slips: &Slips) -> Line {
    if slips.share() < 1.0 {
        let advice = "Write a test that would fail after each of these changes.";
        let why = format!("{}\n{advice}\n\n{}", slips.summary(), slips.unnoticed.join("\n"));
        return Line::of_check(NOTICING, Some(Stop::Wrong(why.clone())), &[&why]);
    }
    let summary = if slips.unnoticed.is_empty() { String::new() } else { slips.summary() };
    Line::of_check(NOTICING, None, &[&summary, &slips.unnoticed.join("\n")])
}
