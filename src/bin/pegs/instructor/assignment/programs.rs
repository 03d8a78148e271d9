//! The programs of an assignment: its model solution, its stub, and its typical wrong solutions.

use anyhow::{Result, anyhow, ensure};
use serde::Deserialize;
use toml::Spanned;

use crate::common::assignment::Assignment;

/// The file of the model solution.
const MODEL: &str = "staff/solution.rs";

/// The file that lists the wrong solutions, each of which replaces one piece of the model.
const WRONG: &str = "staff/wrong.toml";

/// A list is all that the file of wrong solutions holds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct List {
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

/// A program is a whole project, and what must become of it.
pub struct Program {
    /// What a message calls it.
    pub what: String,
    /// The file that its source comes from.
    pub file: String,
    /// The file that describes it, with the line if it is one of several there.
    pub place: String,
    /// Its source.
    pub source: String,
    /// Whether it must earn full marks. Any other program must not.
    pub is_model: bool,
    /// Words that the feedback on it must hold.
    pub says: String,
}

impl Program {
    /// Purpose: tells whether it has no translations, as in a folder that `pegs` 0.1 wrote.
    ///
    /// Contract: `is_older : Program -> boolean`
    pub fn is_older(&self) -> bool {
        !self.source.contains("fn drawing_of")
    }
}

/// Purpose: lists the programs of `assignment`.
///
/// Contract: `of : Assignment -> Result<(listof Program)>`
pub fn of(assignment: &Assignment) -> Result<Vec<Program>> {
    let whole = |name: &str, what: &str| {
        anyhow::Ok(Program {
            what: what.into(),
            file: assignment.path_of(name),
            place: assignment.path_of(name),
            source: assignment.text(name)?.replace("\r\n", "\n"),
            is_model: name == MODEL,
            says: String::new(),
        })
    };
    let mut programs = vec![whole(MODEL, "the model solution")?, whole("stub.rs", "the stub")?];
    let text = assignment.text(WRONG)?;
    let place = |offset: usize| {
        format!("{}:{}", assignment.path_of(WRONG), 1 + text[..offset].matches('\n').count())
    };
    let list: List = toml::from_str(&text).map_err(|error| {
        anyhow!("{}: {}", place(error.span().map_or(0, |span| span.start)), error.message())
    })?;
    ensure!(!list.wrong.is_empty(), "{}: add at least one [[wrong]]", place(0));
    for Wrong { mistake, replace, with, says } in list.wrong {
        let (place, piece) = (place(replace.span().start), replace.get_ref().replace("\r\n", "\n"));
        let Program { file, source, .. } = &programs[0];
        let count = source.matches(&piece).count();
        ensure!(count == 1, "{place}: the model solution must hold this once, not {count} times");
        let (what, source) = (format!("one that {mistake}"), source.replace(&piece, &with));
        programs.push(Program { what, file: file.clone(), place, source, is_model: false, says });
    }
    Ok(programs)
}
