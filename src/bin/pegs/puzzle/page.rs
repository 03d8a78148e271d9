//! `--html`: the player as one self-contained page.

use std::path::Path;

use anyhow::{Result, ensure};
use pegs::draw::player;
use pegs::{chess, peg};

use crate::common::output::Output;

/// The most holes that a page shows. More would be too small to tell apart on a phone.
const MOST_HOLES: usize = 256;

/// Purpose: writes a page to `file` on which `moves` can be watched, and `game` played by hand.
///
/// Contract: `write_board : Path, peg::Game, (listof peg::Move) -> Result<()>`
///
/// Requires: `moves` wins `game`.
pub fn write_board(file: &Path, game: &peg::Game, moves: &[peg::Move]) -> Result<()> {
    let holes = peg::holes_of(&game.board).len();
    ensure!(
        holes <= MOST_HOLES,
        "--html draws boards of up to {MOST_HOLES} holes, and this one has {holes}. \
         Leave out --html to get the moves as text"
    );
    write(file, &player::page("Peg solitaire", &player::board(game, &Ok(moves.to_vec()), &[])))
}

/// Purpose: writes a page to `file` on which `game` can be played, and `moves` watched if known.
///
/// Contract: `write_puzzle : Path, chess::Game, (listof chess::Capture) or false -> Result<()>`
///
/// Requires: `moves` wins `game`.
pub fn write_puzzle(
    file: &Path,
    game: &chess::Game,
    moves: Option<&[chess::Capture]>,
) -> Result<()> {
    let title = if game.variant == chess::Variant::Solo { "Solo Chess" } else { "Solitaire Chess" };
    write(file, &player::page(title, &player::puzzle(game, moves)))
}

/// Purpose: saves `page` as `file`, unless that would destroy anything but an earlier such page.
///
/// Contract: `write : Path, string -> Result<()>`
fn write(file: &Path, page: &str) -> Result<()> {
    Output::Player.write(file, "--html", page.as_bytes())
}
