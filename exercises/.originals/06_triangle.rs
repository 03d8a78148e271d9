//! A start of any size. Read book/src/review/examples.md first.
//!
//! The standard start has its hole at 2,2, but players may begin with any one hole empty. Write
//! `full_triangle`, and then use it in `triangle`.
//!
//! Every row of a board is as long as the bottom one, with `Cell::Wood` to fill it out.
//! `board[0][0] = Cell::Hole;` empties the hole at 1,1, if `board` was named with `let mut`.

use support::grid::Posn;
use support::peg::{Board, Cell};

/// Purpose: makes a triangle of `rows` rows, with a peg in every hole.
///
/// Contract: `full_triangle : number -> Board`
///
/// ```
/// # use support::peg::sketch;
/// # use triangle::full_triangle;
/// assert_eq!(full_triangle(3), sketch("o==/oo=/ooo"));
/// ```
pub fn full_triangle(rows: usize) -> Board {
    todo!()
}

/// Purpose: makes a triangle of `rows` rows with a peg everywhere but at `hole`, or answers that
/// such a triangle has no hole there.
///
/// Contract: `triangle : number, Posn -> Board or false`
///
/// ```
/// # use support::{grid::posn, peg::sketch};
/// # use triangle::triangle;
/// assert_eq!(triangle(3, posn(3, 1)), Some(sketch("o==/oo=/xoo")));
/// assert_eq!(triangle(3, posn(4, 1)), None);
/// ```
pub fn triangle(rows: usize, hole: Posn) -> Option<Board> {
    todo!()
}
