//! Peg solitaire as a [`Puzzle`], so that the one search can play it.

use super::board::{Board, Cell, cell_at, pegs_left};
use super::moves::{Jumps, Move, legal_moves, make_move};
use crate::grid::Posn;
use crate::search::Puzzle;

/// A game is a board together with the rules by which it is played.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    /// Where the pegs stand now.
    pub board: Board,
    /// The directions in which they may jump.
    pub jumps: Jumps,
    /// Where the last peg must stand, or `None` if anywhere will do.
    pub finish: Option<Posn>,
}

impl Game {
    /// Purpose: makes a game on `board` whose last peg may stand anywhere.
    ///
    /// Contract: `new : Board, Jumps -> Game`
    ///
    /// ```
    /// # use pegs::grid::posn;
    /// # use pegs::peg::{Game, Jumps, sketch};
    /// # use pegs::search::Puzzle;
    /// let anywhere = Game::new(sketch("xxo"), Jumps::Orthogonal);
    /// assert!(anywhere.is_won());
    /// let on_the_left = Game { finish: Some(posn(1, 1)), ..anywhere };
    /// assert!(!on_the_left.is_won());
    /// ```
    pub fn new(board: Board, jumps: Jumps) -> Game {
        Game { board, jumps, finish: None }
    }
}

impl Puzzle for Game {
    type Move = Move;

    /// Purpose: tells whether one peg is left, in the finishing hole if there is one.
    ///
    /// Contract: `is_won : Game -> boolean`
    fn is_won(&self) -> bool {
        pegs_left(&self.board) == 1
            && self.finish.is_none_or(|finish| cell_at(&self.board, finish) == Cell::Peg)
    }

    /// Purpose: lists the jumps that can be made now.
    ///
    /// Contract: `moves : Game -> (listof Move)`
    fn moves(&self) -> Vec<Move> {
        legal_moves(&self.board, self.jumps)
    }

    /// Purpose: gives the same game, one jump later.
    ///
    /// Contract: `after : Game, Move -> Game`
    ///
    /// Requires: `chosen` is legal.
    fn after(&self, chosen: Move) -> Game {
        Game { board: make_move(&self.board, chosen), jumps: self.jumps, finish: self.finish }
    }
}
