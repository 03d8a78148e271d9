//! What the autograder tells Gradescope about one submission.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::assess::plan::{Criterion, Stage, total};
use crate::assess::{Examiner, Verdict, work};
use crate::common::dates::Deadline;
use crate::common::judge::UNSEEN_CASES;
use crate::common::sandbox::Sandbox;
use crate::common::text::read_text;
use crate::instructor::term::grading::Grading;
use crate::instructor::term::label;
use crate::instructor::term::rubric::Policy;

/// The largest metadata, in bytes. It holds the results of every earlier attempt.
const LARGEST_METADATA: u64 = 64 << 20;

/// Purpose: grades the submission below `root` by `grading`, and gives what `results.json` should say.
///
/// Contract: `of : Grading, Path -> Result<Value>`
pub fn of(grading: &Grading, root: &Path) -> Result<Value> {
    let (plan, work) = (&grading.plan, work::read(&root.join("submission"))?);
    let sources = work.sources.values().map(String::as_str).filter(|_| plan.exercises.is_empty());
    let amiss = label::other_assignment(&plan.assignment, sources);
    if let Some(why) = work.unread.iter().chain(&amiss).next() {
        let advice = "Hand it in again, or tell your instructor.";
        let output =
            format!("This is not your mark, since the work was not graded. {why} {advice}");
        return Ok(json!({ "score": 0, "output": output, "output_format": "text" }));
    }
    // A project's results hold the unseen cases, so they lie where no submission can read. The
    // exercises' checks are built in the cache, and a submission must reach those.
    let cache = if plan.exercises.is_empty() { "source/assignment/.cache" } else { "source/cache" };
    let examiner = Examiner::new(plan, Some(Sandbox::Absent), &root.join(cache))?;
    let mut found = examiner.assess(&work);
    for verdict in &mut found.verdicts {
        ensure!(!verdict.fault, "{}", verdict.look.join(" "));
        if plan.assignment.files.contains_key(UNSEEN_CASES) {
            hide_cases(verdict);
        }
    }
    let items = || plan.criteria.iter().zip(&found.verdicts);
    let earned = total(items().map(|(criterion, verdict)| criterion.points(verdict.share)));
    let days = if grading.late.applies() && earned > 0.0 { days_late(grading, root)? } else { 0 };
    let (lost, plural) = (grading.late.cost(days, earned), if days == 1 { "" } else { "s" });
    let mut notes = [work.notes, found.notes].concat();
    notes.extend(
        (days > 0).then(|| format!("Handed in {days} day{plural} late, which costs {lost}.")),
    );
    notes
        .extend(plan.exercises.is_empty().then(|| "The sign-off rule is not applied here.".into()));
    Ok(json!({
        "score": total([earned, -lost]),
        "output": notes.join("\n"),
        "output_format": "text",
        "tests": Vec::from_iter(items().map(|(criterion, verdict)| test(criterion, verdict))),
    }))
}

/// Purpose: counts the days by which the submission below `root` is late. It was due when any
/// extension on Gradescope says, or else when `grading` does, or else when Gradescope does.
///
/// Contract: `days_late : Grading, Path -> Result<number>`
fn days_late(grading: &Grading, root: &Path) -> Result<u64> {
    let path = root.join("submission_metadata.json");
    let metadata: Value = serde_json::from_str(&read_text(&path, LARGEST_METADATA)?)?;
    let zone = grading.settings.zone()?;
    let time = |value: &Value| Some(zone.to_datetime(value.as_str()?.parse().ok()?));
    let handed_in = time(&metadata["created_at"])
        .with_context(|| format!("{} has no time in `created_at`", path.display()))?;
    let due_for = |whom: &Value| time(&whom["assignment"]["due_date"]);
    let users = metadata["users"].as_array().into_iter().flatten();
    let extended = users.filter_map(due_for).max().filter(|&it| Some(it) > due_for(&metadata));
    let usual = due_for(&metadata).filter(|_| grading.plan.stage == Stage::Product);
    let due = grading.late.due.map(|it| it.0).or(usual);
    let due = due.map(|due| Deadline(due.max(extended.unwrap_or(due))));
    Ok(Policy { due, ..Policy::default() }.days(handed_in).unwrap_or(0))
}

/// Purpose: leaves only the name of each mistake in `verdict` that shows a case, since a team may
/// hand in again and again, and must not learn the unseen cases.
///
/// Contract: `hide_cases : Verdict -> ()`
fn hide_cases(verdict: &mut Verdict) {
    let hidden = verdict.remarks.extract_if(.., |remark| remark.shows_case);
    let names = BTreeSet::from_iter(hidden.map(|remark| remark.mistake + "."));
    if !names.is_empty() {
        let advice = "These starts are not shown. Run `cargo test` to try the ones that are.";
        verdict.summary += &format!("\n{}\n{advice}", Vec::from_iter(names).join("\n"));
    }
}

/// Purpose: describes the `verdict` on `criterion` as one of Gradescope's tests.
///
/// Contract: `test : Criterion, Verdict -> Value`
fn test(criterion: &Criterion, verdict: &Verdict) -> Value {
    let points = criterion.points(verdict.share);
    json!({
        "name": criterion.title,
        "score": points,
        "max_score": criterion.worth,
        "status": if points == criterion.worth { "passed" } else { "failed" },
        "output": verdict.text(),
        "output_format": "text",
        "visibility": "visible",
    })
}
