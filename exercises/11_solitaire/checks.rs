//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use pegs::grid::{Posn, posn};
use pegs::peg::{Game, Jumps, holes_of, sketch};
use pegs::search::backtrack;
use solitaire::solitaire; // Keep the names in lib.rs.
use support::check::{Checks, Verdict, peg_solution, picture, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("one peg in the finishing hole needs no moves", || solves("x/xo/xxx", posn(2, 2)))
        .rule("one peg anywhere else has lost", || solves("x/xo/xxx", posn(1, 1)))
        .rule("several pegs and no move is a loss", || solves("o/xx/oxx", posn(1, 1)))
        .rule("the moves are listed in the order of play", || {
            solves("o/ox/xxx", posn(3, 1))?;
            solves("o/ox/xox", posn(3, 3))
        })
        .rule("when one move fails, the next is tried", || {
            solves("x/xx/xxx/xoox", posn(4, 1))?;
            solves("x/xx/xxx/xoox", posn(4, 4))
        })
        .rule("every finish of two larger games is found or refused", || {
            for drawing in ["o/ox/ooo/oooo", "x/xx/oxo/ooox/xooxo"] {
                for finish in holes_of(&sketch(drawing)) {
                    solves(drawing, finish)?;
                }
            }
            Ok(())
        })
        .run()
}

/// Purpose: checks that `solitaire` wins the board `drawing` at `finish`, if that can be done.
///
/// Contract: `solves : string, Posn -> Verdict`
fn solves(drawing: &str, finish: Posn) -> Verdict {
    let game = Game { finish: Some(finish), ..Game::new(sketch(drawing), Jumps::Triangular) };
    let picture = picture(&game.board, game.jumps, &[]);
    trying(format!("solitaire, to finish at {finish} from this board:\n{picture}"));
    peg_solution(&game, solitaire(&game.board, finish), backtrack(&game).is_some())
}
