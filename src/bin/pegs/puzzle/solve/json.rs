//! Answers as JSON, for a script. Fields may be added, but none is ever removed or changed.

use anyhow::Result;
use pegs::grid::Posn;
use pegs::peg::Move;
use serde::Serialize;
use serde_json::{Value, json};

use super::search::{Found, Stats};
use crate::puzzle::game::AnyGame;

/// This is the one object that a command prints. What does not apply is left out.
#[derive(Serialize)]
struct JsonAnswer {
    #[serde(flatten)]
    result: Value,
    board: Vec<String>,
    #[serde(flatten)]
    rules: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<JsonMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Stats>,
}

/// This is a move, with each place as `[row, column]`. A capture passes over nothing.
#[derive(Serialize)]
struct JsonMove {
    from: [i32; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    over: Option<[i32; 2]>,
    to: [i32; 2],
}

/// Purpose: writes `game`, what was `found` about it, and any `stats`, on one line.
///
/// Contract: `written : AnyGame, Found, Stats or false -> Result<string>`
pub fn written(game: &AnyGame, found: &Found, stats: Option<Stats>) -> Result<String> {
    let pair = |at: &Posn| [at.row, at.column];
    let mut result = match found {
        Found::Moves(_) => json!({ "result": "solved" }),
        Found::Proof(why, _) => json!({ "result": "unsolvable", "reason": why.to_string() }),
        Found::Nothing(why) => json!({ "result": "undecided", "reason": why.to_string() }),
        // A string, because counts outgrow the numbers that most JSON readers can hold.
        Found::Total(total) => json!({ "solutions": total.to_string() }),
    };
    if let Found::Proof(_, starts) = found
        && !starts.is_empty()
    {
        result["working_starts"] = starts.iter().map(pair).collect();
    }
    let rules = match game {
        AnyGame::Pegs(game) => json!({ "jumps": game.jumps.to_string() }),
        AnyGame::Judged(game) => json!({ "assignment": game.brief.id }),
        AnyGame::Chess(_) => json!({}),
    };
    let json_move = |Move { from, over, to }: &Move| JsonMove {
        from: pair(from),
        over: (over != to).then(|| pair(over)),
        to: pair(to),
    };
    let moves = found.moves().map(|moves| moves.iter().map(json_move).collect());
    let answer = JsonAnswer { result, board: game.rows(), rules, moves, stats };
    Ok(serde_json::to_string(&answer)? + "\n")
}
