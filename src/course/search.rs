//! What a solution is, and one search that serves every game.

use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::fmt;
use std::hash::Hash;

/// A puzzle is one moment of a game for one player: all that matters about how it can go on.
///
/// Every move must use something up, as a jump uses up a peg, so that no game lasts for ever.
pub trait Puzzle: Clone + Eq + Hash {
    /// A move is one thing that the player may try.
    type Move: Copy + PartialEq;

    /// Purpose: tells whether the player has reached the goal.
    ///
    /// Contract: `is_won : Self -> boolean`
    fn is_won(&self) -> bool;

    /// Purpose: lists everything that the rules allow next.
    ///
    /// Contract: `moves : Self -> (listof Move)`
    fn moves(&self) -> Vec<Self::Move>;

    /// Purpose: gives the puzzle that is left once `chosen` is made.
    ///
    /// Contract: `after : Self, Move -> Self`
    ///
    /// Requires: `chosen` is one of `moves`.
    fn after(&self, chosen: Self::Move) -> Self;
}

/// A flaw is what keeps a list of moves from being a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw<Move> {
    /// A move breaks the rules.
    Illegal {
        /// Its place in the list, counted from 1. All the moves before it are legal.
        number: usize,
        /// The move itself.
        attempt: Move,
    },
    /// Every move is legal, but the game is not won after the last.
    Unfinished,
}

/// Purpose: replays `moves` from `start`, and names the first flaw unless they win.
///
/// Contract: `is_solution : P, (listof Move) -> Result<(), Flaw<Move>>`
///
/// ```
/// # use pegs::peg::{Game, Jumps, jump, sketch};
/// # use pegs::search::{Flaw, is_solution};
/// let game = Game::new(sketch("oox"), Jumps::Orthogonal);
/// let (right, left) = (jump((1, 1), (1, 3)), jump((1, 3), (1, 1)));
/// assert_eq!(is_solution(&game, &[right]), Ok(()));
/// assert_eq!(is_solution(&game, &[]), Err(Flaw::Unfinished));
/// assert_eq!(is_solution(&game, &[right, left]), Err(Flaw::Illegal { number: 2, attempt: left }));
/// ```
pub fn is_solution<P: Puzzle>(start: &P, moves: &[P::Move]) -> Result<(), Flaw<P::Move>> {
    let mut puzzle = start.clone();
    for (number, &attempt) in (1..).zip(moves) {
        if !puzzle.moves().contains(&attempt) {
            return Err(Flaw::Illegal { number, attempt });
        }
        puzzle = puzzle.after(attempt);
    }
    if puzzle.is_won() { Ok(()) } else { Err(Flaw::Unfinished) }
}

/// Purpose: lists the puzzles that a game passes through: `start`, then one for each of `moves`.
///
/// Contract: `replay : P, (listof Move) -> (listof P)`
///
/// Requires: each move is legal when its turn comes.
///
/// ```
/// # use pegs::peg::{Game, Jumps, jump, sketch};
/// # use pegs::search::replay;
/// let game = Game::new(sketch("oox"), Jumps::Orthogonal);
/// let stages = replay(&game, &[jump((1, 1), (1, 3))]);
/// assert_eq!(stages[0].board, sketch("oox"));
/// assert_eq!(stages[1].board, sketch("xxo"));
/// ```
pub fn replay<P: Puzzle>(start: &P, moves: &[P::Move]) -> Vec<P> {
    let mut stages = vec![start.clone()];
    for (made, &next) in moves.iter().enumerate() {
        stages.push(stages[made].after(next));
    }
    stages
}

/// Purpose: finds moves that win `puzzle`, by trying each move in turn.
///
/// Contract: `backtrack : P -> (listof Move) or false`
///
/// Recipe: generative
///
/// Termination: every move uses something up, and a puzzle without moves is not searched further.
///
/// ```
/// # use pegs::peg::{Game, Jumps, triangle};
/// # use pegs::search::{backtrack, is_solution};
/// let game = Game::new(triangle(4), Jumps::Triangular);
/// assert_eq!(is_solution(&game, &backtrack(&game).unwrap()), Ok(()));
/// ```
pub fn backtrack<P: Puzzle>(puzzle: &P) -> Option<Vec<P::Move>> {
    if puzzle.is_won() {
        return Some(Vec::new());
    }
    for first in puzzle.moves() {
        if let Some(rest) = backtrack(&puzzle.after(first)) {
            return Some([vec![first], rest].concat());
        }
    }
    None
}

