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
//! One rule governs every step: a wrong answer is worse than no answer. What is evident is taken,
//! with a note that says so. What is in doubt is refused, with its line and column.
//!
//! | Step | File | From | To |
//! |---|---|---|---|
//! | 1 | `decode` | bytes | text |
//! | 2 | `lines` | text | lines of glyphs that know their place |
//! | 3 | `drawing` | lines | rows, with one glyph for each cell |
//! | 4 | `board` or `puzzle` | rows | a board |
//!
//! Step 3 serves both games, and has a helper for each thing that people put around a board:
//! `comments`, `lists`, `words`, `frames`, `separators`, `labels` and `titles`. For pegs, step 4
//! asks `symbols` and `guess` what each glyph means, `layout` which column it is in, and `assemble`
//! for the board that they make.

mod outcome;

mod decode;

mod lines;

mod drawing;

mod comments;
mod frames;
mod labels;
mod lists;
mod separators;
mod titles;
mod words;

mod board;

mod assemble;
mod guess;
mod layout;
mod symbols;

mod puzzle;

mod position;

pub use assemble::MAX_ROWS;
pub use board::board;
pub use decode::decode;
pub use outcome::{Error, Reading};
pub use position::{position, square};
pub use puzzle::puzzle;
pub use symbols::Symbols;
