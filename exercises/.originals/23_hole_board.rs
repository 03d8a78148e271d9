//! Keeping an invariant. Read book/src/variations/holes.md first.
//!
//! `==` works on lists of holes only if each board has just one value. So every function that
//! makes a `Holes` must keep the promise in its data definition. Write three such functions.
//!
//! On a `mut` list of positions, `sort()` puts them in reading order, and `dedup()` then removes
//! the repeats. `to_vec()` copies a slice, and `contains(&at)` looks for a position.

use support::grid::{Posn, posn};
use support::peg::Move;

/// A board of this kind is the list of the empty positions of a five-row triangle.
///
/// The list is in reading order, has no position twice, and has none that is off the board.
#[derive(Debug, PartialEq)]
pub struct Holes {
    pub empty: Vec<Posn>,
}

/// Purpose: tells whether `at` is one of the triangle's fifteen positions.
///
/// Contract: `is_on_board : Posn -> boolean`
pub fn is_on_board(at: Posn) -> bool {
    1 <= at.column && at.column <= at.row && at.row <= 5
}

/// Purpose: makes the board that is empty at just `places`, which may come in any order and may
/// repeat, or answers that one of them is off the board.
///
/// Contract: `make_board : (listof Posn) -> Holes or false`
///
/// ```
/// # use hole_board::*;
/// # use support::grid::posn;
/// assert_eq!(make_board(&[posn(3, 1), posn(1, 1)]).unwrap().empty, [posn(1, 1), posn(3, 1)]);
/// assert_eq!(make_board(&[posn(1, 2)]), None);
/// ```
pub fn make_board(places: &[Posn]) -> Option<Holes> {
    todo!()
}

/// Purpose: gives the board that `chosen` leaves behind.
///
/// Contract: `execute : Holes, Move -> Holes`
///
/// Requires: `chosen` is legal on `board`.
///
/// ```
/// # use hole_board::*;
/// # use support::{grid::posn, peg::jump};
/// let board = Holes { empty: vec![posn(3, 1)] };
/// assert_eq!(execute(&board, jump((1, 1), (3, 1))).empty, [posn(1, 1), posn(2, 1)]);
/// ```
pub fn execute(board: &Holes, chosen: Move) -> Holes {
    todo!()
}

/// Purpose: gives `board` as it looks in a mirror, with the left and right of each row exchanged.
///
/// Contract: `mirror : Holes -> Holes`
///
/// ```
/// # use hole_board::*;
/// # use support::grid::posn;
/// assert_eq!(mirror(&Holes { empty: vec![posn(4, 1)] }).empty, [posn(4, 4)]);
/// ```
pub fn mirror(board: &Holes) -> Holes {
    todo!()
}
