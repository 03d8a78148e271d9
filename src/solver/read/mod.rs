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
mod labels;
mod layout;
mod lines;
mod lists;
mod outcome;
mod position;
mod puzzle;
mod symbols;
mod words;

pub use board::{board, jumps};
pub use layout::MAX_ROWS;
pub use outcome::{Error, Reading};
pub use position::{position, square};
pub use puzzle::puzzle;
pub use symbols::Symbols;
