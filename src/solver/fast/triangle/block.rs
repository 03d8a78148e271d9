//! The pieces into which the last three rows of a triangle are cut, and how to clear one.
//!
//! A block borrows three holes of the row above it, its window (`w`). Whenever the window has both
//! a peg and an empty hole, some jumps remove the whole block and leave the window as it was.
//!
//! ```text
//! = w w w =      w w w = = =      = w w w = = =
//! = o o o o      = o o o = =      = o o o o = =
//! = o o o o      = o o o o =      = o o o o o =     and the same with 5 or 6 in the top row
//! = o o o o      = o o o o o      = o o o o o o
//! ```

use crate::fast::{Budget, Limit, packed};
use crate::grid::{Posn, posn, put};
use crate::peg::{Cell, Move};

/// A cut is the shape of a block.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cut {
    /// Three rows of four holes.
    Parallelogram,
    /// The end of the three rows, with this many holes, from 3 to 6, in the top one.
    Trapezoid(i32),
}

/// A block is a cut in its place.
pub struct Block {
    /// How many layers of three rows lie outside its own.
    pub depth: usize,
    /// Its shape.
    pub cut: Cut,
    /// Where it lies: this frame's own rows and columns are those of the drawings above.
    pub frame: Frame,
}

/// Purpose: cuts the last three rows of `frame`, which is `depth` layers in, into blocks.
///
/// Contract: `blocks : Frame, number -> (listof Block)`
///
/// Requires: `frame` has at least 7 rows.
pub fn blocks(frame: Frame, depth: usize) -> Vec<Block> {
    let width = frame.rows - 2;
    let parallelograms = (width - 3) / 4;
    let block = |index: i32| {
        let cut = if index < parallelograms {
            Cut::Parallelogram
        } else {
            Cut::Trapezoid(width - 4 * index)
        };
        Block { depth, cut, frame: frame.shifted(posn(frame.rows - 3, 4 * index)) }
    };
    (0..=parallelograms).map(block).collect()
}

impl Block {
    /// Purpose: gives the real positions of the three holes that this block borrows.
    ///
    /// Contract: `window : Block -> [Posn; 3]`
    pub fn window(&self) -> [Posn; 3] {
        window(self.cut).map(|at| self.frame.real(at))
    }
}

/// Purpose: gives the three holes that `cut` borrows. Only two lie above the narrowest trapezoid,
/// so its window starts one further left.
///
/// Contract: `window : Cut -> [Posn; 3]`
fn window(cut: Cut) -> [Posn; 3] {
    let first = if cut == Cut::Trapezoid(3) { 1 } else { 2 };
    [0, 1, 2].map(|along| posn(1, first + along))
}

/// Purpose: finds jumps that empty a full `cut`, and leave its window with the `cells` it has now.
///
/// Contract: `script : Cut, [Cell; 3], Budget -> Result<(listof Move), Limit>`
///
/// Requires: `cells` has both a peg and an empty hole.
pub fn script(cut: Cut, cells: [Cell; 3], budget: &Budget) -> Result<Vec<Move>, Limit> {
    let widths = match cut {
        Cut::Parallelogram => [4, 4, 4],
        Cut::Trapezoid(top) => [top, top + 1, top + 2],
    };
    let mut changes: Vec<(Posn, Cell)> = window(cut).into_iter().zip(cells).collect();
    let goal: Vec<Posn> =
        changes.iter().filter(|(_, cell)| *cell == Cell::Peg).map(|&(at, _)| at).collect();
    for (row, width) in (2..).zip(widths) {
        changes.extend((2..2 + width).map(|column| (posn(row, column), Cell::Peg)));
    }
    let board = put(&vec![vec![Cell::Wood; 9]; 4], &changes);
    let found = packed::reach(&board, &goal, budget)?;
    Ok(found.expect("each of the 30 pairs of a cut and a mixed window has a script"))
}

/// A frame is a triangle of holes with rows and columns of its own, which lies somewhere on the
/// real board.
#[derive(Clone, Copy)]
pub struct Frame {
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
