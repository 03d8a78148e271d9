//! What a download holds for one student or team.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::assess::work::Work;

/// A submission is all that one student or team handed in, and what the download says of it.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Submission {
    /// Whose it is, as the download spells it. No other submission has this name.
    pub name: String,
    /// The same, less the number that tells it from a namesake's.
    pub owner: String,
    /// Where it came from.
    pub origin: Origin,
    /// Who handed it in, where a receipt lists them.
    pub people: Vec<Person>,
    /// The names of its files and folders in the download.
    pub parts: Vec<String>,
    /// When the last of its code was handed in, if the download says.
    pub handed_in: Option<DateTime>,
    /// Whether the download says that it was late.
    pub late: bool,
    /// What it holds.
    #[serde(flatten)]
    pub work: Work,
}

/// An origin is where a submission came from, with what tells it from all others there.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Origin {
    /// A folder or file that is named for its team.
    #[default]
    Named,
    /// A form, which adds only the student's name.
    Form,
    /// Canvas, with the ID of the student, or of one student in the group.
    Canvas(String),
    /// Moodle, with the number of the participant or, for work in groups, of the group.
    Moodle(String),
    /// Blackboard, with the assignment's title and the student's login.
    Blackboard(String),
    /// Brightspace, with the two numbers that open its names.
    Brightspace(String),
    /// Gradescope, with the number of the submission.
    Gradescope(String),
}

/// A person is a student, as a download describes them.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Person {
    /// Their name.
    pub name: String,
    /// Their student number, login or email address: as many as are given.
    pub ids: Vec<String>,
}
