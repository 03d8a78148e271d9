//! What a player is given to show: the library's answer, or a game by rules that it does not know.

use crate::grid::Posn;
use crate::peg::{Jumps, Move};

/// An answer is the moves that win a board, or else a sentence that says why there are none.
pub type Answer = Result<Vec<Move>, String>;

/// A setting is what the pictures of one game show, besides its boards.
#[derive(Clone, Debug)]
pub struct Setting<'a> {
    /// The lines that holes lie on. Under the triangular rule, a board is drawn slanted.
    pub jumps: Jumps,
    /// The letter and the name of each kind of peg.
    pub kinds: Vec<(char, &'a str)>,
    /// The hole in which the last peg must stand, if there is one.
    pub goal: Option<Posn>,
}

/// A position is one moment of a game. Positions are numbered from 0, by their place in a list.
#[derive(Clone, Debug)]
pub struct Position {
    /// The board, as for `svg::drawing`.
    pub drawing: String,
    /// Why it is not won, in words such as "it leaves 3 pegs", unless it is.
    pub unfinished: Option<String>,
    /// Each legal move, with the number of the position to which it leads.
    pub moves: Vec<(Move, usize)>,
    /// Some moves that are not legal, each with the rule that it breaks.
    pub refusals: Vec<(Move, String)>,
}

/// A recording is one attempt at a board. It may be unfinished, or end with an illegal move.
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
    /// What the reader is told before each move, as plain text.
    pub preface: String,
    /// What the reader is told at the last board, as plain text.
    pub ending: String,
}
