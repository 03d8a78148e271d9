//! Verdicts on what was run.

use pegs::harness::{Attempt, Blame, Cause, Mistake, Stop, Trial};
use pegs::review::{self, Report};

use super::design;
use super::verdict::{Remark, Verdict};
use crate::common::report::{Line, Status};

/// How many mistakes of one sort are shown in full.
const SHOWN: usize = 3;

/// The share of `answer` that is left to a program with one rule misread, however many cases that
/// spoils. No other program with a wrong answer earns more.
const ONE_RULE_WRONG: f64 = 0.75;

/// Purpose: gives the share that the answers in `trial` earn. Saying "no solution" counts only once
/// some case is solved, so that a constant earns nothing.
///
/// Contract: `answers : Trial -> Verdict`
pub fn answers(trial: &Trial) -> Verdict {
    let attempts = &trial.attempts;
    if let Some(Err(stop @ (Stop::Uncompiled(_) | Stop::Uncallable(_)))) =
        attempts.first().map(|it| &it.answer)
    {
        return stopped_dead(stop);
    }
    let right = attempts.iter().filter(|it| it.is_right()).count();
    let solved = attempts.iter().any(|it| it.is_right() && it.moves().is_some());
    let units = attempts.chunk_by(|it, next| it.case.together && it.case.group == next.case.group);
    let earning = units.filter(|unit| unit.iter().all(Attempt::is_right)).flatten().count();
    let mut summary = format!("Right on {right} of {} starts.", attempts.len());
    if attempts.iter().any(|it| it.answer == Err(Stop::NotTried)) {
        summary += " It reached a limit, so the later starts were not tried.";
    }
    let by_cases = if solved { earning as f64 / attempts.len() as f64 } else { 0.0 };
    let blame = trial.cause.as_ref().map(|cause| cause.blame);
    let is_wrong = attempts.iter().any(|it| it.fault.is_some());
    let (share, reason) = match blame {
        Some(Blame::Misreading { earns: true }) => (
            ONE_RULE_WRONG,
            " One misread rule costs a quarter, however many starts it spoils.".into(),
        ),
        _ if right > 0 && !solved => {
            (0.0, " It solved none, so \"no solution\" earns nothing.".into())
        }
        _ if is_wrong && by_cases > ONE_RULE_WRONG => {
            (ONE_RULE_WRONG, " Any wrong answer costs at least a quarter.".into())
        }
        _ if earning < right => (
            by_cases,
            format!(" {earning} of them earn, since a group earns only if all of it is right."),
        ),
        _ => (by_cases, String::new()),
    };
    let mut remarks = Vec::from_iter(trial.cause.iter().map(caused));
    for remark in attempts.iter().filter_map(wrong) {
        if remarks.iter().filter(|shown| shown.mistake == remark.mistake).count() < SHOWN {
            remarks.push(Remark { shows_case: true, ..remark });
        }
    }
    let look =
        trial.cause.iter().filter_map(|it| doubt(it, solved)).chain(one_repair(attempts)).collect();
    Verdict { share, summary: summary + &reason, remarks, look, ..Verdict::default() }
}

/// Purpose: explains `cause` to the team.
///
/// Contract: `caused : Cause -> Remark`
fn caused(cause: &Cause) -> Remark {
    let shows_case = !matches!(cause.blame, Blame::Misreading { .. });
    let remark =
        Remark { mistake: cause.name.clone(), text: cause.why.clone(), ..Remark::default() };
    drawn(Remark { shows_case, ..remark }, &cause.drawing, &cause.picture)
}

/// Purpose: says what a person should decide about a program whose fault has this `cause`, and
/// which has `solved` some case or none.
///
/// Contract: `doubt : Cause, boolean -> string or false`
fn doubt(cause: &Cause, solved: bool) -> Option<String> {
    let question = match cause.blame {
        Blame::Misreading { earns: true } => "Is a quarter of the points a fair cost?",
        Blame::Misreading { earns: false } => {
            "A program that was not written for this game could answer in the same way, so it earns \
             only by its right cases. If it is a search of the team's own, give it three quarters."
        }
        Blame::Rules if solved => {
            "If that is its only fault, it may deserve three quarters, as one misread rule earns."
        }
        Blame::Rules | Blame::Search => return None,
    };
    Some(format!("{}. {question}", cause.name))
}

/// Purpose: says so if one small repair would mend most of the wrong lists of moves in `attempts`.
///
/// Contract: `one_repair : (listof Attempt) -> string or false`
fn one_repair(attempts: &[Attempt]) -> Option<String> {
    let faults = attempts.iter().filter(|it| it.moves().is_some()).flat_map(|it| &it.fault);
    [Mistake::CountsFromZero, Mistake::Backwards].into_iter().find_map(|mistake| {
        let count = faults.clone().filter(|fault| fault.mistake == mistake).count();
        (2 * count > faults.clone().count()).then(|| {
            let name = mistake.name();
            format!("{name}. Without that one mistake, {count} more starts would be right.")
        })
    })
}

