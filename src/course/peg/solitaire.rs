//! The function that the assignment asks for.

use super::board::{Board, pegs_left};
use super::moves::{Jumps, Move, legal_moves, make_move};

/// Purpose: finds moves that leave one peg on `board`, or answers that there are none.
///
/// Contract: `solitaire : Board, Jumps -> (listof Move) or false`
///
/// Recipe: generative
///
/// Termination: every move removes a peg, and a board without moves is not searched further.
///
/// ```
/// # use pegs::peg::{Jumps, jump, sketch, solitaire};
/// assert_eq!(
///     solitaire(&sketch("ooxo"), Jumps::Orthogonal),
///     Some(vec![jump((1, 1), (1, 3)), jump((1, 4), (1, 2))])
/// );
/// assert_eq!(solitaire(&sketch("oxo"), Jumps::Orthogonal), None);
/// ```
pub fn solitaire(board: &Board, jumps: Jumps) -> Option<Vec<Move>> {
    if pegs_left(board) == 1 {
        return Some(Vec::new());
    }
    for first in legal_moves(board, jumps) {
        if let Some(rest) = solitaire(&make_move(board, first), jumps) {
            return Some([vec![first], rest].concat());
        }
    }
    None
}
