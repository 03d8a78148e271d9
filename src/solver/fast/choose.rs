//! Which method runs on which board.

use super::beam::{loneliness, spread};
use super::class::ruled_out;
use super::outcome::MOST_HOLES;
use super::plain::{self, footprint};
use super::{Budget, Limit, Method, Outcome, Proof, packed, triangle};
use crate::chess::{self, Capture};
use crate::grid::Posn;
use crate::peg::{self, Move, empty_holes, holes_of, with_hole};
use crate::search::Puzzle;

/// Purpose: finds moves that win `game`, or proves that there are none, as far as `budget` allows.
///
/// Contract: `solve : peg::Game, Method, Budget -> Outcome<Move>`
///
/// ```
/// # use pegs::fast::{Budget, Method, Outcome, Proof, solve};
/// # use pegs::peg::{Game, Jumps, examples::stuck};
/// let outcome = solve(&Game::new(stuck(), Jumps::Triangular), Method::Auto, &Budget::default());
/// assert_eq!(outcome, Outcome::Unsolvable(Proof::Stuck));
/// ```
pub fn solve(game: &peg::Game, method: Method, budget: &Budget) -> Outcome<Move> {
    if let Some(proof) = coloured(game, method, budget) {
        return outcome(game, Ok(None), proof);
    }
    let found = match method {
        Method::Auto if let Some(hole) = triangle::first_hole(game) => {
            triangle::construct(&game.board, hole, budget).map(Some)
        }
        _ if holes_of(&game.board).len() > MOST_HOLES => Err(Limit::Size),
        Method::Auto | Method::Packed => packed::solve(game, budget),
        _ => plain::solve(game, method, spread, footprint(&game.board), budget),
    };
    outcome(game, found, Proof::Exhausted)
}

/// Purpose: finds captures that win `game`, or proves that there are none, as far as `budget` allows.
///
/// Contract: `solve_chess : chess::Game, Method, Budget -> Outcome<Capture>`
///
/// ```
/// # use pegs::chess::{Game, Variant, sketch};
/// # use pegs::fast::{Budget, Method, Outcome, solve_chess};
/// let game = Game::new(sketch("RPP"), Variant::Standard);
/// let outcome = solve_chess(&game, Method::Auto, &Budget::default());
/// assert!(matches!(outcome, Outcome::Solved(captures) if captures.len() == 2));
/// ```
pub fn solve_chess(game: &chess::Game, method: Method, budget: &Budget) -> Outcome<Capture> {
    let found = plain::solve(game, method, loneliness, footprint(&game.board), budget);
    outcome(game, found, Proof::Exhausted)
}

/// Purpose: finds how many lists of moves win `game`, as far as `budget` allows.
///
/// Contract: `count : peg::Game, Method, Budget -> Result<number, Limit>`
///
/// ```
/// # use pegs::fast::{Budget, Method, count};
/// # use pegs::peg::{Game, Jumps, triangle};
/// let game = Game::new(triangle(5), Jumps::Triangular);
/// assert_eq!(count(&game, Method::Auto, &Budget::default()), Ok(14_880));
/// ```
pub fn count(game: &peg::Game, method: Method, budget: &Budget) -> Result<u128, Limit> {
    match method {
        _ if coloured(game, method, budget).is_some() => Ok(0),
        _ if holes_of(&game.board).len() > MOST_HOLES => Err(Limit::Size),
        Method::Auto | Method::Packed => packed::count(game, budget),
        _ => plain::count(game, method, footprint(&game.board), budget),
    }
}

/// Purpose: finds how many lists of captures win `game`, as far as `budget` allows.
///
/// Contract: `count_chess : chess::Game, Method, Budget -> Result<number, Limit>`
///
/// ```
/// # use pegs::chess::{Game, Variant, sketch};
/// # use pegs::fast::{Budget, Method, count_chess};
/// let game = Game::new(sketch("R.R"), Variant::Standard);
/// assert_eq!(count_chess(&game, Method::Auto, &Budget::default()), Ok(2));
/// ```
pub fn count_chess(game: &chess::Game, method: Method, budget: &Budget) -> Result<u128, Limit> {
    plain::count(game, method, footprint(&game.board), budget)
}

/// Purpose: lists up to `most` other first holes from which `game` can be won, if its board is full
/// but for one hole. Each was solved by a short search, so a hard start may be missing.
///
/// Contract: `working_starts : peg::Game, number, Budget -> (listof Posn)`
///
/// ```
/// # use pegs::fast::{Budget, working_starts};
/// # use pegs::{grid::posn, peg::{Game, Jumps, sketch}};
/// let corner = Game::new(sketch("x/oo/ooo/oooo"), Jumps::Triangular);
/// assert_eq!(working_starts(&corner, 2, &Budget::default()), [posn(2, 1), posn(2, 2)]);
/// ```
pub fn working_starts(game: &peg::Game, most: usize, budget: &Budget) -> Vec<Posn> {
    let works = |other: &peg::Game| {
        other != game
            && matches!(solve(other, Method::Auto, &budget.trial(200_000)), Outcome::Solved(_))
    };
    let starts = first_holes(game).take(MOST_HOLES).take_while(|_| budget.spend(0, 0).is_ok());
    starts.filter(|(_, other)| works(other)).map(|(hole, _)| hole).take(most).collect()
}

/// Purpose: lists each hole of `game` with the game that starts there, if just one hole is empty.
///
/// Contract: `first_holes : peg::Game -> (listof (Posn, peg::Game))`
pub fn first_holes(game: &peg::Game) -> impl Iterator<Item = (Posn, peg::Game)> {
    let is_start = empty_holes(&game.board).len() == 1;
    let holes = holes_of(&game.board).into_iter().filter(move |_| is_start);
    holes.filter_map(|at| Some((at, peg::Game { board: with_hole(&game.board, at)?, ..*game })))
}

/// Purpose: proves from the colours that `game` cannot be won, if they show it and `method` looks.
///
/// Contract: `coloured : peg::Game, Method, Budget -> Proof or false`
fn coloured(game: &peg::Game, method: Method, budget: &Budget) -> Option<Proof> {
    if matches!(method, Method::Backtrack | Method::Memo) {
        return None;
    }
    budget.report("position class", None);
    ruled_out(game)
}

/// Purpose: turns what a search `found` on `puzzle` into an outcome. If it found that there is no
/// solution, the reason is `proof`, unless the plainer one holds that nothing can move.
///
/// Contract: `outcome : P, Result<Option<Vec<Move>>, Limit>, Proof -> Outcome<Move>`
fn outcome<P: Puzzle>(
    puzzle: &P,
    found: Result<Option<Vec<P::Move>>, Limit>,
    proof: Proof,
) -> Outcome<P::Move> {
    match found {
        Ok(Some(moves)) => Outcome::Solved(moves),
        Ok(None) if puzzle.moves().is_empty() => Outcome::Unsolvable(Proof::Stuck),
        Ok(None) => Outcome::Unsolvable(proof),
        Err(limit) => Outcome::Undecided(limit),
    }
}
