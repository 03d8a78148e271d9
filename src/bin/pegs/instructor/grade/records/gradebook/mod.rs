//! Filling the marks into a gradebook that was exported from Canvas or Moodle.

mod students;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::table::{Row, Table};
use crate::common::names;
use crate::instructor::grade::plan::rounded;
use crate::instructor::grade::teams::Team;
use students::{IDS, NAMES, Student};

/// A gradebook is an exported table, and the column of it that takes the marks.
pub struct Gradebook {
    /// The file.
    table: Table,
    /// The column for the marks.
    column: usize,
    /// What the gradebook says that the marks are out of, if it says.
    out_of: Option<f64>,
    /// The students, from the top down.
    students: Vec<Student>,
}

/// A filling is a gradebook with the marks in it, and what could not be put there.
pub struct Filling {
    /// The new file.
    pub bytes: Vec<u8>,
    /// What was done, in a sentence or two.
    pub summary: String,
    /// What a person must settle.
    pub problems: Vec<String>,
}

impl Gradebook {
    /// Purpose: reads the export at `path`, whose marks go in the column called `title`, or else in
    /// the one that is plainly meant.
    ///
    /// Contract: `read : Path, string or false -> Result<Gradebook>`
    pub fn read(path: &Path, title: Option<&str>) -> Result<Gradebook> {
        let name = path.display();
        let is_header = |row: &Row| IDS.iter().any(|title| row.column(title).is_some());
        let table = Table::read(path, is_header)?.with_context(|| {
            format!(
                "{name} is not a gradebook: it has no column `ID`, `Identifier` or `Email \
                 address`. Export it from Canvas or Moodle, in English, as CSV"
            )
        })?;
        let students = students::all(&table);
        ensure!(!students.is_empty(), "{name} lists no students");
        let column = column(&table, &students, title).with_context(|| name.to_string())?;
        let mut about_students = IDS.iter().chain(NAMES.into_iter().flatten());
        ensure!(
            about_students.all(|title| table.header.column(title) != Some(column)),
            "{name}: that column says who a student is. Give --column the assignment's title"
        );
        let out_of = out_of(&table, column).with_context(|| name.to_string())?;
        Ok(Gradebook { table, column, out_of, students })
    }

    /// Purpose: writes each team's total, which is out of `possible`, in the rows of its students.
    ///
    /// Contract: `fill : Gradebook, (listof (Team, number)), number -> Filling`
    pub fn fill(&self, totals: &[(&Team, f64)], possible: f64) -> Filling {
        let mut claims: Vec<Vec<(&str, f64)>> = self.students.iter().map(|_| Vec::new()).collect();
        let (mut changes, mut problems) = (Vec::new(), Vec::new());
        for &(team, total) in totals {
            for found in students::of_team(&self.students, team) {
                match found {
                    Ok(place) => claims[place].push((&team.name, total)),
                    Err(who) => problems.push(format!(
                        "{who} earned {total}, but matches no one row of the gradebook. \
                         Give the gradebook's ID in a roster."
                    )),
                }
            }
        }
        let out_of = self.out_of.unwrap_or(possible);
        for (Student { row, name, .. }, claims) in self.students.iter().zip(claims) {
            let teams: Vec<&str> = claims.iter().map(|&(team, _)| team).collect();
            let why = match claims[..] {
                _ if self.table.rows[*row].get(Some(self.column)) == "EX" => "is excused".into(),
                [(_, total)] => {
                    changes.push((&self.table.rows[*row], self.spell(total * out_of / possible)));
                    continue;
                }
                [] => "has no submission that could be matched".to_string(),
                _ => format!("matches {}", teams.join(" and ")),
            };
            problems.push(format!("{name} {why}. The gradebook's cell is left as it was."));
        }
        let title = self.table.header.get(Some(self.column));
        let (filled, all) = (changes.len(), self.students.len());
        let mut summary = format!("Filled in \"{title}\" for {filled} of {all} students.");
        if self.out_of.is_none() {
            summary +=
                &format!(" That column states no maximum, so the marks are out of {possible}.");
        } else if out_of != possible {
            summary += &format!(" That column is out of {out_of}, so the marks are scaled to it.");
        }
        Filling { bytes: self.table.with(self.column, &changes), summary, problems }
    }

    /// Purpose: writes `points` with the decimal point or comma that the gradebook uses.
    ///
    /// Contract: `spell : Gradebook, number -> string`
    fn spell(&self, points: f64) -> String {
        let text = rounded(points).to_string();
        if self.table.has_decimal_commas { text.replace('.', ",") } else { text }
    }
}

/// Purpose: finds the column called `title`, with or without the number that Canvas adds. With no
/// title it finds Moodle's `Grade`, or the one assignment that is about pegs, or the only one.
///
/// Contract: `column : Table, (listof Student), string or false -> Result<number>`
fn column(table: &Table, students: &[Student], title: Option<&str>) -> Result<usize> {
    let titles = table.header.texts();
    let bare: Vec<&str> =
        titles.iter().map(|it| it.rsplit_once(" (").map_or(*it, |it| it.0)).collect();
    let assignments: Vec<usize> = (0..titles.len()).filter(|&it| bare[it] != titles[it]).collect();
    let is_ours = |it: &&usize| {
        ["peg", "solitaire"].iter().any(|word| bare[**it].to_lowercase().contains(word))
    };
    let is_empty = |it: &&usize| {
        students.iter().all(|student| ["", "-"].contains(&table.rows[student.row].get(Some(**it))))
    };
    let found = match title {
        Some(title) => names::find(title, &titles).or_else(|| names::find(title, &bare)),
        None => table.header.column("Grade").or_else(|| {
            let ours = names::only(assignments.iter().filter(is_ours));
            ours.or(names::only(&assignments).filter(is_empty)).copied()
        }),
    };
    let choices: Vec<String> = titles.iter().map(|title| format!("\"{title}\"")).collect();
    let problem = title.map_or("which column takes the marks?".into(), |it| {
        format!("no one column is called \"{it}\".")
    });
    found.with_context(|| {
        format!(
            "{problem} Name it with --column. If it is not there, create the assignment and \
             export again. The columns are {}",
            choices.join(", ")
        )
    })
}

/// Purpose: finds what the marks in `column` of `table` are out of, if the gradebook says.
///
/// Contract: `out_of : Table, number -> Result<number or false>`
fn out_of(table: &Table, column: usize) -> Result<Option<f64>> {
    if table.header.column("Scale").is_some() {
        bail!("this assignment is graded on a scale. Change it to points, and export again");
    }
    let canvas = table.rows.iter().find(|row| row.column("Points Possible").is_some());
    let moodle = table.header.column("Maximum Grade");
    let (row, column) = canvas.map_or((&table.rows[0], moodle), |row| (row, Some(column)));
    match (row.get(column), row.get(column).replace(',', ".").parse::<f64>()) {
        ("", _) => Ok(None),
        (_, Ok(most)) if most.is_finite() => Ok(Some(most).filter(|&most| most > 0.0)),
        (text, _) => {
            bail!("line {}: the marks would be out of \"{text}\", which is no number", row.line)
        }
    }
}
