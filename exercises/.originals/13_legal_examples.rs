//! Examples come before the definition. Read book/src/product/helpers.md first.
//!
//! In the next exercise you will write this function, for triangles:
//!
//!   Purpose: tells whether the rules allow `attempt` on `board`.
//!   Contract: `is_legal : Board, Move -> boolean`
//!
//! Here you write only its examples. They are tried on a right `is_legal`, which must agree with
//! all of them, and on several wrong ones, each of which must disagree with at least one.
//!
//! Add to the list in `examples` until no wrong `is_legal` gets past it.

use support::peg::{Board, Move, jump, sketch};

/// An example is a board, a move to attempt on it, and whether the rules allow that move.
pub struct Example {
    pub board: Board,
    pub attempt: Move,
    pub legal: bool,
}

/// Purpose: lists cases that together show what a legal move is, and what it is not.
///
/// Contract: `examples : -> (listof Example)`
#[rustfmt::skip]
pub fn examples() -> Vec<Example> {
    vec![
        // A peg may jump along a row.
        Example { board: sketch("o/oo/oox"), attempt: jump((3, 1), (3, 3)), legal: true },
    ]
}
