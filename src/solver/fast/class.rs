//! The position class: proving a board unsolvable by colouring it.
//!
//! Colour the holes so that any three in a line have three different colours. A jump then takes a
//! peg from two colours and gives one to the third, which turns every odd count even and every even
//! count odd. One peg counts 1, 0 and 0, so its colour is the odd one out, and always has been.

use super::{Colouring, Proof};
use crate::grid::Posn;
use crate::peg::{Board, Game, Jumps, holes_of, pegs};

/// Purpose: lists the colourings under which every line of `jumps` has all three colours.
///
/// Contract: `colourings : Jumps -> (listof Colouring)`
fn colourings(jumps: Jumps) -> &'static [Colouring] {
    match jumps {
        Jumps::Orthogonal => &[Colouring::Sum, Colouring::Difference],
        Jumps::Triangular => &[Colouring::Sum],
        Jumps::All => &[],
    }
}

/// Purpose: tells which of 0, 1 and 2 `colouring` paints at `at`.
///
/// Contract: `colour : Colouring, Posn -> number`
fn colour(colouring: Colouring, at: Posn) -> usize {
    let stripe = match colouring {
        Colouring::Sum => at.row + at.column,
        Colouring::Difference => at.row - at.column,
    };
    stripe.rem_euclid(3) as usize
}

/// Purpose: counts the pegs of `board` that stand on each of the three colours.
///
/// Contract: `census : Board, Colouring -> [usize; 3]`
fn census(board: &Board, colouring: Colouring) -> [usize; 3] {
    let mut counts = [0; 3];
    for at in pegs(board) {
        counts[colour(colouring, at)] += 1;
    }
    counts
}

/// Purpose: finds the colour whose count is the only odd one or the only even one, if there is one.
///
/// Contract: `odd_one_out : [usize; 3] -> number or false`
fn odd_one_out(counts: [usize; 3]) -> Option<usize> {
    match counts.map(|count| count % 2) {
        [1, 0, 0] | [0, 1, 1] => Some(0),
        [0, 1, 0] | [1, 0, 1] => Some(1),
        [0, 0, 1] | [1, 1, 0] => Some(2),
        _ => None,
    }
}

/// Purpose: lists the holes in which the colours allow a last peg. No game on `board` ends with one
/// peg anywhere else, but that does not promise a game that ends in any of these.
///
/// Contract: `possible_finishes : Board, Jumps -> (listof Posn)`
///
/// ```
/// # use pegs::{fast::possible_finishes, grid::posn, peg::{Jumps, cross}};
/// assert_eq!(
///     possible_finishes(&cross(), Jumps::Orthogonal),
///     [posn(1, 4), posn(4, 1), posn(4, 4), posn(4, 7), posn(7, 4)]
/// );
/// ```
pub fn possible_finishes(board: &Board, jumps: Jumps) -> Vec<Posn> {
    let mut possible = holes_of(board);
    for &colouring in colourings(jumps) {
        let last = odd_one_out(census(board, colouring));
        possible.retain(|&at| Some(colour(colouring, at)) == last);
    }
    possible
}

/// Purpose: lists the holes in which the colours allow a last peg that would win `game`.
///
/// Contract: `winning_finishes : Game -> (listof Posn)`
pub(super) fn winning_finishes(game: &Game) -> Vec<Posn> {
    let mut possible = possible_finishes(&game.board, game.jumps);
    possible.retain(|&at| game.finish.is_none_or(|finish| finish == at));
    possible
}

/// Purpose: proves from the colours alone that `game` cannot be won, if they show that.
///
/// Contract: `ruled_out : Game -> Proof or false`
pub(super) fn ruled_out(game: &Game) -> Option<Proof> {
    if colourings(game.jumps).is_empty() || !winning_finishes(game).is_empty() {
        return None;
    }
    for &colouring in colourings(game.jumps) {
        let counts = census(&game.board, colouring);
        if odd_one_out(counts).is_none() {
            return Some(Proof::Parity(colouring, counts));
        }
    }
    Some(Proof::Finish(possible_finishes(&game.board, game.jumps)))
}
