//! `grades.csv`: a row for each student, or for each team whose students are not known.

use anyhow::Result;

use crate::instructor::grade::findings::{Findings, Work};
use crate::instructor::grade::results::{Results, Standing};
use crate::instructor::grade::score::Sum;

/// The columns before those of the criteria.
const FIRST: [&str; 6] = ["student", "total", "possible", "id", "team", "earned"];
/// The columns after them.
const LAST: [&str; 5] = ["adjustment", "attention", "comment", "unconfirmed", "flags"];

/// Purpose: lays the `results` of `findings` out as CSV. Where there is no mark, the cell is empty.
///
/// Contract: `table : Findings, Results -> Result<(listof byte)>`
pub fn table(findings: &Findings, results: &Results) -> Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let keys = findings.criteria.iter().map(|criterion| criterion.key.as_str());
    table.write_record(FIRST.into_iter().chain(keys).chain(LAST))?;
    let possible = findings.possible().to_string();
    for (Work { team, .. }, standing) in findings.works.iter().zip(&results.standings) {
        let own = team.members.iter().zip(&standing.score.students);
        let own = own.map(|(member, student)| (&*member.name, &*member.id, student.sum));
        let whole = team.members.is_empty().then_some((&*team.name, "", standing.score.sum));
        for (student, id, sum) in own.chain(whole) {
            let who =
                [text(student), number(sum.total), possible.clone(), text(id), text(&team.name)];
            table.write_record(who.into_iter().chain(details(standing, sum)))?;
        }
    }
    for entry in &findings.absent {
        for member in &entry.members {
            let mut row = vec![text(&member.name), String::new(), possible.clone()];
            row.extend([text(&member.id), text(&entry.team)]);
            row.resize(FIRST.len() + findings.criteria.len(), String::new());
            row.extend(["", "Nothing was handed in.", "", "0", ""].map(String::from));
            table.write_record(row)?;
        }
    }
    Ok(table.into_inner()?)
}

/// Purpose: gives the cells from `earned` on, for someone who comes to `sum` in a team's `standing`.
///
/// Contract: `details : Standing, Sum -> (listof string)`
fn details(standing: &Standing, sum: Sum) -> Vec<String> {
    let score = &standing.score;
    let mut cells = vec![number(sum.earned)];
    cells.extend(score.marks.iter().map(|mark| number(mark.points)));
    let attention = Vec::from_iter(standing.open().iter().map(|it| it.words.as_str())).join(" ");
    let comment =
        format!("{} {}", score.reviewers_comment.as_deref().unwrap_or(""), score.terms.comment);
    cells.extend([sum.adjustment.to_string(), text(&attention), text(comment.trim_matches(' '))]);
    cells.extend([score.unconfirmed.to_string(), Vec::from_iter(standing.flag_words()).join(" ")]);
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
