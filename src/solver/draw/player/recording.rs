//! A game that somebody else played, by rules that the library need not know.

use crate::grid::Posn;
use crate::peg::Move;

/// A recording is one attempt at a board, which may be unfinished or end with an illegal move.
#[derive(Clone, Debug)]
pub struct Recording {
    /// The hole that the reader picks to see it, if any.
    pub hole: Option<Posn>,
    /// Drawings, as for `svg::drawing`: the start, and then the board after each of `moves`.
    pub boards: Vec<String>,
    /// The legal moves, in order.
    pub moves: Vec<Move>,
    /// The holes to mark as wrong on the last board. Other positions are passed over.
    pub wrong: Vec<Posn>,
    /// What the reader is told at the last board, as plain text.
    pub ending: String,
}
