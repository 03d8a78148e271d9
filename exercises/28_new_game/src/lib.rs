//! A game that the search has never seen. Read book/src/variations/search.md first.
//!
//! In Toads and Frogs, some toads and some frogs face one another on a line of stones, and must all
//! get past. Toads only ever go right, and frogs left. A creature may step on to the next stone if
//! that is free. Or it may hop over one creature of the other kind, on to a free stone just beyond.
//!
//! ```text
//! T _ F     the toad steps
//! _ T F     the frog hops
//! F T _     won: every frog is to the left of every toad
//! ```
//!
//! Make `Pond` a `Puzzle`. You write no search: `backtrack` will play it for you.

use support::search::Puzzle;

/// A stone has a toad on it, or a frog, or is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    Toad,
    Frog,
    Free,
}

/// A pond is its line of stones, left-most first. Any number of them may be free.
///
/// Every move uses something up: the distance that a creature has still to go before the bank.
///
/// ```
/// # use new_game::{Pond, Stone::{Free, Frog, Toad}};
/// # use support::search::backtrack;
/// assert_eq!(backtrack(&Pond { stones: vec![Toad, Free, Frog] }).unwrap().len(), 2);
/// assert_eq!(backtrack(&Pond { stones: vec![Toad, Frog] }), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pond {
    pub stones: Vec<Stone>,
}

/// A move is the place of the stone that a creature leaves and of the one on which it lands.
/// Places count from 0, as in any list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub from: usize,
    pub to: usize,
}

impl Puzzle for Pond {
    type Move = Move;

    /// Purpose: tells whether every frog is to the left of every toad.
    ///
    /// Contract: `is_won : Pond -> boolean`
    fn is_won(&self) -> bool {
        todo!()
    }

    /// Purpose: lists every step and hop that can be made now, in any order.
    ///
    /// Contract: `moves : Pond -> (listof Move)`
    fn moves(&self) -> Vec<Move> {
        todo!()
    }

    /// Purpose: gives the pond once `chosen` is made.
    ///
    /// Contract: `after : Pond, Move -> Pond`
    ///
    /// Requires: `chosen` is one of `moves`.
    fn after(&self, chosen: Move) -> Pond {
        todo!()
    }
}
