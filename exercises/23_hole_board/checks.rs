//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use hole_board::{Holes, execute, make_board, mirror}; // Keep the names in lib.rs.
use pegs::grid::{Posn, posn, put};
use pegs::peg::Jumps::Triangular;
use pegs::peg::{Board, Cell, cell_at, empty_holes, full_triangle, legal_moves, make_move, sketch};
use support::check::{Checks, Verdict, ensure, picture, picture_of_move, same_board, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("make_board puts its list in reading order", || {
            makes(&[posn(2, 2)])?;
            makes(&[posn(5, 1), posn(3, 3), posn(3, 2)])?;
            makes(&[])
        })
        .rule("make_board lists no position twice", || makes(&[posn(3, 1), posn(1, 1), posn(3, 1)]))
        .rule("make_board refuses a position off the board", || {
            makes(&[posn(2, 3)])?;
            makes(&[posn(1, 1), posn(6, 1)])
        })
        .rule("a move fills one hole and empties two, and the list stays in order", || {
            executes("x/oo/ooo/oooo/ooooo")?;
            executes("o/oo/xox/oooo/ooxoo")
        })
        .rule("a mirror exchanges left and right, and the list stays in order", || {
            reflects("x/xo/ooo/oxoo/ooooo", "x/ox/ooo/ooxo/ooooo")?;
            reflects("o/oo/xxo/oooo/xoxxo", "o/oo/oxx/oooo/oxxox")
        })
        .run()
}

/// Purpose: checks what `make_board` gives for `places`.
///
/// Contract: `makes : (listof Posn) -> Verdict`
fn makes(places: &[Posn]) -> Verdict {
    trying(format!("make_board, for the list {}", written(places)));
    match (make_board(places), stray(places)) {
        (Some(given), None) => describes(&given, &plain(places)),
        (None, Some(_)) => Ok(()),
        (None, None) => Err("Yours gave None, but no position is off the board.".into()),
        (Some(_), Some(at)) => Err(format!("{at} is off the board, so the answer is None.")),
    }
}

/// Purpose: checks what `execute` gives for each legal move on the board `drawing`.
///
/// Contract: `executes : string -> Verdict`
fn executes(drawing: &str) -> Verdict {
    let board = sketch(drawing);
    for chosen in legal_moves(&board, Triangular) {
        let picture = picture_of_move(&board, Triangular, chosen);
        trying(format!("execute, for {chosen} on this board:\n{picture}"));
        let given = execute(&Holes { empty: empty_holes(&board) }, chosen);
        describes(&given, &make_move(&board, chosen))?;
    }
    Ok(())
}

/// Purpose: checks that `mirror` turns the board `drawing` into the board `image`.
///
/// Contract: `reflects : string, string -> Verdict`
fn reflects(drawing: &str, image: &str) -> Verdict {
    let board = sketch(drawing);
    trying(format!("mirror, on this board:\n{}", picture(&board, Triangular, &[])));
    describes(&mirror(&Holes { empty: empty_holes(&board) }), &sketch(image))
}

/// Purpose: checks that `given` is the board `expected`, and keeps each clause of the invariant.
///
/// Contract: `describes : Holes, Board -> Verdict`
fn describes(given: &Holes, expected: &Board) -> Verdict {
    let list = written(&given.empty);
    if let Some(at) = stray(&given.empty) {
        return Err(format!("Your list is {list}, but {at} is off the board."));
    }
    same_board(&plain(&given.empty), expected, Triangular)?;
    let is_repeated = given.empty.len() > empty_holes(expected).len();
    ensure(!is_repeated, format!("Your list is {list}, which has a position twice."))?;
    ensure(given.empty.is_sorted(), format!("Your list is {list}, which is not in reading order."))
}

/// Purpose: finds the first of `places` that is off the board, if any is.
///
/// Contract: `stray : (listof Posn) -> Posn or false`
fn stray(places: &[Posn]) -> Option<Posn> {
    places.iter().copied().find(|&at| cell_at(&full_triangle(5), at) == Cell::Wood)
}

/// Purpose: gives the list of lists that is empty at `places`.
///
/// Contract: `plain : (listof Posn) -> Board`
fn plain(places: &[Posn]) -> Board {
    let changes: Vec<_> = places.iter().map(|&at| (at, Cell::Hole)).collect();
    put(&full_triangle(5), &changes)
}

/// Purpose: writes `places` on one line.
///
/// Contract: `written : (listof Posn) -> string`
fn written(places: &[Posn]) -> String {
    format!("[{}]", places.iter().map(Posn::to_string).collect::<Vec<_>>().join("; "))
}
