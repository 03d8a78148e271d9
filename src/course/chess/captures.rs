//! The data definition of a capture, and how each piece makes one.

use std::fmt;

use super::board::{Board, Piece, piece_at, pieces};
use crate::grid::{Direction, Posn, get, put, step};

/// A capture moves one piece on to the square of another, which leaves the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Capture {
    /// Where the capturing piece starts.
    pub from: Posn,
    /// Where the captured piece stands.
    pub to: Posn,
}

/// The four directions along rows and columns.
const STRAIGHT: &[Direction] = &[(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The four directions along diagonals.
const SLANTED: &[Direction] = &[(-1, -1), (-1, 1), (1, 1), (1, -1)];

/// The directions of all eight neighbours.
const AROUND: &[Direction] =
    &[(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// The eight leaps of a knight.
const LEAPS: &[Direction] =
    &[(-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2)];

/// The two diagonal steps towards the top of the board.
const UPWARD: &[Direction] = &[(-1, -1), (-1, 1)];

/// Purpose: lists the squares on which the piece at `from` could capture.
///
/// Contract: `targets : Board, Posn -> (listof Posn)`
///
/// ```
/// # use pegs::{chess::{sketch, targets}, grid::posn};
/// let board = sketch("R . N B
///                     . P . .");
/// assert_eq!(targets(&board, posn(1, 1)), [posn(1, 3)]);
/// assert_eq!(targets(&board, posn(2, 2)), [posn(1, 1), posn(1, 3)]);
/// ```
pub fn targets(board: &Board, from: Posn) -> Vec<Posn> {
    match piece_at(board, from) {
        None => Vec::new(),
        Some(Piece::King) => at_offsets(board, from, AROUND),
        Some(Piece::Knight) => at_offsets(board, from, LEAPS),
        Some(Piece::Pawn) => at_offsets(board, from, UPWARD),
        Some(Piece::Queen) => in_sight(board, from, AROUND),
        Some(Piece::Rook) => in_sight(board, from, STRAIGHT),
        Some(Piece::Bishop) => in_sight(board, from, SLANTED),
    }
}

/// Purpose: lists the occupied squares that are one of `offsets` away from `from`.
///
/// Contract: `at_offsets : Board, Posn, (listof Direction) -> (listof Posn)`
fn at_offsets(board: &Board, from: Posn, offsets: &[Direction]) -> Vec<Posn> {
    let squares = offsets.iter().map(|&offset| step(from, offset));
    squares.filter(|&at| piece_at(board, at).is_some()).collect()
}

/// Purpose: lists the nearest occupied square in each of `directions` that has one.
///
/// Contract: `in_sight : Board, Posn, (listof Direction) -> (listof Posn)`
fn in_sight(board: &Board, from: Posn, directions: &[Direction]) -> Vec<Posn> {
    directions.iter().filter_map(|&direction| first_seen(board, from, direction)).collect()
}

/// Purpose: looks from `from` in `direction` for the nearest occupied square.
///
/// Contract: `first_seen : Board, Posn, Direction -> Posn or false`
///
/// Requires: `direction` is not `(0, 0)`.
///
/// Recipe: generative
///
/// Termination: every call is one square nearer the edge, where the looking stops.
fn first_seen(board: &Board, from: Posn, direction: Direction) -> Option<Posn> {
    let next = step(from, direction);
    match get(board, next)? {
        Some(_) => Some(next),
        None => first_seen(board, next, direction),
    }
}

/// Purpose: lists every capture that can be made on `board`.
///
/// Contract: `legal_captures : Board -> (listof Capture)`
///
/// ```
/// # use pegs::{chess::{Capture, legal_captures, sketch}, grid::posn};
/// assert_eq!(legal_captures(&sketch("R.P")), [Capture { from: posn(1, 1), to: posn(1, 3) }]);
/// ```
pub fn legal_captures(board: &Board) -> Vec<Capture> {
    let mut captures = Vec::new();
    for from in pieces(board) {
        for to in targets(board, from) {
            captures.push(Capture { from, to });
        }
    }
    captures
}

/// Purpose: gives the board that `chosen` leaves behind.
///
/// Contract: `make_capture : Board, Capture -> Board`
///
/// Requires: `chosen` is legal on `board`.
///
/// ```
/// # use pegs::{chess::{Capture, make_capture, sketch}, grid::posn};
/// let capture = Capture { from: posn(1, 1), to: posn(1, 3) };
/// assert_eq!(make_capture(&sketch("R.P"), capture), sketch("..R"));
/// ```
pub fn make_capture(board: &Board, chosen: Capture) -> Board {
    put(board, &[(chosen.from, None), (chosen.to, piece_at(board, chosen.from))])
}

impl fmt::Display for Capture {
    /// Purpose: writes a capture by rows and columns: `1,1 takes 1,3`.
    ///
    /// Contract: `fmt : Capture, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} takes {}", self.from, self.to)
    }
}
