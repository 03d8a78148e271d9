//! Beam search on plain boards: play all games at once, but keep only the tidiest few.

use std::collections::HashSet;

use super::outcome::{Limit, Outcome, Proof};
use crate::search::Puzzle;

/// The widest beam worth trying on plain boards. Past it, a complete search takes over.
const WIDEST: usize = 1024;

/// A trail is a puzzle, with the moves that led to it from the start.
type Trail<P> = (P, Vec<<P as Puzzle>::Move>);

/// Purpose: runs beams on `start`, each twice as wide as the last, until one of them is conclusive.
///
/// Contract: `widening : P, (P -> number) -> Outcome<Move>`
pub(super) fn widening<P: Puzzle>(start: &P, untidiness: impl Fn(&P) -> i64) -> Outcome<P::Move> {
    let mut width = 8;
    while width <= WIDEST {
        match beam(start, width, &untidiness) {
            Outcome::Undecided(_) => width *= 2,
            conclusive => return conclusive,
        }
    }
    Outcome::Undecided(Limit::Memory)
}

/// Purpose: looks for moves that win `start`, keeping only `width` puzzles of each generation.
///
/// Contract: `beam : P, number, (P -> number) -> Outcome<Move>`
///
/// Recipe: generative
///
/// Termination: each generation is one move later than the last, and no game lasts for ever.
fn beam<P: Puzzle>(start: &P, width: usize, untidiness: impl Fn(&P) -> i64) -> Outcome<P::Move> {
    let mut generation: Vec<Trail<P>> = vec![(start.clone(), Vec::new())];
    let mut outcome = Outcome::Unsolvable(Proof::Exhausted);
    while !generation.is_empty() {
        if let Some((_, moves)) = generation.iter().find(|(puzzle, _)| puzzle.is_won()) {
            return Outcome::Solved(moves.clone());
        }
        generation = tidiest_children(&generation, width + 1, &untidiness);
        if generation.len() > width {
            generation.truncate(width);
            outcome = Outcome::Undecided(Limit::Memory);
        }
    }
    outcome
}

/// Purpose: lists up to `most` different puzzles that are one move after `parents`, tidiest first.
///
/// Contract: `tidiest_children : (listof Trail), number, (P -> number) -> (listof Trail)`
fn tidiest_children<P: Puzzle>(
    parents: &[Trail<P>],
    most: usize,
    untidiness: impl Fn(&P) -> i64,
) -> Vec<Trail<P>> {
    let mut options = Vec::new();
    for (puzzle, moves) in parents {
        for next in puzzle.moves() {
            options.push((untidiness(&puzzle.after(next)), puzzle, moves, next));
        }
    }
    options.sort_by_key(|&(score, ..)| score);
    let mut seen = HashSet::new();
    let trails = options.into_iter().filter_map(|(_, puzzle, moves, next)| {
        let child = puzzle.after(next);
        seen.insert(child.clone()).then(|| (child, [moves.as_slice(), &[next]].concat()))
    });
    trails.take(most).collect()
}
