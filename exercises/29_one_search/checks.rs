//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use one_search::solutions; // Keep the names in lib.rs.
use pegs::chess::{self, Variant};
use pegs::peg::{self, Jumps, holes};
use pegs::search::{Puzzle, count};
use support::check::{
    Checks, Verdict, chess_picture, chess_solution, ensure, peg_solution, picture, trying,
};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("a lost puzzle has no solutions", || on_pegs("o/xx/oxx"))
        .rule("a won puzzle has one solution, with no moves in it", || on_pegs("o/xx/xxx"))
        .rule("a solution's moves are in the order of play", || on_pegs("o/ox/xox"))
        .rule("every solution on a list of lists is found", || {
            on_pegs("x/xx/xxx/xoox")?;
            on_pegs("o/ox/ooo/oooo")
        })
        .rule("every solution on a list of holes is found", || on_holes("x/xx/oxo/ooox/xooxo"))
        .rule("every solution of a chess puzzle is found", || {
            on_chess("B.../.R../..BP/..R.")?;
            on_chess("R..N/..../.Q../B..R")
        })
        .run()
}

/// Purpose: checks `solutions` on the triangle `drawing`, as a list of lists.
///
/// Contract: `on_pegs : string -> Verdict`
fn on_pegs(drawing: &str) -> Verdict {
    let game = peg::Game::new(peg::sketch(drawing), Jumps::Triangular);
    trying(format!("solutions, on this board:\n{}", picture(&game.board, game.jumps, &[])));
    finds_all(&game, |moves| peg_solution(&game, Some(moves), true))
}

/// Purpose: checks `solutions` on the five-row triangle `drawing`, as a list of holes.
///
/// Contract: `on_holes : string -> Verdict`
fn on_holes(drawing: &str) -> Verdict {
    let game = peg::Game::new(peg::sketch(drawing), Jumps::Triangular);
    let board =
        holes::from_plain(&game.board).ok_or("This check needs a triangle of five rows.")?;
    trying(format!("solutions, on this list of holes:\n{}", picture(&game.board, game.jumps, &[])));
    finds_all(&board, |moves| peg_solution(&game, Some(moves), true))
}

/// Purpose: checks `solutions` on the chess puzzle `drawing`.
///
/// Contract: `on_chess : string -> Verdict`
fn on_chess(drawing: &str) -> Verdict {
    let game = chess::Game::new(chess::sketch(drawing), Variant::Standard);
    trying(format!("solutions, on this puzzle:\n{}", chess_picture(&game.board, &[])));
    finds_all(&game, |captures| chess_solution(&game, Some(captures), true))
}

/// Purpose: checks that `solutions` gives as many different lists as win `puzzle`, and that each
/// `wins`.
///
/// Contract: `finds_all : P, ((listof Move) -> Verdict) -> Verdict`
fn finds_all<P: Puzzle>(puzzle: &P, wins: impl Fn(Vec<P::Move>) -> Verdict) -> Verdict {
    let given = solutions(puzzle);
    for (place, moves) in given.iter().enumerate() {
        let number = place + 1;
        wins(moves.clone()).map_err(|why| format!("Your solution {number} is wrong. {why}"))?;
        ensure(
            !given[..place].contains(moves),
            format!("Your solution {number} repeats an earlier one."),
        )?;
    }
    let (yours, all) = (given.len() as u128, count(puzzle).map_err(|error| error.to_string())?);
    ensure(yours == all, format!("The number of solutions is {all}, but yours gave {yours}."))
}
