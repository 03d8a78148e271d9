//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use pegs::grid::{Posn, posn};
use pegs::peg::Jumps::Orthogonal;
use pegs::peg::{self, holes_of, with_hole};
use support::check::{Checks, Verdict, picture, same_board, trying};
use triangle::{full_triangle, triangle}; // Keep the names in lib.rs.

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("row n of a full triangle has n pegs, and then wood", || {
            for rows in 1..=8 {
                trying(format!("full_triangle({rows})"));
                same_board(&full_triangle(rows), &peg::full_triangle(rows), Orthogonal)?;
            }
            Ok(())
        })
        .rule("any one hole can be the empty one", || {
            for rows in 1..=6 {
                for hole in holes_of(&peg::full_triangle(rows)) {
                    starts(rows, hole)?;
                }
            }
            Ok(())
        })
        .rule("there is no hole in the wood", || {
            starts(3, posn(2, 3))?;
            starts(5, posn(1, 2))
        })
        .rule("there is no hole beyond the edge", || {
            starts(3, posn(4, 1))?;
            starts(3, posn(3, 4))?;
            starts(3, posn(0, 0))?;
            starts(3, posn(2, 0))?;
            starts(3, posn(-1, 1))
        })
        .run()
}

/// Purpose: checks what `triangle` gives for `rows` and `hole`.
///
/// Contract: `starts : number, Posn -> Verdict`
fn starts(rows: usize, hole: Posn) -> Verdict {
    trying(format!("triangle({rows}, posn({}, {}))", hole.row, hole.column));
    match (triangle(rows, hole), with_hole(&peg::full_triangle(rows), hole)) {
        (Some(given), Some(expected)) => same_board(&given, &expected, Orthogonal),
        (None, None) => Ok(()),
        (None, Some(_)) => Err(format!("Yours gave None, but this triangle has a hole at {hole}.")),
        (Some(given), None) => Err(format!(
            "This triangle has no hole at {hole}, so the answer is None. Yours gave:\n{}",
            picture(&given, Orthogonal, &[hole])
        )),
    }
}
