//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use enums::Cell::{Hole, Peg, Wood}; // Keep the names in lib.rs.
use enums::{flipped, is_free, symbol_of}; // Keep the names in lib.rs.
use support::check::{Checks, ensure, same, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("is_free: only an empty hole is free", || {
            for (cell, expected) in [(Hole, true), (Peg, false), (Wood, false)] {
                trying(format!("is_free(Cell::{cell:?})"));
                same(is_free(cell), expected)?;
            }
            Ok(())
        })
        .rule("symbol_of: each cell is drawn as its comment says", || {
            for (cell, expected) in [(Peg, 'o'), (Hole, 'x'), (Wood, '=')] {
                trying(format!("symbol_of(Cell::{cell:?})"));
                same(symbol_of(cell), expected)?;
            }
            Ok(())
        })
        .rule("flipped: pegs and holes change, and wood stays", || {
            for (cell, expected) in [(Peg, "Hole"), (Hole, "Peg"), (Wood, "Wood")] {
                trying(format!("flipped(Cell::{cell:?})"));
                // Names are compared, so that this compiles even if cells can't be.
                let given = format!("{:?}", flipped(cell));
                ensure(given == expected, format!("It should give {expected}, but gave {given}."))?;
            }
            Ok(())
        })
        .run()
}
