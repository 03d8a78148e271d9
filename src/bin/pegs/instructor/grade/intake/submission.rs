//! What a download holds for one student or team.

use std::collections::BTreeMap;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

/// Sources are text files: the text of each under its path, which has `/` between its parts.
pub type Sources = BTreeMap<String, String>;

/// A submission is all that one student or team handed in.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Submission {
    /// Whose it is, as the download spells it. No other submission has this name.
    pub name: String,
    /// Its owner's name, which others may share.
    pub owner: String,
    /// Where it came from.
    pub origin: Origin,
    /// Who handed it in, where the download lists them.
    pub people: Vec<Person>,
    /// The names of its files and folders in the download.
    pub parts: Vec<String>,
    /// Its Rust files.
    pub sources: Sources,
    /// Its manifests, and the other text files that its Rust files name.
    pub texts: Sources,
    /// When each of the top files and folders of `sources` came: later work has a higher number.
    pub order: BTreeMap<String, u64>,
    /// When the last of its code was handed in, if the download says.
    pub handed_in: Option<DateTime>,
    /// Whether the download says that it was late.
    pub late: bool,
    /// What a person should know about it.
    pub notes: Vec<String>,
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
    /// Brightspace, with the two numbers that open the name.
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

impl Submission {
    /// Purpose: gives what follows the last ` - ` in the owner's name, where a form or Brightspace
    /// puts the name of a student.
    ///
    /// Contract: `signature : Submission -> string or false`
    pub fn signature(&self) -> Option<&str> {
        self.owner.rsplit_once(" - ").map(|(_, name)| name)
    }
}
