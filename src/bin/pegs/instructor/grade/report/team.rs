//! The two pages about one team, and the parts of them that `pegs mark` shows too.

use anyhow::Result;
use serde_json::json;

use super::templates;
use crate::assess::Verdict;
use crate::assess::plan::total;
use crate::instructor::grade::scoring::{Findings, GradedWork, Score, Standing};

/// Purpose: makes the page that is sent to the team of `work`, and then the page for staff. The
/// first shows nothing that is for staff, and nothing that may name another team.
///
/// Contract: `pages : Findings, GradedWork, Standing -> Result<(listof string)>`
pub fn pages(findings: &Findings, work: &GradedWork, standing: &Standing) -> Result<[String; 2]> {
    let (score, team) = (&standing.score, &work.team.name);
    let items = score.marks.iter().zip(&work.verdicts).map(|(mark, verdict)| {
        // A person who gave every point has overruled the grader's complaints.
        let is_overruled = mark.source.is_some() && mark.points == Some(mark.criterion.worth);
        let told = json!({ "remarks": if is_overruled { &[][..] } else { &verdict.remarks } });
        json!({ "mark": mark, "verdict": verdict, "told": told })
    });
    let mut values = json!({
        "title": findings.title,
        "possible": findings.possible(),
        "team": team,
        "members": members(work),
        "seen": work.seen,
        "standing": standing,
        "items": Vec::from_iter(items),
        "added": total([score.sum.adjustment, score.late.points]),
        "differs": standing.students.iter().any(|student| student.sum != score.sum),
        "notes": work.notes,
        "changes": score.credit.changes,
        "sheet": work.sheet.concat(),
    });
    let teams = templates::page(&format!("{team}: {}", findings.title), "team", &values)?;
    values["evidence"] = evidence(findings, work, score)?.into();
    Ok([teams, templates::page(&format!("{team}: for staff"), "staff", &values)?])
}

/// Purpose: shows staff what lies behind the `score` of `work`: the evidence for its flags, who
/// decided what, and all of its source.
///
/// Contract: `evidence : Findings, GradedWork, Score -> Result<string>`
pub fn evidence(findings: &Findings, work: &GradedWork, score: &Score) -> Result<String> {
    let history = score.decisions.0.iter().rev().map(|it| it.describe(&findings.criteria));
    let values = json!({
        "remarks": score.credit.remarks,
        "flags": score.flags,
        "history": Vec::from_iter(history),
        "sources": work.team.submission.work.sources,
    });
    templates::fill("evidence", &values)
}

/// Purpose: shows staff all that the grader said in `verdict`.
///
/// Contract: `verdict : Verdict -> Result<string>`
pub fn verdict(verdict: &Verdict) -> Result<String> {
    templates::fill("item", &json!(verdict))
}

/// Purpose: lists the students of `work` on one line.
///
/// Contract: `members : GradedWork -> string`
pub fn members(work: &GradedWork) -> String {
    Vec::from_iter(work.team.members.iter().map(|member| member.name.as_str())).join("; ")
}
