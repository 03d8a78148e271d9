//! Guesses at which boards are nearer to a win. A lower number means a tidier board.

use crate::chess;
use crate::grid::Posn;
use crate::peg::{self, Jumps, pegs};
use crate::search::Puzzle;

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
