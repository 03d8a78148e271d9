//! Making each difference an argument. Read book/src/variations/cross.md first.
//!
//! This `legal_moves` was written for triangles, and is right for them. It has since been given
//! the argument `jumps`, but ignores it.
//!
//! Find each place where the code assumes a triangle, and change it, so that one function serves
//! every board and every rule. Don't make a copy for the cross. The rules are:
//!
//!   Jumps::Orthogonal   along a row or a column
//!   Jumps::Triangular   those, and the diagonal that runs down and to the right
//!   Jumps::All          those, and the other diagonal too

use support::grid::{Direction, Posn, posn, step};
use support::peg::{Board, Cell, Jumps, Move, cell_at};

/// Purpose: lists every move that the rule `jumps` allows on `board`, in any order.
///
/// Contract: `legal_moves : Board, Jumps -> (listof Move)`
///
/// ```
/// # use cross::legal_moves;
/// # use support::peg::{Jumps, sketch};
/// assert_eq!(legal_moves(&sketch("o/oo/oox"), Jumps::Triangular).len(), 2);
/// assert_eq!(legal_moves(&sketch("o/oo/oox"), Jumps::Orthogonal).len(), 1);
/// ```
pub fn legal_moves(board: &Board, jumps: Jumps) -> Vec<Move> {
    let mut moves = Vec::new();
    for from in places(board) {
        for direction in directions(jumps) {
            let over = step(from, direction);
            let candidate = Move { from, over, to: step(over, direction) };
            if fits(board, candidate) {
                moves.push(candidate);
            }
        }
    }
    moves
}

/// Purpose: lists the ways in which a peg may jump under the rule `jumps`.
///
/// Contract: `directions : Jumps -> (listof Direction)`
fn directions(jumps: Jumps) -> Vec<Direction> {
    let straight = vec![(-1, 0), (0, 1), (1, 0), (0, -1)];
    let (falling, rising) = (vec![(1, 1), (-1, -1)], vec![(-1, 1), (1, -1)]);
    match jumps {
        Jumps::Orthogonal => straight,
        Jumps::Triangular => [straight, falling].concat(),
        Jumps::All => [straight, falling, rising].concat(),
    }
}

/// Purpose: lists positions among which are all the holes of `board`.
///
/// Contract: `places : Board -> (listof Posn)`
fn places(board: &Board) -> Vec<Posn> {
    let mut found = Vec::new();
    for row in 1..=board.len() {
        for column in 1..=board[row - 1].len() {
            found.push(posn(row as i32, column as i32));
        }
    }
    found
}

/// Purpose: tells whether `attempt` finds a peg, another peg and an empty hole on `board`.
///
/// Contract: `fits : Board, Move -> boolean`
fn fits(board: &Board, attempt: Move) -> bool {
    cell_at(board, attempt.from) == Cell::Peg
        && cell_at(board, attempt.over) == Cell::Peg
        && cell_at(board, attempt.to) == Cell::Hole
}
