//! Carrying the board along. Read book/src/product/watching.md first.
//!
//! Write `replay`, which turns a list of moves into the frames of a film. You are given:
//!
//!   make_move : Board, Move -> Board    the board that a legal move leaves
//!
//! `board.clone()` makes a board of your own from one that you have borrowed.

use support::peg::{Board, Move, make_move};

/// Purpose: lists the boards that a game passes through: `board`, then one for each of `moves`.
///
/// Contract: `replay : Board, (listof Move) -> (listof Board)`
///
/// Requires: each move is legal when its turn comes.
///
/// ```
/// # use replay::replay;
/// # use support::peg::{jump, sketch};
/// let moves = [jump((1, 1), (1, 3)), jump((1, 4), (1, 2))];
/// assert_eq!(replay(&sketch("ooxo"), &moves), [sketch("ooxo"), sketch("xxoo"), sketch("xoxx")]);
/// ```
pub fn replay(board: &Board, moves: &[Move]) -> Vec<Board> {
    todo!()
}
