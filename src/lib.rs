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
//! # Reading order
//!
//! A module imports only from lower floors. Floors 1 and 2 are the course, and are written to be
//! imitated. Floor 3 makes a tool of them.
//!
//! | Floor | Module | Job |
//! |---|---|---|
//! | 1 | [`grid`] | Positions, and lists of lists |
//! | 1 | [`search`] | What a solution is; backtracking, remembering and counting |
//! | 2 | [`peg`] | Peg solitaire, and the assignment's `solitaire` |
//! | 2 | [`chess`] | Solitaire Chess |
//! | 3 | [`draw`] | Boards as text, as pictures and as a page to play on |
//! | 3 | [`read`] | Boards from text that people type |
//! | 3 | [`fast`] | Solving and counting large boards, within limits |
//! | | `review` | The design review checker, which stands apart behind the feature `review` |
//!
//! Every function has a purpose, which says what it is for, and a contract, which says what goes in
//! and what comes out. In a contract, `(listof T)` is `Vec<T>`, and `T or false` is `Option<T>`.

#[doc(hidden)]
pub mod spelling;

mod course;
pub use course::{chess, grid, peg, search};

mod solver;
pub use solver::{draw, fast, read};

#[cfg(feature = "review")]
pub mod review;

// An assignment's judge names this library `pegs`, wherever it is compiled.
extern crate self as pegs;

#[doc(hidden)]
pub mod harness;

#[cfg(doctest)]
mod chapters;
