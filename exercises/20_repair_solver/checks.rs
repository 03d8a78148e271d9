//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use pegs::peg::{
    self, Game, Jumps, holes_of, jump, make_move, sketch, sketch_of, triangle, with_hole,
};
use repair_solver::{extend, solitaire}; // Keep the names in lib.rs.
use support::check::{Checks, Verdict, peg_solution, picture, picture_of_move, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("the trivial boards are answered", || {
            solves("o/xx/xxx")?;
            solves("o/xx/oxx")
        })
        .rule("a board that can be won is not given up", || solves("x/xx/xxx/ooxo"))
        .rule("the answer holds only the moves of the winning game", || {
            solves("x/xx/xxx/xxxx/oxoox")?;
            solves("x/xx/xxx/xxxx/xooxo")
        })
        .rule("extend begins its answer with the moves so far", keeps_the_past)
        .rule("every start on four rows is won or refused", || {
            let board = triangle(4);
            let mut starts = holes_of(&board).into_iter().filter_map(|at| with_hole(&board, at));
            starts.try_for_each(|start| solves(&sketch_of(&start)))
        })
        .run()
}

/// Purpose: checks that `solitaire` wins the board `drawing`, if that can be done.
///
/// Contract: `solves : string -> Verdict`
fn solves(drawing: &str) -> Verdict {
    let game = Game::new(sketch(drawing), Jumps::Triangular);
    trying(format!("solitaire(&sketch({drawing:?})):\n{}", picture(&game.board, game.jumps, &[])));
    let solvable = peg::solitaire(&game.board, game.jumps).is_some();
    peg_solution(&game, solitaire(&game.board), solvable)
}

/// Purpose: checks that `extend`, called after one move, gives a solution of the whole game.
///
/// Contract: `keeps_the_past : -> Verdict`
fn keeps_the_past() -> Verdict {
    let (game, first) = (Game::new(sketch("o/ox/xox"), Jumps::Triangular), jump((1, 1), (3, 1)));
    let picture = picture_of_move(&game.board, game.jumps, first);
    trying(format!("extend, once {first} has been made on this board:\n{picture}"));
    peg_solution(&game, extend(&make_move(&game.board, first), &[first]), true)
}
