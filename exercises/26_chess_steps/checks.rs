//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use chess_steps::{attackers, offsets}; // Keep the names in lib.rs.
use pegs::chess::Piece::{self, King, Knight, Pawn};
use pegs::chess::{Board, piece_at, pieces, sketch, square_name, targets};
use pegs::grid::{Posn, posn, put, step};
use support::check::{Checks, Verdict, chess_picture, same_items, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("a king steps to any of its eight neighbours", || steps(King))
        .rule("a knight has eight leaps", || steps(Knight))
        .rule("a pawn captures diagonally upward", || steps(Pawn))
        .rule("each piece attacks by its own offsets", || {
            attacked("B.K/..N", posn(1, 1))?;
            attacked("KN./NB./..K/N..", posn(2, 2))
        })
        .rule("a pawn attacks from below", || attacked("P../.B./.PP", posn(2, 2)))
        .rule("on a crowded board, every stepping attacker is found, and no other", || {
            let drawing = "NPKR/PBNP/KPQN/PNPK";
            pieces(&sketch(drawing)).into_iter().try_for_each(|target| attacked(drawing, target))
        })
        .run()
}

/// Purpose: checks the offsets of `piece`, against what it captures in the middle of a full board.
///
/// Contract: `steps : Piece -> Verdict`
fn steps(piece: Piece) -> Verdict {
    let middle = posn(3, 3);
    let around = |others| put(&vec![vec![others; 5]; 5], &[(middle, Some(piece))]);
    let offset = |to: Posn| (to.row - middle.row, to.column - middle.column);
    let expected: Vec<_> = targets(&around(Some(Pawn)), middle).into_iter().map(offset).collect();
    trying(format!("offsets(Piece::{piece:?})"));
    same_items(&offsets(piece), &expected, |&offset| {
        let picture = chess_picture(&around(None), &[step(middle, offset)]);
        format!("{offset:?}, which is rows down and then columns right.\n{picture}")
    })
}

/// Purpose: checks what `attackers` lists for `target` on the board `drawing`.
///
/// Contract: `attacked : string, Posn -> Verdict`
fn attacked(drawing: &str, target: Posn) -> Verdict {
    let board = sketch(drawing);
    let (square, picture) = (square_name(&board, target), chess_picture(&board, &[target]));
    trying(format!("attackers, for {square} on this board:\n{picture}"));
    let mut expected = pieces(&board);
    expected.retain(|&from| is_stepper(&board, from) && targets(&board, from).contains(&target));
    same_items(&attackers(&board, target), &expected, |&from| {
        let what = piece_at(&board, from).map_or("empty square".into(), |piece| piece.to_string());
        format!("the {what} on {}.\n{}", square_name(&board, from), chess_picture(&board, &[from]))
    })
}

/// Purpose: tells whether a king, a knight or a pawn stands at `at`.
///
/// Contract: `is_stepper : Board, Posn -> boolean`
fn is_stepper(board: &Board, at: Posn) -> bool {
    matches!(piece_at(board, at), Some(King | Knight | Pawn))
}
