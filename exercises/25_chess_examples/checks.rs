//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use chess_examples::{Example, examples}; // Keep the names in lib.rs.
use pegs::chess::Piece::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use pegs::chess::{Board, Capture, Game, Variant, piece_at, pieces, targets};
use pegs::grid::{Posn, posn, put};
use support::check::{Checks, Verdict, chess_picture, ensure, trying, why_no_capture};

/// A belief tells whether a capture by this piece is allowed on this board, rightly or wrongly.
type Belief = fn(&Board, Piece, Capture) -> bool;

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("every example agrees with a right targets", all_hold)
        .rule("the examples catch wrong targets A", || {
            catches(
                "lets a pawn capture towards either end of the board",
                |board, piece, capture| {
                    right(board, capture) || piece == Pawn && matches!(offset(capture), (1, -1 | 1))
                },
            )
        })
        .rule("the examples catch wrong targets B", || {
            catches("lets a pawn capture as it would walk in chess", |board, piece, capture| {
                right(board, capture) || piece == Pawn && offset(capture) == (-1, 0)
            })
        })
        .rule("the examples catch wrong targets C", || {
            catches("thinks that nothing can be in a rook's way", |board, piece, capture| {
                right(board, capture) || piece == Rook && matches!(offset(capture), (0, _) | (_, 0))
            })
        })
        .rule("the examples catch wrong targets D", || {
            catches("gives up a line at the first empty square", |board, piece, capture| {
                let is_near = matches!(offset(capture), (-1..=1, -1..=1));
                right(board, capture) && (is_near || !matches!(piece, Rook | Bishop | Queen))
            })
        })
        .rule("the examples catch wrong targets E", || {
            catches("thinks that a knight can be blocked", |board, piece, capture| {
                right(board, capture) && !(piece == Knight && is_obstructed(board, capture))
            })
        })
        .rule("the examples catch wrong targets F", || {
            catches("takes a king for a queen", |board, piece, capture| {
                let seen = if piece == King { Queen } else { piece };
                right(&put(board, &[(capture.from, Some(seen))]), capture)
            })
        })
        .rule("the examples catch wrong targets G", || {
            catches("keeps one piece as safe as it is in real chess", |board, _, capture| {
                right(board, capture) && piece_at(board, capture.to) != Some(King)
            })
        })
        .run()
}

/// Purpose: checks that each example lists just the squares that the rules allow.
///
/// Contract: `all_hold : -> Verdict`
fn all_hold() -> Verdict {
    for (number, Example { board, from, targets: listed }) in (1..).zip(examples()) {
        let drawing = chess_picture(&board, &[from]);
        trying(format!(
            "Your example {number} is about the marked square of this board:\n{drawing}"
        ));
        ensure(piece_at(&board, from).is_some(), "But there is no piece there.")?;
        let game = Game::new(board, Variant::Standard);
        for &to in &listed {
            if let Some(why) = why_no_capture(&game, Capture { from, to }) {
                return Err(format!("It lists a capture that is illegal: {why}."));
            }
        }
        for to in targets(&game.board, from) {
            ensure(
                listed.contains(&to),
                format!(
                    "It leaves out this square, which that piece can capture:\n{}",
                    chess_picture(&game.board, &[to])
                ),
            )?;
        }
    }
    Ok(())
}

/// Purpose: checks that some true example disagrees with `wrong`, which has this
/// `misunderstanding`.
///
/// Contract: `catches : string, Belief -> Verdict`
fn catches(misunderstanding: &str, wrong: Belief) -> Verdict {
    let caught = examples().iter().any(|example| {
        agrees(example, |board, _, capture| right(board, capture)) && !agrees(example, wrong)
    });
    ensure(
        caught,
        format!("This version of targets {misunderstanding}.\nNone of your examples catches it."),
    )
}

/// Purpose: tells whether `example` lists just those other pieces that `belief` lets its own
/// capture.
///
/// Contract: `agrees : Example, Belief -> boolean`
fn agrees(example: &Example, belief: Belief) -> bool {
    let Example { board, from, targets } = example;
    let Some(piece) = piece_at(board, *from) else { return false };
    let mut others = pieces(board).into_iter().filter(|to| to != from);
    others.all(|to| targets.contains(&to) == belief(board, piece, Capture { from: *from, to }))
}

/// Purpose: tells whether the rules allow `capture` on `board`.
///
/// Contract: `right : Board, Capture -> boolean`
fn right(board: &Board, capture: Capture) -> bool {
    targets(board, capture.from).contains(&capture.to)
}

/// Purpose: tells how many rows down and columns to the right `capture` goes.
///
/// Contract: `offset : Capture -> (number, number)`
fn offset(capture: Capture) -> (i32, i32) {
    (capture.to.row - capture.from.row, capture.to.column - capture.from.column)
}

/// Purpose: tells whether a third piece stands in the rectangle whose corners are `capture`'s
/// squares.
///
/// Contract: `is_obstructed : Board, Capture -> boolean`
fn is_obstructed(board: &Board, capture: Capture) -> bool {
    let Capture { from, to } = capture;
    let top_left = posn(from.row.min(to.row), from.column.min(to.column));
    let bottom_right = posn(from.row.max(to.row), from.column.max(to.column));
    let is_inside = |at: &Posn| {
        (top_left.row..=bottom_right.row).contains(&at.row)
            && (top_left.column..=bottom_right.column).contains(&at.column)
    };
    pieces(board).into_iter().filter(is_inside).count() > 2
}
