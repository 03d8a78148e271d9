//! Filling the marks into a gradebook that was exported from a service such as Canvas.

mod column;
mod students;

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::assess::plan::rounded;
use crate::instructor::grade::teams::{Register, Team};
use crate::instructor::table::number;
use crate::instructor::table::{Change, Row, Table};
use students::{IDS, NAMES, Student};

/// What a cell says, in lower case, of a student who need not do the work.
const EXCUSED: [&str; 3] = ["ex", "excused", "exempt"];

/// A gradebook is an exported table, and the column of it that takes the marks.
pub struct Gradebook {
    /// The file.
    table: Table,
    /// The column for the marks.
    column: usize,
    /// What the gradebook says that the marks are out of, if it says.
    out_of: Option<f64>,
    /// What it puts before decimals. Where nothing shows that, it is a point, which any service reads.
    decimal_mark: char,
    /// The students, from the top down.
    students: Vec<Student>,
    /// The same students, to look up.
    register: Register,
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
    /// the one that is plainly meant, as when its title has one of the words `about`.
    ///
    /// Contract: `read : Path, string or false, (listof string) -> Result<Gradebook>`
    pub fn read(path: &Path, title: Option<&str>, about: &[&str]) -> Result<Gradebook> {
        let name = path.display();
        let is_header = |row: &Row| IDS.iter().any(|title| row.column(title).is_some());
        let table = Table::read(path, None, is_header)?.with_context(|| {
            format!(
                "{name} is not a gradebook: it has no column `ID`, `Identifier`, `Username` or \
                 `Email address`. Export it in English, as CSV"
            )
        })?;
        let (students, register) = students::all(&table);
        ensure!(!students.is_empty(), "{name} lists no students");
        let column =
            column::find(&table, &students, title, about).with_context(|| name.to_string())?;
        let mut about_students = IDS.iter().chain(NAMES.into_iter().flatten());
        ensure!(
            about_students.all(|title| table.header.column(title) != Some(column)),
            "{name}: that column says who a student is. Give --column the assignment's title"
        );
        let out_of = column::out_of(&table, column).with_context(|| name.to_string())?;
        let decimal_mark = column::decimal_mark(&table, column).unwrap_or('.');
        Ok(Gradebook { table, column, out_of, decimal_mark, students, register })
    }

    /// Purpose: writes each team's total, which is out of `possible`, in the rows of its students.
    ///
    /// Contract: `fill : Gradebook, (listof (Team, number)), number -> Filling`
    pub fn fill(&self, totals: &[(&Team, f64)], possible: f64) -> Filling {
        let mut claims: Vec<Vec<(&str, f64)>> = self.students.iter().map(|_| Vec::new()).collect();
        let (mut changes, mut problems) = (Vec::new(), Vec::new());
        for &(team, total) in totals {
            for found in self.register.of_team(team) {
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
            let old = self.table.rows[*row].get(Some(self.column)).to_lowercase();
            let why = match claims[..] {
                _ if EXCUSED.contains(&old.as_str()) => "is excused".into(),
                [(_, total)] => {
                    let value = self.spell(total * out_of / possible);
                    changes.push(Change { row: *row, column: self.column, value });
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
        summary += &self.warnings(&changes);
        Filling {
            bytes: self.table.with(&changes).expect("any encoding has digits"),
            summary,
            problems,
        }
    }

    /// Purpose: says what to know before a gradebook with these `changes` is imported.
    ///
    /// Contract: `warnings : Gradebook, (listof Change) -> string`
    fn warnings(&self, changes: &[Change]) -> String {
        let value = |cell: &str| number::read(cell, self.decimal_mark);
        let replaces = |Change { row, value: new, .. }: &&Change| {
            let old = self.table.rows[*row].get(Some(self.column));
            !["", "-"].contains(&old) && value(old) != value(new)
        };
        let mut text = match changes.iter().filter(replaces).count() {
            0 => String::new(),
            count => format!(" Marks that were there, and have been replaced: {count}."),
        };
        if self.table.header.column("Last modified (grade)").is_some() {
            text += " Moodle skips marks that changed after this export, so export again before \
                     a second import.";
        }
        text
    }

    /// Purpose: writes `points` with the decimal point or comma that the gradebook uses.
    ///
    /// Contract: `spell : Gradebook, number -> string`
    fn spell(&self, points: f64) -> String {
        rounded(points).to_string().replace('.', &self.decimal_mark.to_string())
    }
}
