//! A second data definition for the 5-row triangle, which keeps only the empty positions.
//!
//! Positions and moves are the ones that the plain board uses: [`posn`] makes a position, and
//! `row` and `column` read it; a [`Move`] is made from, and read through, `from`, `over` and `to`.

use std::error::Error;
use std::fmt;

use super::board::{Board, Cell, empty_holes, holes_of};
use super::moves::{Jumps, Move, directions};
use super::shapes::full_triangle;
use crate::grid::{Posn, posn, put, step};
use crate::search::Puzzle;

/// How many rows the restaurant's triangle has.
const ROWS: i32 = 5;

/// How many holes it has.
const SIZE: usize = 15;

/// A board of this kind is the list of its empty positions. Every other position has a peg.
///
/// The list is in reading order, has no position twice, and has none that is off the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Holes {
    empty: Vec<Posn>,
}

/// This error means that the position in it is not one of the triangle's fifteen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OffBoard(pub Posn);

/// Purpose: tells whether `at` is one of the triangle's fifteen positions.
///
/// Contract: `is_on_board : Posn -> boolean`
///
/// ```
/// # use pegs::{grid::posn, peg::holes::is_on_board};
/// assert!(is_on_board(posn(5, 5)));
/// assert!(!is_on_board(posn(2, 3)));
/// ```
pub fn is_on_board(at: Posn) -> bool {
    1 <= at.column && at.column <= at.row && at.row <= ROWS
}

/// Purpose: sets up a triangle with a peg everywhere but at `hole`.
///
/// Contract: `make_board : Posn -> Result<Holes, OffBoard>`
///
/// ```
/// # use pegs::{grid::posn, peg::holes::{OffBoard, make_board}};
/// assert!(make_board(posn(1, 1)).is_ok());
/// assert_eq!(make_board(posn(6, 1)), Err(OffBoard(posn(6, 1))));
/// ```
pub fn make_board(hole: Posn) -> Result<Holes, OffBoard> {
    if is_on_board(hole) { Ok(Holes { empty: vec![hole] }) } else { Err(OffBoard(hole)) }
}

/// Purpose: lists where `board` has no peg, in reading order.
///
/// Contract: `empty_positions : Holes -> (listof Posn)`
///
/// ```
/// # use pegs::{grid::posn, peg::holes::{empty_positions, make_board}};
/// let board = make_board(posn(1, 1)).unwrap();
/// assert_eq!(empty_positions(&board), [posn(1, 1)]);
/// ```
pub fn empty_positions(board: &Holes) -> &[Posn] {
    &board.empty
}

/// Purpose: tells whether a peg stands at `at`.
///
/// Contract: `has_peg : Holes, Posn -> boolean`
///
/// ```
/// # use pegs::{grid::posn, peg::holes::{has_peg, make_board}};
/// let board = make_board(posn(1, 1)).unwrap();
/// assert!(has_peg(&board, posn(2, 1)));
/// assert!(!has_peg(&board, posn(1, 1)));
/// assert!(!has_peg(&board, posn(9, 9)));
/// ```
pub fn has_peg(board: &Holes, at: Posn) -> bool {
    is_on_board(at) && !board.empty.contains(&at)
}

/// Purpose: gives `board` without a peg at `at`.
///
/// Contract: `remove_peg : Holes, Posn -> Holes`
///
/// ```
/// # use pegs::{grid::posn, peg::holes::{empty_positions, make_board, remove_peg}};
/// let board = remove_peg(&make_board(posn(3, 1)).unwrap(), posn(1, 1));
/// assert_eq!(empty_positions(&board), [posn(1, 1), posn(3, 1)]);
/// ```
pub fn remove_peg(board: &Holes, at: Posn) -> Holes {
    let mut empty = board.empty.clone();
    if has_peg(board, at) {
        empty.push(at);
        empty.sort();
    }
    Holes { empty }
}

/// Purpose: gives `board` with the hole at `at` filled.
///
/// Contract: `add_peg : Holes, Posn -> Holes`
///
/// ```
/// # use pegs::{grid::posn, peg::holes::{add_peg, empty_positions, make_board}};
/// let board = add_peg(&make_board(posn(1, 1)).unwrap(), posn(1, 1));
/// assert_eq!(empty_positions(&board), []);
/// ```
pub fn add_peg(board: &Holes, at: Posn) -> Holes {
    let mut empty = board.empty.clone();
    empty.retain(|&hole| hole != at);
    Holes { empty }
}

/// Purpose: lists the six jumps that would land at `to`, whether they start on the board or not.
///
/// Contract: `moves_into : Posn -> (listof Move)`
///
/// ```
/// # use pegs::{grid::posn, peg::{holes::moves_into, jump}};
/// assert_eq!(moves_into(posn(1, 1)).len(), 6);
/// assert!(moves_into(posn(1, 1)).contains(&jump((-1, 1), (1, 1))));
/// ```
pub fn moves_into(to: Posn) -> Vec<Move> {
    let mut moves = Vec::new();
    for &direction in directions(Jumps::Triangular) {
        let over = step(to, direction);
        moves.push(Move { from: step(over, direction), over, to });
    }
    moves
}

