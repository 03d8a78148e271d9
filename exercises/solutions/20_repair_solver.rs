//! Debugging a search. Read book/src/product/testing.md first.
//!
//! This solver for triangles passes its author's examples, and it has two faults.
//!
//! Run the checks, and follow the smallest failing board through the code by hand, until the code
//! does something that you wouldn't. Keep that board as an example, and then fix the fault. Leave
//! the headers and purposes of `solitaire` and `extend` as they are.

use support::grid::{Posn, step};
use support::peg::{Board, Cell, Jumps, Move, cell_at, directions};
use support::peg::{legal_moves, make_move, pegs, pegs_left};

/// Purpose: finds moves that leave one peg on `board`, or answers that there are none.
///
/// Contract: `solitaire : Board -> (listof Move) or false`
///
/// ```
/// # use repair_solver::solitaire;
/// # use support::peg::{jump, sketch};
/// assert_eq!(solitaire(&sketch("o/xx/xxx")), Some(vec![]));
/// assert_eq!(solitaire(&sketch("o/ox/xxx")), Some(vec![jump((1, 1), (3, 1))]));
/// assert_eq!(solitaire(&sketch("o/xx/oxx")), None);
/// // A peg with no neighbour may gain one later.
/// assert!(solitaire(&sketch("x/xx/xxx/ooxo")).is_some());
/// // A move that was tried, and failed, is no part of the answer.
/// assert_eq!(solitaire(&sketch("x/xx/xxx/xxxx/oxoox")).unwrap().len(), 2);
/// ```
pub fn solitaire(board: &Board) -> Option<Vec<Move>> {
    extend(board, &[])
}

/// Purpose: gives `so_far` followed by moves that leave one peg on `board`, or answers that there
/// are none.
///
/// Contract: `extend : Board, (listof Move) -> (listof Move) or false`
///
/// Requires: `so_far` is the moves that led from the start to `board`, in order.
///
/// Recipe: generative, with an accumulator
///
/// Termination: every move removes a peg, and a board without moves is not searched further.
pub fn extend(board: &Board, so_far: &[Move]) -> Option<Vec<Move>> {
    if pegs_left(board) == 1 {
        return Some(so_far.to_vec());
    }
    for next in legal_moves(board, Jumps::Triangular) {
        let mut path = so_far.to_vec();
        path.push(next);
        if let Some(whole) = extend(&make_move(board, next), &path) {
            return Some(whole);
        }
    }
    None
}
