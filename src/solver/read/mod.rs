//! Boards from text that people type.
//!
//! ```
//! use pegs::{peg::triangle, read};
//!
//! let reading = read::board("My board\n\n  *\n * .\n* * *\n", None).unwrap();
//! assert_eq!(reading.value.board, triangle(3));
//! assert_eq!(reading.notes[0], "Skipped line 1 (\"My board\").");
//! assert_eq!(reading.notes[1], "Read * as a peg and . as a hole.");
//! ```
//!
//! A wrong answer is worse than no answer. What is evident is taken, with a note that says so.
//! What can be read in two ways is refused, with its line and column.
//!
//! | Step | File | From | To |
//! |---|---|---|---|
//! | 1 | `lines` | text | lines of glyphs that know their place |
//! | 2 | `drawing` | lines | rows, with one glyph for each cell |
//! | 3 | `board` or `puzzle` | rows | a board |
//!
//! Step 2 serves both games, and has one rule: a line with no word in it is a row.

mod board;
mod cells;
mod drawing;
mod layout;
mod lines;
mod lists;
mod position;
mod puzzle;
mod symbols;
mod words;

use std::fmt;

pub use board::{board, jumps};
pub use layout::MAX_ROWS;
pub use position::{position, square};
pub use puzzle::puzzle;
pub use symbols::Symbols;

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
