//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use legal_moves::{legal_moves, moves_over}; // Keep the names in lib.rs.
use pegs::grid::{Posn, posn};
use pegs::peg::Jumps::Triangular;
use pegs::peg::{self, Board, Move, sketch};
use support::check::{Checks, Verdict, picture, picture_of_move, same_items, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("a peg is jumped from one side, into a hole on the other", || {
            finds_over("o/oo/oox", posn(3, 2))
        })
        .rule("nothing jumps over a corner, or over an empty hole", || {
            finds_over("o/ox/ooo", posn(3, 1))?;
            finds_over("o/ox/oox", posn(2, 2))
        })
        .rule("a peg can be jumped in each of six directions, and no others", || {
            finds_over("o/oo/ooo/oxxo/ooooo", posn(3, 2))?;
            finds_over("o/oo/oxo/xooo/ooxoo", posn(4, 2))?;
            finds_over("o/oo/xox/ooxo/ooooo", posn(4, 2))?;
            finds_over("o/oo/ooo/oooo/oxooo", posn(4, 2))
        })
        .rule("a board that is stuck has no moves", || finds_all("o/oo/oxo/oooo"))
        .rule("every legal move is listed once", || {
            finds_all("o/oo/oox/oooo")?;
            finds_all("o/oo/xox/oooo/ooxoo")?;
            finds_all("x/oo/ooo/xoox/xooox/ooxooo")
        })
        .run()
}

/// Purpose: checks what `moves_over` lists for `over` on the board `drawing`.
///
/// Contract: `finds_over : string, Posn -> Verdict`
fn finds_over(drawing: &str, over: Posn) -> Verdict {
    let board = sketch(drawing);
    trying(format!(
        "moves_over, for {over} on this board:\n{}",
        picture(&board, Triangular, &[over])
    ));
    let mut expected = peg::legal_moves(&board, Triangular);
    expected.retain(|legal| legal.over == over);
    same_moves(&board, &moves_over(&board, over), &expected)
}

/// Purpose: checks what `legal_moves` lists for the board `drawing`.
///
/// Contract: `finds_all : string -> Verdict`
fn finds_all(drawing: &str) -> Verdict {
    let board = sketch(drawing);
    trying(format!("legal_moves, on this board:\n{}", picture(&board, Triangular, &[])));
    same_moves(&board, &legal_moves(&board), &peg::legal_moves(&board, Triangular))
}

/// Purpose: fails unless `given` is `expected` in some order, and draws the wrong move.
///
/// Contract: `same_moves : Board, (listof Move), (listof Move) -> Verdict`
fn same_moves(board: &Board, given: &[Move], expected: &[Move]) -> Verdict {
    same_items(given, expected, |&one| {
        let why = peg::why_illegal(board, Triangular, one);
        let why = why.map_or(String::new(), |why| format!("\nIt is illegal: {why}."));
        format!("{one}.{why}\n{}", picture_of_move(board, Triangular, one))
    })
}
