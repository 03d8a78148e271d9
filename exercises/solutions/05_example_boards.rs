//! Translating pictures into data. Read book/src/review/examples.md first.
//!
//! Here is a board as it lies on the table. `o` is a peg, and `x` is an empty hole.
//!
//! ```text
//!         o
//!        x o
//!       o o x
//!      o x o o
//!     x o o x o
//! ```
//!
//! Write the values that the purposes below describe. Write the boards in full, as lists of lists, as
//! `small` does, with the columns lined up so that you can check them by eye. A move is written
//! `Move { from: posn(1, 1), over: posn(2, 1), to: posn(3, 1) }`, with each row before its column.

use support::grid::posn;
use support::peg::Cell::{Hole as X, Peg as O, Wood as W};
use support::peg::{Board, Move};

/// Purpose: gives a triangle of two rows, whose bottom left hole is empty.
///
/// Contract: `small : -> Board`
#[rustfmt::skip]
pub fn small() -> Board {
    vec![vec![O, W],
         vec![X, O]]
}

/// Purpose: gives the board in the picture.
///
/// Contract: `pictured : -> Board`
#[rustfmt::skip]
pub fn pictured() -> Board {
    vec![vec![O, W, W, W, W],
         vec![X, O, W, W, W],
         vec![O, O, X, W, W],
         vec![O, X, O, O, W],
         vec![X, O, O, X, O]]
}

/// Purpose: gives the move by which the middle peg of the picture's bottom row jumps up and to the
/// right.
///
/// Contract: `chosen : -> Move`
pub fn chosen() -> Move {
    Move { from: posn(5, 3), over: posn(4, 3), to: posn(3, 3) }
}

/// Purpose: gives the board that `chosen` leaves behind.
///
/// Contract: `played : -> Board`
#[rustfmt::skip]
pub fn played() -> Board {
    vec![vec![O, W, W, W, W],
         vec![X, O, W, W, W],
         vec![O, O, O, W, W],
         vec![O, X, X, O, W],
         vec![X, O, X, X, O]]
}

/// Purpose: gives some triangle of three rows on which the game is over, and lost.
///
/// Contract: `lost : -> Board`
#[rustfmt::skip]
pub fn lost() -> Board {
    vec![vec![O, W, W],
         vec![X, X, W],
         vec![O, X, X]]
}
