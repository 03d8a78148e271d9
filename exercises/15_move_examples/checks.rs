//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use move_examples::{Example, examples}; // Keep the names in lib.rs.
use pegs::grid::{Posn, posn, put};
use pegs::peg::Cell::{Hole, Peg};
use pegs::peg::Jumps::Triangular;
use pegs::peg::{Board, Move, empty_holes, is_legal, make_move, why_illegal};
use support::check::{Checks, Verdict, ensure, picture_of_move, same_board, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("every example agrees with a right make_move", all_hold)
        .rule("the examples catch wrong make_move A", || {
            catches("thinks that a jump takes nothing off the board", |board, chosen| {
                put(board, &[(chosen.from, Hole), (chosen.to, Peg)])
            })
        })
        .rule("the examples catch wrong make_move B", || {
            catches("mixes up rows and columns", |board, Move { from, over, to }| {
                let swap = |at: Posn| posn(at.column, at.row);
                make_move(board, Move { from: swap(from), over: swap(over), to: swap(to) })
            })
        })
        .rule("the examples catch wrong make_move C", || {
            catches(
                "assumes that a board has just one empty hole before a move",
                |board, chosen| {
                    let filled: Vec<_> =
                        empty_holes(board).into_iter().map(|at| (at, Peg)).collect();
                    make_move(&put(board, &filled), chosen)
                },
            )
        })
        .rule("the examples catch wrong make_move D", || {
            catches("assumes that a peg never goes back to an earlier row", |board, chosen| {
                let row = chosen.from.row + (chosen.over.row - chosen.from.row).abs();
                make_move(board, Move { over: Posn { row, ..chosen.over }, ..chosen })
            })
        })
        .rule("the examples catch wrong make_move E", || {
            catches("assumes that every jump changes rows", |board, chosen| {
                let row = chosen.from.row + if chosen.to.row > chosen.from.row { 1 } else { -1 };
                make_move(board, Move { over: Posn { row, ..chosen.over }, ..chosen })
            })
        })
        .run()
}

/// Purpose: checks that each example's move is legal, and leaves the board that the example says.
///
/// Contract: `all_hold : -> Verdict`
fn all_hold() -> Verdict {
    for (number, Example { before, chosen, after }) in (1..).zip(examples()) {
        let drawing = picture_of_move(&before, Triangular, chosen);
        trying(format!("Your example {number} moves {chosen}:\n{drawing}"));
        if let Some(why) = why_illegal(&before, Triangular, chosen) {
            return Err(format!("But make_move requires a legal move, and {why}."));
        }
        same_board(&after, &make_move(&before, chosen), Triangular)?;
    }
    Ok(())
}

/// Purpose: checks that some true example disagrees with `wrong`, which has this
/// `misunderstanding`.
///
/// Contract: `catches : string, (Board, Move -> Board) -> Verdict`
fn catches(misunderstanding: &str, wrong: fn(&Board, Move) -> Board) -> Verdict {
    let caught = examples().iter().any(|Example { before, chosen, after }| {
        is_legal(before, Triangular, *chosen)
            && make_move(before, *chosen) == *after
            && wrong(before, *chosen) != *after
    });
    ensure(caught, format!("This make_move {misunderstanding}.\nNone of your examples catches it."))
}
