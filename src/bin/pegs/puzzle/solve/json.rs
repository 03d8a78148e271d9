//! Answers as JSON, for a script. Fields may be added, but none is ever removed or changed.

use anyhow::Result;
use pegs::fast::{Limit, Outcome};
use pegs::grid::Posn;
use pegs::peg::Move;
use serde::Serialize;

use super::options::Stats;
use crate::common::terminal::say;
use crate::puzzle::game::Game;

/// A pair is a position as `[row, column]`.
type Pair = [i32; 2];

/// An answer is the one object that a command prints. What does not apply is left out.
#[derive(Default, Serialize)]
struct Answer {
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// A string, because counts outgrow the numbers that most JSON readers can hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<String>,
    board: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    jumps: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assignment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Step>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    working_starts: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Stats>,
}

/// A step is a jump, or a capture, which passes over nothing.
#[derive(Serialize)]
struct Step {
    from: Pair,
    #[serde(skip_serializing_if = "Option::is_none")]
    over: Option<Pair>,
    to: Pair,
}

/// Purpose: prints what the search of `game` found, and any other `starts` that work.
///
/// Contract: `solution : Game, Outcome<Move>, (listof Posn), Stats or false -> Result<()>`
pub fn solution(
    game: &Game,
    outcome: &Outcome<Move>,
    starts: &[Posn],
    stats: Option<Stats>,
) -> Result<()> {
    let step = |&Move { from, over, to }: &Move| Step {
        from: pair(from),
        over: (over != to).then(|| pair(over)),
        to: pair(to),
    };
    let (result, reason, moves) = match outcome {
        Outcome::Solved(moves) => ("solved", None, Some(moves.iter().map(step).collect())),
        Outcome::Unsolvable(proof) => ("unsolvable", Some(proof.to_string()), None),
        Outcome::Undecided(limit) => ("undecided", Some(limit.to_string()), None),
    };
    let working_starts = starts.iter().copied().map(pair).collect();
    let answer =
        Answer { result: Some(result), reason, moves, working_starts, stats, ..answer(game) };
    say(&serde_json::to_string(&answer)?)
}

/// Purpose: prints how many solutions `game` has, or why that is not known.
///
/// Contract: `count : Game, Result<number, Limit>, Stats or false -> Result<()>`
pub fn count(game: &Game, total: Result<u128, Limit>, stats: Option<Stats>) -> Result<()> {
    match total {
        Err(limit) => solution(game, &Outcome::Undecided(limit), &[], stats),
        Ok(total) => {
            let answer = Answer { solutions: Some(total.to_string()), stats, ..answer(game) };
            say(&serde_json::to_string(&answer)?)
        }
    }
}

/// Purpose: gives the row and the column of `at`, in that order.
///
/// Contract: `pair : Posn -> Pair`
fn pair(at: Posn) -> Pair {
    [at.row, at.column]
}

/// Purpose: starts an answer with the board of `game`, and whatever names its rules.
///
/// Contract: `answer : Game -> Answer`
fn answer(game: &Game) -> Answer {
    let answer = Answer { board: game.rows(), ..Answer::default() };
    match game {
        Game::Pegs(game) => Answer { jumps: Some(game.jumps.to_string()), ..answer },
        Game::Judged(game) => Answer { assignment: Some(game.brief.id.clone()), ..answer },
        Game::Chess(_) => answer,
    }
}
