//! Solving one problem by turning it into another. Read book/src/faster/triangles.md first.
//!
//! Turn a triangle clockwise by a third of a turn. Its top corner goes to the bottom right, that
//! corner goes to the bottom left, and that one goes to the top:
//!
//!   before:   a          after:   d
//!            b c                 e b
//!           d e f               f c a
//!
//! A solution turns with its board. So a team that has solved one start has solved up to two more,
//! without any searching. Write the three functions that find them.
//!
//! `posn(row, column)` makes a position. A `Move` has three: `from`, `over` and `to`.

use support::grid::{Posn, posn};
use support::peg::Move;

/// Purpose: tells where the hole `at` comes to rest, when a triangle of `rows` rows is turned once.
///
/// Contract: `turned : number, Posn -> Posn`
///
/// ```
/// # use turning::turned;
/// # use support::grid::posn;
/// assert_eq!(turned(3, posn(1, 1)), posn(3, 3));
/// assert_eq!(turned(3, posn(2, 1)), posn(2, 2));
/// ```
pub fn turned(rows: i32, at: Posn) -> Posn {
    todo!()
}

/// Purpose: gives the jump that `jump` becomes, when a triangle of `rows` rows is turned once.
///
/// Contract: `turned_move : number, Move -> Move`
fn turned_move(rows: i32, jump: Move) -> Move {
    todo!()
}

/// Purpose: makes a solution for the start with `wanted` empty, if no turn, one turn or two turns
/// bring `hole` there.
///
/// Contract: `reused : number, Posn, (listof Move), Posn -> (listof Move) or false`
///
/// Requires: `moves` win the triangle of `rows` rows that starts with `hole` empty.
pub fn reused(rows: i32, hole: Posn, moves: &[Move], wanted: Posn) -> Option<Vec<Move>> {
    todo!()
}
