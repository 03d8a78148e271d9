//! The two pages about one team, and the parts of them that `pegs mark` shows too.

use anyhow::Result;
use serde_json::{Value, json};

use super::templates;
use crate::assess::Verdict;
use crate::assess::plan::{Criterion, rounded};
use crate::instructor::grade::decisions::Source;
use crate::instructor::grade::scoring::{Findings, GradedWork, Mark, Score, Standing};

/// Purpose: makes the page that is sent to the team of `work`. It is given nothing that is for
/// staff, and nothing that may name another team.
///
/// Contract: `for_team : Findings, GradedWork, Standing -> Result<string>`
pub fn for_team(findings: &Findings, work: &GradedWork, standing: &Standing) -> Result<String> {
    let score = &standing.score;
    let mut items = rows(findings, work, score);
    for ((item, verdict), criterion) in items.iter_mut().zip(&work.verdicts).zip(&findings.criteria)
    {
        // A person who gave every point has overruled the grader's complaints.
        let is_overruled = item["ruled"] == true && item["points"] == criterion.worth;
        if !verdict.remarks.is_empty() && !is_overruled {
            item["remarks"] =
                templates::fill("item", json!({ "remarks": verdict.remarks }))?.into();
        }
    }
    let adjustment = rounded(score.sum.adjustment + score.late.points);
    let values = json!({
        "title": findings.title,
        "possible": findings.possible(),
        "team": work.team.name,
        "members": members(work),
        "sum": score.sum,
        "credited": score.credited,
        "signoff": score.signoff,
        "reviewers_comment": score.reviewers_comment,
        "comment": score.terms.comment,
        "items": items,
        "adjustment": score.amount.map(|_| json!({ "points": adjustment })),
        "late": (!score.late.why.is_empty()).then(|| json!({ "points": rounded(-score.late.points), "why": score.late.why })),
        "differs": standing.students.iter().any(|student| student.sum != score.sum),
        "notes": work.notes,
        "compared": score.changes.is_some(),
        "changes": score.changes,
        "sheet": work.sheet.concat(),
    });
    templates::page(&format!("{}: {}", work.team.name, findings.title), "team", values)
}

/// Purpose: makes the page for staff about `work`.
///
/// Contract: `for_staff : Findings, GradedWork, Standing -> Result<string>`
pub fn for_staff(findings: &Findings, work: &GradedWork, standing: &Standing) -> Result<String> {
    let mut items = rows(findings, work, &standing.score);
    for (item, said) in items.iter_mut().zip(&work.verdicts) {
        if !said.look.is_empty() || !said.remarks.is_empty() {
            item["said"] = verdict(said)?.into();
        }
    }
    let values = json!({
        "title": findings.title,
        "possible": findings.possible(),
        "team": work.team.name,
        "members": members(work),
        "seen": work.seen,
        "standing": standing,
        "items": items,
        "evidence": evidence(findings, work, &standing.score)?,
    });
    templates::page(&format!("{}: for staff", work.team.name), "staff", values)
}

/// Purpose: shows staff what lies behind the `score` of `work`: the evidence for its flags, who
/// decided what, and all of its source.
///
/// Contract: `evidence : Findings, GradedWork, Score -> Result<string>`
pub fn evidence(findings: &Findings, work: &GradedWork, score: &Score) -> Result<String> {
    let history = score.decisions.0.iter().rev().map(|it| it.describe(&findings.criteria));
    let values = json!({
        "remarks": score.remarks,
        "flags": score.flags,
        "history": Vec::from_iter(history),
        "sources": work.team.submission.work.sources,
    });
    templates::fill("evidence", values)
}

/// Purpose: shows staff all that the grader said in `verdict`.
///
/// Contract: `verdict : Verdict -> Result<string>`
pub fn verdict(verdict: &Verdict) -> Result<String> {
    templates::fill("item", json!(verdict))
}

/// Purpose: lists the students of `work` on one line.
///
/// Contract: `members : GradedWork -> string`
pub fn members(work: &GradedWork) -> String {
    Vec::from_iter(work.team.members.iter().map(|member| member.name.as_str())).join("; ")
}

/// Purpose: gives the class of style for `mark`, which is on `criterion`.
///
/// Contract: `tone : Criterion, Mark -> string`
pub fn tone(criterion: &Criterion, mark: &Mark) -> &'static str {
    match mark.points {
        Some(points) if !mark.provisional && points < criterion.worth => "bad",
        Some(_) if !mark.provisional => "good",
        _ => "look",
    }
}

/// Purpose: gives a table's row for each mark in the `score` of `work`, in words for the team.
///
/// Contract: `rows : Findings, GradedWork, Score -> (listof Value)`
fn rows(findings: &Findings, work: &GradedWork, score: &Score) -> Vec<Value> {
    let row = |((criterion, mark), verdict): ((&Criterion, &Mark), &Verdict)| {
        let why = match mark.source {
            Some(Source::Meeting) => &format!("Marked by {} at your review.", mark.by),
            Some(Source::Desk | Source::File) => "Marked by your instructor.",
            None if work.is_absent => &verdict.summary,
            None if mark.points.is_none() => "Not marked yet. Your instructor will look at it.",
            None if mark.provisional => "Provisional, until a person has looked.",
            None => &verdict.summary,
        };
        json!({
            "key": criterion.key,
            "title": criterion.title,
            "worth": criterion.worth,
            "points": mark.points,
            "tone": tone(criterion, mark),
            "ruled": mark.source.is_some(),
            "unconfirmed": mark.unconfirmed,
            "why": why,
            "comment": mark.comment,
        })
    };
    findings.criteria.iter().zip(&score.marks).zip(&work.verdicts).map(row).collect()
}
