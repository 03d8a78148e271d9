//! `grades.csv`: a row for each student, or for each team whose students are not known.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use crate::common::Output;
use crate::instructor::grade::scoring::{Findings, Results, Score};

/// The table, which is known by its first columns.
pub const TABLE: Output = Output::Opening("student,total,possible,id,team,earned,");

/// The columns before those of the criteria.
const FIRST: [&str; 6] = ["student", "total", "possible", "id", "team", "earned"];
/// The columns after them.
const LAST: [&str; 6] = ["adjustment", "attention", "comment", "unconfirmed", "flags", "explained"];

/// A total is one student's, as the table has it.
#[derive(serde::Deserialize)]
pub struct Total {
    pub student: String,
    id: String,
    /// The total, which is empty if they have none.
    pub total: String,
}

/// Totals are those of a whole table, by ID or else by name.
pub type Totals = BTreeMap<String, Total>;

/// Purpose: reads the totals in the folder `out`. There are none before the first grading.
///
/// Contract: `totals : Path -> Totals`
pub fn totals(out: &Path) -> Totals {
    let Ok(table) = csv::Reader::from_path(out.join("grades.csv")) else { return Totals::new() };
    let key = |row: &Total| if row.id.is_empty() { row.student.clone() } else { row.id.clone() };
    table.into_deserialize().flatten().map(|row| (key(&row), row)).collect()
}

/// Purpose: lays the `results` of `findings` out as CSV. Where there is no mark, the cell is empty.
///
/// Contract: `table : Findings, Results -> Result<(listof byte)>`
pub fn table(findings: &Findings, results: &Results) -> Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let keys = findings.criteria.iter().map(|criterion| criterion.key.as_str());
    table.write_record(FIRST.into_iter().chain(keys).chain(LAST))?;
    let possible = findings.possible().to_string();
    for (work, standing) in findings.works.iter().zip(&results.standings) {
        for Score { own, marks, approval, terms, unconfirmed, .. } in &standing.scores {
            let is_absent = work.team.is_absent && own.sum.total.is_none();
            let mut attention = Vec::from_iter(is_absent.then_some("Nothing was handed in."));
            attention.extend(standing.open().iter().map(|doubt| doubt.words.as_str()));
            let comment = format!("{} {}", approval.reviewers_comment, terms.comment);
            let mut row = vec![text(&own.member.name), number(own.sum.total), possible.clone()];
            row.extend([text(&own.member.id), text(&standing.name), number(own.sum.earned)]);
            row.extend(marks.iter().map(|mark| number(mark.points)));
            row.extend([
                number((!is_absent).then_some(own.sum.adjustment)),
                text(&attention.join(" ")),
                text(comment.trim_matches(' ')),
                unconfirmed.to_string(),
                Vec::from_iter(standing.flags.clone()).join(" "),
                own.explained.map(|it| format!("{it:?}").to_lowercase()).unwrap_or_default(),
            ]);
            table.write_record(row)?;
        }
    }
    Ok(table.into_inner()?)
}

/// Purpose: writes `points`, or nothing if there is no mark.
///
/// Contract: `number : number or false -> string`
fn number(points: Option<f64>) -> String {
    points.map(|points| points.to_string()).unwrap_or_default()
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
