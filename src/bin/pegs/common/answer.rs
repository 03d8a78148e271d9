//! The judge of a project's `answer`. The project's own checks include this file, and the grader
//! calls it, so a team is marked by the very code that it has been testing against.

use std::ops::RangeInclusive;

use pegs::draw::text::{Mark, jump_marks};
use pegs::grid::{Posn, posn, put};
use pegs::peg::{self, Board, Cell, Game, Jumps};
use pegs::search::remembering;

/// The sizes of triangle on which a project is checked.
pub const ROWS: RangeInclusive<usize> = 2..=5;

/// A place is a row and a column, both from 1.
pub type Place = (usize, usize);

/// An answer is the start and end of each jump, or `None` if the team finds no solution.
pub type Answer = Option<Vec<(Place, Place)>>;

/// A kind is one way in which an answer can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It says that there is no solution, and there is one.
    Missed,
    /// One of its jumps breaks the rules.
    Illegal,
    /// Its jumps are legal, but leave more than one peg.
    Unfinished,
}

/// A fault is what is wrong with an answer.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The way in which it is wrong.
    pub kind: Kind,
    /// The reason, for the team to read.
    pub why: String,
    /// The board at the moment when it went wrong.
    pub board: Board,
    /// The cells to pick out on that board.
    pub marks: Vec<(Posn, Mark)>,
}

/// Purpose: lists every place where the empty hole of a triangle of `rows` rows can be.
///
/// Contract: `starts : number -> (listof Place)`
pub fn starts(rows: usize) -> Vec<Place> {
    (1..=rows).flat_map(|row| (1..=row).map(move |column| (row, column))).collect()
}

/// Purpose: makes the triangle of `rows` rows that is full but for `hole`.
///
/// Contract: `start : number, Place -> Board`
pub fn start(rows: usize, hole: Place) -> Board {
    let (row, column) = signed(hole);
    put(&peg::full_triangle(rows), &[(posn(row, column), Cell::Hole)])
}

/// Purpose: replays `answer` from the start that `rows` and `hole` describe, and finds its first
/// fault, if it has one.
///
/// Contract: `judge : number, Place, Answer -> Result<(), Fault>`
pub fn judge(rows: usize, hole: Place, answer: &Answer) -> Result<(), Fault> {
    let mut board = start(rows, hole);
    let Some(jumps) = answer else {
        if !is_solvable(rows, hole) {
            return Ok(());
        }
        let why = "The answer is None, but this start has a solution.".to_string();
        return Err(Fault { kind: Kind::Missed, why, board, marks: Vec::new() });
    };
    for (number, &(from, to)) in (1..).zip(jumps) {
        let attempt = peg::jump(signed(from), signed(to));
        if let Some(reason) = peg::why_illegal(&board, Jumps::Triangular, attempt) {
            let why = format!("Move {number}, from {from:?} to {to:?}, is illegal: {reason}.");
            return Err(Fault { kind: Kind::Illegal, why, board, marks: jump_marks(attempt) });
        }
        board = peg::make_move(&board, attempt);
    }
    let left = peg::pegs(&board);
    if left.len() == 1 {
        return Ok(());
    }
    let advice =
        if is_solvable(rows, hole) { "" } else { " This start has no solution: answer None." };
    let why =
        format!("No move in the answer is illegal, but it leaves {} pegs.{advice}", left.len());
    let marks = left.into_iter().map(|at| (at, Mark::Wrong)).collect();
    Err(Fault { kind: Kind::Unfinished, why, board, marks })
}

/// Purpose: tells whether any jumps win from the start that `rows` and `hole` describe.
///
/// Contract: `is_solvable : number, Place -> boolean`
fn is_solvable(rows: usize, hole: Place) -> bool {
    remembering(&Game::new(start(rows, hole), Jumps::Triangular)).is_some()
}

/// Purpose: gives `place` in the library's numbers. One that is far off the board stays off it.
///
/// Contract: `signed : Place -> (number, number)`
fn signed(place: Place) -> (i32, i32) {
    let number = |given: usize| i32::from(i16::try_from(given).unwrap_or(i16::MAX));
    (number(place.0), number(place.1))
}
