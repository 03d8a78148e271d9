//! Which row of a gradebook is whose. A row that is not certain is no match.

use super::super::roster::Member;
use super::super::table::{Row, Table};
use crate::common::names;
use crate::instructor::grade::gather::{Origin, Submission};
use crate::instructor::grade::teams::{Team, number_of};

/// The columns that identify a student, in one service or the other.
pub const IDS: [&str; 8] = [
    "ID",
    "Identifier",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "ID number",
    "Username",
    "Email address",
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
    /// The keys of their name.
    keys: Vec<String>,
    /// All of their IDs, in lower case.
    ids: Vec<String>,
    /// Their ID in Canvas, which is empty in Moodle.
    canvas: String,
    /// Their number in Moodle's grading worksheet, which is empty elsewhere.
    participant: String,
    /// The key of their group's name, which may be empty.
    group: String,
}

/// Purpose: lists the students of `table`. Canvas's rows of points and policies are for nobody.
///
/// Contract: `all : Table -> (listof Student)`
pub fn all(table: &Table) -> Vec<Student> {
    let column = |title: &str| table.header.column(title);
    let mut layouts = NAMES.iter().map(|titles| titles.iter().map(|it| column(it)).collect());
    let name_columns: Vec<usize> = layouts.find_map(|found: Option<_>| found).unwrap_or_default();
    let id_columns = IDS.map(column);
    let [canvas, participant, group] = ["ID", "Identifier", "Group"].map(column);
    let student = |(place, row): (usize, &Row)| {
        let ids = id_columns.iter().map(|&it| row.id(it)).filter(|id| !id.is_empty());
        let first_id = ids.clone().next()?;
        let name = Vec::from_iter(name_columns.iter().map(|&it| row.get(Some(it)))).join(" ");
        Some(Student {
            row: place,
            keys: names::person_keys(&name),
            name: if name.trim().is_empty() { first_id.into() } else { name },
            ids: ids.map(|id| number_of(id).to_lowercase()).collect(),
            canvas: row.id(canvas).into(),
            participant: number_of(row.get(participant)).into(),
            group: names::key(row.get(group)),
        })
    };
    table.rows.iter().enumerate().filter_map(student).collect()
}

/// Purpose: gives the place in `students` of each member of `team`, or else the member's name.
///
/// Contract: `of_team : (listof Student), Team -> (listof Result<number, string>)`
pub fn of_team(students: &[Student], team: &Team) -> Vec<Result<usize, String>> {
    if !team.members.is_empty() {
        let find = |member: &Member| {
            of_member(students, member).ok_or_else(|| format!("{} ({})", member.name, team.name))
        };
        return team.members.iter().map(find).collect();
    }
    let owner = names::key(&team.submission.owner);
    let group = places(students, |it| !it.group.is_empty() && it.group == owner);
    if group.is_empty() {
        vec![of_submission(students, &team.submission).ok_or_else(|| team.name.clone())]
    } else {
        group.into_iter().map(Ok).collect()
    }
}

/// Purpose: finds `member` among `students` by their ID, or by name if the roster gives no ID.
///
/// Contract: `of_member : (listof Student), Member -> number or false`
fn of_member(students: &[Student], member: &Member) -> Option<usize> {
    let (id, name) = (number_of(&member.id).to_lowercase(), names::key(&member.name));
    let fits =
        |it: &Student| if id.is_empty() { it.keys.contains(&name) } else { it.ids.contains(&id) };
    names::only(places(students, fits))
}

/// Purpose: finds the one of `students` who handed in `submission`.
///
/// Contract: `of_submission : (listof Student), Submission -> number or false`
fn of_submission(students: &[Student], submission: &Submission) -> Option<usize> {
    let (owner, login) = (names::key(&submission.owner), submission.owner.to_lowercase());
    names::only(places(students, |it| match &submission.origin {
        Origin::Canvas(id) => it.canvas == *id,
        // The number could be a group's, so the name must agree too, unless it is hidden.
        Origin::Moodle(number) if !it.participant.is_empty() => {
            it.participant == *number
                && (owner == "participant" || it.keys.iter().any(|key| owner.ends_with(key)))
        }
        _ => it.keys.contains(&owner) || it.ids.contains(&login),
    }))
}

/// Purpose: lists the places of the `students` who are `wanted`.
///
/// Contract: `places : (listof Student), (Student -> boolean) -> (listof number)`
fn places(students: &[Student], wanted: impl Fn(&Student) -> bool) -> Vec<usize> {
    (0..students.len()).filter(|&place| wanted(&students[place])).collect()
}
