//! Some students, and their work.

use serde::{Deserialize, Serialize};

use super::roster::Member;
use crate::instructor::grade::intake::Submission;

/// A team is some students and the submission for which they are marked.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Team {
    /// Its name in the roster, or else in the download.
    pub name: String,
    /// Its students, or none if neither the roster nor the download says.
    pub members: Vec<Member>,
    /// Whether there is a roster in which it has no place.
    pub is_unmatched: bool,
    /// Its work.
    pub submission: Submission,
}
