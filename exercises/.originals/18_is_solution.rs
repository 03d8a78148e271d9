//! Saying what a right answer is. Read book/src/product/testing.md first.
//!
//! Write the checker for triangles. It does no searching: it follows the list of moves, so start
//! from the template for a list. You are given these, and for `Jumps` you pass `Jumps::Triangular`:
//!
//!   pegs_left : Board -> number                how many pegs there are
//!   is_legal : Board, Jumps, Move -> boolean   whether the rules allow a move
//!   make_move : Board, Move -> Board           the board that a legal move leaves

use support::peg::{Board, Jumps, Move, is_legal, make_move, pegs_left};

/// Purpose: tells whether `moves` can be made in turn on `board`, and leave one peg.
///
/// Contract: `is_solution : Board, (listof Move) -> boolean`
///
/// ```
/// # use is_solution::is_solution;
/// # use support::peg::{jump, sketch};
/// let (first, second) = (jump((1, 1), (3, 1)), jump((3, 1), (3, 3)));
/// assert!(is_solution(&sketch("o/ox/xox"), &[first, second]));
/// assert!(!is_solution(&sketch("o/ox/xox"), &[first]));
/// ```
pub fn is_solution(board: &Board, moves: &[Move]) -> bool {
    todo!()
}
