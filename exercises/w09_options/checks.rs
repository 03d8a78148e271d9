//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use options::{after_hole, first_hole, symbol_at}; // Keep the names in lib.rs.
use support::check::{Checks, same, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("symbol_at: there is nothing after the last place", || {
            for (drawing, place, expected) in
                [("ox", 0, Some('o')), ("ox", 1, Some('x')), ("ox", 2, None), ("", 0, None)]
            {
                let row = symbols(drawing);
                trying(format!("symbol_at(&{row:?}, {place})"));
                same(symbol_at(&row, place), expected)?;
            }
            Ok(())
        })
        .rule("first_hole: it finds the first, or says that there is none", || {
            for (drawing, expected) in
                [("xo", Some(0)), ("ooxx", Some(2)), ("o=", None), ("", None)]
            {
                let row = symbols(drawing);
                trying(format!("first_hole(&{row:?})"));
                same(first_hole(&row), expected)?;
            }
            Ok(())
        })
        .rule("after_hole: either step may have no answer", || {
            for (drawing, expected) in
                [("ox=", Some('=')), ("xox", Some('o')), ("oo", None), ("ox", None)]
            {
                let row = symbols(drawing);
                trying(format!("after_hole(&{row:?})"));
                same(after_hole(&row), expected)?;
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
