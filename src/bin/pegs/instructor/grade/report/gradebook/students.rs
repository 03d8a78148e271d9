//! Which row of a gradebook is whose. A row that is not certain is no match.

use std::path::Path;

use anyhow::{Context, Result};

use crate::common::names;
use crate::instructor::grade::teams::Register;
use crate::instructor::table::{Encoding, Row, Table};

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

/// A student is what one row says about who it is for.
pub struct Student {
    /// The row's place in the table.
    pub row: usize,
    /// Their name, or their ID where names are hidden.
    pub name: String,
    /// The key of their first ID.
    pub id: String,
}

/// Purpose: reads the gradebook at `path`, in `encoding` if it needs one.
///
/// Contract: `table : Path, Encoding or false -> Result<Table>`
pub fn table(path: &Path, encoding: Option<Encoding>) -> Result<Table> {
    let is_header = |row: &Row| IDS.iter().any(|title| row.column(title).is_some());
    Table::read(path, encoding, is_header)?.with_context(|| {
        format!(
            "{} is not a gradebook: it has no column `ID`, `Identifier`, `Username` or \
             `Email address`. Export it in English, as CSV",
            path.display()
        )
    })
}

/// Purpose: lists the students of `table`. Canvas's rows of points and policies are for nobody.
///
/// Contract: `all : Table -> ((listof Student), Register)`
pub fn all(table: &Table) -> (Vec<Student>, Register) {
    let column = |title: &str| table.header.column(title);
    let mut layouts = NAMES.iter().map(|titles| titles.iter().map(|it| column(it)).collect());
    let name_columns: Vec<usize> = layouts.find_map(|found: Option<_>| found).unwrap_or_default();
    let (id_columns, group) = (Vec::from_iter(IDS.into_iter().filter_map(column)), column("Group"));
    let (mut students, mut register) = (Vec::new(), Register::default());
    for (place, row) in table.rows.iter().enumerate() {
        let ids = Vec::from_iter(id_columns.iter().map(|&it| row.id(Some(it))));
        let Some(&first_id) = ids.iter().find(|id| !id.is_empty()) else { continue };
        let name = Vec::from_iter(name_columns.iter().map(|&it| row.get(Some(it)))).join(" ");
        register.add(&name, &ids, row.get(group));
        students.push(Student {
            row: place,
            id: names::id_key(first_id),
            name: if name.trim().is_empty() { first_id.into() } else { name },
        });
    }
    (students, register)
}
