//! `pegs solve` and `pegs count`, for peg boards and for chess, and `pegs chess new`.

mod json;
mod new;
mod options;
pub mod text;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use pegs::fast::{Limit, Method, Outcome};

use crate::common::terminal::{Status, say};
use crate::puzzle::game::Game;
use crate::puzzle::input::{BoardArgs, PuzzleArgs};
use crate::puzzle::page;
pub use new::NewPuzzle;
use options::Options;

/// The request to solve a peg board.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs solve 6 --hole 3,1
  pegs solve cross --jumps all --stats
  pegs solve o/ox/ooo/oooo --json
  pegs solve board.txt --html solution.html

In a students' copy, a board in the handout's notation is solved by this term's rules:
  pegs solve xoxx/xxxx/xxox/oxxh --finish 4,3")]
pub struct SolveBoard {
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    options: Options,
    /// Also write a page that plays the solution
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

/// The request to count a peg board's solutions.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  pegs count 5 --hole 1,1\n  pegs count cross --finish d4")]
pub struct CountBoard {
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    options: Options,
}

/// The request to solve a chess puzzle.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs chess solve ..R./N.../.P../B..Q
  pegs chess solve puzzle.txt --solo --html solution.html")]
pub struct SolvePuzzle {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    options: Options,
    /// Also write a page on which to play the puzzle and watch its solution
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

/// The request to count a chess puzzle's solutions.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegs chess count ..R./N.../.P../B..Q")]
pub struct CountPuzzle {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    options: Options,
}

impl SolveBoard {
    /// Purpose: shows the board, then its solution or why there is none.
    ///
    /// Contract: `run : SolveBoard -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        solve(&self.board.load()?, &self.options, self.html)
    }
}

impl SolvePuzzle {
    /// Purpose: shows the puzzle, then its solution or why there is none.
    ///
    /// Contract: `run : SolvePuzzle -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        solve(&self.puzzle.load()?, &self.options, self.html)
    }
}

impl CountBoard {
    /// Purpose: shows the board, then how many solutions it has.
    ///
    /// Contract: `run : CountBoard -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        ensure!(self.board.board.is_some(), "say which board to count, as in: pegs count 5");
        count(&self.board.load()?, &self.options)
    }
}

impl CountPuzzle {
    /// Purpose: shows the puzzle, then how many solutions it has.
    ///
    /// Contract: `run : CountPuzzle -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        count(&self.puzzle.load()?, &self.options)
    }
}

/// Purpose: shows `game` and then what a search finds, as `options` ask, and writes any `html` page.
///
/// Contract: `solve : Game, Options, PathBuf or false -> Result<Status>`
fn solve(game: &Game, options: &Options, html: Option<PathBuf>) -> Result<Status> {
    ensure!(
        !matches!(game, Game::Judged(_)) || options.method() == Method::Auto && !options.stats,
        "this term's game has one search, so leave out --method and --stats"
    );
    introduce(game, options)?;
    let (outcome, stats) = options.search(|how, budget| game.solve(how, budget))?;
    let starts = match (game, &outcome) {
        (Game::Pegs(game), Outcome::Unsolvable(_)) => options.working_starts(game),
        _ => Vec::new(),
    };
    let report = if options.json { json::solution } else { text::solution };
    report(game, &outcome, &starts, stats)?;
    let (status, moves) = match &outcome {
        Outcome::Solved(moves) => (Status::Done, Some(&moves[..])),
        Outcome::Unsolvable(_) => (Status::Failed, None),
        Outcome::Undecided(_) => (Status::Undecided, None),
    };
    html.map_or(Ok(()), |file| page::write(&file, game, moves))?;
    Ok(status)
}

/// Purpose: shows `game` and then how many solutions it has, as `options` ask.
///
/// Contract: `count : Game, Options -> Result<Status>`
fn count(game: &Game, options: &Options) -> Result<Status> {
    ensure!(
        options.method() != Method::Beam,
        "a beam drops positions, so it cannot count: leave out --method, or choose memo"
    );
    introduce(game, options)?;
    let (total, stats) = options.search(|how, budget| game.count(how, budget))?;
    match total {
        Err(Limit::Count) => bail!("{}: count a later position of the game", Limit::Count),
        _ if options.json => json::count(game, total, stats)?,
        _ => text::count(total, stats)?,
    }
    Ok(if total.is_ok() { Status::Done } else { Status::Undecided })
}

/// Purpose: shows `game` as it was read, before a search that may be long.
///
/// Contract: `introduce : Game, Options -> Result<()>`
fn introduce(game: &Game, options: &Options) -> Result<()> {
    if options.json { Ok(()) } else { say(&text::opening(game)) }
}
