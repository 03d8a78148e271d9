//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use chess_sight::in_view; // Keep the names in lib.rs.
use pegs::chess::{sketch, square_name};
use pegs::grid::{Direction, Posn, posn, step};
use support::check::{Checks, Verdict, begun, chess_picture, ensure, same_items, trying};
use support::words::{COMPARE, Sample, compare};

/// What your words are compared with, at the end. Write your own before you read these.
const SAMPLES: [Sample; 1] = [Sample {
    subject: "The termination argument",
    model: "every call is one square nearer to the edge, where the looking stops.",
    flawed: "it stops at the first piece.",
    flaw: "There may be no piece in that direction.",
}];

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("nothing is seen beyond the edge", || sees("R..", posn(1, 1), (0, -1), 0))
        .rule("a piece on the next square is seen", || sees("RN", posn(1, 1), (0, 1), 1))
        .rule("empty squares are seen, as far as the edge", || sees("R...", posn(1, 1), (0, 1), 3))
        .rule("nothing is seen behind a piece", || sees("R.N.B", posn(1, 1), (0, 1), 2))
        .rule("every direction works, on a board of any size", || {
            let board = "P.....N/......./..B..../...Q.RK/......./.P.N.../.......";
            let straight = [((-1, 0), 3), ((0, 1), 2), ((1, 0), 2), ((0, -1), 3)];
            let slanted = [((-1, -1), 1), ((-1, 1), 3), ((1, 1), 3), ((1, -1), 2)];
            for (direction, distance) in [straight, slanted].concat() {
                sees(board, posn(4, 4), direction, distance)?;
            }
            sees("P........R", posn(1, 10), (0, -1), 9)
        })
        .rule(COMPARE, || compare(&SAMPLES, argues))
        .run()
}

/// Purpose: checks that the termination argument has been filled in.
///
/// Contract: `argues : -> Verdict`
fn argues() -> Verdict {
    let is_blank = include_str!("src/lib.rs").contains("Termination: TODO");
    begun(!is_blank, "after `Termination:`, say what gets smaller.")
}

/// Purpose: checks that `in_view` lists `distance` squares in `direction` from `from` on the board
/// `drawing`.
///
/// Contract: `sees : string, Posn, Direction, number -> Verdict`
fn sees(drawing: &str, from: Posn, direction: Direction, distance: i32) -> Verdict {
    let board = sketch(drawing);
    let picture = chess_picture(&board, &[from]);
    trying(format!(
        "in_view, from the marked square in the direction {direction:?} on this board:\n{picture}"
    ));
    let (down, right) = direction;
    let expected: Vec<Posn> = (1..=distance).map(|n| step(from, (n * down, n * right))).collect();
    let given = in_view(&board, from, direction);
    same_items(&given, &expected, |&at| {
        format!("the square {}.\n{}", square_name(&board, at), chess_picture(&board, &[at]))
    })?;
    ensure(given == expected, "Yours has the right squares, but the nearest must come first.")
}
