//! The two pages about one team, and the parts of them that `pegs mark` shows too.

use anyhow::Result;
use serde_json::json;

use super::templates;
use crate::assess::{Verdict, plan::total};
use crate::instructor::grade::scoring::{Findings, GradedWork, Score, TeamStanding};

/// Purpose: makes the page that is sent to the `team` of `work`, and then the page for staff. The
/// first shows nothing that is for staff, and nothing that may name another team.
///
/// Contract: `pages : Findings, GradedWork, TeamStanding -> Result<(listof string)>`
pub fn pages(findings: &Findings, work: &GradedWork, team: &TeamStanding) -> Result<[String; 2]> {
    let TeamStanding { name, score, students, .. } = team;
    let items = score.marks.iter().zip(&work.verdicts).map(|(mark, verdict)| {
        // A person who gave every point has overruled the grader's complaints.
        let is_overruled = mark.source.is_some() && mark.points == Some(mark.criterion.worth);
        let told = json!({ "remarks": if is_overruled { &[][..] } else { &verdict.remarks } });
        json!({ "mark": mark, "verdict": verdict, "told": told })
    });
    let mut values = json!({
        "title": findings.title,
        "possible": findings.possible(),
        "seen": work.seen,
        "team": team,
        "items": Vec::from_iter(items),
        "added": total([score.sum.adjustment, score.late.points]),
        "differs": students.iter().any(|student| student.sum != score.sum),
        "notes": work.notes,
        "sheet": work.sheet.concat(),
    });
    let teams = templates::page(&format!("{name}: {}", findings.title), "team", &values)?;
    (values["is_staff"], values["evidence"]) =
        (true.into(), evidence(findings, work, score)?.into());
    Ok([teams, templates::page(&format!("{name}: for staff"), "staff", &values)?])
}

/// Purpose: shows staff what lies behind the `score` of `work`: the evidence for its flags, who
/// decided what, and all of its source.
///
/// Contract: `evidence : Findings, GradedWork, Score -> Result<string>`
pub fn evidence(findings: &Findings, work: &GradedWork, score: &Score) -> Result<String> {
    let history = score.decisions.0.iter().rev().map(|it| it.describe(&findings.criteria));
    let values = json!({
        "remarks": score.approval.remarks,
        "flags": Vec::from_iter(work.flags.iter().chain(&score.approval.replaced)),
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
