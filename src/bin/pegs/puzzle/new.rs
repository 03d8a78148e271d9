//! `pegs chess new`: a fresh puzzle, in a form that the other chess commands read.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result};
use pegs::chess::{new_puzzle, sketch_of};
use serde_json::json;

use crate::common::Status;
use crate::common::terminal::{note, say};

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
