//! `grades.csv`: a row for each student, or for each team whose students are not known.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use crate::common::output::Output;
use crate::instructor::grade::scoring::{Findings, GradedWork, Results, Score, Standing};

/// The table, which is known by its first columns.
pub const TABLE: Output = Output::Opening("student,total,possible,id,team,earned,");

/// The columns before those of the criteria.
const FIRST: [&str; 6] = ["student", "total", "possible", "id", "team", "earned"];
/// The columns after them.
const LAST: [&str; 6] = ["adjustment", "attention", "comment", "unconfirmed", "flags", "explained"];

/// A total is one student's, as the table has it.
#[derive(serde::Deserialize)]
pub struct Total {
    /// Their name.
    pub student: String,
    /// Their ID, which may be empty.
    id: String,
    /// The total, which is empty if they have none.
    pub total: String,
}

/// Purpose: reads the totals from the table in the folder `out`, by ID or else by name. There are
/// none before the first grading.
///
/// Contract: `totals : Path -> (mapof string Total)`
pub fn totals(out: &Path) -> BTreeMap<String, Total> {
    let rows = csv::Reader::from_path(out.join("grades.csv"))
        .into_iter()
        .flat_map(|it| it.into_deserialize());
    let key = |row: &Total| if row.id.is_empty() { row.student.clone() } else { row.id.clone() };
    rows.flatten().map(|row| (key(&row), row)).collect()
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
        for score in &standing.scores {
            let (own, team) = (&score.own, text(&work.team.name));
            let who = [
                text(&own.member.name),
                number(own.sum.total),
                possible.clone(),
                text(&own.member.id),
                team,
            ];
            table.write_record(who.into_iter().chain(details(work, standing, score)))?;
        }
    }
    Ok(table.into_inner()?)
}

/// Purpose: gives the cells from `earned` on, for someone with `score` in the `standing` of `work`.
///
/// Contract: `details : GradedWork, Standing, Score -> (listof string)`
fn details(work: &GradedWork, standing: &Standing, score: &Score) -> Vec<String> {
    let sum = score.own.sum;
    let mut cells = vec![number(sum.earned)];
    cells.extend(score.marks.iter().map(|mark| number(mark.points)));
    let absent = (work.is_absent && sum.total.is_none()).then_some("Nothing was handed in.");
    let doubts = standing.open().into_iter().map(|doubt| doubt.words.as_str());
    let attention = Vec::from_iter(absent.into_iter().chain(doubts)).join(" ");
    let comment = format!("{} {}", score.credit.reviewers_comment, score.terms.comment);
    let adjustment = number(absent.is_none().then_some(sum.adjustment));
    cells.extend([adjustment, text(&attention), text(comment.trim_matches(' '))]);
    cells.extend([score.unconfirmed.to_string(), Vec::from_iter(standing.flag_words()).join(" ")]);
    cells.push(score.own.explained.map(|it| format!("{it:?}").to_lowercase()).unwrap_or_default());
    cells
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
