//! Rules as data. Read book/src/variations/chess.md first.
//!
//! The chapter asks what a piece can capture. Ask the opposite: which pieces could capture this
//! one? Only kings, knights and pawns count here, since they are the ones that step. You have:
//!
//!   pieces : Board -> (listof Posn)            the occupied squares
//!   piece_at : Board, Posn -> Piece or false   what stands there; beyond the edge, nothing
//!   step : Posn, Direction -> Posn             the position at that offset
//!
//! A `Direction` is a pair: a number of rows down, and a number of columns to the right.

use support::chess::{Board, Piece, piece_at, pieces};
use support::grid::{Direction, Posn, step};

/// Purpose: lists the offsets at which `piece` captures, in any order. A piece that does not step
/// has none.
///
/// Contract: `offsets : Piece -> (listof Direction)`
///
/// ```
/// # use chess_steps::offsets;
/// # use support::chess::Piece;
/// assert!(offsets(Piece::Knight).contains(&(2, -1)));
/// assert_eq!(offsets(Piece::Rook), []);
/// ```
pub fn offsets(piece: Piece) -> Vec<Direction> {
    match piece {
        Piece::King => todo!(),
        Piece::Knight => todo!(),
        Piece::Pawn => todo!(),
        Piece::Queen | Piece::Rook | Piece::Bishop => Vec::new(),
    }
}

/// Purpose: lists the squares of the kings, knights and pawns that could capture the piece at
/// `target`, in any order.
///
/// Contract: `attackers : Board, Posn -> (listof Posn)`
///
/// Requires: there is a piece at `target`.
///
/// ```
/// # use chess_steps::attackers;
/// # use support::{chess::sketch, grid::posn};
/// assert_eq!(attackers(&sketch("B.K/..N"), posn(1, 1)), [posn(2, 3)]);
/// ```
pub fn attackers(board: &Board, target: Posn) -> Vec<Posn> {
    todo!()
}
