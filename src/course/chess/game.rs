//! Solitaire Chess as a [`Puzzle`], so that the one search can play it, and its Solo variant.

use super::board::{Board, Piece, piece_at, pieces};
use super::captures::{Capture, legal_captures, make_capture};
use crate::grid::Posn;
use crate::search::Puzzle;

/// A variant is a choice of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// Any piece may capture any other, any number of times.
    Standard,
    /// A piece captures at most twice, and a king is never captured.
    Solo,
}

/// A game is a board, the rules by which it is played, and what those rules need of its past.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    /// Where the pieces stand now.
    pub board: Board,
    /// The rules.
    pub variant: Variant,
    /// In Solo, each piece's square, once for every capture that it has made, in reading order.
    /// The standard game has no use for its past, and keeps this empty.
    tally: Vec<Posn>,
}

impl Game {
    /// Purpose: makes a game on `board` in which no piece has captured yet.
    ///
    /// Contract: `new : Board, Variant -> Game`
    ///
    /// ```
    /// # use pegs::{chess::{Game, Variant, sketch}, search::count};
    /// assert_eq!(count(&Game::new(sketch("RPPP"), Variant::Standard)), Ok(1));
    /// assert_eq!(count(&Game::new(sketch("RPPP"), Variant::Solo)), Ok(0));
    /// ```
    pub fn new(board: Board, variant: Variant) -> Game {
        Game { board, variant, tally: Vec::new() }
    }

    /// Purpose: tells whether the piece at `at` has used up the two captures that Solo allows it.
    ///
    /// Contract: `is_spent : Game, Posn -> boolean`
    ///
    /// ```
    /// # use pegs::{chess::{Game, Variant, sketch}, grid::posn, search::Puzzle};
    /// let start = Game::new(sketch("RPPP"), Variant::Solo);
    /// let once = start.after(start.moves()[0]);
    /// assert!(!once.is_spent(posn(1, 2)));
    /// assert!(once.after(once.moves()[0]).is_spent(posn(1, 3)));
    /// ```
    pub fn is_spent(&self, at: Posn) -> bool {
        let mut captures = 0;
        for &square in &self.tally {
            if square == at {
                captures += 1;
            }
        }
        captures == 2
    }

    /// Purpose: tells whether the piece at `at` is one that may never be captured.
    ///
    /// Contract: `is_safe : Game, Posn -> boolean`
    pub(super) fn is_safe(&self, at: Posn) -> bool {
        self.variant == Variant::Solo && piece_at(&self.board, at) == Some(Piece::King)
    }
}

/// Purpose: updates `tally` for `chosen`: the captured piece's marks go, and the capturing piece
/// brings its own along and gains one.
///
/// Contract: `tally_after : (listof Posn), Capture -> (listof Posn)`
fn tally_after(tally: &[Posn], chosen: Capture) -> Vec<Posn> {
    let mut after = vec![chosen.to];
    for &at in tally {
        if at == chosen.from {
            after.push(chosen.to);
        } else if at != chosen.to {
            after.push(at);
        }
    }
    after.sort();
    after
}

impl Puzzle for Game {
    type Move = Capture;

    /// Purpose: tells whether one piece is left.
    ///
    /// Contract: `is_won : Game -> boolean`
    fn is_won(&self) -> bool {
        pieces(&self.board).len() == 1
    }

    /// Purpose: lists the captures that the variant allows now.
    ///
    /// Contract: `moves : Game -> (listof Capture)`
    fn moves(&self) -> Vec<Capture> {
        let is_allowed =
            |capture: &Capture| !self.is_spent(capture.from) && !self.is_safe(capture.to);
        legal_captures(&self.board).into_iter().filter(is_allowed).collect()
    }

    /// Purpose: gives the same game, one capture later.
    ///
    /// Contract: `after : Game, Capture -> Game`
    ///
    /// Requires: `chosen` is legal.
    fn after(&self, chosen: Capture) -> Game {
        let tally = match self.variant {
            Variant::Standard => Vec::new(),
            Variant::Solo => tally_after(&self.tally, chosen),
        };
        Game { board: make_capture(&self.board, chosen), variant: self.variant, tally }
    }
}
