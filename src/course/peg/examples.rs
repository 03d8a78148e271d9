//! The assignment's four example boards.

use super::board::Board;
use super::board::Cell::{Hole as X, Peg as O, Wood as W};

/// Purpose: gives the example on which no peg can jump.
///
/// Contract: `stuck : -> Board`
///
/// ```
/// # use pegs::peg::{Jumps, examples::stuck, legal_moves};
/// assert_eq!(legal_moves(&stuck(), Jumps::Triangular), []);
/// ```
#[rustfmt::skip]
pub fn stuck() -> Board {
    vec![vec![O, W, W, W],
         vec![O, O, W, W],
         vec![O, X, O, W],
         vec![O, O, O, O]]
}

/// Purpose: gives the example on which two pegs can jump.
///
/// Contract: `before : -> Board`
///
/// ```
/// # use pegs::peg::{Jumps, examples::before, legal_moves};
/// assert_eq!(legal_moves(&before(), Jumps::Triangular).len(), 2);
/// ```
#[rustfmt::skip]
pub fn before() -> Board {
    vec![vec![O, W, W, W],
         vec![O, O, W, W],
         vec![O, O, X, W],
         vec![O, O, O, O]]
}

/// Purpose: gives what [`before`] becomes once its top peg has jumped.
///
/// Contract: `after : -> Board`
///
/// ```
/// # use pegs::peg::{examples::{after, before}, jump, make_move};
/// assert_eq!(make_move(&before(), jump((1, 1), (3, 3))), after());
/// ```
#[rustfmt::skip]
pub fn after() -> Board {
    vec![vec![X, W, W, W],
         vec![O, X, W, W],
         vec![O, O, O, W],
         vec![O, O, O, O]]
}

/// Purpose: gives the board on which a game of four rows begins.
///
/// Contract: `start : -> Board`
///
/// ```
/// # use pegs::peg::{examples::start, triangle};
/// assert_eq!(start(), triangle(4));
/// ```
#[rustfmt::skip]
pub fn start() -> Board {
    vec![vec![O, W, W, W],
         vec![O, X, W, W],
         vec![O, O, O, W],
         vec![O, O, O, O]]
}
