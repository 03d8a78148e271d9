//! What comes of reading: a value with notes on how it was read, or a refusal.

use std::fmt;

/// A reading is what some text was taken to mean.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading<T> {
    /// What was read.
    pub value: T,
    /// A sentence for each guess that was made and for the lines that were skipped. Show them to
    /// whoever wrote the text, who alone can tell whether they were right.
    pub notes: Vec<String>,
}

/// An error is a refusal to read some text. It displays as the place, the cause and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(super) String);

impl fmt::Display for Error {
    /// Purpose: writes what was wrong, for the person who typed it.
    ///
    /// Contract: `fmt : Error, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Purpose: joins `parts` as a sentence does: `a, b and c`.
///
/// Contract: `listed : (listof string) -> string`
pub(super) fn listed(parts: &[String]) -> String {
    match parts {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}
