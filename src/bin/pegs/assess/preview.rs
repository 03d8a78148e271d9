//! What the grader makes of one's own work: a student's hand-in, or an assignment's model answers.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pegs::harness::Runner;

use super::reading::{NO_CODE, Reviewed};
use super::{Criterion, Plan, running, work};
use crate::common::{Assignment, Sandbox, Stage};

/// A preview is the marks that a program can give to one project, and the reasons.
pub struct Preview {
    /// The points that it earns for each item, by its key.
    pub points: BTreeMap<String, f64>,
    pub possible: f64,
    /// All that the team would be told, as plain text.
    pub text: String,
}

/// Purpose: grades each of `files`, a source file or a zip, on `assignment`, with its own points
/// and limits. The code runs in `sandbox`.
///
/// Contract: `preview : Assignment, (listof Path), Sandbox -> Result<(listof Preview)>`
pub fn preview(assignment: &Assignment, files: &[&Path], sandbox: Sandbox) -> Result<Vec<Preview>> {
    super::stop_on_interrupt();
    let (brief, stage) = (assignment.brief, Stage::Product);
    let (criteria, limits) = (Criterion::all(stage, &brief.points), brief.limits);
    let plan = Plan {
        assignment: assignment.clone(),
        stage,
        #[cfg(feature = "instructor")]
        exercises: vec![],
        criteria,
        limits,
    };
    let runner = running::runner(&plan, super::proven_compiler(sandbox, limits.megabytes)?)?;
    files.iter().map(|file| one(&plan, &runner, file)).collect()
}

/// Purpose: grades `file` by `plan`, with its `runner`.
///
/// Contract: `one : Plan, Runner, Path -> Result<Preview>`
fn one(plan: &Plan, runner: &Runner, file: &Path) -> Result<Preview> {
    let work = work::read(file)?;
    ensure!(work.unread.is_empty(), work.unread.join(" "));
    let mut project = Reviewed::of(&work, plan)?.context(NO_CODE)?;
    project.tried = running::tried(runner, &project.source, project.review.as_ref().ok())?;
    let (mut paragraphs, mut points) = (project.notes(), BTreeMap::new());
    for (criterion, verdict) in plan.criteria.iter().zip(project.verdicts(&plan.criteria)) {
        let (earned, worth) = (criterion.points(verdict.share), criterion.worth);
        let reasons = verdict.text().replace('\n', "\n    ").replace("\n    \n", "\n\n");
        paragraphs.push(format!("{}: {earned} of {worth}. {reasons}", criterion.title));
        points.insert(criterion.key.clone(), earned);
    }
    Ok(Preview { points, possible: plan.possible(), text: paragraphs.join("\n") + "\n" })
}
