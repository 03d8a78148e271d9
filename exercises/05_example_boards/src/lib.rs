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
    todo!()
}

/// Purpose: gives the move by which the middle peg of the picture's bottom row jumps up and to the
/// right.
///
/// Contract: `chosen : -> Move`
pub fn chosen() -> Move {
    todo!()
}

/// Purpose: gives the board that `chosen` leaves behind.
///
/// Contract: `played : -> Board`
#[rustfmt::skip]
pub fn played() -> Board {
    todo!()
}

/// Purpose: gives some triangle of three rows on which the game is over, and lost.
///
/// Contract: `lost : -> Board`
#[rustfmt::skip]
pub fn lost() -> Board {
    todo!()
}
