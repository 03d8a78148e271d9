//! `--html`: the player as one self-contained page.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use pegs::draw::player;
use pegs::fast::{self, Budget, Limit, Method, Outcome};
use pegs::{chess, peg};

use super::game::{AnyGame, as_capture};
use crate::common::output::Output;
use crate::common::terminal::note;

/// The most holes that a page shows. More would be too small to tell apart on a phone.
const MOST_HOLES: usize = 256;

/// The most cells that a page shows, wood included, since each is drawn.
const MOST_CELLS: usize = 2_500;

/// How long the searches for other first holes may take: each, and all of them together. The page
/// searches for those that are left.
const PATIENCE: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(3)];

/// Settled is the moves that win a game, or else a sentence that proves that there are none.
pub type Settled<M> = Result<Vec<M>, String>;

/// Purpose: writes a page to `file` on which `game` can be played by hand, and `moves` watched if
/// there are any. It replaces nothing but an earlier such page.
///
/// Contract: `write : Path, AnyGame, (listof peg::Move) or false -> Result<()>`
///
/// Requires: `moves` wins `game`.
pub fn write(file: &Path, game: &AnyGame, moves: Option<&[peg::Move]>) -> Result<()> {
    if let (AnyGame::Pegs(_), None) = (game, moves) {
        note(&format!("With no solution to play, {} was not written.", file.display()));
        return Ok(());
    }
    for (most, noun, size) in
        [(MOST_HOLES, "holes", game.cells_but("=")), (MOST_CELLS, "cells", game.cells_but(""))]
    {
        ensure!(
            size <= most,
            "--html draws boards of up to {most} {noun}, and this one has {size}. Leave out --html \
             to get the moves as text"
        );
    }
    let page = match game {
        AnyGame::Pegs(game) => player::page("Peg solitaire", &of_board(game, moves.unwrap_or(&[]))),
        AnyGame::Judged(game) => player::page(&game.brief.title, &game.player()?),
        AnyGame::Chess(game) => {
            let is_solo = game.variant == chess::Variant::Solo;
            let line = moves.map(|moves| Vec::from_iter(moves.iter().copied().map(as_capture)));
            let player = player::challenge(&player::puzzle(game, line.as_deref()));
            player::page(if is_solo { "Solo Chess" } else { "Solitaire Chess" }, &player)
        }
    };
    Output::Player.write(file, "--html", page.as_bytes())
}

/// Purpose: makes a player for `game`, which `moves` win, with what is soon known of other first holes.
///
/// Contract: `of_board : peg::Game, (listof peg::Move) -> string`
fn of_board(game: &peg::Game, moves: &[peg::Move]) -> String {
    let [each, all] = PATIENCE;
    let began = Instant::now();
    let choices: Vec<_> = fast::first_holes(game)
        .filter_map(|(hole, other)| {
            if other == *game {
                return Some((hole, Ok(moves.to_vec())));
            }
            let budget = Budget::new(each.min(all.checked_sub(began.elapsed())?));
            Some((hole, settled(fast::solve(&other, Method::Auto, &budget)).ok()?))
        })
        .collect();
    player::board(game, &Ok(moves.to_vec()), &choices)
}

/// Purpose: makes a player for the game of `assignment`, on the board and any goal in `words`.
///
/// Contract: `of_case : Assignment, string -> Result<string>`
#[cfg(feature = "staff")]
pub fn of_case(assignment: &crate::common::assignment::Assignment, words: &str) -> Result<String> {
    super::input::term::game(assignment, Some(words), None)?.player()
}

/// Purpose: gives the moves of `outcome` or its proof in a sentence, or else the limit that it met.
///
/// Contract: `settled : (Outcome M) -> Result<(Settled M), Limit>`
pub fn settled<M>(outcome: Outcome<M>) -> Result<Settled<M>, Limit> {
    match outcome {
        Outcome::Solved(moves) => Ok(Ok(moves)),
        Outcome::Unsolvable(proof) => Ok(Err(format!("This start has no solution: {proof}."))),
        Outcome::Undecided(limit) => Err(limit),
    }
}
