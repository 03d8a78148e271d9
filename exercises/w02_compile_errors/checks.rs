//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use compile_errors::{after_both, can_play, moves_to_win, row_above}; // Keep the names in lib.rs.
use support::check::{Checks, same, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("moves_to_win gives its answer back", || {
            for (pegs, expected) in [(14, 13), (1, 0)] {
                trying(format!("moves_to_win({pegs})"));
                same(moves_to_win(pegs), expected)?;
            }
            Ok(())
        })
        .rule("can_play is true unless the box is empty", || {
            for (pegs, expected) in [(14, true), (0, false), (1, true)] {
                trying(format!("can_play({pegs})"));
                same(can_play(pegs), expected)?;
            }
            Ok(())
        })
        .rule("row_above may give a row that is off the board", || {
            for (row, steps, expected) in [(5, 2, 3), (1, 2, -1)] {
                trying(format!("row_above({row}, {steps})"));
                same(row_above(row, steps), expected)?;
            }
            Ok(())
        })
        .rule("after_both takes pegs away twice", || {
            for (pegs, each, expected) in [(14, 3, 8), (4, 2, 0)] {
                trying(format!("after_both({pegs}, {each})"));
                same(after_both(pegs, each), expected)?;
            }
            Ok(())
        })
        .run()
}
