//! Suspicions for a person to look into. Only staff see them, and they never change a mark.

use serde::{Deserialize, Serialize};

/// A flag is one suspicion about one team's work.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Flag {
    /// Its sort, as one word for the column `flags`, such as `similar`.
    pub word: String,
    /// What was noticed, in a sentence or two. It may name other teams.
    pub why: String,
    /// What to look at, from the top down. The excerpts of one row are shown side by side.
    pub evidence: Vec<Vec<Excerpt>>,
    /// The fingerprint of each other program that it is about.
    #[serde(default)]
    pub others: Vec<String>,
}

/// An excerpt is a piece of source or of output, as plain text.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    /// Whose it is and where it stands, such as `Team 2, src/lib.rs:40`.
    pub title: String,
    /// The text.
    pub code: String,
}
