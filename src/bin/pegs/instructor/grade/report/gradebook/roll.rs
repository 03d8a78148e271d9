//! A gradebook's table, and which row of it is whose.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::common::{names, settings::Settings};
use crate::instructor::grade::teams::Register;
use crate::instructor::table::{Row, Table};

/// The columns that identify a student, in one service or the other.
pub const IDS: [&str; 11] = [
    "ID",
    "Identifier",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "ID number",
    "Username",
    "Email address",
    "Student ID",
    "OrgDefinedId",
    "Email",
];

/// The ways in which a name is laid out in columns.
pub const NAMES: [&[&str]; 4] =
    [&["Student"], &["Full name"], &["First name", "Last name"], &["First name", "Surname"]];

/// A roll is a table with a row for each student.
pub struct Roll {
    /// The file.
    pub table: Table,
    /// The students, by their rows' places. Canvas's rows of points and policies are for nobody.
    pub students: BTreeMap<usize, Student>,
    /// Those places, to look up.
    pub register: Register<usize>,
}

/// A student is what one row says about who it is for.
pub struct Student {
    /// Their name, or their ID where names are hidden.
    pub name: String,
    /// The key of their first ID.
    pub id: String,
}

/// Cells are what a roll says, by the student's ID and the key of the column's title.
pub type Cells = HashMap<(String, String), String>;

impl Roll {
    /// Purpose: reads the gradebook at `path`, in the encoding of `settings` if it needs one.
    ///
    /// Contract: `read : Path, Settings -> Result<Roll>`
    pub fn read(path: &Path, settings: &Settings) -> Result<Roll> {
        let is_header = |row: &Row| IDS.iter().any(|title| row.column(title).is_some());
        let why = "is not a gradebook: it has no column `ID`, `Identifier`, `Username` or \
                   `Email address`. Export it in English, as CSV";
        let table = Table::read(path, settings.encoding.as_deref(), is_header)?;
        let table = table.with_context(|| format!("{} {why}", path.display()))?;
        let column = |title: &str| table.header.column(title);
        let mut layouts = NAMES.iter().map(|titles| titles.iter().map(|it| column(it)).collect());
        let name_columns: Vec<usize> = layouts.find_map(|all: Option<_>| all).unwrap_or_default();
        let id_columns = Vec::from_iter(IDS.into_iter().filter_map(column));
        let (mut students, mut register, group) =
            (BTreeMap::new(), Register::default(), column("Group"));
        for (place, row) in table.rows.iter().enumerate() {
            let ids = Vec::from_iter(id_columns.iter().map(|&it| row.id(Some(it))));
            let Some(&first_id) = ids.iter().find(|id| !id.is_empty()) else { continue };
            let name = Vec::from_iter(name_columns.iter().map(|&it| row.get(Some(it)))).join(" ");
            register.add(place, &name, &ids, row.get(group));
            let name = if name.trim().is_empty() { first_id.into() } else { name };
            students.insert(place, Student { name, id: names::id_key(first_id) });
        }
        ensure!(!students.is_empty(), "{} lists no students", path.display());
        Ok(Roll { table, students, register })
    }

    /// Purpose: gives the students' cells that say anything.
    ///
    /// Contract: `cells : Roll -> Cells`
    pub fn cells(&self) -> Cells {
        let titles = Vec::from_iter(self.table.header.cells.iter().map(|it| names::key(it)));
        let mut cells = Cells::new();
        for (&row, Student { id, .. }) in &self.students {
            let own =
                titles.iter().zip(self.table.rows[row].cells.iter()).filter(|it| !it.1.is_empty());
            cells.extend(own.map(|(title, text)| ((id.clone(), title.clone()), text.into())));
        }
        cells
    }
}
