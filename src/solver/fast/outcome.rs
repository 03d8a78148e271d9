//! The three ways in which a search with limits can end, and how to say each in words.

use std::error::Error;
use std::fmt;

use crate::grid::Posn;
use crate::search::TooMany;

/// The most holes that a board may have if it is to be searched.
pub(super) const MOST_HOLES: usize = 256;

/// An outcome is what a search found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<Move> {
    /// These moves win.
    Solved(Vec<Move>),
    /// No moves win, and this is how we know.
    Unsolvable(Proof),
    /// The search had to stop first, so the puzzle may or may not have a solution.
    Undecided(Limit),
}

/// A proof is a reason why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// The puzzle is not won, and has no move at all.
    Stuck,
    /// Under this colouring, the numbers of pegs on the three colours are all odd or all even.
    Parity(Colouring, [usize; 3]),
    /// The colours allow the last peg only in these holes, and none of them would win.
    Finish(Vec<Posn>),
    /// A complete search found no solution.
    Exhausted,
}

/// A colouring gives each position one of the colours 0, 1 and 2, in diagonal stripes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Colouring {
    /// (row + column) mod 3.
    Sum,
    /// (row - column) mod 3.
    Difference,
}

/// A limit is what stopped a search early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// Its time ran out.
    Time,
    /// It would have needed more memory than it was given.
    Memory,
    /// The board has more than 256 holes.
    Size,
    /// Working out the number of solutions needs more than a `u128`: it is over 10^37.
    Count,
}

impl fmt::Display for Proof {
    /// Purpose: gives the argument in words, as a clause that can follow "Unsolvable:".
    ///
    /// Contract: `fmt : Proof, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Proof::Stuck => write!(out, "no move can be made"),
            Proof::Parity(colouring, [a, b, c]) => write!(
                out,
                "colour the holes by {colouring}, and the three colours hold {a}, {b} and {c} \
                 pegs, all {}. Every jump changes each of the three numbers by one, so they stay \
                 all odd or all even, and can never be 1, 0 and 0",
                if a % 2 == 0 { "even" } else { "odd" }
            ),
            Proof::Finish(possible) => write!(
                out,
                "colour the holes in three diagonal stripes. Every jump changes the number of pegs \
                 on each colour by one, which fixes the colour of the last peg, and {}",
                only_in(possible)
            ),
            Proof::Exhausted => write!(out, "a complete search shows that no order of moves wins"),
        }
    }
}

/// Purpose: says where the last peg could stand, naming no more than a handful of `possible` holes.
///
/// Contract: `only_in : (listof Posn) -> string`
fn only_in(possible: &[Posn]) -> String {
    let named: Vec<String> = possible.iter().take(6).map(Posn::to_string).collect();
    match possible.len() - named.len() {
        _ if possible.is_empty() => "no hole of this board fits".to_string(),
        0 => format!("allows it only at {}", named.join(" or ")),
        more => format!("allows it only at {} or in {more} more like them", named.join(" or ")),
    }
}

impl fmt::Display for Colouring {
    /// Purpose: writes the formula for a position's colour.
    ///
    /// Contract: `fmt : Colouring, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Colouring::Sum => "(row + column) mod 3",
            Colouring::Difference => "(row - column) mod 3",
        })
    }
}

impl fmt::Display for Limit {
    /// Purpose: says what ran out, as a clause that can follow "Undecided:".
    ///
    /// Contract: `fmt : Limit, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Limit::Time => write!(out, "the time limit was reached"),
            Limit::Memory => write!(out, "the search would go over its memory limit"),
            Limit::Size => write!(out, "a board of over {MOST_HOLES} holes is too large to search"),
            Limit::Count => TooMany.fmt(out),
        }
    }
}

impl Error for Limit {}
