//! Backtracking. Read book/src/review/wish-list.md first, and then close it.
//!
//! Good players name the hole in which their last peg will stand. Write a `solitaire` for that
//! harder game, on triangles. Answer the four questions before you write any code:
//!
//!   Which problems are trivial? What are their solutions?
//!   How are smaller problems made? How do their solutions combine?
//!
//! Your wishes have been granted. For `Jumps`, pass `Jumps::Triangular`.
//!
//!   pegs_left : Board -> number                    how many pegs there are
//!   cell_at : Board, Posn -> Cell                  what stands at a position
//!   legal_moves : Board, Jumps -> (listof Move)    every move that can be made
//!   make_move : Board, Move -> Board               the board that a legal move leaves

use support::grid::Posn;
use support::peg::{Board, Cell, Jumps, Move, cell_at, legal_moves, make_move, pegs_left};

/// Purpose: finds moves that leave just one peg on `board`, standing at `finish`, or answers that
/// there are none.
///
/// Contract: `solitaire : Board, Posn -> (listof Move) or false`
///
/// Recipe: generative
///
/// Termination: every move removes a peg, and a board without moves is not searched further.
///
/// ```
/// # use solitaire::solitaire;
/// # use support::{grid::posn, peg::{jump, sketch}};
/// let board = sketch("o/ox/xxx");
/// assert_eq!(solitaire(&board, posn(3, 1)), Some(vec![jump((1, 1), (3, 1))]));
/// assert_eq!(solitaire(&board, posn(3, 3)), None);
/// ```
pub fn solitaire(board: &Board, finish: Posn) -> Option<Vec<Move>> {
    todo!()
}
