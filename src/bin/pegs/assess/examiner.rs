//! Assessing other people's work: in a sandbox, and never twice.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use pegs::harness::design::Designer;
use pegs::harness::{Compiler, Runner, Source};
use pegs::review::Report;
use pegs::rust;
use serde::{Deserialize, Serialize};

use super::cache::{Cache, fingerprint};
use super::exercises::{self, Checks};
use super::reading::{BUG, NO_CODE, Reviewed};
use super::running::{self, Tried};
use super::work::tree::is_rust;
use super::{Plan, Verdict, Work};
use crate::common::assignment::{CASES, UNSEEN_CASES};
use crate::common::{Sandbox, Stage, Trust, designer};

/// An assessment is all that the grader found out about one submission.
#[derive(Default)]
pub struct Assessment {
    /// A verdict for each criterion of the plan, in order.
    pub verdicts: Vec<Verdict>,
    /// The design review, if the work could be reviewed.
    pub review: Option<Report>,
    pub notes: Vec<String>,
    /// What is suspected, for staff alone.
    pub flags: Vec<Flag>,
    /// A short fingerprint of the work that was graded.
    pub seen: String,
    /// Whether a product or an exercise was run, as against recalled from an earlier run.
    pub ran: bool,
}

/// An examiner holds what is needed to carry out one plan.
pub struct Examiner<'a> {
    plan: &'a Plan,
    exam: Exam,
    cache: Cache,
}

/// An exam is one kind of work, with what runs it.
enum Exam {
    Designs(Box<Designer>),
    Products(Box<Runner>),
    Exercises(Compiler, Vec<Checks>),
}

impl Examiner<'_> {
    /// Purpose: gets ready to carry out `plan`, running any code in `sandbox` and keeping the results
    /// in `folder`. Design reviews can do without a sandbox: their runs are then only recalled.
    ///
    /// Contract: `new : Plan, Sandbox or false, Path -> Result<Examiner>`
    pub fn new<'a>(
        plan: &'a Plan,
        sandbox: Option<Sandbox>,
        folder: &Path,
    ) -> Result<Examiner<'a>> {
        super::stop_on_interrupt();
        let Plan { assignment, limits, .. } = plan;
        if plan.stage == Stage::Review {
            let designer = designer(assignment, sandbox.map_or(Trust::Nothing, Trust::Within))?;
            let cache = Cache { folder: folder.into(), conditions: designer.version.clone() };
            return Ok(Examiner { plan, exam: Exam::Designs(Box::new(designer)), cache });
        }
        let sandbox = sandbox.context("there is no sandbox here")?;
        let compiler = super::proven_compiler(sandbox, limits.megabytes)?;
        let rust = Command::new(compiler.tool("rustc")).arg("-V").output()?.stdout;
        let built = fs::metadata(env::current_exe()?)?;
        let grader = (built.len(), format!("{:?}", built.modified().ok()));
        let conditions = fingerprint(&(grader, rust, sandbox, limits.seconds, limits.megabytes));
        let mut cache = Cache { folder: folder.into(), conditions };
        let exam = if plan.exercises.is_empty() {
            let cases = [CASES, UNSEEN_CASES].map(|name| assignment.files.get(name));
            let judge = assignment.referee()?.judge.text;
            cache.conditions += &fingerprint(&(judge, cases, &assignment.brief.function));
            Exam::Products(Box::new(running::runner(plan, compiler)?))
        } else {
            let checks =
                plan.exercises.iter().map(|it| Checks::new(it, &compiler, *limits, &cache));
            let checks = checks.collect::<Result<_>>()?;
            Exam::Exercises(compiler, checks)
        };
        Ok(Examiner { plan, exam, cache })
    }

    /// Purpose: judges `work` on each criterion. Whatever goes wrong becomes a reason.
    ///
    /// Contract: `assess : Examiner, Work -> Assessment`
    pub fn assess(&self, work: &Work) -> Assessment {
        let assess = || {
            ensure!(work.unread.is_empty(), work.unread.join(" "));
            match &self.exam {
                Exam::Exercises(compiler, all) => Ok(self.exercises(work, compiler, all)),
                _ => self.project(work),
            }
        };
        let found = panic::catch_unwind(AssertUnwindSafe(assess)).unwrap_or(Err(anyhow!(BUG)));
        found.unwrap_or_else(|error| self.alike(Verdict::not_run(&error), seen(&work.sources)))
    }

    /// Purpose: gives the one `verdict` on every criterion, for the work that was `seen`.
    ///
    /// Contract: `alike : Examiner, Verdict, string -> Assessment`
    fn alike(&self, verdict: Verdict, seen: String) -> Assessment {
        let verdicts = vec![verdict; self.plan.criteria.len()];
        Assessment { verdicts, seen, ..Assessment::default() }
    }

    /// Purpose: reviews the project in `work`, and runs its design or its product.
    ///
    /// Contract: `project : Examiner, Work -> Result<Assessment>`
    fn project(&self, work: &Work) -> Result<Assessment> {
        let Some(mut project) = Reviewed::of(work, self.plan)? else {
            let notes = vec![NO_CODE.into()];
            return Ok(Assessment { notes, ..self.alike(Verdict::nothing(NO_CODE), seen(&())) });
        };
        let (input, mut ran) = ((&project.source.root, &project.source.files), false);
        match (&self.exam, &project.review) {
            (Exam::Designs(designer), Ok(report)) => {
                let run = || Ok(designer.run(&project.source, report)?);
                let run = match designer.compiler {
                    Ok(_) => self.cache.once(&input, run)?,
                    Err(_) => self.cache.recall(&input).map_or_else(run, Ok)?,
                };
                project.review = project.review.map(|report| report.with_run(run));
            }
            (Exam::Products(runner), review) => {
                let tried = self.cache.once(&input, || {
                    running::tried(runner, &project.source, review.as_ref().ok())
                        .inspect(|_| ran = true)
                });
                project.tried = tried.unwrap_or_else(|error| {
                    let verdict = Verdict::not_run(&error);
                    Tried { answer: verdict.clone(), tests: verdict, ..Tried::default() }
                });
            }
            _ => {}
        }
        // Stored decisions hold this fingerprint, so the way in which it is made must not change.
        let Source { root, files: mut sources, .. } = project.source.clone();
        sources.retain(|path, _| is_rust(path));
        Ok(Assessment {
            verdicts: project.verdicts(&self.plan.criteria),
            notes: project.notes(),
            flags: Vec::from_iter(no_search(&project, &self.plan.assignment.brief.function)),
            seen: seen(&serde_json::json!({ "root": root, "sources": sources })),
            review: project.review.ok(),
            ran,
        })
    }

    /// Purpose: has `compiler` try `all` the exercises' checks, each on its own file of `work`.
    ///
    /// Contract: `exercises : Examiner, Work, Compiler, (listof Checks) -> Assessment`
    fn exercises(&self, work: &Work, compiler: &Compiler, all: &[Checks]) -> Assessment {
        let file_for = |it: &Checks| exercises::file_in(work, &it.name, all.len() == 1);
        let sources = Vec::from_iter(all.iter().map(file_for));
        let mut whole = Assessment { seen: seen(&sources), ..Assessment::default() };
        for (checks @ Checks { name, stub, .. }, source) in all.iter().zip(&sources) {
            let verdict = match source {
                None => {
                    Ok(Verdict::nothing(&format!("There is no {name}/src/lib.rs or {name}.rs.")))
                }
                Some(source) if source.lines().eq(stub.lines()) => {
                    Ok(Verdict::nothing("The file is as it was handed out."))
                }
                Some(source) => self.cache.once(&(&checks.version, source), || {
                    whole.ran = true;
                    checks.verdict(source, compiler, &self.cache)
                }),
            };
            whole.verdicts.push(verdict.unwrap_or_else(|error| Verdict::not_run(&error)));
        }
        if sources.iter().all(Option::is_none) {
            whole.notes.push("No file in the submission is named for one of the exercises.".into());
        }
        whole
    }
}

