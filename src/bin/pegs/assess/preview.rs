//! What the grader makes of one's own work: a student's hand-in, or an assignment's model answers.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::Examiner;
use super::cache::Cache;
use super::plan::{Plan, total};
use super::run::Sandbox;
use super::work;
use crate::common::assignment::Assignment;

/// A preview is the marks that a program can give to one project, and the reasons.
pub struct Preview {
    /// The points that it earns.
    pub earned: f64,
    /// How many of those are for each item, by its key.
    pub points: BTreeMap<String, f64>,
    /// The keys of the items on which it loses any.
    pub lacking: Vec<String>,
    /// The points that perfect work earns.
    pub possible: f64,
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
    let mut paragraphs = [submission.notes, found.notes].concat();
    let (mut points, mut lacking) = (BTreeMap::new(), Vec::new());
    for (criterion, verdict) in plan.criteria.iter().zip(&found.verdicts) {
        ensure!(!verdict.fault, "{}", verdict.look.join(" "));
        let (earned, worth) = (criterion.points(verdict.share), criterion.worth);
        let reasons = verdict.text().replace('\n', "\n    ").replace("\n    \n", "\n\n");
        paragraphs.push(format!("{}: {earned} of {worth}. {reasons}", criterion.title));
        points.insert(criterion.key.clone(), earned);
        lacking.extend((earned < worth).then(|| criterion.key.clone()));
    }
    let (earned, text) = (total(points.values().copied()), paragraphs.join("\n") + "\n");
    Ok(Preview { earned, points, lacking, possible: plan.possible(), text })
}
