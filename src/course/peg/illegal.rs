//! The rules again, in words, for someone who has just broken one.

use super::board::{Board, Cell, cell_at};
use super::moves::{Jumps, Move, follows_a_line};

/// Purpose: says which rule `attempt` breaks on `board`, if it breaks any.
///
/// Contract: `why_illegal : Board, Jumps, Move -> string or false`
///
/// ```
/// # use pegs::peg::{Jumps, jump, sketch, why_illegal};
/// let why = |drawing| why_illegal(&sketch(drawing), Jumps::Orthogonal, jump((1, 1), (1, 3)));
/// assert_eq!(why("oox"), None);
/// assert_eq!(why("oxx").unwrap(), "there is no peg at 1,2 to jump over");
/// ```
pub fn why_illegal(board: &Board, jumps: Jumps, attempt: Move) -> Option<String> {
    let Move { from, over, to } = attempt;
    match (cell_at(board, from), cell_at(board, over), cell_at(board, to)) {
        (Cell::Wood, _, _) => Some(format!("{from} is not a hole of the board")),
        (_, _, Cell::Wood) => Some(format!("{to} is not a hole of the board")),
        (Cell::Hole, _, _) => Some(format!("there is no peg at {from} to move")),
        _ if !follows_a_line(attempt, jumps) => {
            Some(format!("a jump goes over a neighbour into the hole beyond, {}", lines(jumps)))
        }
        (_, Cell::Wood | Cell::Hole, _) => Some(format!("there is no peg at {over} to jump over")),
        (_, _, Cell::Peg) => Some(format!("{to} already has a peg in it")),
        (Cell::Peg, Cell::Peg, Cell::Hole) => None,
    }
}

/// Purpose: describes the directions that `jumps` allows.
///
/// Contract: `lines : Jumps -> string`
fn lines(jumps: Jumps) -> &'static str {
    match jumps {
        Jumps::Triangular => "along a row, a column, or a diagonal like 1,1 2,2 3,3",
        Jumps::Orthogonal => "along a row or a column",
        Jumps::All => "along a row, a column or a diagonal",
    }
}
