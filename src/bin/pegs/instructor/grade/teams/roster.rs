//! The roster: a CSV file that says who is in each team.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::common::names;
use crate::instructor::table::{Row, Table};

/// A member is one student of a team.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Member {
    /// Their name.
    pub name: String,
    /// Their number or login in the gradebook. It may be empty.
    pub id: String,
}

impl Member {
    /// Purpose: gives what tells the student from all others: their ID, or else their name.
    ///
    /// Contract: `known_as : Member -> string`
    pub fn known_as(&self) -> &str {
        if self.id.is_empty() { &self.name } else { &self.id }
    }
}

/// An entry is all that the roster says of one team.
#[derive(Clone, Deserialize, Serialize)]
pub struct Entry {
    /// The team's name.
    pub team: String,
    /// Its students.
    pub members: Vec<Member>,
    /// The name of its submission, where the instructor gave one.
    pub submission: Option<String>,
}

/// The columns of a roster. The first two are required.
const COLUMNS: [&str; 4] = ["team", "student", "id", "submission"];

/// Purpose: reads the teams from the roster at `path`.
///
/// Contract: `read : Path -> Result<(listof Entry)>`
pub fn read(path: &Path) -> Result<Vec<Entry>> {
    let is_header = |row: &Row| COLUMNS[..2].iter().all(|title| row.column(title).is_some());
    let table = Table::read(path, is_header)?.with_context(|| {
        format!(
            "{} is not a roster: its first line must name the columns `team` and `student`, \
             and may name `id` and `submission`",
            path.display()
        )
    })?;
    let columns = COLUMNS.map(|title| table.header.column(title));
    let (mut entries, mut places, mut seen) = (Vec::new(), HashMap::new(), HashMap::new());
    for row in &table.rows {
        let place = format!("{}, line {}", path.display(), row.line);
        let [team, student, _, submission] = columns.map(|column| row.get(column));
        let id = row.id(columns[2]);
        let who = if id.is_empty() { student } else { id };
        let at = *places.entry(names::key(team)).or_insert(entries.len());
        if at == entries.len() {
            entries.push(Entry { team: team.into(), members: Vec::new(), submission: None });
        }
        add(&mut entries[at], [team, student, id, submission]).context(place.clone())?;
        if let Some(earlier) = seen.insert((id.is_empty(), who.to_lowercase()), row.line) {
            bail!(
                "{place}: {who} is also on line {earlier}. List each student once, and give \
                 students who share a name an `id` each"
            );
        }
    }
    ensure!(!entries.is_empty(), "{} lists no students", path.display());
    Ok(entries)
}

/// Purpose: puts the student of one row into the `entry` of their team.
///
/// Contract: `add : Entry, (listof string) -> Result<()>`
fn add(entry: &mut Entry, cells: [&str; 4]) -> Result<()> {
    let [team, student, id, submission] = cells;
    ensure!(!team.is_empty(), "{student} has no team. Give every row one, even for a team of one");
    ensure!(!student.is_empty(), "the student's name is missing");
    entry.members.push(Member { name: student.into(), id: id.into() });
    if !submission.is_empty() {
        let named = entry.submission.get_or_insert_with(|| submission.into());
        ensure!(named == submission, "{team} already has the submission {named}: name only one");
    }
    Ok(())
}
