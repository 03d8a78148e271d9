//! `grades.csv`: a row for each student, or for each team whose students are not known.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::instructor::grade::plan::Plan;
use crate::instructor::grade::score::Score;

/// Purpose: lays `scores` out as CSV, with a column for each criterion of `plan`.
///
/// Contract: `table : Plan, (listof Score) -> Result<(listof byte)>`
pub fn table(plan: &Plan, scores: &[Score]) -> Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let keys = plan.criteria.iter().map(|criterion| criterion.key.as_str());
    let titles = ["student", "total", "possible", "id", "team", "earned"];
    table.write_record(titles.into_iter().chain(keys).chain([
        "adjustment",
        "attention",
        "comment",
        "unconfirmed",
        "flags",
    ]))?;
    for score in scores {
        let members = score.members.iter().map(|it| (it.name.as_str(), it.id.as_str()));
        for (student, id) in members.chain(score.members.is_empty().then_some((score.team, ""))) {
            let mut row = vec![text(student), score.total.to_string(), plan.possible().to_string()];
            row.extend([text(id), text(score.team), score.earned.to_string()]);
            row.extend(score.items.iter().map(|item| item.points.to_string()));
            row.push(score.adjustment.to_string());
            row.extend([text(&score.attention.join(" ")), text(score.comment)]);
            let words = BTreeSet::from_iter(score.flags.iter().map(|flag| flag.word.as_str()));
            row.extend([score.unconfirmed.to_string(), Vec::from_iter(words).join(" ")]);
            table.write_record(row)?;
        }
    }
    Ok(table.into_inner()?)
}

/// Purpose: keeps a spreadsheet from taking `words` for a formula, even one that cuts cells at
/// semicolons or tabs.
///
/// Contract: `text : string -> string`
fn text(words: &str) -> String {
    let guard = |piece: &str| {
        let is_formula = piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    words.split_inclusive([';', '\t', '\r', '\n']).map(guard).collect()
}
