//! What Cracker Barrel's restaurant triangle calls a player who can jump no more.

use std::fmt;

/// A rating is the verdict on a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rating {
    /// One peg is left.
    Genius,
    /// Two pegs are left.
    PurtySmart,
    /// Three pegs are left.
    JustPlainDumb,
    /// Four pegs or more are left.
    EgNoRaMoose,
}

/// Purpose: judges a game that ended with `pegs_left` pegs on the board.
///
/// Contract: `rating : number -> Rating`
///
/// Requires: `pegs_left` is at least 1, as it is after any jump.
///
/// ```
/// # use pegs::peg::{Rating, rating};
/// assert_eq!(rating(1), Rating::Genius);
/// assert_eq!(rating(8).to_string(), "Eg-no-ra-moose");
/// ```
pub fn rating(pegs_left: usize) -> Rating {
    match pegs_left {
        1 => Rating::Genius,
        2 => Rating::PurtySmart,
        3 => Rating::JustPlainDumb,
        _ => Rating::EgNoRaMoose,
    }
}

impl fmt::Display for Rating {
    /// Purpose: writes a rating as the restaurant's board spells it.
    ///
    /// Contract: `fmt : Rating, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Rating::Genius => "Genius",
            Rating::PurtySmart => "Purty Smart",
            Rating::JustPlainDumb => "Just Plain Dumb",
            Rating::EgNoRaMoose => "Eg-no-ra-moose",
        })
    }
}
