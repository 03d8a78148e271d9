//! Contracts. Read book/src/review/contract.md first.
//!
//! These functions work, and you don't need to follow their bodies. Read each header, and put its
//! contract in place of the TODO. The last function has a contract already, but it is wrong.
//!
//! Change only the comments. The first function shows the form.

use support::grid::{Posn, posn};
use support::peg::{Board, Cell, Move};

/// Purpose: counts the holes of a triangle with `rows` rows.
///
/// Contract: `hole_count : number -> number`
pub fn hole_count(rows: usize) -> usize {
    rows * (rows + 1) / 2
}

/// Purpose: tells whether every hole of `board` has a peg in it.
///
/// Contract: `TODO`
pub fn is_full(board: &Board) -> bool {
    !board.concat().contains(&Cell::Hole)
}

/// Purpose: gives the position of a triangle's top corner.
///
/// Contract: `TODO`
pub fn top() -> Posn {
    posn(1, 1)
}

/// Purpose: lists the positions at which `moves` land, in order.
///
/// Contract: `TODO`
pub fn landings(moves: &[Move]) -> Vec<Posn> {
    moves.iter().map(|one| one.to).collect()
}

/// Purpose: finds the first of `moves` that jumps over `at`, or answers that none does.
///
/// Contract: `TODO`
pub fn first_over(moves: &[Move], at: Posn) -> Option<Move> {
    moves.iter().copied().find(|one| one.over == at)
}

/// Purpose: gives the first `count` of `moves`, or answers that there are not so many.
///
/// Contract: `opening : number, (listof Move) -> (listof Move)`
pub fn opening(moves: &[Move], count: usize) -> Option<Vec<Move>> {
    if count <= moves.len() { Some(moves[..count].to_vec()) } else { None }
}
