//! Purposes. Read book/src/review/contract.md first.
//!
//! Work out what each function is for, from its examples and its body. Then write its purpose, in
//! place of the TODO or of the poor one that is there. Change only the comments. Each purpose must:
//!
//! - say more than the function's name does;
//! - mention every argument by name;
//! - say what the result means, and not how it is found;
//! - say when there is no result, if the contract ends in `or false`.
//!
//! The checks can't tell whether a purpose is true. For that, show a friend only your purpose and
//! an example's input, and see whether they can tell you its result.

use support::grid::Posn;
use support::peg::{Cell, Move};

/// Purpose: TODO
///
/// Contract: `is_corner : Posn, number -> boolean`
///
/// ```
/// # use {purposes::is_corner, support::grid::posn};
/// assert!(is_corner(posn(4, 4), 4));
/// assert!(!is_corner(posn(4, 4), 5));
/// ```
pub fn is_corner(at: Posn, rows: i32) -> bool {
    (at.row == 1 && at.column == 1) || (at.row == rows && (at.column == 1 || at.column == rows))
}

/// Purpose: mirrors.
///
/// Contract: `mirror : Posn -> Posn`
///
/// ```
/// # use {purposes::mirror, support::grid::posn};
/// assert_eq!(mirror(posn(4, 1)), posn(4, 4));
/// assert_eq!(mirror(posn(3, 2)), posn(3, 2));
/// ```
pub fn mirror(at: Posn) -> Posn {
    Posn { row: at.row, column: at.row + 1 - at.column }
}

/// Purpose: calls itself on the rest of `cells`, and adds 1.
///
/// Contract: `run : (listof Cell) -> number`
///
/// ```
/// # use {purposes::run, support::peg::Cell::{Hole, Peg}};
/// assert_eq!(run(&[Peg, Peg, Hole, Peg]), 2);
/// assert_eq!(run(&[Hole, Peg]), 0);
/// ```
pub fn run(cells: &[Cell]) -> usize {
    match cells {
        [Cell::Peg, rest @ ..] => 1 + run(rest),
        _ => 0,
    }
}

/// Purpose: tells where the last of `moves` lands.
///
/// Contract: `finish : (listof Move) -> Posn or false`
///
/// ```
/// # use {purposes::finish, support::{grid::posn, peg::jump}};
/// assert_eq!(finish(&[jump((1, 1), (3, 1)), jump((3, 1), (3, 3))]), Some(posn(3, 3)));
/// assert_eq!(finish(&[]), None);
/// ```
pub fn finish(moves: &[Move]) -> Option<Posn> {
    match moves {
        [] => None,
        [.., last] => Some(last.to),
    }
}
