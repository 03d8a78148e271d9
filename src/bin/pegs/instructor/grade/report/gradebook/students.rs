//! Which row of a gradebook is whose. A row that is not certain is no match.

use crate::common::names::{self, id_key};
use crate::instructor::grade::intake::{Origin, Person, Submission};
use crate::instructor::grade::teams::Team;
use crate::instructor::grade::teams::roster::Member;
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
    /// The keys of those IDs.
    id_keys: Vec<String>,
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
            ids: ids.clone().map(str::to_lowercase).collect(),
            id_keys: ids.map(id_key).collect(),
            canvas: id_key(row.id(canvas)),
            participant: id_key(row.get(participant)),
            group: names::key(row.get(group)),
        })
    };
    table.rows.iter().enumerate().filter_map(student).collect()
}

/// Purpose: gives the place in `students` of each member of `team`, or else the member's name.
///
/// Contract: `of_team : (listof Student), Team -> (listof Result<number, string>)`
pub fn of_team(students: &[Student], team: &Team) -> Vec<Result<usize, String>> {
    let submission = &team.submission;
    let unmatched = |name: &str| format!("{name} ({})", team.name);
    if !team.members.is_empty() {
        let find = |member: &Member| {
            let listed = submission.people.iter().find(|it| it.ids.contains(&member.id));
            let ids = listed.map_or(std::slice::from_ref(&member.id), |person| &person.ids);
            of_person(students, &member.name, ids).ok_or_else(|| unmatched(&member.name))
        };
        return team.members.iter().map(find).collect();
    }
    let owner = names::key(&submission.owner);
    let group = names::best(students, &[&|it| !it.group.is_empty() && it.group == owner]);
    let find = |Person { name, ids }: &Person| {
        of_person(students, name, ids).ok_or_else(|| unmatched(name))
    };
    match (&group[..], &submission.people[..]) {
        ([], []) => vec![of_submission(students, submission).ok_or_else(|| team.name.clone())],
        ([], people) => people.iter().map(find).collect(),
        _ => group.into_iter().map(Ok).collect(),
    }
}

/// Purpose: finds among `students` the one with any of `ids`, or if there are none, with `name`.
///
/// Contract: `of_person : (listof Student), string, (listof string) -> number or false`
fn of_person(students: &[Student], name: &str, ids: &[String]) -> Option<usize> {
    let ids = Vec::from_iter(ids.iter().filter(|id| !id.is_empty()).map(|id| id.to_lowercase()));
    let keys = Vec::from_iter(ids.iter().map(|id| id_key(id)));
    let name = names::key(name);
    names::only(names::best(
        students,
        &[
            &|it| ids.iter().any(|id| it.ids.contains(id)),
            &|it| keys.iter().any(|key| it.id_keys.contains(key)),
            &|it| ids.is_empty() && it.keys.contains(&name),
        ],
    ))
}

/// Purpose: finds the one of `students` who handed in `submission`.
///
/// Contract: `of_submission : (listof Student), Submission -> number or false`
fn of_submission(students: &[Student], submission: &Submission) -> Option<usize> {
    let (owner, login) = (names::key(&submission.owner), id_key(&submission.owner));
    let signature = submission.signature().map(names::key);
    let fits = |it: &Student| match &submission.origin {
        Origin::Canvas(id) => it.canvas == *id,
        // The number could be a group's, so the name must agree too, unless it is hidden.
        Origin::Moodle(number) if !it.participant.is_empty() => {
            let mut keys = it.keys.iter().map(String::as_str).chain(["participant"]);
            it.participant == *number && keys.any(|key| owner.ends_with(key))
        }
        _ => it.keys.contains(&owner) || it.id_keys.contains(&login),
    };
    let is_signed = |it: &Student| signature.as_ref().is_some_and(|name| it.keys.contains(name));
    names::only(names::best(students, &[&fits, &is_signed]))
}
