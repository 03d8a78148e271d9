//! The searches on plain boards, each run under a watch so that it keeps to its budget.
//!
//! A search stops by itself when it finds no moves. So we hand it a puzzle in disguise, which claims
//! to have none once the budget is spent, and afterwards we disbelieve its "no solution".

use std::cell::Cell;
use std::hash::{Hash, Hasher};

use super::beam::widening;
use super::{Budget, Limit, Outcome};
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

/// A watched puzzle plays as the puzzle inside it does, for as long as its search may go on.
#[derive(Clone)]
struct Watched<'a, P> {
    puzzle: P,
    /// Pays for one more position, and tells whether the search may look at it.
    admits: &'a dyn Fn() -> bool,
}

/// Purpose: gives what `search` makes of `puzzle`, unless it needs more than `budget`. The search
/// keeps `bytes_each` for every position that it visits.
///
/// Contract: `watching : P, number, Budget, (Watched -> T) -> Result<T, Limit>`
fn watching<P: Puzzle, T>(
    puzzle: &P,
    bytes_each: usize,
    budget: &Budget,
    search: impl FnOnce(&Watched<P>) -> T,
) -> Result<T, Limit> {
    let (held, spending) = (Cell::new(0), Cell::new(Ok(())));
    let admits = || {
        held.set(held.get() + bytes_each);
        spending.set(spending.get().and_then(|()| budget.spend(1, held.get())));
        spending.get().is_ok()
    };
    let answer = search(&Watched { puzzle: puzzle.clone(), admits: &admits });
    spending.get().map(|()| answer)
}

impl<P: Puzzle> Puzzle for Watched<'_, P> {
    type Move = P::Move;

    /// Purpose: tells whether the puzzle inside is won.
    ///
    /// Contract: `is_won : Watched -> boolean`
    fn is_won(&self) -> bool {
        self.puzzle.is_won()
    }

    /// Purpose: lists the moves of the puzzle inside, or none once the budget is spent.
    ///
    /// Contract: `moves : Watched -> (listof Move)`
    fn moves(&self) -> Vec<P::Move> {
        if (self.admits)() { self.puzzle.moves() } else { Vec::new() }
    }

    /// Purpose: makes `chosen` on the puzzle inside, under the same watch.
    ///
    /// Contract: `after : Watched, Move -> Watched`
    fn after(&self, chosen: P::Move) -> Self {
        Watched { puzzle: self.puzzle.after(chosen), admits: self.admits }
    }
}

impl<P: Puzzle> PartialEq for Watched<'_, P> {
    /// Purpose: compares the puzzles inside, and ignores the watch.
    ///
    /// Contract: `eq : Watched, Watched -> boolean`
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }
}

impl<P: Puzzle> Eq for Watched<'_, P> {}

impl<P: Puzzle> Hash for Watched<'_, P> {
    /// Purpose: files a watched puzzle where the puzzle inside would be filed.
    ///
    /// Contract: `hash : Watched, H -> ()`
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.puzzle.hash(hasher);
    }
}
