//! What it takes to follow a game from move to move, whoever knows its rules.

use anyhow::{Context, Result};
use pegs::peg;
use pegs::search::Puzzle;

use super::judged::{Judged, as_jump};

/// A stepwise game is like a puzzle, but to make a move may mean asking a judge, which can fail.
pub trait Stepwise: Clone {
    /// What a player can do.
    type Choice: Copy + PartialEq;

    /// Purpose: tells whether the game is won.
    ///
    /// Contract: `is_finished : Self -> boolean`
    fn is_finished(&self) -> bool;

    /// Purpose: lists the legal moves.
    ///
    /// Contract: `choices : Self -> (listof Choice)`
    fn choices(&self) -> Vec<Self::Choice>;

    /// Purpose: gives the game that is left once `chosen`, a legal move, is made.
    ///
    /// Contract: `advanced : Self, Choice -> Result<Self>`
    fn advanced(&self, chosen: Self::Choice) -> Result<Self>;
}

impl<P: Puzzle> Stepwise for P {
    type Choice = P::Move;

    /// Purpose: tells whether the puzzle is won.
    ///
    /// Contract: `is_finished : P -> boolean`
    fn is_finished(&self) -> bool {
        self.is_won()
    }

    /// Purpose: lists the puzzle's moves.
    ///
    /// Contract: `choices : P -> (listof Move)`
    fn choices(&self) -> Vec<P::Move> {
        self.moves()
    }

    /// Purpose: makes the move `chosen`, which never fails.
    ///
    /// Contract: `advanced : P, Move -> Result<P>`
    fn advanced(&self, chosen: P::Move) -> Result<P> {
        Ok(self.after(chosen))
    }
}

impl Stepwise for Judged {
    type Choice = peg::Move;

    /// Purpose: tells whether the judge calls the game won.
    ///
    /// Contract: `is_finished : Judged -> boolean`
    fn is_finished(&self) -> bool {
        self.position.is_won
    }

    /// Purpose: lists the jumps that the judge allows.
    ///
    /// Contract: `choices : Judged -> (listof peg::Move)`
    fn choices(&self) -> Vec<peg::Move> {
        self.position.steps.iter().filter_map(|step| as_jump(&step.chosen)).collect()
    }

    /// Purpose: asks the judge about the board that `chosen` leaves.
    ///
    /// Contract: `advanced : Judged, peg::Move -> Result<Judged>`
    fn advanced(&self, chosen: peg::Move) -> Result<Judged> {
        let step = self.position.steps.iter().find(|step| as_jump(&step.chosen) == Some(chosen));
        let step = step.with_context(|| format!("the judge does not allow {chosen}"))?;
        Ok(Judged { position: self.referee.position(&step.leaves)?, ..self.clone() })
    }
}
