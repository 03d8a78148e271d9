//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use cross::legal_moves; // Keep the names in lib.rs.
use pegs::peg::Jumps::{self, All, Orthogonal, Triangular};
use pegs::peg::{self, cross, sketch, sketch_of, why_illegal};
use support::check::{Checks, Verdict, picture, picture_of_move, same_items, trying};

/// A cross on which there is a jump in each of the eight directions.
const PLUS: &str = "==xxx==/==xxx==/xxxoxxx/xxoooxx/xxxoxxx/==xxx==/==xxx==";

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("a triangle is played as before", || {
            finds("o/oo/xox/oooo/ooxoo", Triangular)?;
            finds("o/oo/oox/oooo/xoooo", Triangular)
        })
        .rule("a peg may start from any hole, on a board of any shape", || {
            finds(&sketch_of(&cross()), Orthogonal)?;
            finds("oxxoo/xxxxx", Orthogonal)
        })
        .rule("Orthogonal allows no diagonal", || {
            finds("==xxx==/==xxx==/xxoxxxx/xxxoxxx/xxxxxxx/==xxx==/==xxx==", Orthogonal)?;
            finds(PLUS, Orthogonal)
        })
        .rule("All allows both diagonals", || {
            finds("==xxx==/==xxx==/xxxxxxx/xxxoxxx/xxoxxxx/==xxx==/==xxx==", All)?;
            finds(PLUS, All)
        })
        .rule("no jump cuts a corner of the cross", || {
            finds("==xxx==/==xxx==/xxxxxxx/xxxxxxx/oxxxxxx/==xxx==/==xxx==", All)?;
            finds("==oxx==/==oxx==/xoxxxox/oxxxxxo/xxxxxxo/==xxx==/==xxx==", All)
        })
        .run()
}

/// Purpose: checks what `legal_moves` lists for the board `drawing` under the rule `jumps`.
///
/// Contract: `finds : string, Jumps -> Verdict`
fn finds(drawing: &str, jumps: Jumps) -> Verdict {
    let board = sketch(drawing);
    trying(format!(
        "legal_moves, with Jumps::{jumps:?}, on this board:\n{}",
        picture(&board, jumps, &[])
    ));
    same_items(&legal_moves(&board, jumps), &peg::legal_moves(&board, jumps), |&one| {
        let why = why_illegal(&board, jumps, one);
        let why = why.map_or(String::new(), |why| format!("\nIt is illegal: {why}."));
        format!("{one}.{why}\n{}", picture_of_move(&board, jumps, one))
    })
}
