//! Borrow a board, and give back a new one. Read book/src/product/helpers.md first.
//!
//! Write `make_move`, and `take_back` for a player who wants to undo a move. Both change
//! single cells, so begin with the helper `with_cell`.
//!
//! A `Move` has three positions: `from`, `over` and `to`. A `Posn` has a `row` and a `column`,
//! which are `i32`s and count from 1.

use support::grid::Posn;
use support::peg::{Board, Cell, Move};

/// Purpose: gives the board that `chosen` leaves behind.
///
/// Contract: `make_move : Board, Move -> Board`
///
/// Requires: `chosen` is legal on `board`.
///
/// ```
/// # use make_move::make_move;
/// # use support::peg::{jump, sketch};
/// assert_eq!(make_move(&sketch("o/oo/oox"), jump((3, 1), (3, 3))), sketch("o/oo/xxo"));
/// ```
pub fn make_move(board: &Board, chosen: Move) -> Board {
    let lifted = with_cell(board, chosen.from, Cell::Hole);
    let landed = with_cell(&lifted, chosen.to, Cell::Peg);
    with_cell(&landed, chosen.over, Cell::Hole)
}

/// Purpose: gives `board` as it was before the move `last`.
///
/// Contract: `take_back : Board, Move -> Board`
///
/// Requires: `last` is the move that led to `board`.
///
/// ```
/// # use make_move::take_back;
/// # use support::peg::{jump, sketch};
/// assert_eq!(take_back(&sketch("o/oo/xxo"), jump((3, 1), (3, 3))), sketch("o/oo/oox"));
/// ```
pub fn take_back(board: &Board, last: Move) -> Board {
    let lifted = with_cell(board, last.to, Cell::Hole);
    let returned = with_cell(&lifted, last.from, Cell::Peg);
    with_cell(&returned, last.over, Cell::Peg)
}

/// Purpose: gives a copy of `board` that has `cell` at `at`.
///
/// Contract: `with_cell : Board, Posn, Cell -> Board`
///
/// Requires: `at` is on the board.
fn with_cell(board: &Board, at: Posn, cell: Cell) -> Board {
    let mut copy = board.clone();
    copy[at.row as usize - 1][at.column as usize - 1] = cell;
    copy
}
