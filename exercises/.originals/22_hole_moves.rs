//! New data, new helpers. Read book/src/variations/holes.md first.
//!
//! The chapter's list of holes plays on five rows only. This one also records its number of rows,
//! so it plays on any triangle. Write its three helpers, in the order given. You are given:
//!
//!   directions : Jumps -> (listof Direction)   `Jumps::Triangular` gives a triangle's six
//!   step : Posn, Direction -> Posn             the next position in that direction
//!
//! A `Move` has three positions: `from`, `over` and `to`.

use support::grid::{Posn, step};
use support::peg::{Jumps, Move, directions};

/// A board of this kind is a triangle's number of rows, and the list of its empty positions.
/// Every other position of the triangle has a peg.
///
/// The list has no position twice, and has none that is off the board.
pub struct Holes {
    pub rows: i32,
    pub empty: Vec<Posn>,
}

/// Purpose: tells whether a peg of `board` stands at `at`, which may be any position at all.
///
/// Contract: `has_peg : Holes, Posn -> boolean`
///
/// ```
/// # use hole_moves::*;
/// # use support::grid::posn;
/// let board = Holes { rows: 3, empty: vec![posn(1, 1)] };
/// assert!(has_peg(&board, posn(3, 1)));
/// assert!(!has_peg(&board, posn(4, 1)));
/// ```
pub fn has_peg(board: &Holes, at: Posn) -> bool {
    todo!()
}

/// Purpose: lists the legal moves on `board` that land at `to`, in any order.
///
/// Contract: `legal_into : Holes, Posn -> (listof Move)`
///
/// Requires: `to` is an empty position of `board`.
///
/// ```
/// # use hole_moves::*;
/// # use support::{grid::posn, peg::jump};
/// let board = Holes { rows: 3, empty: vec![posn(1, 1), posn(2, 2)] };
/// assert_eq!(legal_into(&board, posn(1, 1)), [jump((3, 1), (1, 1))]);
/// ```
pub fn legal_into(board: &Holes, to: Posn) -> Vec<Move> {
    todo!()
}

/// Purpose: lists every move that can be made on `board`, in any order.
///
/// Contract: `valid_moves : Holes -> (listof Move)`
///
/// ```
/// # use hole_moves::*;
/// # use support::grid::posn;
/// assert_eq!(valid_moves(&Holes { rows: 3, empty: vec![posn(2, 2)] }), []);
/// assert_eq!(valid_moves(&Holes { rows: 4, empty: vec![posn(2, 2)] }).len(), 2);
/// ```
pub fn valid_moves(board: &Holes) -> Vec<Move> {
    todo!()
}
