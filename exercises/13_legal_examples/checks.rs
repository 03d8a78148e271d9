//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use legal_examples::{Example, examples}; // Keep the names in lib.rs.
use pegs::grid::{Posn, put};
use pegs::peg::Cell::{self, Hole, Peg, Wood};
use pegs::peg::{Board, Jumps, Move, cell_at, is_legal, why_illegal};
use support::check::{Checks, Verdict, ensure, picture_of_move, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("every example agrees with a right is_legal", all_hold)
        .rule("the examples catch wrong is_legal A", || {
            catches("does not look at where the move starts", |board, attempt| {
                right(&mistaking(board, attempt.from, Hole, Peg), attempt)
            })
        })
        .rule("the examples catch wrong is_legal B", || {
            catches("does not care what is jumped over", |board, attempt| {
                right(&mistaking(board, attempt.over, Hole, Peg), attempt)
            })
        })
        .rule("the examples catch wrong is_legal C", || {
            catches("thinks that two pegs can share a hole", |board, attempt| {
                right(&mistaking(board, attempt.to, Peg, Hole), attempt)
            })
        })
        .rule("the examples catch wrong is_legal D", || {
            catches("takes any place without a peg for an empty hole", |board, attempt| {
                let lands = cell_at(board, attempt.to) == Wood && follows_a_line(attempt);
                let pegs = [attempt.from, attempt.over].map(|at| cell_at(board, at)) == [Peg, Peg];
                right(board, attempt) || lands && pegs
            })
        })
        .rule("the examples catch wrong is_legal E", || {
            catches("knows too few of a triangle's lines", |board, attempt| {
                is_legal(board, Jumps::Orthogonal, attempt)
            })
        })
        .rule("the examples catch wrong is_legal F", || {
            catches(
                "sees a line in the list of lists that the real triangle lacks",
                |board, attempt| is_legal(board, Jumps::All, attempt),
            )
        })
        .run()
}

/// Purpose: checks that each example says what the rules say.
///
/// Contract: `all_hold : -> Verdict`
fn all_hold() -> Verdict {
    for (number, Example { board, attempt, legal }) in (1..).zip(examples()) {
        let claim = if legal { "legal" } else { "illegal" };
        let drawing = picture_of_move(&board, Jumps::Triangular, attempt);
        trying(format!("Your example {number} says that {attempt} is {claim}:\n{drawing}"));
        match why_illegal(&board, Jumps::Triangular, attempt) {
            Some(why) => ensure(!legal, format!("But it is illegal: {why}."))?,
            None => ensure(legal, "But it breaks no rule.")?,
        }
    }
    Ok(())
}

/// Purpose: checks that some true example disagrees with `wrong`, which has this `misunderstanding`.
///
/// Contract: `catches : string, (Board, Move -> boolean) -> Verdict`
fn catches(misunderstanding: &str, wrong: fn(&Board, Move) -> bool) -> Verdict {
    let caught = examples().iter().any(|Example { board, attempt, legal }| {
        right(board, *attempt) == *legal && wrong(board, *attempt) != *legal
    });
    ensure(caught, format!("This is_legal {misunderstanding}.\nNone of your examples catches it."))
}

/// Purpose: tells whether the rules of a triangle allow `attempt` on `board`.
///
/// Contract: `right : Board, Move -> boolean`
fn right(board: &Board, attempt: Move) -> bool {
    is_legal(board, Jumps::Triangular, attempt)
}

/// Purpose: gives `board` as it looks to someone who takes a `real` cell at `at` for `seen`.
///
/// Contract: `mistaking : Board, Posn, Cell, Cell -> Board`
fn mistaking(board: &Board, at: Posn, real: Cell, seen: Cell) -> Board {
    if cell_at(board, at) == real { put(board, &[(at, seen)]) } else { board.clone() }
}

/// Purpose: tells whether `attempt` goes two steps along one of a triangle's lines.
///
/// Contract: `follows_a_line : Move -> boolean`
fn follows_a_line(attempt: Move) -> bool {
    pegs::peg::directions(Jumps::Triangular).iter().any(|&direction| {
        let step = |from| pegs::grid::step(from, direction);
        step(attempt.from) == attempt.over && step(attempt.over) == attempt.to
    })
}
