//! A heuristic. Read book/src/faster/tidy.md first.
//!
//! The chapter called a board tidy if its pegs had a small spread. Here is another opinion: a tidy
//! board has a short perimeter, as a puddle has less edge than the same water in drops.
//!
//! A peg has one side for each direction in which pegs may jump. A side is exposed unless there is
//! another peg next to it. Write `perimeter` and its helper, and the last check will use them to steer
//! a beam across the French board. You are given:
//!
//!   pegs : Board -> (listof Posn)              where the pegs stand
//!   cell_at : Board, Posn -> Cell              what stands there; beyond the edge, wood
//!   directions : Jumps -> (listof Direction)   the directions in which pegs may jump
//!   step : Posn, Direction -> Posn             the next position in that direction

use support::grid::{Posn, step};
use support::peg::{Board, Cell, Jumps, cell_at, directions, pegs};

/// Purpose: counts the exposed sides of all the pegs on `board`.
///
/// Contract: `perimeter : Board, Jumps -> number`
///
/// ```
/// # use tidy::perimeter;
/// # use support::peg::{Jumps, sketch};
/// assert_eq!(perimeter(&sketch("oox"), Jumps::Orthogonal), 6);
/// assert_eq!(perimeter(&sketch("oxo"), Jumps::Orthogonal), 8);
/// ```
pub fn perimeter(board: &Board, jumps: Jumps) -> usize {
    todo!()
}

/// Purpose: counts the directions in which the peg at `at` has no peg next to it.
///
/// Contract: `exposed_sides : Board, Jumps, Posn -> number`
fn exposed_sides(board: &Board, jumps: Jumps, at: Posn) -> usize {
    todo!()
}
