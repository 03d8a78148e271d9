//! Limits for the plain searches, which know nothing of limits.
//!
//! A search stops by itself when it finds no moves. So we hand it a puzzle in disguise, which claims
//! to have none once the budget is spent, and afterwards we disbelieve its "no solution".

use std::cell::Cell;
use std::hash::{Hash, Hasher};

use super::budget::Budget;
use super::outcome::Limit;
use crate::search::Puzzle;

/// A watch follows one search: what it may spend, the memory that it holds, and what stopped it.
pub(super) struct Watch<'a> {
    budget: &'a Budget,
    bytes_each: usize,
    held: Cell<usize>,
    stopped: Cell<Option<Limit>>,
}

/// A watched puzzle plays as the puzzle inside it does, until its watch calls a halt.
#[derive(Clone)]
pub(super) struct Watched<'a, P> {
    pub puzzle: P,
    watch: &'a Watch<'a>,
}

impl<'a> Watch<'a> {
    /// Purpose: starts to follow a search that keeps `bytes_each` for every position it visits.
    ///
    /// Contract: `new : Budget, number -> Watch`
    pub fn new(budget: &'a Budget, bytes_each: usize) -> Watch<'a> {
        Watch { budget, bytes_each, held: Cell::new(0), stopped: Cell::new(None) }
    }

    /// Purpose: puts a copy of `puzzle` in the disguise.
    ///
    /// Contract: `over : Watch, P -> Watched`
    pub fn over<P: Puzzle>(&'a self, puzzle: &P) -> Watched<'a, P> {
        Watched { puzzle: puzzle.clone(), watch: self }
    }

    /// Purpose: passes `answer` on, unless the search that gave it was cut short.
    ///
    /// Contract: `trust : Watch, T -> Result<T, Limit>`
    pub fn trust<T>(&self, answer: T) -> Result<T, Limit> {
        self.stopped.get().map_or(Ok(answer), Err)
    }

    /// Purpose: pays for one more position, and tells whether the search may look at it.
    ///
    /// Contract: `admits : Watch -> boolean`
    fn admits(&self) -> bool {
        if self.stopped.get().is_none() {
            self.held.set(self.held.get() + self.bytes_each);
            self.stopped.set(self.budget.spend(1, self.held.get()).err());
        }
        self.stopped.get().is_none()
    }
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
        if self.watch.admits() { self.puzzle.moves() } else { Vec::new() }
    }

    /// Purpose: makes `chosen` on the puzzle inside, under the same watch.
    ///
    /// Contract: `after : Watched, Move -> Watched`
    fn after(&self, chosen: P::Move) -> Self {
        Watched { puzzle: self.puzzle.after(chosen), watch: self.watch }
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
