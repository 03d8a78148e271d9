//! The data definition of a move, and the rules: which moves are legal, and what one does.

use std::fmt;

use super::board::{Board, Cell, cell_at, pegs};
use crate::grid::{Direction, Posn, posn, put, step};

/// A move is one jump, told by the three holes in a line that it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the jumping peg starts.
    pub from: Posn,
    /// Where the jumped peg stands, until it leaves the board.
    pub over: Posn,
    /// The empty hole in which the jumping peg lands.
    pub to: Posn,
}

/// A jump rule says along which lines of the board a peg may jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Jumps {
    /// Six directions: along a row, a column, or the diagonal that runs down and to the right.
    Triangular,
    /// Four directions: along a row or a column.
    Orthogonal,
    /// Eight directions: along a row, a column, or either diagonal.
    All,
}

/// Purpose: lists the ways in which a peg may jump under the rule `jumps`.
///
/// Contract: `directions : Jumps -> (listof Direction)`
///
/// ```
/// # use pegs::peg::{Jumps, directions};
/// assert!(directions(Jumps::Triangular).contains(&(1, 1)));
/// assert!(!directions(Jumps::Triangular).contains(&(1, -1)));
/// ```
pub fn directions(jumps: Jumps) -> &'static [Direction] {
    match jumps {
        Jumps::Orthogonal => &[(-1, 0), (0, 1), (1, 0), (0, -1)],
        Jumps::Triangular => &[(-1, 0), (0, 1), (1, 0), (0, -1), (1, 1), (-1, -1)],
        Jumps::All => &[(-1, 0), (0, 1), (1, 0), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)],
    }
}

/// Purpose: makes the move between two (row, column) pairs, over the position halfway.
///
/// Contract: `jump : (number, number), (number, number) -> Move`
///
/// ```
/// # use pegs::grid::posn;
/// # use pegs::peg::jump;
/// assert_eq!(jump((1, 1), (3, 3)).over, posn(2, 2));
/// ```
pub fn jump(from: (i32, i32), to: (i32, i32)) -> Move {
    Move {
        from: posn(from.0, from.1),
        over: posn(from.0.midpoint(to.0), from.1.midpoint(to.1)),
        to: posn(to.0, to.1),
    }
}

/// Purpose: lists every move that can be made on `board`.
///
/// Contract: `legal_moves : Board, Jumps -> (listof Move)`
///
/// ```
/// # use pegs::peg::{Jumps, jump, legal_moves, triangle};
/// assert_eq!(
///     legal_moves(&triangle(4), Jumps::Triangular),
///     [jump((4, 2), (2, 2)), jump((4, 4), (2, 2))]
/// );
/// ```
pub fn legal_moves(board: &Board, jumps: Jumps) -> Vec<Move> {
    let mut moves = Vec::new();
    for from in pegs(board) {
        for &direction in directions(jumps) {
            let candidate = move_from(from, direction);
            if fits(board, candidate) {
                moves.push(candidate);
            }
        }
    }
    moves
}

/// Purpose: tells whether the rules allow `attempt` on `board`.
///
/// Contract: `is_legal : Board, Jumps, Move -> boolean`
///
/// ```
/// # use pegs::peg::{Jumps, is_legal, jump, triangle};
/// assert!(is_legal(&triangle(4), Jumps::Triangular, jump((4, 4), (2, 2))));
/// assert!(!is_legal(&triangle(4), Jumps::Orthogonal, jump((4, 4), (2, 2))));
/// ```
pub fn is_legal(board: &Board, jumps: Jumps, attempt: Move) -> bool {
    fits(board, attempt) && follows_a_line(attempt, jumps)
}

/// Purpose: gives the board that `chosen` leaves behind.
///
/// Contract: `make_move : Board, Move -> Board`
///
/// Requires: `chosen` is legal on `board`.
///
/// ```
/// # use pegs::peg::{jump, make_move, sketch};
/// assert_eq!(make_move(&sketch("oox"), jump((1, 1), (1, 3))), sketch("xxo"));
/// ```
pub fn make_move(board: &Board, chosen: Move) -> Board {
    put(board, &[(chosen.from, Cell::Hole), (chosen.over, Cell::Hole), (chosen.to, Cell::Peg)])
}

/// Purpose: makes the jump that starts at `from` and heads in `direction`, legal or not.
///
/// Contract: `move_from : Posn, Direction -> Move`
fn move_from(from: Posn, direction: Direction) -> Move {
    let over = step(from, direction);
    Move { from, over, to: step(over, direction) }
}

/// Purpose: tells whether `attempt` finds a peg, another peg and an empty hole on `board`.
///
/// Contract: `fits : Board, Move -> boolean`
fn fits(board: &Board, attempt: Move) -> bool {
    cell_at(board, attempt.from) == Cell::Peg
        && cell_at(board, attempt.over) == Cell::Peg
        && cell_at(board, attempt.to) == Cell::Hole
}

/// Purpose: tells whether `attempt` goes two steps in one of the directions of `jumps`.
///
/// Contract: `follows_a_line : Move, Jumps -> boolean`
pub(super) fn follows_a_line(attempt: Move, jumps: Jumps) -> bool {
    directions(jumps).iter().any(|&direction| move_from(attempt.from, direction) == attempt)
}

impl fmt::Display for Move {
    /// Purpose: writes a move as one would say it: `1,1 over 2,2 into 3,3`.
    ///
    /// Contract: `fmt : Move, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} over {} into {}", self.from, self.over, self.to)
    }
}

impl fmt::Display for Jumps {
    /// Purpose: writes the one-word name of a jump rule.
    ///
    /// Contract: `fmt : Jumps, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Jumps::Triangular => "triangular",
            Jumps::Orthogonal => "orthogonal",
            Jumps::All => "all",
        })
    }
}
