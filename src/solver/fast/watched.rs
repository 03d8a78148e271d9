//! Limits for the plain searches, which know nothing of limits.
//!
//! A search stops by itself when it finds no moves. So we hand it a puzzle in disguise, which claims
//! to have none once the budget is spent, and afterwards we disbelieve its "no solution".

use std::cell::Cell;
use std::hash::{Hash, Hasher};

use super::budget::Budget;
use super::outcome::Limit;
use crate::search::Puzzle;

/// A watched puzzle plays as the puzzle inside it does, for as long as its search may go on.
#[derive(Clone)]
pub struct Watched<'a, P> {
    pub puzzle: P,
    /// Pays for one more position, and tells whether the search may look at it.
    admits: &'a dyn Fn() -> bool,
}

/// Purpose: gives what `search` makes of `puzzle`, unless it needs more than `budget`. The search
/// keeps `bytes_each` for every position that it visits.
///
/// Contract: `watching : P, number, Budget, (Watched -> T) -> Result<T, Limit>`
pub fn watching<P: Puzzle, T>(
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
