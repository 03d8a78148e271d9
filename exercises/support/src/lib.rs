//! What the exercises are given, and what checks them.
//!
//! An exercise imports from [`grid`], [`peg`], [`chess`] and [`search`], which hand on the parts of
//! the library that it may use. Its `checks.rs` imports from [`check`].

mod given;

mod checks;
mod compare;
#[cfg(feature = "review")]
mod design;
mod loops;
mod options;
mod own;
#[cfg(feature = "review")]
mod project;
mod report;
#[cfg(feature = "review")]
mod reviewing;
mod source;
#[cfg(feature = "review")]
pub mod steps;
mod verdict;
pub mod words;

pub use given::{chess, grid, peg, search};

/// What an exercise's `checks.rs` is written with.
pub mod check {
    pub use crate::checks::{Checks, trying};
    pub use crate::compare::{
        chess_picture, chess_solution, ensure, peg_solution, picture, picture_of_move, same,
        same_board, same_items, why_no_capture,
    };
    #[cfg(feature = "review")]
    pub use crate::design::{is_finished, review_item};
    pub use crate::loops::no_loop;
    #[cfg(feature = "review")]
    pub use crate::reviewing::{no_gaps, reviewed};
    pub use crate::verdict::{Verdict, begun};
}
