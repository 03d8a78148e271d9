//! Examples that differ from one another. Read book/src/product/helpers.md first.
//!
//! In the next exercise you will write this function, for triangles:
//!
//!   Purpose: gives the board that `chosen` leaves behind.
//!   Contract: `make_move : Board, Move -> Board`
//!   Requires: `chosen` is legal on `board`.
//!
//! Here you write only its examples. They are tried on a right `make_move`, which must agree with
//! all of them, and on several wrong ones, each of which must disagree with at least one.
//!
//! The first example has a mistake in it. Fix that. Then add more, until no wrong `make_move`
//! gets past them.

use support::peg::{Board, Move, jump, sketch};

/// An example is a board, a legal move on it, and the whole board that the move leaves behind.
pub struct Example {
    pub before: Board,
    pub chosen: Move,
    pub after: Board,
}

/// Purpose: lists cases that together show what a move changes, and what it leaves alone.
///
/// Contract: `examples : -> (listof Example)`
#[rustfmt::skip]
pub fn examples() -> Vec<Example> {
    vec![
        // The top peg jumps down the right-hand side.
        Example {
            before: sketch("o/oo/oox"),
            chosen: jump((1, 1), (3, 3)),
            after: sketch("x/oo/ooo"),
        },
    ]
}
