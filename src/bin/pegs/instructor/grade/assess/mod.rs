//! From one submission to a verdict on each item of the rubric.

mod design;
mod reading;
mod running;

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Context, Result, anyhow};
use pegs::review::{Report, Scope};
use serde::{Deserialize, Serialize};

use super::flag::Flag;
use super::gather::{Submission, pick};
use super::plan::{Criterion, Plan, Stage};
use super::run::{Sandbox, Workshop, exercise::Checker, project::Rig};
use super::store::{self, Cache};

/// What is said of a submission on which the grader itself panics.
const BUG: &str = "it met a bug in pegs. Mark this one by hand";

/// A verdict is how a submission did on one item.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Verdict {
    /// How much of the item's points it earns, from 0 to 1.
    pub share: f64,
    /// Why, in a sentence.
    pub summary: String,
    /// What a person should check, where the share is only provisional.
    pub look: Vec<String>,
    /// What went wrong.
    pub remarks: Vec<Remark>,
    /// Whether the grader itself failed, so that the share is no mark.
    pub fault: bool,
}

/// A remark explains one mistake to the team.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Remark {
    /// The sort of mistake, in words that are the same for every team that makes it.
    pub mistake: String,
    /// What happened here.
    pub text: String,
    /// What a compiler or a check printed about it.
    pub printed: String,
    /// The board, as SVG. It holds no words of the team's.
    pub picture: String,
    /// The same board, as text.
    pub drawing: String,
}

/// An assessment is all that the grader found out about one submission.
#[derive(Default)]
pub struct Assessment {
    /// A verdict for each criterion of the plan, in order.
    pub verdicts: Vec<Verdict>,
    /// The design review, if the work could be reviewed.
    pub review: Option<Report>,
    /// What a person should know.
    pub notes: Vec<String>,
    /// What is suspected, for staff alone.
    pub flags: Vec<Flag>,
    /// A short fingerprint of the work that was graded.
    pub seen: String,
    /// Whether any code was run, as against recalled from an earlier run.
    pub ran: bool,
}

/// An examiner holds what is needed to assess one kind of work.
pub enum Examiner {
    /// Design reviews, which are only read.
    Reviews,
    /// Finished projects.
    Projects(Rig),
    /// Some exercises.
    Exercises(Workshop, Vec<Checker>),
}

impl Examiner {
    /// Purpose: gets ready to carry out `plan`, running any code in `sandbox`.
    ///
    /// Contract: `new : Plan, Sandbox, Cache -> Result<Examiner>`
    pub fn new(plan: &Plan, sandbox: Sandbox, cache: Cache) -> Result<Examiner> {
        if plan.stage == Stage::Review {
            return Ok(Examiner::Reviews);
        }
        let workshop = Workshop::open(sandbox, plan.rubric.seconds, cache)?;
        if plan.exercises.is_empty() {
            return Ok(Examiner::Projects(Rig::new(workshop)?));
        }
        let checkers = plan.exercises.iter().map(|exercise| {
            Checker::new(&workshop, exercise)
                .with_context(|| format!("could not build the checks of {}", exercise.name))
        });
        let checkers = checkers.collect::<Result<_>>()?;
        Ok(Examiner::Exercises(workshop, checkers))
    }

    /// Purpose: judges `submission` on each of `criteria`. Whatever goes wrong becomes a reason.
    ///
    /// Contract: `assess : Examiner, Submission, (listof Criterion) -> Assessment`
    pub fn assess(&self, submission: &Submission, criteria: &[Criterion]) -> Assessment {
        let assess = || match self {
            Examiner::Reviews => project(submission, criteria, None),
            Examiner::Projects(rig) => project(submission, criteria, Some(rig)),
            Examiner::Exercises(workshop, checkers) => exercises(submission, workshop, checkers),
        };
        panic::catch_unwind(AssertUnwindSafe(assess)).unwrap_or_else(|_| {
            let error = anyhow!(BUG);
            let verdicts = criteria.iter().map(|_| Verdict::not_run(&error)).collect();
            Assessment { verdicts, seen: seen(&submission.sources), ..Assessment::default() }
        })
    }
}