/// Purpose: gives the share of the tests in `trial` that pass, less those that `review` found to
/// assert nothing, times the share that they earn by noticing mutants.
///
/// Contract: `tests : Trial, Report or false -> Verdict`
pub fn tests(trial: &Trial, review: Option<&Report>) -> Verdict {
    let Ok(tests) = &trial.tests else {
        return Verdict::nothing("Not run, since the code does not compile.");
    };
    let findings = review.map_or(&[][..], Report::findings).iter();
    let gaps = findings.filter(|it| it.status == review::Status::Missing);
    let idle: Vec<_> = gaps.filter(|it| it.kind == review::Kind::NoAssertion).collect();
    let is_idle = |name: &str| idle.iter().any(|it| name.rsplit("::").next() == Some(&it.subject));
    let good = tests.iter().filter(|test| test.stop.is_none() && !is_idle(&test.name)).count();
    let failures = tests.iter().filter_map(|test| {
        let remark = stopped(&test.name, test.stop.as_ref()?);
        let has_failed = matches!(test.stop, Some(Stop::Panicked(_) | Stop::Wrong(_)));
        let mistake =
            if has_failed { "A test of the team's own fails".into() } else { remark.mistake };
        Some(Remark { mistake, ..remark })
    });
    let remarks = failures.chain(idle.iter().map(|it| design::remark(it))).take(10).collect();
    let summary =
        format!("{good} of {} tests and examples assert something and pass.", tests.len());
    let share = good as f64 / tests.len().max(1) as f64;
    let mut verdict = Verdict { share, summary, remarks, ..Verdict::default() };
    let remark = |mistake: &str, text: &str, printed| Remark {
        mistake: mistake.into(),
        text: text.into(),
        printed,
        ..Remark::default()
    };
    match &trial.mutants {
        _ if tests.is_empty() => {
            let advice = "Write a #[test] for each example.";
            verdict.remarks.push(remark("There are no tests", advice, String::new()));
        }
        _ if good == 0 => {}
        Some(tally) => {
            verdict.share *= tally.share();
            verdict.summary += &format!(" {}", tally.summary());
            verdict.look.extend(tally.doubt());
            if let Some(missed @ [_, ..]) = tally.missed.as_deref() {
                let advice = "Write a test that would fail after each of these changes.";
                verdict.remarks.push(remark("The tests miss mutants", advice, missed.join("\n")));
            }
        }
        None => verdict.look.push(
            "The grader could not find out what these tests catch. Are they worth their points?"
                .into(),
        ),
    }
    verdict
}

/// Purpose: gives the share of the checks of the exercise `name` that pass in `lines`, or nothing
/// if the work `is_lazy`.
///
/// Contract: `exercise : string, (listof Line), boolean -> Verdict`
pub fn exercise(name: &str, lines: &[Line], is_lazy: bool) -> Verdict {
    let failed = lines.iter().filter(|line| line.status != Status::Passed).map(|line| Remark {
        mistake: format!("{name}: {}", line.name),
        printed: line.message.clone(),
        ..Remark::default()
    });
    let remarks: Vec<Remark> = failed.collect();
    let passed = lines.len() - remarks.len();
    let mut summary = format!("{passed} of {} checks pass.", lines.len());
    if is_lazy {
        summary +=
            " A constant, or the file as it was handed out, passes those, so they earn nothing.";
    }
    let share = if is_lazy { 0.0 } else { passed as f64 / lines.len() as f64 };
    Verdict { share, summary, remarks, ..Verdict::default() }
}

/// Purpose: names the first thing in `trial` that was worse than a wrong answer, first in `answer`
/// and then in the team's tests.
///
/// Contract: `accidents : Trial -> (listof string)`
pub fn accidents(trial: &Trial) -> Vec<String> {
    let is_grave = |stop: &&Stop| {
        !matches!(stop, Stop::Panicked(_) | Stop::Wrong(_) | Stop::Unwritten(_) | Stop::NotTried)
    };
    let in_answer = trial.attempts.iter().filter_map(|it| it.answer.as_ref().err()).find(is_grave);
    let in_tests = trial.tests.iter().flatten().flat_map(|test| &test.stop).find(is_grave);
    let describe = |(stop, place): (Option<&Stop>, _)| Some(format!("{}{place}.", stop?.name()));
    [(in_answer, ""), (in_tests, " in the team's tests")].into_iter().filter_map(describe).collect()
}

/// Purpose: explains what went wrong in `attempt`, and draws where, unless it is right or untried.
///
/// Contract: `wrong : Attempt -> Remark or false`
fn wrong(attempt: &Attempt) -> Option<Remark> {
    let case = &attempt.case;
    let (remark, drawing, picture) = match (&attempt.answer, &attempt.fault) {
        (Err(Stop::NotTried), _) | (Ok(_), None) => return None,
        (Err(stop), _) => (stopped(&case.call, stop), &case.drawing, &case.picture),
        (_, Some(fault)) => {
            let (mistake, text) =
                (fault.mistake.name().into(), format!("{}: {}", case.call, fault.why));
            (Remark { mistake, text, ..Remark::default() }, &fault.drawing, &fault.picture)
        }
    };
    Some(drawn(remark, drawing, picture))
}

/// Purpose: gives `remark` with the `picture` of its board, or with its `drawing` if there is none.
///
/// Contract: `drawn : Remark, string, string -> Remark`
fn drawn(remark: Remark, drawing: &str, picture: &str) -> Remark {
    if picture.is_empty() {
        return Remark {
            printed: format!("{drawing}\n{}", remark.printed).trim_end().into(),
            ..remark
        };
    }
    Remark { picture: picture.into(), drawing: drawing.into(), ..remark }
}

/// Purpose: makes the verdict on work that came to `stop` before it gave any result.
///
/// Contract: `stopped_dead : Stop -> Verdict`
pub fn stopped_dead(stop: &Stop) -> Verdict {
    let remark = Remark { text: stop.advice(), ..stopped("", stop) };
    Verdict { remarks: vec![remark], ..Verdict::nothing(&format!("{}.", stop.name())) }
}

/// Purpose: explains how `subject` came to `stop`.
///
/// Contract: `stopped : string, Stop -> Remark`
fn stopped(subject: &str, stop: &Stop) -> Remark {
    let text = format!("{subject}: {}", stop.advice()).trim_end_matches([':', ' ']).into();
    Remark { mistake: stop.name().into(), text, printed: stop.words().into(), ..Remark::default() }
}