/// Purpose: finds the same moves as [`backtrack`], but never searches a dead end twice.
///
/// Contract: `remembering : P -> (listof Move) or false`
///
/// Recipe: accumulator-style, through `avoiding`
///
/// Termination: as for `avoiding`, which it calls once.
///
/// ```
/// # use pegs::peg::{Game, Jumps, triangle};
/// # use pegs::search::{backtrack, remembering};
/// let game = Game::new(triangle(5), Jumps::Triangular);
/// assert_eq!(remembering(&game), backtrack(&game));
/// ```
pub fn remembering<P: Puzzle>(puzzle: &P) -> Option<Vec<P::Move>> {
    avoiding(puzzle, &mut HashSet::new())
}

/// Purpose: finds moves that win `puzzle`, and adds each lost puzzle that it meets to `dead_ends`.
///
/// Contract: `avoiding : P, (setof P) -> (listof Move) or false`
///
/// Requires: no puzzle in `dead_ends` can be won.
///
/// Recipe: generative, with an accumulator
///
/// Termination: every move uses something up, and a puzzle without moves is not searched further.
fn avoiding<P: Puzzle>(puzzle: &P, dead_ends: &mut HashSet<P>) -> Option<Vec<P::Move>> {
    if puzzle.is_won() {
        return Some(Vec::new());
    }
    if dead_ends.contains(puzzle) {
        return None;
    }
    for first in puzzle.moves() {
        if let Some(rest) = avoiding(&puzzle.after(first), dead_ends) {
            return Some([vec![first], rest].concat());
        }
    }
    dead_ends.insert(puzzle.clone());
    None
}

/// This error means that a puzzle has more solutions than a `u128` can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMany;

/// Purpose: finds how many different lists of moves win `puzzle`.
///
/// Contract: `count : P -> Result<number, TooMany>`
///
/// Recipe: accumulator-style, through `counting`
///
/// Termination: as for `counting`, which it calls once.
///
/// ```
/// # use pegs::peg::{Game, Jumps, triangle};
/// # use pegs::search::count;
/// assert_eq!(count(&Game::new(triangle(4), Jumps::Triangular)), Ok(14));
/// ```
pub fn count<P: Puzzle>(puzzle: &P) -> Result<u128, TooMany> {
    counting(puzzle, &mut HashMap::new())
}

/// Purpose: finds how many lists of moves win `puzzle`, and notes each total in `known`.
///
/// Contract: `counting : P, HashMap<P, number> -> Result<number, TooMany>`
///
/// Requires: `known` holds the right total for each puzzle in it.
///
/// Recipe: generative, with an accumulator
///
/// Termination: every move uses something up, and a puzzle without moves is not searched further.
fn counting<P: Puzzle>(puzzle: &P, known: &mut HashMap<P, u128>) -> Result<u128, TooMany> {
    if puzzle.is_won() {
        return Ok(1);
    }
    if let Some(&total) = known.get(puzzle) {
        return Ok(total);
    }
    let mut total: u128 = 0;
    for first in puzzle.moves() {
        let more = counting(&puzzle.after(first), known)?;
        total = total.checked_add(more).ok_or(TooMany)?;
    }
    known.insert(puzzle.clone(), total);
    Ok(total)
}

impl<Move: fmt::Display> fmt::Display for Flaw<Move> {
    /// Purpose: says in words why the moves are no solution.
    ///
    /// Contract: `fmt : Flaw, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Flaw::Illegal { number, attempt } => {
                write!(out, "move {number} ({attempt}) is illegal")
            }
            Flaw::Unfinished => write!(out, "every move is legal, but they do not win the game"),
        }
    }
}

impl fmt::Display for TooMany {
    /// Purpose: says in words that the count does not fit.
    ///
    /// Contract: `fmt : TooMany, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "the number of solutions is too large to work out in 128 bits")
    }
}

impl<Move: fmt::Debug + fmt::Display> Error for Flaw<Move> {}

impl Error for TooMany {}
