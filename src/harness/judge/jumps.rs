//! What the judges of games with pegs share: a jump, as a team's `answer` writes it.

use crate::draw::text::{Mark, jump_marks};
use crate::grid::{Posn, step};
use crate::peg::{self, Jumps, Move};

/// A jump is where a peg starts, and where it lands. Each is a row and a column, counted from 1.
pub type Jump = ((usize, usize), (usize, usize));

/// Purpose: lists the jumps of `pegs` along `lines`, each only if it `is_allowed`.
///
/// Contract: `jumps_of : (listof Posn), Jumps, (Move -> boolean) -> (listof Jump)`
///
/// Requires: no jump is allowed that ends off the board.
pub fn jumps_of(pegs: Vec<Posn>, lines: Jumps, is_allowed: impl Fn(Move) -> bool) -> Vec<Jump> {
    let place = |at: Posn| (at.row as usize, at.column as usize);
    let mut found = Vec::new();
    for from in pegs {
        for &direction in peg::directions(lines) {
            let (over, to) = (step(from, direction), step(step(from, direction), direction));
            if is_allowed(Move { from, over, to }) {
                found.push((place(from), place(to)));
            }
        }
    }
    found
}

/// Purpose: gives `jump` as the library writes it. What is far off the board stays off it.
///
/// Contract: `as_move : Jump -> Move`
pub fn as_move(jump: Jump) -> Move {
    let signed =
        |(row, column): (usize, usize)| (row.min(10_000) as i32, column.min(10_000) as i32);
    peg::jump(signed(jump.0), signed(jump.1))
}

/// Purpose: picks out the cells of `attempt`, if there is one.
///
/// Contract: `marks : Jump or false -> (listof (Posn, Mark))`
pub fn marks(attempt: Option<Jump>) -> Vec<(Posn, Mark)> {
    attempt.map_or(Vec::new(), |jump| jump_marks(as_move(jump)))
}
