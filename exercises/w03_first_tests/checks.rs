//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use first_tests::score; // Keep the names in lib.rs.
use support::check::{Checks, same, trying};
use support::steps;

/// The calls on both sides of each boundary.
const CALLS: [&str; 4] = ["score(1)", "score(2)", "score(3)", "score(4)"];

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("three tests try both sides of each boundary", || steps::tests(&CALLS))
        .rule("score does what its purpose says", || {
            // The student's own tests should be the first to show the fault.
            steps::tests(&CALLS)?;
            for (pegs, expected) in [(1, 10), (2, 5), (3, 5), (4, 0), (9, 0)] {
                trying(format!("score({pegs})"));
                same(score(pegs), expected)?;
            }
            Ok(())
        })
        .run()
}
