//! Verdicts on what was run. Every move is replayed here, outside the team's program.

use pegs::draw::{svg, text};
use pegs::peg::Jumps;
use pegs::review::{self, Report};

use super::{Remark, Verdict, design};
use crate::common::answer::{self, Fault, Kind, Place};
use crate::instructor::grade::run::answers::{Reply, starts};
use crate::instructor::grade::run::{Stop, exercise::Outcome, project::Trial};

/// How many mistakes of one sort are shown in full.
const SHOWN: usize = 3;

/// Purpose: gives the share of the starts on which `replies` are right. Saying "no solution" counts
/// only once some start is solved, so that a constant earns nothing.
///
/// Contract: `answers : (listof Reply) -> Verdict`
pub fn answers(replies: &[Reply]) -> Verdict {
    let (mut right, mut solved, mut remarks) = (0, false, Vec::<Remark>::new());
    for ((rows, hole), reply) in starts().into_iter().zip(replies) {
        let remark = match reply.as_ref().map(|given| (given, answer::judge(rows, hole, given))) {
            Ok((given, Ok(()))) => {
                right += 1;
                solved |= given.is_some();
                continue;
            }
            Ok((_, Err(fault))) => wrong(rows, hole, &fault),
            Err(Stop::NotTried) => continue,
            Err(stop @ (Stop::Uncompiled(_) | Stop::Uncallable(_))) => return stopped_dead(stop),
            Err(stop) => stopped_at(rows, hole, stop),
        };
        if remarks.iter().filter(|shown| shown.mistake == remark.mistake).count() < SHOWN {
            remarks.push(remark);
        }
    }
    let mut summary = format!("Right on {right} of {} starts.", replies.len());
    if replies.contains(&Err(Stop::NotTried)) {
        summary += " It reached a limit, so the later starts were not tried.";
    }
    if right > 0 && !solved {
        summary += " It solved none, so \"no solution\" earns nothing.";
    }
    let share = if solved { f64::from(right) / replies.len() as f64 } else { 0.0 };
    Verdict { share, summary, remarks, ..Verdict::default() }
}

/// Purpose: gives the share of the tests in `trial` that pass, less those that `review` found to
/// assert nothing.
///
/// Contract: `tests : Trial, Report or false -> Verdict`
pub fn tests(trial: &Trial, review: Option<&Report>) -> Verdict {
    let tests = match &trial.tests {
        Ok(tests) => tests,
        Err(Stop::NotTried) => return Verdict::nothing("Not run, since `answer` reached a limit."),
        Err(_) => return Verdict::nothing("Not run, since the code does not compile."),
    };
    let findings = review.map_or(&[][..], Report::findings).iter();
    let gaps = findings.filter(|it| it.status == review::Status::Missing);
    let idle: Vec<_> = gaps.filter(|it| it.kind == review::Kind::NoAssertion).collect();
    let is_idle = |name: &str| idle.iter().any(|it| name.rsplit("::").next() == Some(&it.subject));
    let good = tests.iter().filter(|test| test.stop.is_none() && !is_idle(&test.name)).count();
    let failures = tests.iter().filter_map(|test| match test.stop.as_ref()? {
        Stop::NotTried => None,
        Stop::Panicked(printed) => Some(Remark {
            mistake: "A test of the team's own fails".into(),
            text: test.name.clone(),
            printed: printed.clone(),
            ..Remark::default()
        }),
        stop => Some(stopped(&test.name, stop)),
    });
    let mut remarks: Vec<_> =
        failures.chain(idle.iter().map(|it| design::remark(it))).take(10).collect();
    if tests.is_empty() {
        let (mistake, text) =
            ("There are no tests".into(), "Write a #[test] for each example.".into());
        remarks.push(Remark { mistake, text, ..Remark::default() });
    }
    let summary =
        format!("{good} of {} tests and examples assert something and pass.", tests.len());
    Verdict {
        share: good as f64 / tests.len().max(1) as f64,
        summary,
        remarks,
        ..Verdict::default()
    }
}

/// Purpose: gives the share of the checks of the exercise `name` that pass in `outcome`.
///
/// Contract: `exercise : string, Outcome -> Verdict`
pub fn exercise(name: &str, outcome: &Outcome) -> Verdict {
    let checks = match outcome {
        Ok(checks) => checks,
        Err(stop) => return stopped_dead(stop),
    };
    let failed = checks.iter().filter(|line| line.status != "passed").map(|line| Remark {
        mistake: format!("{name}: {}", line.name),
        printed: line.message.clone(),
        ..Remark::default()
    });
    let remarks: Vec<Remark> = failed.collect();
    let passed = checks.len() - remarks.len();
    let summary = format!("{passed} of {} checks pass.", checks.len());
    Verdict { share: passed as f64 / checks.len() as f64, summary, remarks, ..Verdict::default() }
}

