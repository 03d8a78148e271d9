//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use is_solution::is_solution; // Keep the names in lib.rs.
use pegs::peg::{Game, Jumps, Move, jump, sketch, solitaire};
use support::check::{Checks, Verdict, ensure, peg_solution, picture, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    let (down, along) = (jump((1, 1), (3, 1)), jump((3, 1), (3, 3)));
    Checks::new()
        .rule("the empty list solves a board with one peg, and no other", || {
            judges("x/xo/xxx", &[])?;
            judges("o/xx/oxx", &[])?;
            judges("x/xx/xxx", &[])
        })
        .rule("each move is made on the board that the last one left", move || {
            judges("o/ox/xxx", &[down])?;
            judges("o/ox/xox", &[down, along])
        })
        .rule("stopping early is no solution", move || judges("o/ox/xox", &[down]))
        .rule("an illegal move makes a list wrong, even if one peg is left", move || {
            judges("o/ox/xox", &[along, down])?;
            judges("x/xx/xxo/xoxx/xxxxx", &[jump((3, 3), (5, 1))])?;
            judges("o/ox/xox", &[down, Move { to: down.from, ..along }])
        })
        .rule("playing on after the win is no solution", move || judges("o/ox/xxx", &[down, along]))
        .rule("a whole game is accepted, but not backwards", || {
            let drawing = "o/ox/ooo/oooo";
            let mut moves = solitaire(&sketch(drawing), Jumps::Triangular).unwrap_or_default();
            judges(drawing, &moves)?;
            moves.reverse();
            judges(drawing, &moves)
        })
        .run()
}

/// Purpose: checks that `is_solution` says of `moves` on the board `drawing` what a replay shows.
///
/// Contract: `judges : string, (listof Move) -> Verdict`
fn judges(drawing: &str, moves: &[Move]) -> Verdict {
    let game = Game::new(sketch(drawing), Jumps::Triangular);
    let listed: Vec<String> = moves.iter().map(Move::to_string).collect();
    let picture = picture(&game.board, game.jumps, &[]);
    trying(format!("is_solution, for [{}] on this board:\n{picture}", listed.join("; ")));
    let given = is_solution(&game.board, moves);
    match peg_solution(&game, Some(moves.to_vec()), true) {
        Ok(()) => ensure(given, "Yours gave false, but every move is legal, and one peg is left."),
        Err(why) => {
            ensure(!given, format!("Yours gave true.\n{}", why.replace("Your list", "This list")))
        }
    }
}
