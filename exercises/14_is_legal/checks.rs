//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use is_legal::is_legal; // Keep the names in lib.rs.
use pegs::grid::{positions, posn};
use pegs::peg::{Jumps, Move, jump, sketch, why_illegal};
use support::check::{Checks, Verdict, ensure, picture_of_move, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("a peg may jump over a peg into an empty hole", || {
            judges("o/oo/oox", jump((3, 1), (3, 3)))?;
            judges("o/oo/oox", jump((1, 1), (3, 3)))?;
            judges("x/oo/ooo", jump((3, 1), (1, 1)))
        })
        .rule("there must be a peg to move, and one to jump over", || {
            judges("o/oo/xox", jump((3, 1), (3, 3)))?;
            judges("o/oo/oxx", jump((3, 1), (3, 3)))
        })
        .rule("a peg lands only in an empty hole", || {
            judges("x/oo/ooo", jump((3, 1), (3, 3)))?;
            judges("x/oo/ooo", jump((2, 1), (2, 3)))?;
            judges("x/oo/ooo", jump((2, 2), (2, 0)))
        })
        .rule("a jump is two steps along a line of the triangle", || {
            judges("o/oo/oox/oooo/ooooo", jump((5, 1), (3, 3)))?;
            judges("x/oo/ooo/oooo/ooooo", jump((5, 1), (1, 1)))?;
            judges("o/oo/oox", Move { from: posn(3, 1), over: posn(2, 1), to: posn(3, 3) })
        })
        .rule("every move on a five-row board is judged rightly", || {
            let drawing = "x/oo/oox/xooo/oxoox";
            let places = positions(&sketch(drawing), |_| true);
            for from in &places {
                for to in &places {
                    judges(drawing, jump((from.row, from.column), (to.row, to.column)))?;
                }
            }
            Ok(())
        })
        .run()
}

/// Purpose: checks that `is_legal` says of `attempt` on the board `drawing` what the rules say.
///
/// Contract: `judges : string, Move -> Verdict`
fn judges(drawing: &str, attempt: Move) -> Verdict {
    let board = sketch(drawing);
    let picture = picture_of_move(&board, Jumps::Triangular, attempt);
    trying(format!("is_legal, for {attempt} on this board:\n{picture}"));
    let given = is_legal(&board, attempt);
    match why_illegal(&board, Jumps::Triangular, attempt) {
        Some(why) => ensure(!given, format!("Yours gave true, but {why}.")),
        None => ensure(given, "Yours gave false, but this move breaks no rule."),
    }
}
