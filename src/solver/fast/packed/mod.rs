//! Searches on positions that are packed into bits. Nothing packed ever leaves this module.
//!
//! Read the files in the order in which they are listed here.

mod bits;

mod layout;

mod symmetry;

mod score;

mod beam;

mod pagoda;

mod layer;

mod meet;

use super::class::winning_finishes;
use super::{Budget, Limit};
use crate::grid::Posn;
use crate::peg::{Board, Game, Jumps, Move, holes_of, pegs};
use beam::Beam;
use layout::Layout;

/// Beams start 2 to this power wide.
const NARROWEST: u32 = 2;

/// If a beam 2 to this power wide fails, there is probably no solution, so a proof is tried next.
const DOUBTFUL: u32 = 12;

/// A beam 2 to this power wide is the last to be tried, if memory has not run out long before.
const WIDEST: u32 = 28;

/// Purpose: finds moves that win `game`, or finds that there are none.
///
/// Contract: `solve : Game, Budget -> Result<Option<Vec<Move>>, Limit>`
///
/// Requires: the board has at most 256 holes.
pub(super) fn solve(game: &Game, budget: &Budget) -> Result<Option<Vec<Move>>, Limit> {
    match holes_of(&game.board).len() {
        0..=64 => settle::<1>(game, budget),
        65..=128 => settle::<2>(game, budget),
        _ => settle::<4>(game, budget),
    }
}

/// Purpose: finds how many lists of moves win `game`.
///
/// Contract: `count : Game, Budget -> Result<number, Limit>`
///
/// Requires: the board has at most 256 holes.
pub(super) fn count(game: &Game, budget: &Budget) -> Result<u128, Limit> {
    match holes_of(&game.board).len() {
        0..=64 => meet::count(&Layout::<1>::new(&game.board, game.jumps), game, budget),
        65..=128 => meet::count(&Layout::<2>::new(&game.board, game.jumps), game, budget),
        _ => meet::count(&Layout::<4>::new(&game.board, game.jumps), game, budget),
    }
}

/// Purpose: finds triangular jumps that leave pegs on `board` at exactly `goal`, if any do.
///
/// Contract: `reach : Board, (listof Posn), Budget -> Result<Option<Vec<Move>>, Limit>`
///
/// Requires: `board` has at most 64 holes.
pub(super) fn reach(
    board: &Board,
    goal: &[Posn],
    budget: &Budget,
) -> Result<Option<Vec<Move>>, Limit> {
    let layout = Layout::<1>::new(board, Jumps::Triangular);
    Beam::new(&layout, &pegs(board), Some(goal), goal).widening(NARROWEST..=WIDEST, budget)
}

/// Purpose: decides `game` on positions of `N` words: by narrow beams, or else by counting no
/// solutions, or else by ever wider beams.
///
/// Contract: `settle : Game, Budget -> Result<Option<Vec<Move>>, Limit>`
fn settle<const N: usize>(game: &Game, budget: &Budget) -> Result<Option<Vec<Move>>, Limit> {
    let layout = Layout::<N>::new(&game.board, game.jumps);
    if game.finish.is_some_and(|at| layout.number(at).is_none()) {
        return Ok(None);
    }
    let (start, finishes) = (pegs(&game.board), winning_finishes(game));
    let goal = game.finish.as_ref().map(std::slice::from_ref);
    let beam = Beam::new(&layout, &start, goal, &finishes);
    let narrow = beam.widening(NARROWEST..=DOUBTFUL, budget);
    if narrow != Err(Limit::Memory) {
        return narrow;
    }
    let wide = || beam.widening(DOUBTFUL + 1..=WIDEST, budget);
    match meet::count(&layout, game, budget) {
        Ok(0) => Ok(None),
        // More time would only widen a beam that has failed, and could never bring a proof.
        Err(Limit::Memory) => wide().map_err(|_| Limit::Memory),
        _ => wide(),
    }
}
