//! What a download holds for one student or team: one submission, made of all their files.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::assess::Work;

/// The signs that part the words of a name.
pub const GAPS: [char; 7] = [' ', '_', '-', '(', ')', '[', ']'];

/// This tells whether the roster has anyone whom a submission names.
pub type Knows<'a> = &'a dyn Fn(&Submission) -> bool;

/// A submission is all that one student or team handed in, and what the download says of it.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Submission {
    /// Whose it is, as the download spells it. No other submission has this name.
    pub name: String,
    /// The same, less the number that tells it from a namesake's.
    pub owner: String,
    /// The key of each word that nearly every owner's name has, as the assignment's name would be.
    #[serde(default)]
    pub usual_words: Vec<String>,
    pub origin: Origin,
    /// Who handed it in, where a receipt lists them.
    pub people: Vec<Person>,
    /// The names of its files and folders in the download.
    pub parts: Vec<String>,
    /// When the last of its code was handed in, if the download says.
    pub handed_in: Option<DateTime>,
    pub late: bool,
    #[serde(flatten)]
    pub work: Work,
}

/// An origin is where a submission came from, with what tells it from all others there.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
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
    pub name: String,
    /// Their student number, login or email address: as many as are given.
    pub ids: Vec<String>,
}
