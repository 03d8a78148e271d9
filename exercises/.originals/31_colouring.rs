//! Checking a proof. Read book/src/faster/colouring.md first.
//!
//! The proof by colouring holds only if every jump touches three different colours. A friend has
//! thought of some new colourings, and wants to know which can be trusted. Write `spoiler`, which
//! finds a jump that breaks the proof, and the helper on its wish list. You are given:
//!
//!   holes_of : Board -> (listof Posn)          every hole, with a peg or without
//!   cell_at : Board, Posn -> Cell              what stands there; beyond the edge, wood
//!   directions : Jumps -> (listof Direction)   the directions in which pegs may jump
//!   step : Posn, Direction -> Posn             the next position in that direction
//!
//! The argument `colour` is itself a function, so `colour(at)` gives the colour of the hole `at`.

use support::grid::{Posn, step};
use support::peg::{Board, Cell, Jumps, Move, cell_at, directions, holes_of};

/// A colouring is a function that gives each position one of the colours 0, 1 and 2.
pub type Colouring = fn(Posn) -> i32;

/// Purpose: finds a jump that `board` has room for, and whose holes don't have three different
/// colours, if there is one. Any such jump will do.
///
/// Contract: `spoiler : Board, Jumps, Colouring -> Move or false`
///
/// ```
/// # use colouring::spoiler;
/// # use support::peg::{Jumps, sketch};
/// let board = sketch("ooo/oxo/ooo");
/// assert!(spoiler(&board, Jumps::Orthogonal, |at| (at.row + at.column) % 3).is_none());
/// assert!(spoiler(&board, Jumps::All, |at| (at.row + at.column) % 3).is_some());
/// ```
pub fn spoiler(board: &Board, jumps: Jumps, colour: Colouring) -> Option<Move> {
    todo!()
}

/// Purpose: lists every jump that `board` has room for, wherever its pegs happen to stand now.
///
/// Contract: `lines : Board, Jumps -> (listof Move)`
fn lines(board: &Board, jumps: Jumps) -> Vec<Move> {
    todo!()
}
