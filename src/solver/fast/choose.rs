//! Which method runs on which board.

use super::budget::Budget;
use super::class::ruled_out;
use super::method::{Method, Rung};
use super::outcome::{Limit, MOST_HOLES, Outcome, Proof};
use super::plain::{count_plain, footprint, solve_plain};
use super::tidy::{loneliness, spread};
use super::{packed, triangle};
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
    if !matches!(method, Method::Backtrack | Method::Memo) {
        budget.report(Rung::PositionClass, None);
        if let Some(proof) = ruled_out(game) {
            return outcome(game, Ok(None), proof);
        }
    }
    let found = match method {
        Method::Auto if let Some(start) = triangle::Start::of(game) => start.construct(budget),
        _ if holes_of(&game.board).len() > MOST_HOLES => Err(Limit::Size),
        Method::Auto | Method::Packed => packed::solve(game, budget),
        _ => solve_plain(game, method, spread, footprint(&game.board), budget),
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
    let found = solve_plain(game, method, loneliness, footprint(&game.board), budget);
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
    if !matches!(method, Method::Backtrack | Method::Memo) && ruled_out(game).is_some() {
        budget.report(Rung::PositionClass, None);
        return Ok(0);
    }
    match method {
        _ if holes_of(&game.board).len() > MOST_HOLES => Err(Limit::Size),
        Method::Auto | Method::Packed => packed::count(game, budget),
        _ => count_plain(game, method, footprint(&game.board), budget),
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
    count_plain(game, method, footprint(&game.board), budget)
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
    let [tried] = empty_holes(&game.board)[..] else { return Vec::new() };
    let works = |&hole: &Posn| {
        with_hole(&game.board, hole).is_some_and(|board| {
            let outcome =
                solve(&peg::Game { board, ..*game }, Method::Auto, &budget.trial(200_000));
            matches!(outcome, Outcome::Solved(_))
        })
    };
    let others = holes_of(&game.board).into_iter().filter(|&hole| hole != tried).take(MOST_HOLES);
    others.take_while(|_| budget.spend(0, 0).is_ok()).filter(works).take(most).collect()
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
