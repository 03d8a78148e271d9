//! Generate and test. Read book/src/product/helpers.md first.
//!
//! The chapter finds moves by asking where each peg could go. There is another way: every move
//! jumps over exactly one peg, so ask of each peg who could jump over it. Write that, for
//! triangles. You are given these, and for `Jumps` you pass `Jumps::Triangular`:
//!
//!   pegs : Board -> (listof Posn)              where the pegs stand
//!   directions : Jumps -> (listof Direction)   the six pairs (rows down, columns right)
//!   step : Posn, Direction -> Posn             the next position in that direction
//!   is_legal : Board, Jumps, Move -> boolean   whether the rules allow a move
//!
//! A `Move` has three positions: `from`, `over` and `to`.

use support::grid::{Posn, step};
use support::peg::{Board, Jumps, Move, directions, is_legal, pegs};

/// Purpose: lists every move that can be made on `board`, in any order.
///
/// Contract: `legal_moves : Board -> (listof Move)`
///
/// ```
/// # use legal_moves::legal_moves;
/// # use support::peg::sketch;
/// assert_eq!(legal_moves(&sketch("o/oo/oxo/oooo")), []);
/// assert_eq!(legal_moves(&sketch("o/oo/oox/oooo")).len(), 2);
/// ```
pub fn legal_moves(board: &Board) -> Vec<Move> {
    todo!()
}

/// Purpose: lists every legal move on `board` that jumps over the position `over`, in any order.
///
/// Contract: `moves_over : Board, Posn -> (listof Move)`
///
/// ```
/// # use legal_moves::moves_over;
/// # use support::{grid::posn, peg::{jump, sketch}};
/// assert_eq!(moves_over(&sketch("o/oo/oox"), posn(3, 2)), [jump((3, 1), (3, 3))]);
/// assert_eq!(moves_over(&sketch("o/oo/oox"), posn(1, 1)), []);
/// ```
pub fn moves_over(board: &Board, over: Posn) -> Vec<Move> {
    todo!()
}
