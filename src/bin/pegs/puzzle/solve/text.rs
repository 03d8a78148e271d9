//! Answers as text, for a person.

use std::fmt::Write;
use std::time::Duration;

use anyhow::Result;
use pegs::fast::{Limit, Outcome};
use pegs::grid::Posn;
use pegs::peg::Move;

use super::options::Stats;
use crate::common::terminal::print;
use crate::puzzle::game::{Game, counted};

/// A board of up to this many holes or squares is drawn again for every move.
const SMALL: usize = 64;

/// A board of more holes than this is too wide for a terminal, so it is only described.
const LARGEST_DRAWN: usize = 256;

/// Purpose: shows `game` as it was read.
///
/// Contract: `opening : Game -> string`
pub fn opening(game: &Game) -> String {
    let drawing = if game.cells_but("=") <= LARGEST_DRAWN {
        game.drawing(None) + "\n"
    } else {
        String::new()
    };
    format!("{drawing}{}\n", game.summary())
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
    let mut answer = match outcome {
        Outcome::Solved(moves) if moves.is_empty() => "Solved: it is won already.\n".to_string(),
        Outcome::Solved(moves) => steps(game, moves)?,
        Outcome::Unsolvable(proof) => wrapped(&format!("Unsolvable: {proof}.")),
        Outcome::Undecided(limit) => undecided(*limit),
    };
    if !starts.is_empty() {
        let options: Vec<String> = starts.iter().map(|hole| format!("--hole {hole}")).collect();
        writeln!(answer, "Other starts do work: try {}.", options.join(" or "))?;
    }
    print(&(answer + &cost(stats)))
}

/// Purpose: prints how many solutions there are, or why that is not known.
///
/// Contract: `count : Result<number, Limit>, Stats or false -> Result<()>`
pub fn count(total: Result<u128, Limit>, stats: Option<Stats>) -> Result<()> {
    let answer = total.map_or_else(undecided, |total| format!("{}.\n", counted(total, "solution")));
    print(&(answer + &cost(stats)))
}

/// Purpose: lists `moves` by number, each with a drawing if the board of `game` is small.
///
/// Contract: `steps : Game, (listof Move) -> Result<string>`
pub fn steps(game: &Game, moves: &[Move]) -> Result<String> {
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
        if is_drawn || matches!(game, Game::Chess(_)) {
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

/// Purpose: writes the line that `--stats` asks for, or nothing.
///
/// Contract: `cost : Stats or false -> string`
fn cost(stats: Option<Stats>) -> String {
    let Some(Stats { method, positions, seconds }) = stats else { return String::new() };
    let took = Duration::from_secs_f64(seconds);
    format!(
        "Method: {method}.\nVisited {}.\nTime: {took:.2?}.\n",
        counted(positions.into(), "position")
    )
}

/// Purpose: breaks `paragraph` into lines that fit a terminal of 80 columns.
///
/// Contract: `wrapped : string -> string`
pub fn wrapped(paragraph: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 79 => *line += &format!(" {word}"),
            _ => lines.push(word.to_string()),
        }
    }
    lines.join("\n") + "\n"
}
