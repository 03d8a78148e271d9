//! Data definitions of your own. Read book/src/review/data.md first.
//!
//! Draughts is played on the dark squares of a chess board. A piece is black or white, and is a man
//! or a king. So a drawing of a board needs six symbols:
//!
//!   =  a light square, never used     b  a black man     B  a black king
//!   .  an empty dark square           w  a white man     W  a white king
//!
//! A piece moves from one square to another, and often has a choice of two.
//!
//! 1. Replace the types `Square` and `Move` with your own. Add other types if they help. Make each
//!    `pub`, and let `Square` have just the six values that it needs.
//! 2. Above each type, say what its values mean, in place of the TODO.
//! 3. Show that your definitions work in both directions, by writing the four functions.

use support::grid::Posn;

/// TODO
pub struct Square;

/// TODO
pub struct Move;

/// Purpose: gives the square that `symbol` shows.
///
/// Contract: `square_of : char -> Square`
///
/// Requires: `symbol` is one of the six.
pub fn square_of(symbol: char) -> Square {
    todo!()
}

/// Purpose: gives the symbol that shows `square`.
///
/// Contract: `symbol_of : Square -> char`
///
/// ```
/// # use data_definitions::*;
/// assert_eq!(symbol_of(square_of('W')), 'W');
/// ```
pub fn symbol_of(square: Square) -> char {
    todo!()
}

/// Purpose: gives the move that takes a piece from `from` to `to`.
///
/// Contract: `move_between : Posn, Posn -> Move`
///
/// Requires: `to` is one or two squares from `from`, along a diagonal.
pub fn move_between(from: Posn, to: Posn) -> Move {
    todo!()
}

/// Purpose: tells where `chosen` starts, and where it ends.
///
/// Contract: `ends_of : Move -> (Posn, Posn)`
pub fn ends_of(chosen: Move) -> (Posn, Posn) {
    todo!()
}
