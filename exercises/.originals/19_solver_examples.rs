//! Testing a search. Read book/src/product/testing.md first.
//!
//! Write examples for this function, for triangles:
//!
//!   Purpose: finds moves that leave one peg on `board`, or answers that there are none.
//!   Contract: `solitaire : Board -> (listof Move) or false`
//!
//! An example can't say which moves to expect, since any solution is right. So it says only whether
//! the board can be won. A solver passes it by giving `None` for a board that can't, and moves that
//! satisfy `is_solution` for a board that can.
//!
//! Add to the list in `examples` until no wrong solver gets past it. A board may have up to 15
//! holes, but two or three pegs are enough, and let you work out the truth by hand.

use support::peg::{Board, sketch};

/// An example is a board, and whether some moves leave one peg on it.
pub struct Example {
    pub board: Board,
    pub solvable: bool,
}

/// Purpose: lists boards on which a solver's mistakes would show.
///
/// Contract: `examples : -> (listof Example)`
pub fn examples() -> Vec<Example> {
    vec![
        // One jump wins.
        Example { board: sketch("o/ox/xxx"), solvable: true },
    ]
}
