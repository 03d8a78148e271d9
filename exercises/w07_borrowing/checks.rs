//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use borrowing::{pegs_in, with_peg, with_room}; // Keep the names in lib.rs.
use support::check::{Checks, same, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("pegs_in counts only the pegs", || {
            for (drawing, expected) in [("oxo=", 2), ("x", 0), ("ooo", 3)] {
                let row = symbols(drawing);
                trying(format!("pegs_in(&vec!{row:?})"));
                same(pegs_in(&row), expected)?;
            }
            Ok(())
        })
        .rule("with_peg gives the changed copy", || {
            for (drawing, expected) in [("x", "xo"), ("ox", "oxo"), ("", "o")] {
                let row = symbols(drawing);
                trying(format!("with_peg(&vec!{row:?})"));
                same(with_peg(&row), symbols(expected))?;
            }
            Ok(())
        })
        .rule("with_room still has its row after asking about it", || {
            for (drawing, expected) in [("xo", "xo"), ("oo", "oox")] {
                let row = symbols(drawing);
                trying(format!("with_room(vec!{row:?})"));
                same(with_room(row), symbols(expected))?;
            }
            Ok(())
        })
        .run()
}

/// Purpose: gives the list of the characters of `drawing`.
///
/// Contract: `symbols : string -> (listof char)`
fn symbols(drawing: &str) -> Vec<char> {
    drawing.chars().collect()
}
