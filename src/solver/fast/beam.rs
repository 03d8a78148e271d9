//! Beam search on plain boards: play all games at once, but keep only the tidiest few.
//! Tidiness is a guess at which boards are nearer to a win, and a lower number is tidier.

use std::collections::HashSet;

use super::{Limit, Outcome, Proof};
use crate::chess;
use crate::grid::Posn;
use crate::peg::{self, Jumps, pegs};
use crate::search::Puzzle;

/// The widest beam worth trying on plain boards. Past it, a complete search takes over.
const WIDEST: usize = 1024;

/// A trail is a puzzle, with the moves that led to it from the start.
type Trail<P> = (P, Vec<<P as Puzzle>::Move>);

/// Purpose: runs beams on `start`, each twice as wide as the last, until one of them is conclusive.
///
/// Contract: `widening : P, (P -> number) -> Outcome<Move>`
pub(super) fn widening<P: Puzzle>(start: &P, untidiness: impl Fn(&P) -> i64) -> Outcome<P::Move> {
    let mut width = 8;
    while width <= WIDEST {
        match beam(start, width, &untidiness) {
            Outcome::Undecided(_) => width *= 2,
            conclusive => return conclusive,
        }
    }
    Outcome::Undecided(Limit::Memory)
}

/// Purpose: looks for moves that win `start`, keeping only `width` puzzles of each generation.
///
/// Contract: `beam : P, number, (P -> number) -> Outcome<Move>`
///
/// Recipe: generative
///
/// Termination: each generation is one move later than the last, and no game lasts for ever.
fn beam<P: Puzzle>(start: &P, width: usize, untidiness: impl Fn(&P) -> i64) -> Outcome<P::Move> {
    let mut generation: Vec<Trail<P>> = vec![(start.clone(), Vec::new())];
    let mut outcome = Outcome::Unsolvable(Proof::Exhausted);
    while !generation.is_empty() {
        if let Some((_, moves)) = generation.iter().find(|(puzzle, _)| puzzle.is_won()) {
            return Outcome::Solved(moves.clone());
        }
        generation = tidiest_children(&generation, width + 1, &untidiness);
        if generation.len() > width {
            generation.truncate(width);
            outcome = Outcome::Undecided(Limit::Memory);
        }
    }
    outcome
}

/// Purpose: lists up to `most` different puzzles that are one move after `parents`, tidiest first.
///
/// Contract: `tidiest_children : (listof Trail), number, (P -> number) -> (listof Trail)`
fn tidiest_children<P: Puzzle>(
    parents: &[Trail<P>],
    most: usize,
    untidiness: impl Fn(&P) -> i64,
) -> Vec<Trail<P>> {
    let mut options = Vec::new();
    for (puzzle, moves) in parents {
        for next in puzzle.moves() {
            options.push((untidiness(&puzzle.after(next)), puzzle, moves, next));
        }
    }
    options.sort_by_key(|&(score, ..)| score);
    let mut seen = HashSet::new();
    let trails = options.into_iter().filter_map(|(_, puzzle, moves, next)| {
        let child = puzzle.after(next);
        seen.insert(child.clone()).then(|| (child, [moves.as_slice(), &[next]].concat()))
    });
    trails.take(most).collect()
}

/// Purpose: measures how widely the pegs of `game` are scattered, about the finishing hole if there
/// is one, and otherwise about their own centre.
///
/// Contract: `spread : peg::Game -> number`
///
/// Only boards with equally many pegs are ever compared, so there is no need to divide by it.
pub(super) fn spread(game: &peg::Game) -> i64 {
    let pegs = pegs(&game.board);
    let from = |centre: Posn, at: Posn| {
        squared_length(game.jumps, (at.row - centre.row).into(), (at.column - centre.column).into())
    };
    match game.finish {
        Some(finish) => pegs.iter().map(|&at| from(finish, at)).sum(),
        None => {
            // This is the sum of the squared distances between all pairs of pegs, found in one pass.
            let rows = pegs.iter().map(|at| i64::from(at.row)).sum();
            let columns = pegs.iter().map(|at| i64::from(at.column)).sum();
            let squares: i64 = pegs.iter().map(|&at| from(Posn { row: 0, column: 0 }, at)).sum();
            pegs.len() as i64 * squares - squared_length(game.jumps, rows, columns)
        }
    }
}

/// Purpose: gives the square of the distance that `down` rows and `right` columns cover on the real
/// board. On a triangle, one step down and one to the right is a single step.
///
/// Contract: `squared_length : Jumps, number, number -> number`
fn squared_length(jumps: Jumps, down: i64, right: i64) -> i64 {
    let slant = if jumps == Jumps::Triangular { down * right } else { 0 };
    down * down + right * right - slant
}

/// Purpose: measures how cut off the pieces of `game` are: each one that can neither capture nor be
/// captured counts heavily against it, and each possible capture a little in its favour.
///
/// Contract: `loneliness : chess::Game -> number`
pub(super) fn loneliness(game: &chess::Game) -> i64 {
    let captures = game.moves();
    let is_lonely =
        |at: &Posn| captures.iter().all(|capture| capture.from != *at && capture.to != *at);
    let lonely = chess::pieces(&game.board).into_iter().filter(is_lonely).count();
    8 * lonely as i64 - captures.len() as i64
}
