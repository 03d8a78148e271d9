//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use structs::{Jump, Posn, middle, reversed, step}; // Keep the names in lib.rs.
use support::check::{Checks, same, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("step: a direction is rows first, and then columns", || {
            for (at, direction, expected) in
                [(posn(5, 2), (1, 0), posn(6, 2)), (posn(4, 3), (0, -1), posn(4, 2))]
            {
                trying(format!("step({at:?}, {direction:?})"));
                same(step(at, direction), expected)?;
            }
            Ok(())
        })
        .rule("reversed: the ends change places", || {
            for (from, to) in [(posn(4, 2), posn(2, 2)), (posn(3, 1), posn(5, 3))] {
                let jump = Jump { from, to };
                trying(format!("reversed({jump:?})"));
                same(reversed(jump), Jump { from: to, to: from })?;
            }
            Ok(())
        })
        .rule("middle: it is halfway, in any direction", || {
            for (from, expected, to) in [
                (posn(3, 1), posn(4, 2), posn(5, 3)),
                (posn(5, 4), posn(5, 3), posn(5, 2)),
                (posn(4, 1), posn(3, 1), posn(2, 1)),
            ] {
                let jump = Jump { from, to };
                trying(format!("middle({jump:?})"));
                same(middle(jump), expected)?;
            }
            Ok(())
        })
        .run()
}

/// Purpose: makes the position that has this `row` and `column`.
///
/// Contract: `posn : number, number -> Posn`
fn posn(row: i32, column: i32) -> Posn {
    Posn { row, column }
}
