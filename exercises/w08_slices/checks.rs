//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use slices::{after_jump, last_of, without_first}; // Keep the names in lib.rs.
use support::check::{Checks, no_loop, same, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("last_of: an empty row gives wood", || {
            for (drawing, expected) in [("ox", 'x'), ("xxo", 'o'), ("o", 'o'), ("", '=')] {
                let row = symbols(drawing);
                trying(format!("last_of(&{row:?})"));
                same(last_of(&row), expected)?;
            }
            Ok(())
        })
        .rule("without_first: the rest stays in order", || {
            for (drawing, expected) in [("ox=", "x="), ("o", ""), ("", "")] {
                let row = symbols(drawing);
                trying(format!("without_first(&{row:?})"));
                same(without_first(&row), symbols(expected))?;
            }
            Ok(())
        })
        .rule("after_jump: only the first three places change", || {
            for (drawing, expected) in [("oox", "xxo"), ("ooxox", "xxoox")] {
                let row = symbols(drawing);
                trying(format!("after_jump(&{row:?})"));
                same(after_jump(&row), symbols(expected))?;
            }
            Ok(())
        })
        .rule("after_jump: without a jump, nothing changes", || {
            for drawing in ["ooo", "oxx", "xox", "oo=", "xoox", "oo", ""] {
                let row = symbols(drawing);
                trying(format!("after_jump(&{row:?})"));
                same(after_jump(&row), row)?;
            }
            Ok(())
        })
        .rule("there is no loop", no_loop)
        .run()
}

/// Purpose: gives the list of the characters of `drawing`.
///
/// Contract: `symbols : string -> (listof char)`
fn symbols(drawing: &str) -> Vec<char> {
    drawing.chars().collect()
}
