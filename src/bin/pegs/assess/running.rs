//! Running a finished project, and the verdicts on its answers and its tests.

use anyhow::{Result, ensure};
use pegs::harness::{Attempt, Blame, Cause, Compiler, Mistake, Runner, Source, Stop, Trial};
use pegs::review::{self, Report};
use serde::{Deserialize, Serialize};

use super::plan::Remark;
use super::{Plan, Verdict};

/// How many mistakes of one sort are shown in full.
const SHOWN: usize = 3;

/// The share of `answer` that is left to a program with one rule misread, however many cases that
/// spoils. No other program with a wrong answer earns more.
const ONE_RULE_WRONG: f64 = 0.75;

/// A tried product is all that its mark needs of its run.
#[derive(Default, Serialize, Deserialize)]
pub struct Tried {
    pub answer: Verdict,
    pub tests: Verdict,
    /// A sentence for what was worse than a wrong answer.
    pub accidents: Vec<String>,
    /// The calls that are still solved when the reviewed search is switched off.
    pub unsearched: Vec<String>,
}

/// Purpose: gets `compiler` ready to try products by `plan`.
///
/// Contract: `runner : Plan, Compiler -> Result<Runner>`
pub fn runner(plan: &Plan, compiler: Compiler) -> Result<Runner> {
    let referee = plan.assignment.referee()?;
    let graded = plan.assignment.graded(&referee)?;
    let mut runner = Runner::new(compiler, referee, &plan.assignment.brief.function, plan.limits)?;
    runner.graded = graded;
    Ok(runner)
}

/// Purpose: has `runner` try the product in `source`, which has this `review`, and judges that.
///
/// Contract: `tried : Runner, Source, Report or false -> Result<Tried>`
pub fn tried(runner: &Runner, source: &Source, review: Option<&Report>) -> Result<Tried> {
    let trial = runner.trial(source)?;
    ensure!(!super::is_interrupted(), "interrupted");
    let (answer, tests) = (answers(&trial), tests(&trial, review));
    Ok(Tried { answer, tests, accidents: accidents(&trial), unsearched: trial.unsearched })
}

/// Purpose: gives the share that the answers in `trial` earn. Saying "no solution" counts only once
/// some case is solved, so that a constant earns nothing.
///
/// Contract: `answers : Trial -> Verdict`
fn answers(trial: &Trial) -> Verdict {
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
    let mut remarks = Vec::from_iter(trial.cause.iter().map(|it| Remark {
        shows_case: !matches!(it.blame, Blame::Misreading { .. }),
        ..drawn(Remark::new(&it.name, &it.why, ""), &it.drawing, &it.picture)
    }));
    for remark in attempts.iter().filter_map(wrong) {
        if remarks.iter().filter(|shown| shown.mistake == remark.mistake).count() < SHOWN {
            remarks.push(remark);
        }
    }
    let look =
        trial.cause.iter().filter_map(|it| doubt(it, solved)).chain(one_repair(attempts)).collect();
    Verdict { share, summary: summary + &reason, remarks, look, ..Verdict::default() }
}

/// Purpose: says what a person should decide about a program whose fault has this `cause`, and
/// which has `solved` some case or none.
///
/// Contract: `doubt : Cause, boolean -> string or false`
fn doubt(cause: &Cause, solved: bool) -> Option<String> {
    let advice = match cause.blame {
        Blame::Misreading { earns: true } => "See whether a quarter is a fair cost.",
        Blame::Misreading { earns: false } => {
            "A program that was not written for this game could answer in the same way, so it earns \
             only by its right cases. If it is a search of the team's own, give it three quarters."
        }
        Blame::Rules if solved => {
            "If that is its only fault, it may deserve three quarters, as one misread rule earns."
        }
        Blame::Rules | Blame::Search => return None,
    };
    Some(format!("{}. {advice}", cause.name))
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
fn tests(trial: &Trial, review: Option<&Report>) -> Verdict {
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
    let remarks = failures.chain(idle.iter().map(|it| Remark::of(it))).take(10).collect();
    let summary =
        format!("{good} of {} tests and examples assert something and pass.", tests.len());
    let share = good as f64 / tests.len().max(1) as f64;
    let mut verdict = Verdict { share, summary, remarks, ..Verdict::default() };
    match &trial.mutants {
        _ if tests.is_empty() => {
            let advice = "Write a #[test] for each example.";
            verdict.remarks.push(Remark::new("There are no tests", advice, ""));
        }
        _ if good == 0 => {}
        Some(tally) => {
            verdict.share *= tally.share();
            verdict.summary += &format!(" {}", tally.summary());
            verdict.look.extend(tally.doubt());
            if let Some(missed @ [_, ..]) = tally.missed.as_deref() {
                let advice = "Write a test that would fail after each of these changes.";
                let missed = missed.join("\n");
                verdict.remarks.push(Remark::new("The tests miss mutants", advice, &missed));
            }
        }
        None => verdict.look.push(
            "The grader could not find out what these tests catch. See what they are worth.".into(),
        ),
    }
    verdict
}

/// Purpose: names the first thing in `trial` that was worse than a wrong answer, first in `answer`
/// and then in the team's tests.
///
/// Contract: `accidents : Trial -> (listof string)`
fn accidents(trial: &Trial) -> Vec<String> {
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
    match (&attempt.answer, &attempt.fault) {
        (Err(Stop::NotTried), _) | (Ok(_), None) => None,
        (Err(stop), _) => Some(drawn(stopped(&case.call, stop), &case.drawing, &case.picture)),
        (_, Some(fault)) => {
            let text = format!("{}: {}", case.call, fault.why);
            let remark = Remark::new(fault.mistake.name(), &text, "");
            Some(drawn(remark, &fault.drawing, &fault.picture))
        }
    }
}

/// Purpose: makes `remark` show its case: by the `picture` of its board, or else by its `drawing`.
///
/// Contract: `drawn : Remark, string, string -> Remark`
fn drawn(remark: Remark, drawing: &str, picture: &str) -> Remark {
    if picture.is_empty() {
        let printed = format!("{drawing}\n{}", remark.printed).trim_end().into();
        return Remark { printed, shows_case: true, ..remark };
    }
    Remark { picture: picture.into(), drawing: drawing.into(), shows_case: true, ..remark }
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
    let text = format!("{subject}: {}", stop.advice());
    Remark::new(stop.name(), text.trim_end_matches([':', ' ']), stop.words())
}
