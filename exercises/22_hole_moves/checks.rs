//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use hole_moves::{Holes, has_peg, legal_into, valid_moves}; // Keep the names in lib.rs.
use pegs::grid::{Posn, posn};
use pegs::peg::Jumps::Triangular;
use pegs::peg::{
    Board, Cell, Move, cell_at, empty_holes, holes_of, legal_moves, sketch, why_illegal,
};
use support::check::{Checks, Verdict, picture, picture_of_move, same, same_items, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("a hole has a peg unless it is in the list", || {
            sees("x/oo/oxo", &holes_of(&sketch("o/oo/ooo")))
        })
        .rule("there is no peg off the board, whatever its size", || {
            let places = [posn(0, 1), posn(2, 0), posn(2, 3), posn(4, 1), posn(6, 6), posn(7, 1)];
            sees("x/oo/ooo", &places)?;
            sees("x/oo/ooo/oooo/ooooo/oooooo", &places)
        })
        .rule("a jump into a hole needs two pegs in a line with it", || {
            lands("x/oo/ooo", posn(1, 1))?;
            lands("x/xo/oox", posn(1, 1))
        })
        .rule("a jump can arrive from any of six directions", || {
            lands("o/oo/ooo/oooo/ooxoo/oooooo/ooooooo", posn(5, 3))
        })
        .rule("the moves into every hole are listed", || {
            finds_all("o/oo/oxo/oooo")?;
            finds_all("o/oo/xox/oooo/ooxoo")?;
            finds_all("x/oo/ooo/xoox/xooox/ooxooo")
        })
        .run()
}

/// Purpose: translates the triangle `board` into a list of holes.
///
/// Contract: `listed : Board -> Holes`
fn listed(board: &Board) -> Holes {
    Holes { rows: board.len() as i32, empty: empty_holes(board) }
}

/// Purpose: checks what `has_peg` says of each of `places` on the board `drawing`.
///
/// Contract: `sees : string, (listof Posn) -> Verdict`
fn sees(drawing: &str, places: &[Posn]) -> Verdict {
    let board = sketch(drawing);
    for &at in places {
        trying(format!("has_peg, for {at} on this board:\n{}", picture(&board, Triangular, &[at])));
        same(has_peg(&listed(&board), at), cell_at(&board, at) == Cell::Peg)?;
    }
    Ok(())
}

/// Purpose: checks what `legal_into` lists for `to` on the board `drawing`.
///
/// Contract: `lands : string, Posn -> Verdict`
fn lands(drawing: &str, to: Posn) -> Verdict {
    let board = sketch(drawing);
    trying(format!("legal_into, for {to} on this board:\n{}", picture(&board, Triangular, &[to])));
    let mut expected = legal_moves(&board, Triangular);
    expected.retain(|legal| legal.to == to);
    same_moves(&board, &legal_into(&listed(&board), to), &expected)
}

/// Purpose: checks what `valid_moves` lists for the board `drawing`.
///
/// Contract: `finds_all : string -> Verdict`
fn finds_all(drawing: &str) -> Verdict {
    let board = sketch(drawing);
    trying(format!("valid_moves, on this board:\n{}", picture(&board, Triangular, &[])));
    same_moves(&board, &valid_moves(&listed(&board)), &legal_moves(&board, Triangular))
}

/// Purpose: fails unless `given` is `expected` in some order, and draws the wrong move.
///
/// Contract: `same_moves : Board, (listof Move), (listof Move) -> Verdict`
fn same_moves(board: &Board, given: &[Move], expected: &[Move]) -> Verdict {
    same_items(given, expected, |&one| {
        let why = why_illegal(board, Triangular, one);
        let why = why.map_or(String::new(), |why| format!("\nIt is illegal: {why}."));
        format!("{one}.{why}\n{}", picture_of_move(board, Triangular, one))
    })
}