impl Verdict {
    /// Purpose: makes the verdict that earns nothing, for the reason `why`.
    ///
    /// Contract: `nothing : string -> Verdict`
    fn nothing(why: &str) -> Verdict {
        Verdict { summary: why.into(), ..Verdict::default() }
    }

    /// Purpose: makes the verdict on work that the grader itself failed to run, with `error`.
    ///
    /// Contract: `not_run : anyhow::Error -> Verdict`
    fn not_run(error: &anyhow::Error) -> Verdict {
        let look = vec![format!("The grader could not run it: {error:#}")];
        Verdict { look, fault: true, ..Verdict::nothing("The grader could not run it.") }
    }
}

/// Purpose: reviews the project in `submission`, and runs it too if there is a `rig`.
///
/// Contract: `project : Submission, (listof Criterion), Rig or false -> Assessment`
fn project(submission: &Submission, criteria: &[Criterion], rig: Option<&Rig>) -> Assessment {
    let found = pick::project(submission, &pegs::review::Brief::standard().function);
    let Some((work, choices)) = found.filter(|(it, _)| !it.sources[&it.root].trim().is_empty())
    else {
        let why = "The submission holds no Rust code.";
        let verdicts = criteria.iter().map(|_| Verdict::nothing(why)).collect();
        return Assessment {
            verdicts,
            notes: vec![why.into()],
            seen: seen(&()),
            ..Default::default()
        };
    };
    let reading = reading::of(&work, if rig.is_some() { Scope::Product } else { Scope::Review });
    let report = reading.as_ref().ok().and_then(|reading| reading.review.as_ref().ok());
    let trial = rig.map(|rig| rig.trial(&work));
    let verdict = |criterion: &Criterion| match (criterion.key.as_str(), &trial, &reading) {
        ("answer", Some(Ok((trial, _))), _) => running::answers(&trial.replies),
        ("tests", Some(Ok((trial, _))), _) => running::tests(trial, report),
        ("answer" | "tests", Some(Err(error)), _) | (_, _, Err(error)) => Verdict::not_run(error),
        (key, _, Ok(reading)) => design::verdict(key, &reading.review, key == criteria[0].key),
    };
    let verdicts = criteria.iter().map(verdict).collect();
    let (review, unread) = reading.map(|it| (it.review.ok(), it.notes)).unwrap_or_default();
    let (trial, ran) = trial.and_then(Result::ok).unzip();
    let stopped = trial.iter().flat_map(running::accidents);
    let notes = choices.into_iter().chain(unread).chain(stopped).collect();
    Assessment {
        verdicts,
        review,
        notes,
        flags: Vec::new(),
        seen: seen(&work),
        ran: ran == Some(true),
    }
}

/// Purpose: tries the file that `submission` has for each of `checkers`.
///
/// Contract: `exercises : Submission, Workshop, (listof Checker) -> Assessment`
fn exercises(submission: &Submission, workshop: &Workshop, checkers: &[Checker]) -> Assessment {
    let source_for = |it: &Checker| pick::exercise(submission, &it.name, checkers.len() == 1);
    let sources: Vec<Option<&str>> = checkers.iter().map(source_for).collect();
    let mut whole = Assessment { seen: seen(&sources), ..Assessment::default() };
    for (checker @ Checker { name, .. }, source) in checkers.iter().zip(&sources) {
        let is_stub = source.is_some_and(|source| source.lines().eq(checker.stub.lines()));
        let verdict = match source.filter(|_| !is_stub).map(|it| checker.outcome(workshop, it)) {
            None if is_stub => Verdict::nothing("The file is as it was handed out."),
            None => Verdict::nothing(&format!("There is no {name}/src/lib.rs or {name}.rs.")),
            Some(Err(error)) => Verdict::not_run(&error),
            Some(Ok((outcome, ran))) => {
                whole.ran |= ran;
                running::exercise(name, &outcome)
            }
        };
        whole.verdicts.push(verdict);
    }
    if sources.iter().all(Option::is_none) {
        whole.notes.push("No file in the submission is named for one of the exercises.".into());
    }
    whole
}

/// Purpose: gives a fingerprint of `work` that is short enough to copy.
///
/// Contract: `seen : Serialize -> string`
fn seen(work: &impl Serialize) -> String {
    store::fingerprint(work)[..8].to_string()
}
