//! The solutions of an assignment: its model, its stub, and its typical wrong ones.

use anyhow::{Result, anyhow, ensure};
use serde::Deserialize;
use toml::Spanned;

use crate::common::assignment::Assignment;

/// The file that lists the wrong solutions, each of which replaces one piece of the model.
const WRONG: &str = "staff/wrong.toml";

/// A wrong file is all that this file holds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrongFile {
    wrong: Vec<Wrong>,
}

/// A wrong solution says how to make one mistake, and may quote what the feedback on it must say.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wrong {
    mistake: String,
    replace: Spanned<String>,
    with: String,
    #[serde(default)]
    says: String,
}

/// A solution is a whole project, and what must become of it.
pub struct Solution {
    /// What a message calls it.
    pub what: String,
    /// The file that its source comes from.
    pub file: String,
    /// The file that describes it, with the line if it is one of several there.
    pub place: String,
    /// Its source.
    pub source: String,
    /// Words that the feedback on it must hold, if it must lose marks. The model must lose none.
    pub says: Option<String>,
}

/// Purpose: lists the solutions of `assignment`, with the model first.
///
/// Contract: `of : Assignment -> Result<(listof Solution)>`
pub fn of(assignment: &Assignment) -> Result<Vec<Solution>> {
    let whole = |name: &str, what: &str, says| {
        let (file, source) =
            (assignment.path_of(name), assignment.text(name)?.replace("\r\n", "\n"));
        anyhow::Ok(Solution { what: what.into(), place: file.clone(), file, source, says })
    };
    let model = whole("staff/solution.rs", "the model solution", None)?;
    let mut solutions = vec![model, whole("stub.rs", "the stub", Some(String::new()))?];
    let text = assignment.text(WRONG)?.replace("\r\n", "\n");
    let place = |offset: usize| {
        format!("{}:{}", assignment.path_of(WRONG), 1 + text[..offset].matches('\n').count())
    };
    let WrongFile { wrong } = toml::from_str(&text).map_err(|error| {
        anyhow!("{}: {}", place(error.span().map_or(0, |span| span.start)), error.message())
    })?;
    ensure!(!wrong.is_empty(), "{}: add at least one [[wrong]]", place(0));
    for Wrong { mistake, replace, with, says } in wrong {
        let (place, piece) = (place(replace.span().start), replace.get_ref());
        let Solution { file, source, .. } = &solutions[0];
        let count = source.matches(piece).count();
        ensure!(count == 1, "{place}: the model solution must hold this once, not {count} times");
        let (what, source) = (format!("one that {mistake}"), source.replace(piece, &with));
        solutions.push(Solution { what, file: file.clone(), place, source, says: Some(says) });
    }
    Ok(solutions)
}
