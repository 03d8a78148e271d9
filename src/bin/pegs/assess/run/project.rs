//! Trying teams' finished projects on an assignment's cases.

use anyhow::Result;
use pegs::harness::{Case, Compiler, Limits, Referee, Runner, Source, Trial};

use super::Results;
use crate::assess::cache;
use crate::assess::work::pick::Crate;
use crate::common::assignment::Assignment;

/// A project runner is all that is needed to try the projects of one assignment.
pub struct ProjectRunner {
    runner: Runner,
    referee: Referee,
    /// The cases that students see, which tell the mutants that matter.
    seen: Vec<Case>,
    graded: Vec<Case>,
    results: Results,
    /// The fingerprint of all in the assignment that could change a trial.
    version: String,
}

impl ProjectRunner {
    /// Purpose: gets `compiler` ready to try projects on `assignment` within `limits`, unless
    /// they are among the `results`.
    ///
    /// Contract: `new : Assignment, Limits, Compiler, Results -> Result<ProjectRunner>`
    pub fn new(
        assignment: &Assignment,
        limits: Limits,
        compiler: Compiler,
        results: Results,
    ) -> Result<ProjectRunner> {
        let (referee, function) = (assignment.referee()?, &assignment.brief.function);
        let (seen, graded) = (referee.samples()?, assignment.graded(&referee)?);
        let version = cache::fingerprint(&(&seen, &graded, &referee.judge.text, function));
        let mut runner = Runner::new(compiler, function, limits)?;
        runner.only_marks = true;
        Ok(ProjectRunner { runner, referee, seen, graded, results, version })
    }

    /// Purpose: gives the trial of `work`, and tells whether it had to be run now.
    ///
    /// Contract: `trial : ProjectRunner, Crate -> Result<(Trial, boolean)>`
    pub fn trial(&self, work: &Crate) -> Result<(Trial, bool)> {
        let files = work.texts.clone().into_iter().chain(work.sources.clone()).collect();
        let source = Source { name: "project".into(), root: work.root.clone(), files };
        self.results.once(&(&self.version, &source.root, &source.files), || {
            let mut trial = self.runner.trial(&source, &self.referee, &self.seen, &self.graded)?;
            // No page shows these, so the cache need not hold them.
            trial.tests.iter_mut().flatten().for_each(|test| test.printed.clear());
            for attempt in &mut trial.attempts {
                attempt.printed.clear();
                if attempt.answer.is_ok() {
                    attempt.case.picture.clear();
                }
            }
            Ok(trial)
        })
    }
}
