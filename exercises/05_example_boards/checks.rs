//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use example_boards::{chosen, lost, pictured, played}; // Keep the names in lib.rs.
use pegs::peg::Jumps::Triangular;
use pegs::peg::{full_triangle, holes_of, jump, legal_moves, make_move, pegs_left, sketch};
use support::check::{Checks, Verdict, ensure, picture, picture_of_move, same_board, trying};

/// The board in the picture.
const PICTURE: &str = "o/xo/oox/oxoo/xooxo";

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("pictured is the picture, pushed left and filled out with wood", || {
            same_board(&pictured(), &sketch(PICTURE), Triangular)
        })
        .rule("chosen goes up and to the right on the real board", goes_up_and_right)
        .rule("played differs from the picture in the move's three cells", || {
            let expected = make_move(&sketch(PICTURE), jump((5, 3), (3, 3)));
            same_board(&played(), &expected, Triangular)
        })
        .rule("lost is a triangle of three rows, with pegs left but no move", is_lost)
        .run()
}

/// Purpose: checks that `chosen` is the move that its purpose describes.
///
/// Contract: `goes_up_and_right : -> Verdict`
fn goes_up_and_right() -> Verdict {
    let yours = chosen();
    trying(format!(
        "Your move is {yours}:\n{}",
        picture_of_move(&sketch(PICTURE), Triangular, yours)
    ));
    ensure(
        yours == jump((5, 3), (3, 3)),
        "The peg at 5,3 should go up and to the right in this drawing, over its neighbour.\n\
         Find those holes, and count along each one's row to get its column.",
    )
}

/// Purpose: checks that `lost` is a finished game that was not won.
///
/// Contract: `is_lost : -> Verdict`
fn is_lost() -> Verdict {
    let board = lost();
    trying(format!(
        "Your board, as it is stored:\n{}",
        picture(&board, pegs::peg::Jumps::Orthogonal, &[])
    ));
    let is_square = board.len() == 3 && board.iter().all(|row| row.len() == 3);
    ensure(
        is_square && holes_of(&board) == holes_of(&full_triangle(3)),
        "It should have three rows of three cells: one, two and three holes, and then wood.",
    )?;
    ensure(pegs_left(&board) > 1, "A game ends in a loss with at least two pegs on the board.")?;
    match legal_moves(&board, Triangular).first() {
        Some(open) => Err(format!("The game is not over, as a peg can jump: {open}.")),
        None => Ok(()),
    }
}
