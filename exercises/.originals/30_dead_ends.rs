//! Remembering answers. Read book/src/faster/dead-ends.md first.
//!
//! A game that can't be won can still be played well: the more jumps, the fewer pegs are left.
//! `longest_game` says how long a game can be made to last. As it is handed out it gives the right
//! answer, but it searches the same positions again and again.
//!
//! Make it list the moves of each position only once. Keep its header, and give the work to a helper
//! with an accumulator. Say in a `Requires:` line what is always true of that accumulator.
//!
//! It must serve any `Puzzle`, and not only pegs.

use std::collections::HashMap;

use support::search::Puzzle;

/// Purpose: finds the most moves that can be made, one after another, starting from `puzzle`.
///
/// Contract: `longest_game : P -> number`
///
/// Recipe: generative
///
/// Termination: every move uses something up, and a puzzle without moves is not searched further.
///
/// ```
/// # use dead_ends::longest_game;
/// # use support::peg::{Game, Jumps, sketch};
/// assert_eq!(longest_game(&Game::new(sketch("oxo"), Jumps::Orthogonal)), 0);
/// assert_eq!(longest_game(&Game::new(sketch("xooxo"), Jumps::Orthogonal)), 2);
/// ```
pub fn longest_game<P: Puzzle>(puzzle: &P) -> usize {
    let mut longest = 0;
    for first in puzzle.moves() {
        longest = longest.max(1 + longest_game(&puzzle.after(first)));
    }
    longest
}