/// Purpose: names the first thing in `trial` that was worse than a wrong answer, first in `answer`
/// and then in the team's tests.
///
/// Contract: `accidents : Trial -> (listof string)`
pub fn accidents(trial: &Trial) -> Vec<String> {
    let is_grave = |stop: &&Stop| !matches!(stop, Stop::Panicked(_) | Stop::NotTried);
    let in_answer = trial.replies.iter().filter_map(|reply| reply.as_ref().err()).find(is_grave);
    let in_tests = trial.tests.iter().flatten().flat_map(|test| &test.stop).find(is_grave);
    let describe = |(stop, place): (Option<&Stop>, _)| Some(format!("{}{place}.", words(stop?).0));
    [(in_answer, ""), (in_tests, " in the team's tests")].into_iter().filter_map(describe).collect()
}

/// Purpose: draws the board on which the answer for `rows` and `hole` went wrong.
///
/// Contract: `wrong : number, Place, Fault -> Remark`
fn wrong(rows: usize, hole: Place, fault: &Fault) -> Remark {
    let mistake = match fault.kind {
        Kind::Missed => "A solution is missed",
        Kind::Illegal => "A move is illegal",
        Kind::Unfinished => "The moves leave more than one peg",
    };
    Remark {
        mistake: mistake.into(),
        text: format!("answer({rows}, {hole:?}): {}", fault.why),
        printed: String::new(),
        picture: svg::board(&fault.board, Jumps::Triangular, &fault.marks),
        drawing: text::board(&fault.board, Jumps::Triangular, &fault.marks, text::Ink::Plain),
    }
}

/// Purpose: draws the start of `rows` and `hole`, on which `answer` came to `stop`.
///
/// Contract: `stopped_at : number, Place, Stop -> Remark`
fn stopped_at(rows: usize, hole: Place, stop: &Stop) -> Remark {
    let board = answer::start(rows, hole);
    Remark {
        picture: svg::board(&board, Jumps::Triangular, &[]),
        drawing: text::board(&board, Jumps::Triangular, &[], text::Ink::Plain),
        ..stopped(&format!("answer({rows}, {hole:?})"), stop)
    }
}

/// Purpose: makes the verdict on work that came to `stop` before it gave any result.
///
/// Contract: `stopped_dead : Stop -> Verdict`
fn stopped_dead(stop: &Stop) -> Verdict {
    let remark = Remark { text: words(stop).1.into(), ..stopped("", stop) };
    let why = format!("{}.", remark.mistake);
    Verdict { remarks: vec![remark], ..Verdict::nothing(&why) }
}

/// Purpose: explains how `subject` came to `stop`.
///
/// Contract: `stopped : string, Stop -> Remark`
fn stopped(subject: &str, stop: &Stop) -> Remark {
    let (mistake, advice) = words(stop);
    let printed = match stop {
        Stop::Uncompiled(printed) | Stop::Uncallable(printed) | Stop::Panicked(printed) => {
            printed.clone()
        }
        _ => String::new(),
    };
    let text = format!("{subject}: {advice}");
    Remark { mistake: mistake.into(), text, printed, ..Remark::default() }
}

/// Purpose: gives a name for `stop`, and what a team can do about it.
///
/// Contract: `words : Stop -> (string, string)`
fn words(stop: &Stop) -> (&'static str, &'static str) {
    match stop {
        Stop::Uncompiled(_) => (
            "The code does not compile",
            "Keep the names and headers that you were given, and use no other crates.",
        ),
        Stop::Uncallable(_) => (
            "The grader cannot call `answer`",
            "It must be `pub`, at the top of the crate, with the header that you were given.",
        ),
        Stop::Panicked(_) => ("The code panics", "It stopped with this message."),
        Stop::Overflowed => (
            "The code overflows the stack",
            "A recursion never reaches its trivial case. Go back to the termination argument.",
        ),
        Stop::Exited => ("The code ends the program early", "Return a result; do not exit."),
        Stop::OutOfTime => (
            "The code runs out of time",
            "It was still running here. Go back to the termination argument: what gets smaller?",
        ),
        Stop::OutOfMemory => (
            "The code runs out of memory",
            "Something grows without end. Go back to the termination argument.",
        ),
        Stop::NotTried => ("The code was not tried", "Something before it reached a limit."),
    }
}
