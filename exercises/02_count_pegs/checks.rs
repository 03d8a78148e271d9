//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use count_pegs::{count_pegs, count_row}; // Keep the names in lib.rs.
use pegs::peg::Cell::{self, Hole, Peg, Wood};
use pegs::peg::{Jumps, pegs_left, sketch};
use support::check::{Checks, Verdict, picture, same, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("an empty row has no pegs", || row_has(&[], 0))
        .rule("every peg in a row counts", || {
            row_has(&[Peg], 1)?;
            row_has(&[Peg, Peg, Peg], 3)
        })
        .rule("empty holes and wood do not count", || {
            row_has(&[Hole], 0)?;
            row_has(&[Wood], 0)?;
            row_has(&[Hole, Peg, Wood, Peg], 2)
        })
        .rule("a board with no rows has no pegs", || {
            trying("count_pegs(&[])");
            same(count_pegs(&[]), 0)
        })
        .rule("every row of a board counts", || {
            counts("o/ox")?;
            counts("x/ox/xxx/oxoo")?;
            counts("==o==/=oxo=/ooooo")
        })
        .run()
}

/// Purpose: checks that `count_row` finds `expected` pegs among `cells`.
///
/// Contract: `row_has : (listof Cell), number -> Verdict`
fn row_has(cells: &[Cell], expected: usize) -> Verdict {
    trying(format!("count_row(&{cells:?})"));
    same(count_row(cells), expected)
}

/// Purpose: checks that `count_pegs` finds the pegs of the board `drawing`.
///
/// Contract: `counts : string -> Verdict`
fn counts(drawing: &str) -> Verdict {
    let board = sketch(drawing);
    let picture = picture(&board, Jumps::Orthogonal, &[]);
    trying(format!("count_pegs, on this board (o is a peg, x a hole, = wood):\n{picture}"));
    same(count_pegs(&board), pegs_left(&board))
}
