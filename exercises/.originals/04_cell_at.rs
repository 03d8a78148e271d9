//! Using a data definition. Read book/src/review/data.md first.
//!
//! Tell what stands at a position, in two representations of a board. In both, everything beyond
//! the edge is wood, so no position may cause a panic.
//!
//! A `Posn` has a `row` and a `column`. Both are `i32`s, and count from 1. A list's places are
//! `usize`s, and count from 0. `n as usize` converts a number that is not negative.

use support::grid::Posn;
use support::peg::{Board, Cell};

/// Purpose: tells what stands at `at` on `board`, which is a list of rows of cells.
///
/// Contract: `cell_at : Board, Posn -> Cell`
///
/// ```
/// # use cell_at::cell_at;
/// # use support::{grid::posn, peg::Cell::{Hole, Peg, Wood}};
/// let board = vec![vec![Peg, Wood], vec![Hole, Peg]];
/// assert_eq!(cell_at(&board, posn(2, 1)), Hole);
/// assert_eq!(cell_at(&board, posn(0, 1)), Wood);
/// ```
pub fn cell_at(board: &Board, at: Posn) -> Cell {
    todo!()
}

/// A strip is a board as one long list: the cells of the top row from left to right, then those of
/// the second row, and so on. Every row has `width` cells.
pub struct Strip {
    pub width: i32,
    pub cells: Vec<Cell>,
}

/// Purpose: tells what stands at `at` on the board that `strip` describes.
///
/// Contract: `strip_at : Strip, Posn -> Cell`
///
/// ```
/// # use cell_at::{Strip, strip_at};
/// # use support::{grid::posn, peg::Cell::{Hole, Peg, Wood}};
/// let strip = Strip { width: 2, cells: vec![Peg, Wood, Hole, Peg] };
/// assert_eq!(strip_at(&strip, posn(2, 1)), Hole);
/// assert_eq!(strip_at(&strip, posn(3, 1)), Wood);
/// ```
pub fn strip_at(strip: &Strip, at: Posn) -> Cell {
    todo!()
}
