//! One function for every game. Read book/src/variations/search.md first.
//!
//! `backtrack` stops at the first solution. Write a search that finds them all. It is tried on pegs
//! as a list of lists, on pegs as a list of holes, and on chess, so all that it can know about a
//! puzzle is what the trait promises:
//!
//!   puzzle.is_won()        whether the goal is reached
//!   puzzle.moves()         everything that the rules allow next
//!   puzzle.after(chosen)   the puzzle that is left once a move is made
//!
//! Answer the four questions again, since the result is now a list of lists.

use support::search::Puzzle;

/// Purpose: lists every list of moves that wins `puzzle`, in any order. A game stops when it is
/// won.
///
/// Contract: `solutions : P -> (listof (listof Move))`
///
/// Recipe: generative
///
/// Termination: every move uses something up, and a puzzle without moves is not searched further.
///
/// ```
/// # use one_search::solutions;
/// # use support::{chess, peg};
/// let pegs = peg::Game::new(peg::sketch("xoox"), peg::Jumps::Orthogonal);
/// assert_eq!(solutions(&pegs).len(), 2);
/// let pawns = chess::Game::new(chess::sketch("PP"), chess::Variant::Standard);
/// assert!(solutions(&pawns).is_empty());
/// ```
pub fn solutions<P: Puzzle>(puzzle: &P) -> Vec<Vec<P::Move>> {
    if puzzle.is_won() {
        return vec![Vec::new()];
    }
    let mut found = Vec::new();
    for first in puzzle.moves() {
        for rest in solutions(&puzzle.after(first)) {
            found.push([vec![first], rest].concat());
        }
    }
    found
}
