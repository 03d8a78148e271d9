//! A course in program design, taught on peg solitaire and Solitaire Chess.
//!
//! ```
//! use pegs::peg::{Game, Jumps, solitaire, triangle};
//! use pegs::search::is_solution;
//!
//! let moves = solitaire(&triangle(4), Jumps::Triangular).unwrap();
//! assert_eq!(is_solution(&Game::new(triangle(4), Jumps::Triangular), &moves), Ok(()));
//! ```
//!
//! # Vocabulary
//!
//! | Word | Meaning |
//! |---|---|
//! | [`Posn`](grid::Posn) | A row and a column, both from 1 at the top left |
//! | [`Cell`](peg::Cell) | Wood, a peg or an empty hole |
//! | [`Board`](peg::Board) | A list of rows, each a list of cells |
//! | [`Move`](peg::Move) | One jump: from a peg, over a peg, to an empty hole |
//! | [`Jumps`](peg::Jumps) | The directions in which pegs may jump |
//! | [`Capture`](chess::Capture) | A move in Solitaire Chess |
//! | [`Puzzle`](search::Puzzle) | One moment of any game: is it won, what can be done, what follows |
//! | solution | A list of legal moves that wins, as [`is_solution`](search::is_solution) defines |
//!
//! # The map
//!
//! Read from the top. A part uses only those above it, and no file uses itself through others. The
//! folder `course` is written to be imitated. All the rest is tools that serve it. An item that has no
//! example, here or in the book, is for those tools, and may change in any release.
//!
//! | In `src` | Module | Job |
//! |---|---|---|
//! | `course` | [`grid`] | Positions, and lists of lists |
//! | | [`search`] | What a solution is; backtracking, remembering and counting |
//! | | [`peg`] | Peg solitaire, and the worked example's `solitaire` |
//! | | [`chess`] | Solitaire Chess |
//! | `solver` | [`draw`] | Boards as text, as pictures and as a page to play on |
//! | | [`read`] | Boards from text that people type |
//! | | [`fast`] | Solving and counting large boards, within limits |
//! | `assignments` | | The triangle as data: its handout, stub, judge and cases |
//! | `rust` | [`rust`] | The tokens, comments and modules of Rust source |
//! | `review` | `review` | From Rust source and an assignment to findings |
//! | `harness` | [`harness`] | Running a design, a product and its tests, and judging them |
//! | `bin/pegs` | `common` | What several commands need |
//! | | `puzzle` | `solve`, `count`, `play`, `chess` |
//! | | `review` | `review`: findings as text, as JSON and as a sheet; sign-offs |
//! | | `book` | `book`: drawings, questions and the stepper |
//! | | `assess` | From one submission to its points |
//! | | `student` | `list`, `check`, `hint`, `watch`, `reset`, `run`, `hand-in`, `update` |
//! | | `instructor` | `term`, `assignment`, `handout`, `sign`, `mark`, `grade`, `gradescope` |
//!
//! Every function has a purpose, which says what it is for, and a contract, which says what goes in
//! and what comes out. In a contract, `(listof T)` is `Vec<T>`, and `T or false` is `Option<T>`.

mod limits;

mod course;
pub use course::{chess, grid, peg, search};

mod solver;
pub use solver::{draw, fast, read};

pub mod rust;

#[cfg(feature = "review")]
pub mod review;

// An assignment's judge names this library `pegs`, wherever it is compiled.
extern crate self as pegs;

pub mod harness;

#[cfg(doctest)]
mod chapters;
