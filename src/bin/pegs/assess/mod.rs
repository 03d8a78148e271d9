//! From one submission to a verdict on each item of the rubric.

pub mod cache;
mod design;
pub mod flag;
pub mod plan;
pub mod preview;
mod reading;
pub mod run;
mod running;
mod search;
mod verdict;
pub mod work;

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Context, Result, anyhow};
use pegs::harness::Limits;
use pegs::review::{Brief, Report, Scope};
use serde::Serialize;

use cache::Cache;
use flag::Flag;
use plan::{Criterion, Plan, Stage};
use run::design::DesignRunner;
#[cfg(feature = "instructor")]
use run::exercise::{Checks, ExerciseRunner};
use run::{Sandbox, project::ProjectRunner};
pub use verdict::Verdict;
use work::{Work, pick};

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
    /// Design reviews, which are read and run.
    Reviews(&'static Brief, Box<DesignRunner>),
    /// Finished projects.
    Projects(&'static Brief, Box<ProjectRunner>),
    /// Some exercises.
    #[cfg(feature = "instructor")]
    Exercises(ExerciseRunner),
}

impl Examiner {
    /// Purpose: gets ready to carry out `plan`, running any code in `sandbox`. Design reviews
    /// can do without one.
    ///
    /// Contract: `new : Plan, Sandbox or false, Cache -> Result<Examiner>`
    pub fn new(plan: &Plan, sandbox: Option<Sandbox>, cache: Cache) -> Result<Examiner> {
        let brief = plan.assignment.brief;
        if plan.stage == Stage::Review {
            let runner = DesignRunner::new(&plan.assignment, sandbox, cache)?;
            return Ok(Examiner::Reviews(brief, Box::new(runner)));
        }
        let limits = Limits { seconds: plan.seconds, megabytes: brief.limits.megabytes };
        let (compiler, results) =
            run::prepare(sandbox.context("there is no sandbox here")?, limits, cache)?;
        #[cfg(feature = "instructor")]
        if !plan.exercises.is_empty() {
            let runner = ExerciseRunner::new(&plan.exercises, limits, compiler, results)?;
            return Ok(Examiner::Exercises(runner));
        }
        let runner = ProjectRunner::new(&plan.assignment, limits, compiler, results)?;
        Ok(Examiner::Projects(brief, Box::new(runner)))
    }

    /// Purpose: judges `submission` on each of `criteria`. Whatever goes wrong becomes a reason.
    ///
    /// Contract: `assess : Examiner, Work, (listof Criterion) -> Assessment`
    pub fn assess(&self, submission: &Work, criteria: &[Criterion]) -> Assessment {
        let unjudged = |error: anyhow::Error| {
            let verdicts = criteria.iter().map(|_| Verdict::not_run(&error)).collect();
            Assessment { verdicts, seen: seen(&submission.sources), ..Assessment::default() }
        };
        if !submission.unread.is_empty() {
            return unjudged(anyhow!(submission.unread.join(" ")));
        }
        let assess = || match self {
            Examiner::Reviews(brief, _) | Examiner::Projects(brief, _) => {
                project(submission, brief, criteria, self)
            }
            #[cfg(feature = "instructor")]
            Examiner::Exercises(runner) => exercises(submission, runner),
        };
        panic::catch_unwind(AssertUnwindSafe(assess))
            .unwrap_or_else(|_| unjudged(anyhow!(verdict::BUG)))
    }
}

/// Purpose: reviews the project in `submission` by `brief`, and has `examiner` run it.
///
/// Contract: `project : Work, Brief, (listof Criterion), Examiner -> Assessment`
fn project(
    submission: &Work,
    brief: &'static Brief,
    criteria: &[Criterion],
    examiner: &Examiner,
) -> Assessment {
    let found = pick::project(submission, &brief.function);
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
    let reading = match examiner {
        Examiner::Reviews(_, runner) => {
            reading::of(brief, &work, Scope::Review).and_then(|it| runner.run(&work, it))
        }
        _ => reading::of(brief, &work, Scope::Product),
    };
    let design_ran = reading.as_ref().is_ok_and(|reading| reading.ran);
    let runner = if let Examiner::Projects(_, runner) = examiner { Some(runner) } else { None };
    let report = reading.as_ref().ok().and_then(|reading| reading.review.as_ref().ok());
    let trial = runner.map(|runner| runner.trial(&work));
    let verdict = |criterion: &Criterion| match (criterion.key.as_str(), &trial, &reading) {
        ("answer", Some(Ok((trial, _))), _) => running::answers(trial),
        ("tests", Some(Ok((trial, _))), _) => running::tests(trial, report),
        ("answer" | "tests", Some(Err(error)), _) | (_, _, Err(error)) => Verdict::not_run(error),
        (key, _, Ok(reading)) => design::verdict(key, &reading.review, key == criteria[0].key),
    };
    let verdicts = criteria.iter().map(verdict).collect();
    let (review, unread) = reading.map(|it| (it.review.ok(), it.notes)).unwrap_or_default();
    let (trial, ran) = trial.and_then(Result::ok).unzip();
    let stopped = trial.iter().flat_map(running::accidents);
    let notes = choices.into_iter().chain(unread).chain(stopped).collect();
    let unsearched =
        trial.and_then(|it| search::flag(&brief.function, &it, &work, review.as_ref()));
    let flags = Vec::from_iter(unsearched);
    Assessment { verdicts, review, notes, flags, seen: seen(&work), ran: ran.unwrap_or(design_ran) }
}

/// Purpose: tries the file that `submission` has for each exercise of `runner`.
///
/// Contract: `exercises : Work, ExerciseRunner -> Assessment`
#[cfg(feature = "instructor")]
fn exercises(submission: &Work, runner: &ExerciseRunner) -> Assessment {
    let source_for = |it: &Checks| pick::exercise(submission, &it.name, runner.checks.len() == 1);
    let sources: Vec<Option<&str>> = runner.checks.iter().map(source_for).collect();
    let mut whole = Assessment { seen: seen(&sources), ..Assessment::default() };
    for (checks @ Checks { name, stub, .. }, source) in runner.checks.iter().zip(&sources) {
        let mut judge = |source| {
            let (lines, ran) = runner.lines(checks, source)?;
            whole.ran |= ran;
            Ok(match lines {
                Ok(lines) => {
                    running::exercise(name, &lines, runner.is_lazy(checks, source, &lines)?)
                }
                Err(stop) => running::stopped_dead(&stop),
            })
        };
        let verdict = match source {
            None => Verdict::nothing(&format!("There is no {name}/src/lib.rs or {name}.rs.")),
            Some(source) if source.lines().eq(stub.lines()) => {
                Verdict::nothing("The file is as it was handed out.")
            }
            Some(source) => judge(source).unwrap_or_else(|error| Verdict::not_run(&error)),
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
    cache::fingerprint(work)[..8].to_string()
}
