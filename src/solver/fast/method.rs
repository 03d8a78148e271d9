//! The searches that one can ask for, and the methods that they are made of.

use std::fmt;

/// A method is a choice of search. All agree on the answer when they reach one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The fastest way there is for the board.
    Auto,
    /// Plain backtracking, and nothing else.
    Backtrack,
    /// Backtracking that remembers the positions it has searched, and nothing else.
    Memo,
    /// The position class, then a widening beam, then `Memo`, all on plain boards. A beam cannot
    /// count, so a count goes straight to `Memo`.
    Beam,
    /// As `Auto`, but a triangle is searched like any other board, and not constructed.
    Packed,
}

/// A rung is one method on the ladder from plain to fast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rung {
    /// Trying every move in turn.
    Backtracking,
    /// The same, but never searching a position twice.
    Remembering,
    /// Colouring the holes, with no search.
    PositionClass,
    /// Keeping only the tidiest plain boards.
    PlainBeam,
    /// Keeping only the tidiest packed positions.
    PackedBeam,
    /// Growing every packed position from both ends until the two meet.
    Meeting,
    /// Building a triangle's solution from those of its parts.
    Construction,
}

impl fmt::Display for Rung {
    /// Purpose: writes the name by which the book calls a method.
    ///
    /// Contract: `fmt : Rung, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Rung::Backtracking => "backtracking",
            Rung::Remembering => "remembering",
            Rung::PositionClass => "position class",
            Rung::PlainBeam => "plain beam",
            Rung::PackedBeam => "packed beam",
            Rung::Meeting => "meeting in the middle",
            Rung::Construction => "construction",
        })
    }
}
