//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use loops::{is_full, row_of, sizes}; // Keep the names in lib.rs.
use support::check::{Checks, same, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("row_of: the pegs come first, and wood fills the rest", || {
            for (pegs, width, drawing) in
                [(1, 3, "o=="), (2, 5, "oo==="), (2, 2, "oo"), (0, 1, "=")]
            {
                trying(format!("row_of({pegs}, {width})"));
                same(row_of(pegs, width), symbols(drawing))?;
            }
            Ok(())
        })
        .rule("sizes: there is one number for each size, the last included", || {
            for (rows, expected) in [(2, vec![1, 3]), (5, vec![1, 3, 6, 10, 15]), (0, vec![])] {
                trying(format!("sizes({rows})"));
                same(sizes(rows), expected)?;
            }
            Ok(())
        })
        .rule("is_full: an empty hole counts wherever it is", || {
            for (drawing, expected) in
                [("oo=", true), ("xo", false), ("oox", false), ("oxo", false), ("", true)]
            {
                let row = symbols(drawing);
                trying(format!("is_full(vec!{row:?})"));
                same(is_full(row), expected)?;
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
