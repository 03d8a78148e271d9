//! `pegs play` and `pegs chess play`: a prompt under a drawing of the board.

mod prompt;
mod session;
mod typing;

use anyhow::{Result, ensure};
use pegs::{peg, read};

use crate::common::terminal::{Status, say};
use crate::puzzle::game::Game;
use crate::puzzle::input::{BoardArgs, PuzzleArgs};
use prompt::{GOODBYE, Request, ask};

/// Why `-` will not do as the board of a game.
const NEEDS_INPUT: &str = "your moves come from standard input, so the board cannot: name a file";

/// The request to play on a peg board.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs play 5                     pick a hole, and play the 5-row triangle
  pegs play cross --hole d4 --finish d4
  pegs play board.txt

In a students' copy, these play this term's game:
  pegs play                       the handout's start
  pegs play xoxx/xxxx/xxox/oxxh --finish 4,3

At the prompt, type a move such as 4,2 2,2, or one of: undo, restart, hint, solve, help, quit.")]
pub struct PlayBoard {
    #[command(flatten)]
    board: BoardArgs,
}

/// The request to play a chess puzzle.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs chess play ..R./N.../.P../B..Q
  pegs chess play puzzle.txt --solo

At the prompt, type a capture such as a1 b2, or one of: undo, restart, hint, solve, help, quit.")]
pub struct PlayPuzzle {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl PlayBoard {
    /// Purpose: lets the user pick the first hole, unless that is settled, and then play.
    ///
    /// Contract: `run : PlayBoard -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        ensure!(!self.board.is_piped(), NEEDS_INPUT);
        if let Some(game) = self.board.judged()? {
            return session::play(Game::Judged(game)).map(|()| Status::Done);
        }
        let game = self.board.load_even_if_full()?;
        let start =
            if self.board.leaves_hole_open(&game.board) { pick_hole(game)? } else { Some(game) };
        start.map(Game::Pegs).map_or_else(|| say(GOODBYE), session::play)?;
        Ok(Status::Done)
    }
}

impl PlayPuzzle {
    /// Purpose: lets the user play the puzzle.
    ///
    /// Contract: `run : PlayPuzzle -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        ensure!(self.puzzle.puzzle != "-", NEEDS_INPUT);
        session::play(self.puzzle.load()?)?;
        Ok(Status::Done)
    }
}

/// Purpose: gives `game` with its one empty hole where the user wants it, unless the user leaves.
///
/// Contract: `pick_hole : peg::Game -> Result<peg::Game or false>`
///
/// Requires: the board of `game` has one empty hole or none.
fn pick_hole(game: peg::Game) -> Result<Option<peg::Game>> {
    let usual = peg::empty_holes(&game.board).pop();
    let advice = match usual {
        Some(hole) => format!("Type its row and column, or press Enter for {hole}."),
        None => format!("Type its row and column, such as {}.", peg::pegs(&game.board)[0]),
    };
    say(&format!("{}\nWhich hole starts empty? {advice}", Game::Pegs(game.clone()).drawing(None)))?;
    loop {
        let hole = match ask("hole")? {
            Request::Quit => return Ok(None),
            Request::Look if usual.is_some() => return Ok(Some(game)),
            Request::Other(name) => read::position(&name, &game.board).map_err(|e| e.to_string()),
            _ => Err("first pick the empty hole".to_string()),
        };
        match hole.map(|hole| peg::with_hole(&game.board, hole)) {
            Ok(board) => return Ok(board.map(|board| peg::Game { board, ..game })),
            Err(why) => say(&format!("Not yet: {why}.\n{advice}"))?,
        }
    }
}
