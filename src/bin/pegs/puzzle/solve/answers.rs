//! Answers: as text for a person, and as JSON for a script. No field is ever removed or changed.

use std::fmt::Write;
use std::time::Duration;

use anyhow::Result;
use pegs::draw::text::counted;
use pegs::fast::{Limit, Proof};
use pegs::grid::Posn;
use pegs::peg::Move;
use serde::Serialize;
use serde_json::{Value, json};
use textwrap::WordSplitter::NoHyphenation;

use crate::puzzle::game::AnyGame;

/// A board of up to this many holes or squares is drawn again for every move.
const SMALL: usize = 64;

/// Found is what a search has to tell.
pub enum Found {
    /// These moves win.
    Moves(Vec<Move>),
    /// This shows that no moves win, though some would from each of these first holes.
    Proof(Proof, Vec<Posn>),
    /// There are so many solutions.
    Total(u128),
    /// This limit stopped it.
    Nothing(Limit),
}

/// Stats are what a finished search cost.
#[derive(Serialize)]
pub struct Stats {
    /// The method that gave the answer.
    pub method: &'static str,
    /// How many positions had their moves looked at.
    pub positions: u64,
    /// How long it took, reading and printing aside.
    pub seconds: f64,
}

impl Found {
    /// Purpose: gives the moves that win, if those were found.
    ///
    /// Contract: `moves : Found -> (listof Move) or false`
    pub fn moves(&self) -> Option<&[Move]> {
        if let Found::Moves(moves) = self { Some(moves) } else { None }
    }
}

/// Purpose: puts into words what was `found` about `game`, and any `stats`.
///
/// Contract: `as_text : AnyGame, Found, Stats or false -> Result<string>`
pub fn as_text(game: &AnyGame, found: &Found, stats: Option<Stats>) -> Result<String> {
    let mut text = match found {
        Found::Moves(moves) if moves.is_empty() => "Solved: it is won already.\n".to_string(),
        Found::Moves(moves) => steps(game, moves)?,
        Found::Proof(proof, _) => wrapped(&format!("Unsolvable: {proof}.")),
        Found::Total(total) => format!("{}.\n", counted(*total, "solution")),
        Found::Nothing(limit) => undecided(*limit),
    };
    if let Found::Proof(_, starts) = found
        && !starts.is_empty()
    {
        let options: Vec<String> = starts.iter().map(|hole| format!("--hole {hole}")).collect();
        writeln!(text, "Other starts do work: try {}.", options.join(" or "))?;
    }
    if let Some(Stats { method, positions, seconds }) = stats {
        writeln!(text, "Method: {method}.\nVisited {}.", counted(positions.into(), "position"))?;
        writeln!(text, "Time: {:.2?}.", Duration::from_secs_f64(seconds))?;
    }
    Ok(text)
}

/// Purpose: lists `moves` by number, each with a drawing if the board of `game` is small.
///
/// Contract: `steps : AnyGame, (listof Move) -> Result<string>`
pub fn steps(game: &AnyGame, moves: &[Move]) -> Result<String> {
    let mut steps = String::new();
    let (mut stage, is_drawn) = (game.clone(), game.cells_but("=") <= SMALL);
    if is_drawn {
        writeln!(steps, "{}\n", game.legend())?;
    }
    for (number, &chosen) in (1..).zip(moves) {
        writeln!(steps, "{number}. {}", stage.name(chosen))?;
        if is_drawn {
            writeln!(steps, "{}", stage.drawing(Some(chosen)))?;
        }
        // A jump's name needs no board, and to replay the largest triangles would take hours.
        if is_drawn || matches!(game, AnyGame::Chess(_)) {
            stage = stage.after(chosen)?;
        }
    }
    let last = if is_drawn { stage.drawing(None) } else { String::new() };
    writeln!(steps, "{last}\nSolved in {}.", counted(moves.len() as u128, "move"))?;
    Ok(steps)
}

/// Purpose: says that `limit` stopped the search, and what the user can do about it.
///
/// Contract: `undecided : Limit -> string`
fn undecided(limit: Limit) -> String {
    let advice = match limit {
        Limit::Time if cfg!(debug_assertions) => {
            "Allow longer with --time-limit SECONDS, and leave out any --method. This pegs is not \
             optimised: for large searches, install it without --debug, or run it with --release."
        }
        Limit::Time => "Allow longer with --time-limit SECONDS, and leave out any --method.",
        Limit::Size => {
            "At this size, only a triangle with its point at the top and one empty hole can be \
             solved, and then without --finish, --jumps or --method. None can be counted."
        }
        _ => {
            "More time would not help. Leave out any --method, or try a position with fewer pieces."
        }
    };
    wrapped(&format!("Undecided: {limit}. {advice}"))
}

/// Purpose: breaks `paragraph` into lines that fit a terminal of 80 columns.
///
/// Contract: `wrapped : string -> string`
pub fn wrapped(paragraph: &str) -> String {
    textwrap::fill(paragraph, textwrap::Options::new(79).word_splitter(NoHyphenation)) + "\n"
}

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
/// Contract: `as_json : AnyGame, Found, Stats or false -> Result<string>`
pub fn as_json(game: &AnyGame, found: &Found, stats: Option<Stats>) -> Result<String> {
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
