//! Answers as JSON, for a script. Fields may be added, but none is ever removed or changed.

use anyhow::Result;
use pegs::chess::{self, Capture};
use pegs::fast::{Limit, Outcome};
use pegs::grid::Posn;
use pegs::peg::{self, Move};
use serde::Serialize;

use super::options::Stats;
use crate::common::terminal::say;
use crate::puzzle::judged::Judged;
use crate::puzzle::stepwise::Stepwise;

/// A pair is a position as `[row, column]`.
type Pair = [i32; 2];

/// An answer is the one object that a command prints. What does not apply is left out.
#[derive(Default, Serialize)]
pub struct Answer {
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
pub struct Step {
    from: Pair,
    #[serde(skip_serializing_if = "Option::is_none")]
    over: Option<Pair>,
    to: Pair,
}

/// A game that can be encoded is one that knows how it looks in JSON.
pub trait Encoded: Stepwise<Choice: Into<Step>> {
    /// Purpose: starts an answer with the fields that describe this game.
    ///
    /// Contract: `answer : Self -> Answer`
    fn answer(&self) -> Answer;
}

/// Purpose: prints what the search of `game` found, and any other `starts` that work.
///
/// Contract: `solution : Game, Outcome<Move>, (listof Posn), Stats or false -> Result<()>`
pub fn solution<Game: Encoded>(
    game: &Game,
    outcome: &Outcome<Game::Choice>,
    starts: &[Posn],
    stats: Option<Stats>,
) -> Result<()> {
    let (result, reason, moves) = match outcome {
        Outcome::Solved(moves) => {
            ("solved", None, Some(moves.iter().map(|&made| made.into()).collect()))
        }
        Outcome::Unsolvable(proof) => ("unsolvable", Some(proof.to_string()), None),
        Outcome::Undecided(limit) => ("undecided", Some(limit.to_string()), None),
    };
    let working_starts = starts.iter().copied().map(pair).collect();
    let answer =
        Answer { result: Some(result), reason, moves, working_starts, stats, ..game.answer() };
    say(&serde_json::to_string(&answer)?)
}

/// Purpose: prints how many solutions `game` has, or why that is not known.
///
/// Contract: `count : Game, Result<number, Limit>, Stats or false -> Result<()>`
pub fn count<Game: Encoded>(
    game: &Game,
    total: Result<u128, Limit>,
    stats: Option<Stats>,
) -> Result<()> {
    match total {
        Err(limit) => solution(game, &Outcome::Undecided(limit), &[], stats),
        Ok(total) => {
            let answer = Answer { solutions: Some(total.to_string()), stats, ..game.answer() };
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

/// Purpose: splits a board that is drawn on one line into its rows.
///
/// Contract: `rows : string -> (listof string)`
pub fn rows(sketch: &str) -> Vec<String> {
    sketch.split('/').map(String::from).collect()
}

impl From<Move> for Step {
    /// Purpose: gives the three positions of a jump.
    ///
    /// Contract: `from : Move -> Step`
    fn from(made: Move) -> Step {
        Step { from: pair(made.from), over: Some(pair(made.over)), to: pair(made.to) }
    }
}

impl From<Capture> for Step {
    /// Purpose: gives the two positions of a capture.
    ///
    /// Contract: `from : Capture -> Step`
    fn from(made: Capture) -> Step {
        Step { from: pair(made.from), over: None, to: pair(made.to) }
    }
}

impl Encoded for peg::Game {
    /// Purpose: starts an answer with the board and its jump rule.
    ///
    /// Contract: `answer : peg::Game -> Answer`
    fn answer(&self) -> Answer {
        let board = rows(&peg::sketch_of(&self.board));
        Answer { board, jumps: Some(self.jumps.to_string()), ..Answer::default() }
    }
}

impl Encoded for Judged {
    /// Purpose: starts an answer with the board, and the ID of the assignment whose rules hold.
    ///
    /// Contract: `answer : Judged -> Answer`
    fn answer(&self) -> Answer {
        let (board, assignment) = (self.position.rows.clone(), Some(self.brief.id.clone()));
        Answer { board, assignment, ..Answer::default() }
    }
}

impl Encoded for chess::Game {
    /// Purpose: starts an answer with the board.
    ///
    /// Contract: `answer : chess::Game -> Answer`
    fn answer(&self) -> Answer {
        Answer { board: rows(&chess::sketch_of(&self.board)), ..Answer::default() }
    }
}
