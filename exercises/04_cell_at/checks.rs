//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use cell_at::{Strip, cell_at, strip_at}; // Keep the names in lib.rs.
use pegs::grid::{Posn, posn};
use pegs::peg::{self, Board, Cell, Jumps, sketch};
use support::check::{Checks, Verdict, picture, same, trying};

/// A lookup is the name of one of your functions, and a way to call it.
type Lookup = (&'static str, fn(&Board, Posn) -> Cell);

/// The lookup in a list of lists.
const LISTS: Lookup = ("cell_at", cell_at);

/// The lookup in one long list.
const STRIP: Lookup = ("strip_at", |board, at| {
    strip_at(&Strip { width: board[0].len() as i32, cells: board.concat() }, at)
});

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("cell_at counts from 1, and takes the row first", || looks_up(LISTS, 0, 0))
        .rule("cell_at finds wood above and below the board", || looks_up(LISTS, 2, 0))
        .rule("cell_at finds wood to the left and the right", || beside(LISTS))
        .rule("strip_at finds each cell of the board", || looks_up(STRIP, 0, 0))
        .rule("strip_at finds wood above and below the board", || looks_up(STRIP, 2, 0))
        .rule("in a strip, the end of a row does not lead into the next", || beside(STRIP))
        .run()
}

/// Purpose: checks `lookup` beyond the ends of the rows, and only then beyond the corners.
///
/// Contract: `beside : Lookup -> Verdict`
fn beside(lookup: Lookup) -> Verdict {
    looks_up(lookup, 0, 2)?;
    looks_up(lookup, 2, 2)
}

/// Purpose: checks `lookup` all over some boards, and so many `rows` and `columns` beyond them.
///
/// Contract: `looks_up : Lookup, number, number -> Verdict`
fn looks_up(lookup: Lookup, rows: i32, columns: i32) -> Verdict {
    let (name, function) = lookup;
    for board in ["oxo/xo=", "o=/xo/ox/xx", "o"].map(sketch) {
        for row in 1 - rows..=board.len() as i32 + rows {
            for column in 1 - columns..=board[0].len() as i32 + columns {
                let at = posn(row, column);
                let picture = picture(&board, Jumps::Orthogonal, &[at]);
                trying(format!(
                    "{name}, for row {row} and column {column} of this board:\n{picture}"
                ));
                same(function(&board, at), peg::cell_at(&board, at))?;
            }
        }
    }
    Ok(())
}
