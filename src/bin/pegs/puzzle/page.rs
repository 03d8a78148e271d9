//! `--html`: the player as one self-contained page.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use pegs::draw::player;
use pegs::fast::{self, Budget, Limit, Method, Outcome};
use pegs::grid::{Grid, Posn};
use pegs::{chess, peg};

use crate::common::output::Output;

/// The most holes that a page shows. More would be too small to tell apart on a phone.
const MOST_HOLES: usize = 256;

/// The most cells that a page shows, wood included, since each is drawn.
const MOST_CELLS: usize = 2_500;

/// How long the searches for other first holes may take: each, and all of them together. The page
/// searches for those that are left.
const PATIENCE: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(3)];

/// Settled is the moves that win a game, or else a sentence that proves that there are none.
pub type Settled<M> = Result<Vec<M>, String>;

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
    check_size(&game.board)?;
    let [each, all] = PATIENCE;
    let began = Instant::now();
    let choices: Vec<_> = first_holes(game)
        .filter_map(|(hole, other)| {
            if other == *game {
                return Some((hole, Ok(moves.to_vec())));
            }
            let budget = Budget::new(each.min(all.checked_sub(began.elapsed())?));
            Some((hole, settled(fast::solve(&other, Method::Auto, &budget)).ok()?))
        })
        .collect();
    write(file, &player::page("Peg solitaire", &player::board(game, &Ok(moves.to_vec()), &choices)))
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
    check_size(&game.board)?;
    write(file, &player::page(title, &player::challenge(&player::puzzle(game, moves))))
}

/// Purpose: makes a player for the game of `assignment`, on the board and any goal in `words`.
///
/// Contract: `of_case : Assignment, string -> Result<string>`
#[cfg(feature = "staff")]
pub fn of_case(assignment: &crate::common::assignment::Assignment, words: &str) -> Result<String> {
    super::input::term::game(assignment, Some(words), None)?.player()
}

/// Purpose: lists each hole of `game` with the game that starts there, if just one hole is empty.
///
/// Contract: `first_holes : peg::Game -> (listof (Posn, peg::Game))`
pub fn first_holes(game: &peg::Game) -> impl Iterator<Item = (Posn, peg::Game)> {
    let is_start = peg::empty_holes(&game.board).len() == 1;
    let holes = peg::holes_of(&game.board).into_iter().filter(move |_| is_start);
    holes.filter_map(|hole| {
        Some((hole, peg::Game { board: peg::with_hole(&game.board, hole)?, ..*game }))
    })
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

/// Purpose: makes sure that `board` is small enough for a page.
///
/// Contract: `check_size : (Grid T) -> Result<()>`
fn check_size<T>(board: &Grid<T>) -> Result<()> {
    let (rows, columns) = (board.len(), board.iter().map(Vec::len).max().unwrap_or(0));
    ensure!(
        rows * columns <= MOST_CELLS,
        "--html draws boards of up to {MOST_CELLS} cells, and this one spreads over {rows} by \
         {columns}. Leave out --html to get the moves as text"
    );
    Ok(())
}

/// Purpose: saves `page` as `file`, unless that would destroy anything but an earlier such page.
///
/// Contract: `write : Path, string -> Result<()>`
pub fn write(file: &Path, page: &str) -> Result<()> {
    Output::Player.write(file, "--html", page.as_bytes())
}
