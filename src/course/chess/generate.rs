//! New puzzles: scatter pieces at random until the board has exactly one solution.

use super::board::Board;
use super::board::Piece::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use super::game::{Game, Variant};
use crate::grid::{positions, put};
use crate::search::Puzzle;

/// The ten pieces that come in the box.
const STANDARD_SET: [Piece; 10] =
    [King, Queen, Rook, Rook, Bishop, Bishop, Knight, Knight, Pawn, Pawn];

/// Dice are the state of a linear congruential generator: a number that is scrambled at each roll.
/// The same seed gives the same rolls on every machine.
struct Dice(u64);

/// Purpose: makes a 4 by 4 puzzle with exactly one solution, from 3 to 8 `pieces` of the standard
/// set. The same `seed` gives the same puzzle, and any other number of pieces gives none.
///
/// Contract: `new_puzzle : number, number -> Board or false`
///
/// Recipe: generative
///
/// Termination: each try has the same chance of success, so the chance that all of them fail
/// shrinks towards zero. With eight pieces, the hardest case, it takes some thousands of tries.
///
/// ```
/// # use pegs::{chess::{Game, Variant, new_puzzle, pieces}, search::count};
/// let board = new_puzzle(5, 2024).unwrap();
/// assert_eq!(pieces(&board).len(), 5);
/// assert_eq!(count(&Game::new(board, Variant::Standard)), Ok(1));
/// assert_eq!(new_puzzle(9, 2024), None);
/// ```
pub fn new_puzzle(pieces: usize, seed: u64) -> Option<Board> {
    if !(3..=8).contains(&pieces) {
        return None;
    }
    let mut dice = Dice(seed);
    loop {
        let game = Game::new(scatter(pieces, &mut dice), Variant::Standard);
        if wins_up_to(2, &game) == 1 {
            return Some(game.board);
        }
    }
}

/// Purpose: puts `how_many` pieces of the standard set on squares that `dice` choose.
///
/// Contract: `scatter : number, Dice -> Board`
///
/// Requires: `how_many` is at most 10.
fn scatter(how_many: usize, dice: &mut Dice) -> Board {
    let empty: Board = vec![vec![None; 4]; 4];
    let mut squares = positions(&empty, |_| true);
    let mut unused = STANDARD_SET.to_vec();
    let mut placed = Vec::new();
    for _ in 0..how_many {
        let square = squares.remove(roll(dice, squares.len()));
        let piece = unused.remove(roll(dice, unused.len()));
        placed.push((square, Some(piece)));
    }
    put(&empty, &placed)
}

/// Purpose: counts the solutions of `game`, but stops as soon as it has found `enough`.
///
/// Contract: `wins_up_to : number, Game -> number`
///
/// Requires: `enough` is at least 1.
///
/// Recipe: generative
///
/// Termination: every capture removes a piece, and a game without moves is not searched further.
fn wins_up_to(enough: usize, game: &Game) -> usize {
    if game.is_won() {
        return 1;
    }
    let mut found = 0;
    for first in game.moves() {
        found += wins_up_to(enough - found, &game.after(first));
        if found == enough {
            break;
        }
    }
    found
}

/// Purpose: draws the next random number from 0 up to, but not including, `sides`.
///
/// Contract: `roll : Dice, number -> number`
///
/// Requires: `sides` is at least 1.
fn roll(dice: &mut Dice, sides: usize) -> usize {
    // The two constants are Knuth's. Only the leading digits of the state are random enough to use.
    dice.0 = dice.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    (dice.0 / 10_000_000_000) as usize % sides
}
