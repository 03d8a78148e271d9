//! Designing a helper. Read book/src/product/helpers.md first.
//!
//! Write `is_legal` for triangles, and the helper on its wish list. You are given:
//!
//!   cell_at : Board, Posn -> Cell              what stands there; beyond the edge, wood
//!   directions : Jumps -> (listof Direction)   `Jumps::Triangular` gives a triangle's six
//!   step : Posn, Direction -> Posn             the next position in that direction
//!
//! A `Move` has three positions: `from`, `over` and `to`.

use support::grid::step;
use support::peg::{Board, Cell, Jumps, Move, cell_at, directions};

/// Purpose: tells whether the rules of a triangle allow `attempt` on `board`.
///
/// Contract: `is_legal : Board, Move -> boolean`
///
/// ```
/// # use is_legal::is_legal;
/// # use support::peg::{jump, sketch};
/// assert!(is_legal(&sketch("o/oo/oox"), jump((1, 1), (3, 3))));
/// assert!(!is_legal(&sketch("o/ox/oox"), jump((1, 1), (3, 3))));
/// ```
pub fn is_legal(board: &Board, attempt: Move) -> bool {
    todo!()
}

/// Purpose: tells whether `attempt` takes two steps in one of a triangle's six directions.
///
/// Contract: `follows_a_line : Move -> boolean`
fn follows_a_line(attempt: Move) -> bool {
    todo!()
}