/// Purpose: gives a fingerprint of `work` that is short enough to copy.
///
/// Contract: `seen : Serialize -> string`
fn seen(work: &impl Serialize) -> String {
    fingerprint(work)[..8].to_string()
}

/// A flag is one suspicion about one team's work.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Flag {
    /// Its sort, as one word for the column `flags`, such as `similar`.
    pub word: String,
    /// What was noticed, in a sentence or two. It may name other teams.
    pub why: String,
    /// What to look at, from the top down. The excerpts of one row are shown side by side.
    pub evidence: Vec<Vec<Excerpt>>,
    /// The fingerprint of each other program that it is about.
    #[serde(default)]
    pub others: Vec<String>,
}

/// An excerpt is a piece of source or of output, as plain text.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    /// Whose it is and where it stands, such as `Team 2, src/lib.rs:40`.
    pub title: String,
    pub code: String,
}

/// Purpose: raises the flag `no-search` if `project` solved some starts with its search `function`
/// switched off. The evidence is `answer` beside that search, and the team's tests.
///
/// Contract: `no_search : Reviewed, string -> Flag or false`
fn no_search(project: &Reviewed, function: &str) -> Option<Flag> {
    let (first, count) = (project.tried.unsearched.first()?, project.tried.unsearched.len());
    let why = format!(
        "With `{function}` switched off, `answer` still gives the same solution to {count} of the \
         starts, such as {first}. It may hold a table of answers, or use another search than the \
         reviewed one."
    );
    let definition = |name| {
        let found = project.review.as_ref().ok()?.definition(name)?;
        Some(Excerpt { title: format!("{}:{}", found.file, found.line), code: found.code.clone() })
    };
    let mut evidence = vec![["answer", function].into_iter().filter_map(definition).collect()];
    evidence.extend(project.source.files.iter().filter_map(|(path, text)| {
        let code = text[rust::tests_start(text)?..].into();
        Some(vec![Excerpt { title: format!("The tests in {path}"), code }])
    }));
    Some(Flag { word: "no-search".into(), why, evidence, others: Vec::new() })
}
