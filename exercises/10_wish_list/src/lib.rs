//! Writing a wish list. Read book/src/review/wish-list.md first.
//!
//! Here is a solver for another game. You hold some dominoes, and must lay them all in one line, so
//! that touching ends have the same number of spots. A domino may be laid either way round.
//!
//! 1. In `lay_out`, delete the `todo!()`, the `/*` and the `*/`. The file will stop compiling,
//!    because the definition uses three helpers that don't exist.
//! 2. Wish for each at the end of the file, with a purpose, a contract and a header.
//!    Leave `todo!()` as its body. Don't change the definition.

/// A domino is the number of spots on each of its two ends, from 0 to 6, in either order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Domino {
    pub one: u8,
    pub other: u8,
}

/// Purpose: finds an order in which to lay all of `hand` on a line whose open end has `spots`
/// spots, or answers that there is none.
///
/// Contract: `lay_out : (listof Domino), number -> (listof Domino) or false`
///
/// Recipe: generative
///
/// Termination: every call has one domino fewer in its hand, and an empty hand is trivial.
pub fn lay_out(hand: &[Domino], spots: u8) -> Option<Vec<Domino>> {
    todo!()
    /*
    if hand.is_empty() {
        return Some(Vec::new());
    }
    for first in playable(hand, spots) {
        if let Some(rest) = lay_out(&without(hand, first), far_end(first, spots)) {
            return Some([vec![first], rest].concat());
        }
    }
    None
    */
}
