//! What the grader makes of one's own work: a student's hand-in, or an assignment's model answers.

use std::path::Path;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::Examiner;
use super::cache::Cache;
use super::plan::Plan;
use super::run::Sandbox;
use super::work;
use crate::common::assignment::Assignment;

/// A preview is the marks that a program can give to one project, and the reasons.
pub struct Preview {
    /// The key of each item, the points that it earns, and the points that it is worth.
    pub points: Vec<(String, f64, f64)>,
    /// All that the team would be told, as plain text.
    pub text: String,
}

/// Purpose: grades each of `files`, a source file or a zip, on `assignment`, with its own points
/// and limits. The code runs in `sandbox`.
///
/// Contract: `preview : Assignment, (listof Path), Sandbox -> Result<(listof Preview)>`
pub fn preview(assignment: &Assignment, files: &[&Path], sandbox: Sandbox) -> Result<Vec<Preview>> {
    let (plan, cache) = (Plan::usual(assignment), TempDir::new()?);
    let examiner = Examiner::new(&plan, Some(sandbox), Cache(cache.path().into()))?;
    files.iter().map(|file| one(&plan, &examiner, file)).collect()
}

/// Purpose: has `examiner` grade `file` by `plan`.
///
/// Contract: `one : Plan, Examiner, Path -> Result<Preview>`
fn one(plan: &Plan, examiner: &Examiner, file: &Path) -> Result<Preview> {
    let submission = work::read(file)?;
    let found = examiner.assess(&submission, &plan.criteria);
    let mut paragraphs = [submission.unread, submission.notes, found.notes].concat();
    let mut points = Vec::new();
    for (criterion, verdict) in plan.criteria.iter().zip(&found.verdicts) {
        ensure!(!verdict.fault, "{}", verdict.look.join(" "));
        let (earned, worth) = (criterion.points(verdict.share), criterion.worth);
        let reasons = verdict.text().replace('\n', "\n    ").replace("\n    \n", "\n\n");
        paragraphs.push(format!("{}: {earned} of {worth}. {reasons}", criterion.title));
        points.push((criterion.key.clone(), earned, worth));
    }
    Ok(Preview { points, text: paragraphs.join("\n") + "\n" })
}
