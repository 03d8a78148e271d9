//! `--html`: the player as one self-contained page.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use pegs::draw::player::{self, Answer};
use pegs::fast::{self, Budget, Limit, Method, Outcome};
use pegs::{chess, peg};

use super::game::{AnyGame, as_capture};
use crate::common::Output;
use crate::common::terminal::note;

/// The most holes that a page shows. More would be too small to tell apart on a phone.
const MOST_HOLES: usize = 256;

/// The most cells that a page shows, wood included, since each is drawn.
const MOST_CELLS: usize = 2_500;

/// How long the searches for other first holes may take: each, and all of them together. The page
/// searches for those that are left.
const PATIENCE: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(3)];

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
    let player = player(game, &moves.map(<[_]>::to_vec).ok_or_else(String::new), PATIENCE)?;
    let page = match game {
        AnyGame::Pegs(_) => player::page("Peg solitaire", &player),
        AnyGame::Judged(game) => player::page(&game.brief.title, &player),
        AnyGame::Chess(game) => {
            let is_solo = game.variant == chess::Variant::Solo;
            let title = if is_solo { "Solo Chess" } else { "Solitaire Chess" };
            player::page(title, &player::challenge(&player))
        }
    };
    Output::Player.write(file, "--html", page.as_bytes())
}

/// Purpose: makes a player for `game`, which has this `answer`. It has the other first holes that
/// are settled with so much patience for `each`, and for `all` together.
///
/// Contract: `player : AnyGame, Answer, (listof Duration) -> Result<string>`
pub fn player(game: &AnyGame, answer: &Answer, [each, all]: [Duration; 2]) -> Result<String> {
    let game = match game {
        AnyGame::Pegs(game) => game,
        AnyGame::Judged(game) => return game.player(),
        AnyGame::Chess(game) => {
            let line = answer.as_ref().map(|it| Vec::from_iter(it.iter().copied().map(as_capture)));
            return Ok(player::puzzle(game, line.as_deref().ok()));
        }
    };
    let began = Instant::now();
    let choices = fast::first_holes(game).filter_map(|(hole, other)| {
        if other == *game {
            return Some((hole, answer.clone()));
        }
        let budget = Budget::new(each.min(all.checked_sub(began.elapsed())?));
        Some((hole, settled(fast::solve(&other, Method::Auto, &budget)).ok()?))
    });
    Ok(player::board(game, answer, &Vec::from_iter(choices)))
}

/// Purpose: gives the moves of `outcome` or its proof in a sentence, or else the limit that it met.
///
/// Contract: `settled : (Outcome peg::Move) -> Result<Answer, Limit>`
pub fn settled(outcome: Outcome<peg::Move>) -> Result<Answer, Limit> {
    match outcome {
        Outcome::Solved(moves) => Ok(Ok(moves)),
        Outcome::Unsolvable(proof) => Ok(Err(format!("This start has no solution: {proof}."))),
        Outcome::Undecided(limit) => Err(limit),
    }
}
