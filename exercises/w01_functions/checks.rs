//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use functions::{distance, has_row, pegs_at_start}; // Keep the names in lib.rs.
use support::check::{Checks, same, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("pegs_at_start: every hole but one has a peg", || {
            for (rows, expected) in [(5, 14), (4, 9), (1, 0)] {
                trying(format!("pegs_at_start({rows})"));
                same(pegs_at_start(rows), expected)?;
            }
            Ok(())
        })
        .rule("has_row: the rows go from 1 to the last", || {
            for (rows, row, expected) in
                [(5, 3, true), (5, 6, false), (5, 5, true), (5, 1, true), (7, 6, true)]
            {
                trying(format!("has_row({rows}, {row})"));
                same(has_row(rows, row), expected)?;
            }
            Ok(())
        })
        .rule("has_row: there is no row above the top", || {
            for row in [0, -1] {
                trying(format!("has_row(5, {row})"));
                same(has_row(5, row), false)?;
            }
            Ok(())
        })
        .rule("distance: either row may come first", || {
            for (one, other, expected) in [(5, 2, 3), (4, 4, 0), (2, 5, 3), (1, 8, 7)] {
                trying(format!("distance({one}, {other})"));
                same(distance(one, other), expected)?;
            }
            Ok(())
        })
        .run()
}
