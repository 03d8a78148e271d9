//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use make_move::{make_move, take_back}; // Keep the names in lib.rs.
use pegs::peg::Jumps::Triangular;
use pegs::peg::{self, Move, jump, legal_moves, sketch};
use support::check::{Checks, Verdict, picture_of_move, same_board, trying};

/// Boards that between them have a move in each of the six directions, and other holes as well.
const BOARDS: [&str; 2] = ["o/oo/xox/oooo/ooxoo", "x/oo/ooo/xoox/xooox"];

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("a move empties two holes, and fills one", || makes("o/oo/oox", jump((1, 1), (3, 3))))
        .rule("the row comes first, and then the column", || {
            makes("o/oo/oox", jump((3, 1), (3, 3)))
        })
        .rule("a move in any direction leaves the other cells alone", || for_every_move(makes))
        .rule("taking a move back restores the board", || {
            undoes("o/oo/oox", jump((1, 1), (3, 3)))?;
            for_every_move(undoes)
        })
        .run()
}

/// Purpose: tries `check` on each legal move of each of the boards.
///
/// Contract: `for_every_move : (string, Move -> Verdict) -> Verdict`
fn for_every_move(check: fn(&str, Move) -> Verdict) -> Verdict {
    for drawing in BOARDS {
        for chosen in legal_moves(&sketch(drawing), Triangular) {
            check(drawing, chosen)?;
        }
    }
    Ok(())
}

/// Purpose: checks what `make_move` gives for `chosen` on the board `drawing`.
///
/// Contract: `makes : string, Move -> Verdict`
fn makes(drawing: &str, chosen: Move) -> Verdict {
    let board = sketch(drawing);
    let picture = picture_of_move(&board, Triangular, chosen);
    trying(format!("make_move, for {chosen} on this board:\n{picture}"));
    let given = make_move(&board, chosen); // Keep `&Board` in lib.rs. Clone it to change it.
    same_board(&given, &peg::make_move(&board, chosen), Triangular)
}

/// Purpose: checks that `take_back` returns to the board `drawing` once `last` has been made.
///
/// Contract: `undoes : string, Move -> Verdict`
fn undoes(drawing: &str, last: Move) -> Verdict {
    let after = peg::make_move(&sketch(drawing), last);
    let picture = picture_of_move(&after, Triangular, last);
    trying(format!("take_back, for {last}, which led to this board:\n{picture}"));
    let given = take_back(&after, last); // Keep `&Board` in lib.rs. Clone it to change it.
    same_board(&given, &sketch(drawing), Triangular)
}
