//! The commands for someone with a puzzle on the table: `solve`, `count`, `play` and `chess`.

pub mod game;
pub mod input;
pub mod judged;
pub mod page;
mod play;
mod solve;

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result, ensure};
use pegs::chess::{new_puzzle, sketch_of};
use serde_json::json;

use crate::common::Status;
use crate::common::terminal::{note, say};
use game::AnyGame;
use input::{BoardArgs, PuzzleArgs};
use solve::{Inquiry, Solve, count};

/// Why `-` will not do as the board of a game.
const NEEDS_INPUT: &str = "your moves come from standard input, so the board cannot: name a file";

/// A puzzle job is one thing to do with a board.
#[derive(clap::Subcommand)]
pub enum PuzzleJob {
    /// Solve a peg board
    #[command(after_help = "Examples:
  pegs solve 6 --hole 3,1
  pegs solve cross --jumps all --stats
  pegs solve o/ox/ooo/oooo --json
  pegs solve board.txt --html solution.html

In a students' copy, a board in the handout's notation is solved by this term's rules:
  pegs solve xoxx/xxxx/xxox/oxxh --finish 4,3")]
    Solve(Solve<BoardArgs>),
    /// Count the winning sequences of jumps on a peg board
    #[command(after_help = "Examples:\n  pegs count 5 --hole 1,1\n  pegs count cross --finish d4")]
    Count(Inquiry<BoardArgs>),
    /// Play peg solitaire in the terminal
    #[command(after_help = "Examples:
  pegs play 5                     pick a hole, and play the 5-row triangle
  pegs play cross --hole d4 --finish d4
  pegs play board.txt

In a students' copy, these play this term's game:
  pegs play                       the handout's start
  pegs play xoxx/xxxx/xxox/oxxh --finish 4,3

At the prompt, type a move such as 4,2 2,2, or one of: undo, restart, hint, solve, help, quit.")]
    Play(BoardArgs),
    /// Solve, count, play or make a Solitaire Chess puzzle
    #[command(subcommand)]
    Chess(ChessJob),
}

/// A chess job is one thing to do with a Solitaire Chess puzzle.
#[derive(clap::Subcommand)]
pub enum ChessJob {
    /// Solve a puzzle
    #[command(after_help = "Examples:
  pegs chess solve ..R./N.../.P../B..Q
  pegs chess solve puzzle.txt --solo --html solution.html")]
    Solve(Solve<PuzzleArgs>),
    /// Count a puzzle's winning sequences of captures
    #[command(after_help = "Example:\n  pegs chess count ..R./N.../.P../B..Q")]
    Count(Inquiry<PuzzleArgs>),
    /// Play a puzzle in the terminal
    #[command(after_help = "Examples:
  pegs chess play ..R./N.../.P../B..Q
  pegs chess play puzzle.txt --solo

At the prompt, type a capture such as a1 b2, or one of: undo, restart, hint, solve, help, quit.")]
    Play(PuzzleArgs),
    /// Make a 4 by 4 puzzle that has exactly one solution
    New(NewPuzzle),
}

impl PuzzleJob {
    /// Purpose: sets up the game that the arguments describe, and does this job with it.
    ///
    /// Contract: `run : PuzzleJob -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        match self {
            PuzzleJob::Solve(job) => job.run(&job.inquiry.start.load()?),
            PuzzleJob::Count(job) => {
                ensure!(job.start.board.is_some(), "say which board to count, as in: pegs count 5");
                count(&job, &job.start.load()?)
            }
            PuzzleJob::Play(start) => {
                ensure!(!start.is_piped(), NEEDS_INPUT);
                match start.load_even_if_full()? {
                    AnyGame::Pegs(game) if start.leaves_hole_open(&game.board) => {
                        play::pick_hole(game)
                    }
                    game => play::play(game),
                }
            }
            PuzzleJob::Chess(ChessJob::Solve(job)) => job.run(&job.inquiry.start.load()?),
            PuzzleJob::Chess(ChessJob::Count(job)) => count(&job, &job.start.load()?),
            PuzzleJob::Chess(ChessJob::Play(start)) => {
                ensure!(start.puzzle != "-", NEEDS_INPUT);
                play::play(start.load()?)
            }
            PuzzleJob::Chess(ChessJob::New(job)) => job.run(),
        }
    }
}

/// The request for a new puzzle.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs chess new --pieces 6 --seed 1
  pegs chess new > puzzle.txt")]
pub struct NewPuzzle {
    /// How many pieces, from 3 to 8
    #[arg(long, value_name = "N", default_value_t = 5)]
    pieces: usize,
    /// Any whole number; the same one gives the same puzzle [default: chosen at random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Answer as JSON
    #[arg(long)]
    json: bool,
}

impl NewPuzzle {
    /// Purpose: prints a puzzle that has one solution, and says how to play it and make it again.
    ///
    /// Contract: `run : NewPuzzle -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let pieces = self.pieces;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        let board = new_puzzle(pieces, seed).with_context(|| {
            format!("a puzzle cannot have {pieces} pieces: give --pieces a number from 3 to 8")
        })?;
        let sketch = sketch_of(&board);
        let rows = Vec::from_iter(sketch.split('/'));
        if self.json {
            say(&json!({ "board": rows, "seed": seed.to_string() }).to_string())?;
        } else {
            say(&rows.join("\n"))?;
            note(&format!(
                "This is --pieces {pieces} --seed {seed}. To play it: pegs chess play {sketch}"
            ));
        }
        Ok(Status::Done)
    }
}
