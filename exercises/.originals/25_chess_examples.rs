//! Examples for a new game. Read book/src/variations/chess.md first.
//!
//! Write examples for this function:
//!
//!   Purpose: lists the squares on which the piece at `from` could capture, in any order.
//!   Contract: `targets : Board, Posn -> (listof Posn)`
//!
//! They are tried on a right `targets`, which must agree with all of them, and on several wrong
//! ones, each of which must disagree with at least one. Add to the list until none gets past it.
//!
//! A sketch has `K Q R B N P` for the pieces, `.` for an empty square and `/` between rows. It may
//! be a rectangle of any size. Positions count from 1,1 at the top left.

use support::chess::{Board, sketch};
use support::grid::{Posn, posn};

/// An example is a board, the square of one piece, and all the squares on which it could capture.
pub struct Example {
    pub board: Board,
    pub from: Posn,
    pub targets: Vec<Posn>,
}

/// Purpose: lists cases that together show what each piece can capture, and what it cannot.
///
/// Contract: `examples : -> (listof Example)`
#[rustfmt::skip]
pub fn examples() -> Vec<Example> {
    vec![
        // A rook captures along a row, and not along a diagonal.
        Example { board: sketch("RP/.P"), from: posn(1, 1), targets: vec![posn(1, 2)] },
    ]
}
