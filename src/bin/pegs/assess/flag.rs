//! Suspicions for a person to look into. Only staff see them, and they never change a mark.

use pegs::rust;
use serde::{Deserialize, Serialize};

use super::reading::Reviewed;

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
    pub code: String,
}

/// Purpose: raises the flag `no-search` if `project` solved some starts with its search `function`
/// switched off. The evidence is `answer` beside that search, and the team's tests.
///
/// Contract: `no_search : Reviewed, string -> Flag or false`
pub(super) fn no_search(project: &Reviewed, function: &str) -> Option<Flag> {
    let (first, count) = (project.tried.unsearched.first()?, project.tried.unsearched.len());
    let why = format!(
        "With `{function}` switched off, `answer` still gives the same solution to {count} of the \
         starts, such as {first}. It may hold a table of answers, or use another search than the \
         reviewed one."
    );
    let definition = |name| {
        let found = project.review.as_ref().ok()?.definition(name)?;
        Some(Excerpt { title: format!("{}:{}", found.file, found.line), code: found.code.clone() })
    };
    let mut evidence = vec![["answer", function].into_iter().filter_map(definition).collect()];
    evidence.extend(project.source.files.iter().filter_map(|(path, text)| {
        let code = text[rust::tests_start(text)?..].into();
        Some(vec![Excerpt { title: format!("The tests in {path}"), code }])
    }));
    Some(Flag { word: "no-search".into(), why, evidence, others: Vec::new() })
}