/// Purpose: lists the jumps that would land in any empty position of `board`, valid or not.
///
/// Contract: `candidates : Holes -> (listof Move)`
///
/// ```
/// # use pegs::{grid::posn, peg::holes::{candidates, make_board, remove_peg}};
/// let board = remove_peg(&make_board(posn(1, 1)).unwrap(), posn(5, 5));
/// assert_eq!(candidates(&board).len(), 12);
/// ```
pub fn candidates(board: &Holes) -> Vec<Move> {
    board.empty.iter().flat_map(|&hole| moves_into(hole)).collect()
}

/// Purpose: lists the candidates that have a peg to move and a peg to jump over.
///
/// Contract: `valid_moves : Holes -> (listof Move)`
///
/// ```
/// # use pegs::{grid::posn, peg::{holes::{make_board, valid_moves}, jump}};
/// let board = make_board(posn(1, 1)).unwrap();
/// assert_eq!(valid_moves(&board), [jump((3, 1), (1, 1)), jump((3, 3), (1, 1))]);
/// ```
pub fn valid_moves(board: &Holes) -> Vec<Move> {
    let is_valid = |attempt: &Move| has_peg(board, attempt.from) && has_peg(board, attempt.over);
    candidates(board).into_iter().filter(is_valid).collect()
}

/// Purpose: gives the board that `chosen` leaves behind.
///
/// Contract: `execute : Holes, Move -> Holes`
///
/// Requires: `chosen` is valid on `board`.
///
/// ```
/// # use pegs::{grid::posn, peg::{holes::{empty_positions, execute, make_board}, jump}};
/// let board = execute(&make_board(posn(1, 1)).unwrap(), jump((3, 1), (1, 1)));
/// assert_eq!(empty_positions(&board), [posn(2, 1), posn(3, 1)]);
/// ```
pub fn execute(board: &Holes, chosen: Move) -> Holes {
    add_peg(&remove_peg(&remove_peg(board, chosen.from), chosen.over), chosen.to)
}

/// Purpose: finds moves that leave one peg on `board`, or answers that there are none.
///
/// Contract: `solve : Holes -> (listof Move) or false`
///
/// Recipe: generative
///
/// Termination: every move makes the list one longer, and it cannot hold more than fifteen.
///
/// ```
/// # use pegs::{grid::posn, peg::holes::{make_board, solve}};
/// assert_eq!(solve(&make_board(posn(1, 1)).unwrap()).unwrap().len(), 13);
/// ```
pub fn solve(board: &Holes) -> Option<Vec<Move>> {
    if board.is_won() {
        return Some(Vec::new());
    }
    for first in valid_moves(board) {
        if let Some(rest) = solve(&execute(board, first)) {
            return Some([vec![first], rest].concat());
        }
    }
    None
}

/// Purpose: translates `board` into a list of lists.
///
/// Contract: `to_plain : Holes -> Board`
///
/// ```
/// # use pegs::{grid::posn, peg::{holes::{make_board, to_plain}, triangle}};
/// assert_eq!(to_plain(&make_board(posn(2, 2)).unwrap()), triangle(5));
/// ```
pub fn to_plain(board: &Holes) -> Board {
    let changes: Vec<_> = board.empty.iter().map(|&at| (at, Cell::Hole)).collect();
    put(&full_triangle(ROWS as usize), &changes)
}

/// Purpose: translates a list of lists into a list of holes, if it is a triangle of five rows.
///
/// Contract: `from_plain : Board -> Holes or false`
///
/// ```
/// # use pegs::{grid::posn, peg::{holes::{from_plain, make_board}, triangle}};
/// assert_eq!(from_plain(&triangle(5)), make_board(posn(2, 2)).ok());
/// assert_eq!(from_plain(&triangle(4)), None);
/// ```
pub fn from_plain(board: &Board) -> Option<Holes> {
    let is_the_triangle = holes_of(board) == holes_of(&full_triangle(ROWS as usize));
    if is_the_triangle { Some(Holes { empty: empty_holes(board) }) } else { None }
}

impl Puzzle for Holes {
    type Move = Move;

    /// Purpose: tells whether every position but one is empty.
    ///
    /// Contract: `is_won : Holes -> boolean`
    fn is_won(&self) -> bool {
        self.empty.len() == SIZE - 1
    }

    /// Purpose: lists the jumps that can be made now.
    ///
    /// Contract: `moves : Holes -> (listof Move)`
    fn moves(&self) -> Vec<Move> {
        valid_moves(self)
    }

    /// Purpose: gives the board one jump later.
    ///
    /// Contract: `after : Holes, Move -> Holes`
    ///
    /// Requires: `chosen` is valid.
    fn after(&self, chosen: Move) -> Holes {
        execute(self, chosen)
    }
}

impl fmt::Display for Holes {
    /// Purpose: draws the triangle as this version of the game does: `X` for a peg and `O` for a
    /// hole, which is the reverse of the plain board's drawings.
    ///
    /// Contract: `fmt : Holes, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for row in 1..=ROWS {
            let symbol = |column| if has_peg(self, posn(row, column)) { "X" } else { "O" };
            let symbols: Vec<&str> = (1..=row).map(symbol).collect();
            writeln!(out, "{}{}", " ".repeat((ROWS - row) as usize), symbols.join(" "))?;
        }
        Ok(())
    }
}

impl fmt::Display for OffBoard {
    /// Purpose: says which position is off the board, and which ones are on it.
    ///
    /// Contract: `fmt : OffBoard, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} is off the board: choose a row from 1 to {ROWS} ", self.0)?;
        write!(out, "and a column from 1 to the row's number")
    }
}

impl Error for OffBoard {}
