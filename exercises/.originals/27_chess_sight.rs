//! A recursion that walks across the board. Read book/src/variations/chess.md first.
//!
//! The chapter's `first_seen` gives one square. To light up a rook's whole line on a screen, we
//! need every square that it can see. Write `in_view`, and its termination argument. You have:
//!
//!   step : Posn, Direction -> Posn       the next position in that direction
//!   get : Board, Posn -> Cell or false   the cell there, unless that is off the board
//!
//! A cell is itself an `Option`, so `get` has three kinds of result:
//!
//!   None                off the board
//!   Some(None)          an empty square
//!   Some(Some(piece))   an occupied square

use support::chess::Board;
use support::grid::{Direction, Posn, get, step};

/// Purpose: lists the squares that can be seen from `from` in `direction`, nearest first: the empty
/// ones, and then the first occupied one if there is one.
///
/// Contract: `in_view : Board, Posn, Direction -> (listof Posn)`
///
/// Requires: `from` is on the board, and `direction` is not `(0, 0)`.
///
/// Recipe: generative
///
/// Termination: TODO
///
/// ```
/// # use chess_sight::in_view;
/// # use support::{chess::sketch, grid::posn};
/// assert_eq!(in_view(&sketch("R.NB"), posn(1, 1), (0, 1)), [posn(1, 2), posn(1, 3)]);
/// assert_eq!(in_view(&sketch("R.NB"), posn(1, 1), (0, -1)), []);
/// ```
pub fn in_view(board: &Board, from: Posn, direction: Direction) -> Vec<Posn> {
    todo!()
}
