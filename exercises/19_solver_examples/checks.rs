//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use pegs::peg::Jumps::{self, All, Triangular};
use pegs::peg::{Board, Game, Move, holes_of, legal_moves, make_move, pegs_left};
use pegs::search::{is_solution, remembering};
use solver_examples::{Example, examples}; // Keep the names in lib.rs.
use support::check::{Checks, Verdict, ensure, picture, trying};

/// An answer is a solver's list of moves, or `None` for "there is no solution".
type Answer = Option<Vec<Move>>;

/// The most holes that an example may have, so that it can be searched in the time allowed.
const MOST_HOLES: usize = 15;

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("every example agrees with a right solver", all_hold)
        .rule("the examples catch wrong solver A", || {
            catches("thinks that a game is won when no move is left", |board| {
                solve(board, Triangular).or(Some(Vec::new()))
            })
        })
        .rule("the examples catch wrong solver B", || {
            catches("believes that every solution has at least one move", |board| {
                solve(board, Triangular).filter(|moves| !moves.is_empty())
            })
        })
        .rule("the examples catch wrong solver C", || {
            catches("puts each move on the wrong end of its list", |board| {
                Some(solve(board, Triangular)?.into_iter().rev().collect())
            })
        })
        .rule("the examples catch wrong solver D", || {
            catches("never backtracks: it keeps to the first move that it finds", |board| {
                greedy(board, <[Move]>::first)
            })
        })
        .rule("the examples catch wrong solver E", || {
            catches("never backtracks, and finds moves in the opposite order to D", |board| {
                greedy(board, <[Move]>::last)
            })
        })
        .rule("the examples catch wrong solver F", || {
            catches("sees a line in the list of lists that the real triangle lacks", |board| {
                solve(board, Triangular).or_else(|| solve(board, All))
            })
        })
        .run()
}

/// Purpose: checks that each example is small enough, and says what a full search says.
///
/// Contract: `all_hold : -> Verdict`
fn all_hold() -> Verdict {
    for (number, Example { board, solvable }) in (1..).zip(examples()) {
        let claim = if solvable { "can" } else { "cannot" };
        let drawing = picture(&board, Triangular, &[]);
        trying(format!("Your example {number} says that this board {claim} be won:\n{drawing}"));
        let holes = holes_of(&board).len();
        ensure(holes <= MOST_HOLES, format!("It has {holes} holes. Use at most {MOST_HOLES}."))?;
        match solve(&board, Triangular) {
            Some(moves) => {
                let listed: Vec<String> = moves.iter().map(Move::to_string).collect();
                ensure(solvable, format!("But this list wins it: [{}].", listed.join("; ")))?;
            }
            None => {
                ensure(!solvable, "But every way of playing it has been tried, and none wins.")?
            }
        }
    }
    Ok(())
}

/// Purpose: checks that `wrong`, which has this `misunderstanding`, fails some true example.
///
/// Contract: `catches : string, (Board -> Answer) -> Verdict`
fn catches(misunderstanding: &str, wrong: fn(&Board) -> Answer) -> Verdict {
    let caught = examples().iter().any(|example| {
        holes_of(&example.board).len() <= MOST_HOLES
            && passes(example, solve(&example.board, Triangular))
            && !passes(example, wrong(&example.board))
    });
    ensure(caught, format!("This solver {misunderstanding}.\nNone of your examples catches it."))
}

/// Purpose: tells whether `answer` is one that `example` accepts.
///
/// Contract: `passes : Example, Answer -> boolean`
fn passes(example: &Example, answer: Answer) -> bool {
    let game = Game::new(example.board.clone(), Triangular);
    match answer {
        Some(moves) => example.solvable && is_solution(&game, &moves).is_ok(),
        None => !example.solvable,
    }
}

/// Purpose: gives a right answer for `board` under the rule `jumps`.
///
/// Contract: `solve : Board, Jumps -> Answer`
fn solve(board: &Board, jumps: Jumps) -> Answer {
    remembering(&Game::new(board.clone(), jumps))
}

/// Purpose: plays one game on `board`, making the moves that `pick` chooses, and gives them if they
/// win.
///
/// Contract: `greedy : Board, ((listof Move) -> Move or false) -> Answer`
fn greedy(board: &Board, pick: fn(&[Move]) -> Option<&Move>) -> Answer {
    let (mut board, mut moves) = (board.clone(), Vec::new());
    while let Some(&next) = pick(&legal_moves(&board, Triangular)) {
        board = make_move(&board, next);
        moves.push(next);
    }
    (pegs_left(&board) == 1).then_some(moves)
}
