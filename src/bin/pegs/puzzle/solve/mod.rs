//! `pegs solve` and `pegs count`, for peg boards and for chess, and `pegs chess new`.

mod json;
mod new;
mod options;
pub mod text;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use pegs::draw::player;
use pegs::fast::{self, Budget, Limit, Outcome};
use pegs::grid::Posn;

use crate::common::terminal::{Status, note, say};
use crate::puzzle::input::{BoardArgs, PuzzleArgs};
use crate::puzzle::judged::Judged;
use crate::puzzle::page;
pub use new::NewPuzzle;
use options::{Options, Stats};
use text::Shown;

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
        if let Some(game) = self.board.judged()? {
            return self.run_judged(&game);
        }
        let game = &self.board.load()?;
        introduce(game, &self.options)?;
        let (outcome, stats) = self.options.search(|how, budget| fast::solve(game, how, budget))?;
        let starts = match outcome {
            Outcome::Unsolvable(_) => self.options.working_starts(game),
            _ => Vec::new(),
        };
        report(game, &outcome, &starts, stats, &self.options)?;
        match (&self.html, &outcome) {
            (Some(file), Outcome::Solved(moves)) => page::write_board(file, game, moves)?,
            (Some(file), _) => {
                note(&format!("With no solution to play, {} was not written.", file.display()))
            }
            (None, _) => {}
        }
        Ok(status(&outcome))
    }

    /// Purpose: shows this term's `game`, then the solution that its judge finds or why there is none.
    ///
    /// Contract: `run_judged : SolveBoard, Judged -> Result<Status>`
    fn run_judged(&self, game: &Judged) -> Result<Status> {
        ensure!(
            self.options.method() == fast::Method::Auto && !self.options.stats,
            "this term's game has one search, so leave out --method and --stats"
        );
        introduce(game, &self.options)?;
        let outcome = game.outcome()?;
        report(game, &outcome, &[], None, &self.options)?;
        if let Some(file) = &self.html {
            page::write(file, &player::page(&game.brief.title, &game.player()?))?;
        }
        Ok(status(&outcome))
    }
}

impl SolvePuzzle {
    /// Purpose: shows the puzzle, then its solution or why there is none.
    ///
    /// Contract: `run : SolvePuzzle -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let game = &self.puzzle.load()?;
        introduce(game, &self.options)?;
        let (outcome, stats) =
            self.options.search(|how, budget| fast::solve_chess(game, how, budget))?;
        report(game, &outcome, &[], stats, &self.options)?;
        match (&self.html, &outcome) {
            (Some(file), Outcome::Solved(moves)) => page::write_puzzle(file, game, Some(moves))?,
            (Some(file), _) => page::write_puzzle(file, game, None)?,
            (None, _) => {}
        }
        Ok(status(&outcome))
    }
}

impl CountBoard {
    /// Purpose: shows the board, then how many solutions it has.
    ///
    /// Contract: `run : CountBoard -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        ensure!(self.board.board.is_some(), "say which board to count, as in: pegs count 5");
        ensure!(
            self.board.judged()?.is_none(),
            "`pegs count` knows only ordinary peg solitaire: give --jumps to count by those rules"
        );
        count(&self.board.load()?, &self.options, fast::count)
    }
}

impl CountPuzzle {
    /// Purpose: shows the puzzle, then how many solutions it has.
    ///
    /// Contract: `run : CountPuzzle -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        count(&self.puzzle.load()?, &self.options, fast::count_chess)
    }
}

/// A counter is a function that counts the solutions of one kind of game.
type Counter<Game> = fn(&Game, fast::Method, &Budget) -> Result<u128, Limit>;

/// Purpose: shows `game`, then the number of solutions that `counter` finds.
///
/// Contract: `count : Game, Options, Counter -> Result<Status>`
fn count<Game: Shown + json::Encoded>(
    game: &Game,
    options: &Options,
    counter: Counter<Game>,
) -> Result<Status> {
    ensure!(
        options.method() != fast::Method::Beam,
        "a beam drops positions, so it cannot count: leave out --method, or choose memo"
    );
    introduce(game, options)?;
    let (total, stats) = options.search(|how, budget| counter(game, how, budget))?;
    match total {
        Err(Limit::Count) => bail!("{}: count a later position of the game", Limit::Count),
        _ if options.json => json::count(game, total, stats)?,
        _ => text::count(total, stats)?,
    }
    Ok(if total.is_ok() { Status::Done } else { Status::Undecided })
}

/// Purpose: shows `game` as it was read, before a search that may be long.
///
/// Contract: `introduce : Shown, Options -> Result<()>`
fn introduce(game: &impl Shown, options: &Options) -> Result<()> {
    if options.json { Ok(()) } else { say(&text::opening(game)) }
}

/// Purpose: prints the `outcome` of `game`, any other `starts` that work and any `stats`, in the
/// form that `options` ask for.
///
/// Contract: `report : Game, Outcome<Move>, (listof Posn), Stats or false, Options -> Result<()>`
fn report<Game: Shown + json::Encoded>(
    game: &Game,
    outcome: &Outcome<Game::Choice>,
    starts: &[Posn],
    stats: Option<Stats>,
    options: &Options,
) -> Result<()> {
    let print = if options.json { json::solution } else { text::solution };
    print(game, outcome, starts, stats)
}

/// Purpose: gives the exit status that stands for `outcome`.
///
/// Contract: `status : Outcome<Move> -> Status`
fn status<Move>(outcome: &Outcome<Move>) -> Status {
    match outcome {
        Outcome::Solved(_) => Status::Done,
        Outcome::Unsolvable(_) => Status::Failed,
        Outcome::Undecided(_) => Status::Undecided,
    }
}
