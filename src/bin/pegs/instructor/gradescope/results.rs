//! What the autograder tells Gradescope about one submission.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::assess::cache::Cache;
use crate::assess::plan::{Criterion, Stage, total};
use crate::assess::run::Sandbox;
use crate::assess::{Examiner, Verdict, work};
use crate::common::dates::Deadline;
use crate::common::judge::UNSEEN_CASES;
use crate::common::text::read_text;
use crate::instructor::term::grading::Grading;
use crate::instructor::term::{label, late::Policy};

/// The largest metadata, in bytes. It holds the results of every earlier attempt.
const LARGEST_METADATA: u64 = 64 << 20;

/// Metadata is what Gradescope says of a submission.
#[derive(Deserialize)]
struct Metadata {
    /// When it was handed in.
    created_at: Timestamp,
    /// The dates for the whole class.
    assignment: Option<Dates>,
    /// Those who handed it in.
    #[serde(default)]
    users: Vec<User>,
}

/// A user is one student on Gradescope.
#[derive(Deserialize)]
struct User {
    /// Their own dates, which an extension changes.
    assignment: Option<Dates>,
}

/// Dates are those that were set on Gradescope.
#[derive(Clone, Copy, Deserialize)]
struct Dates {
    /// When the work is due.
    due_date: Option<Timestamp>,
}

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
    let examiner = Examiner::new(plan, Some(Sandbox::Absent), Cache(root.join("source/cache")))?;
    let mut found = examiner.assess(&work, &plan.criteria);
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
    let Metadata { created_at, assignment, users } =
        serde_json::from_str(&read_text(&path, LARGEST_METADATA)?)
            .with_context(|| format!("could not read {}", path.display()))?;
    let zone = grading.settings.zone()?;
    let deadline = |dates: Option<Dates>| Some(zone.to_datetime(dates?.due_date?));
    let usual = deadline(assignment);
    let extended = users.iter().filter_map(|user| deadline(user.assignment)).max();
    let ours = grading.late.due.map(|it| it.0);
    let due = ours.or(usual.filter(|_| grading.plan.stage == Stage::Product));
    let due = due
        .map(|due| Deadline(extended.filter(|_| extended > usual).map_or(due, |it| it.max(due))));
    Ok(Policy { due, ..Policy::default() }.days(zone.to_datetime(created_at)).unwrap_or(0))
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
