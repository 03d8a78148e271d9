//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use closures::{all_fit, count_of, widths}; // Keep the names in lib.rs.
use support::check::{Checks, no_loop, same, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("all_fit: every row must fit", || {
            for (drawings, width, expected) in [
                (vec!["o", "ox"], 2, true),
                (vec!["o", "ox"], 1, false),
                (vec!["oxo", "o"], 2, false),
                (vec![], 0, true),
            ] {
                let rows: Vec<_> = drawings.into_iter().map(symbols).collect();
                trying(format!("all_fit(&{rows:?}, {width})"));
                same(all_fit(&rows, width), expected)?;
            }
            Ok(())
        })
        .rule("widths: there is one number for each row", || {
            for (drawings, expected) in [(vec!["oxo", "", "o"], vec![3, 0, 1]), (vec![], vec![])] {
                let rows: Vec<_> = drawings.into_iter().map(symbols).collect();
                trying(format!("widths(&{rows:?})"));
                same(widths(&rows), expected)?;
            }
            Ok(())
        })
        .rule("count_of: it counts the character that is wanted", || {
            for (wanted, drawing, expected) in [('o', "oxo", 2), ('x', "oxo", 1), ('=', "oxo", 0)] {
                let row = symbols(drawing);
                trying(format!("count_of({wanted:?}, &{row:?})"));
                same(count_of(wanted, &row), expected)?;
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
