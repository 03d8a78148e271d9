//! A smaller triangle inside a larger one, seen with any of its corners at the top.

use crate::grid::{Posn, posn};
use crate::peg::Move;

/// A frame is a triangle of holes with rows and columns of its own, which lies somewhere on the
/// real board.
#[derive(Clone, Copy)]
pub struct Frame {
    /// How many rows it has.
    pub rows: i32,
    /// The real position of its own 1,1.
    top: Posn,
    /// The real direction of one step down its own first column.
    down: (i32, i32),
    /// The real direction of one step to the right along one of its own rows.
    right: (i32, i32),
}

impl Frame {
    /// Purpose: makes the frame that is the whole of a real triangle of `rows` rows.
    ///
    /// Contract: `whole : number -> Frame`
    pub fn whole(rows: i32) -> Frame {
        Frame { rows, top: posn(1, 1), down: (1, 0), right: (0, 1) }
    }

    /// Purpose: gives the real position of this frame's own position `at`.
    ///
    /// Contract: `real : Frame, Posn -> Posn`
    pub fn real(self, at: Posn) -> Posn {
        let (downs, rights) = (at.row - 1, at.column - 1);
        posn(
            self.top.row + downs * self.down.0 + rights * self.right.0,
            self.top.column + downs * self.down.1 + rights * self.right.1,
        )
    }

    /// Purpose: gives the real move that `own` is, when it is read in this frame.
    ///
    /// Contract: `real_move : Frame, Move -> Move`
    pub fn real_move(self, own: Move) -> Move {
        Move { from: self.real(own.from), over: self.real(own.over), to: self.real(own.to) }
    }

    /// Purpose: gives the frame with the same directions whose own 1,1 is this frame's `corner`.
    ///
    /// Contract: `shifted : Frame, Posn -> Frame`
    pub fn shifted(self, corner: Posn) -> Frame {
        Frame { top: self.real(corner), ..self }
    }

    /// Purpose: gives the same holes with the bottom left corner at the top, and says what the
    /// position `at` is called there.
    ///
    /// Contract: `turned : Frame, Posn -> (Frame, Posn)`
    pub fn turned(self, at: Posn) -> (Frame, Posn) {
        let top = self.real(posn(self.rows, 1));
        let right = (-self.down.0 - self.right.0, -self.down.1 - self.right.1);
        let renamed = posn(self.rows - at.row + at.column, self.rows - at.row + 1);
        (Frame { rows: self.rows, top, down: self.right, right }, renamed)
    }
}
