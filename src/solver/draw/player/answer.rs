//! What a player is given to show: the library's answer, or a game that somebody else played.

use crate::grid::Posn;
use crate::peg::Move;

/// An answer is the moves that win a board, or else a sentence that says why there are none.
pub type Answer = Result<Vec<Move>, String>;

/// A recording is one attempt at a board, by rules that the library need not know. It may be
/// unfinished, or end with an illegal move.
#[derive(Clone, Debug)]
pub struct Recording {
    /// The hole that the reader picks to see it, if any.
    pub hole: Option<Posn>,
    /// Drawings, as for `svg::drawing`: the start, and then the board after each of `moves`.
    pub boards: Vec<String>,
    /// The legal moves, in order.
    pub moves: Vec<Move>,
    /// The holes to mark as wrong on the last board. Other positions are ignored.
    pub wrong: Vec<Posn>,
    /// What the reader is told at the last board, as plain text.
    pub ending: String,
}
