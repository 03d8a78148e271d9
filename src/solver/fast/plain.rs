//! The searches on plain boards, each run under a watch so that it keeps to its budget.

use super::beam::widening;
use super::budget::Budget;
use super::outcome::{Limit, Outcome};
use super::watched::watching;
use crate::grid::Grid;
use crate::search::{self, Puzzle};

/// A method is a choice of search. All agree on the answer when they reach one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Method {
    /// The fastest way there is for the board
    Auto,
    /// Try every move in turn
    Backtrack,
    /// The same, but remember dead ends
    Memo,
    /// Keep only the tidiest boards, still as lists of lists, and if that fails, as memo
    Beam,
    /// As auto, but search a triangle instead of constructing its solution
    Packed,
}

/// Purpose: searches plain boards, of `bytes` each, for moves that win `puzzle`.
///
/// Contract: `solve : P, Method, (P -> number), number, Budget -> Result<Option<Vec<Move>>, Limit>`
pub fn solve<P: Puzzle>(
    puzzle: &P,
    method: Method,
    untidiness: fn(&P) -> i64,
    bytes: usize,
    budget: &Budget,
) -> Result<Option<Vec<P::Move>>, Limit> {
    if method == Method::Backtrack {
        budget.report("backtracking", None);
        return watching(puzzle, 0, budget, |start| search::backtrack(start));
    }
    if method != Method::Memo {
        budget.report("plain beam", None);
        match watching(puzzle, 0, budget, |start| widening(start, |it| untidiness(&it.puzzle)))? {
            Outcome::Solved(moves) => return Ok(Some(moves)),
            Outcome::Unsolvable(_) => return Ok(None),
            Outcome::Undecided(_) => {}
        }
    }
    budget.report("remembering", None);
    watching(puzzle, bytes, budget, |start| search::remembering(start))
}

/// Purpose: counts the solutions of `puzzle` on plain boards of `bytes` each. A beam cannot count,
/// so every method but backtracking remembers.
///
/// Contract: `count : P, Method, number, Budget -> Result<number, Limit>`
pub fn count<P: Puzzle>(
    puzzle: &P,
    method: Method,
    bytes: usize,
    budget: &Budget,
) -> Result<u128, Limit> {
    if method == Method::Backtrack {
        budget.report("backtracking", None);
        return watching(puzzle, 0, budget, |start| one_by_one(start));
    }
    budget.report("remembering", None);
    watching(puzzle, bytes, budget, |start| search::count(start))?.or(Err(Limit::Count))
}

/// Purpose: counts the solutions of `puzzle` by playing every one of them.
///
/// Contract: `one_by_one : P -> number`
///
/// Recipe: generative
///
/// Termination: every move uses something up, and a puzzle without moves is not searched further.
fn one_by_one<P: Puzzle>(puzzle: &P) -> u128 {
    if puzzle.is_won() {
        return 1;
    }
    puzzle.moves().into_iter().map(|first| one_by_one(&puzzle.after(first))).sum()
}

/// Purpose: estimates, on the high side, the bytes that it takes to remember one game on `board`.
///
/// Contract: `footprint : (Grid T) -> number`
pub(super) fn footprint<T>(board: &Grid<T>) -> usize {
    // A row is a list with an allocation of its own. A table that is growing has up to three slots
    // for each entry, old and new together.
    let rows: usize = board.iter().map(|row| 56 + size_of_val(row.as_slice())).sum();
    rows + 3 * 112
}
