//! Recursion on a list of lists. Read book/src/start/lists.md first.
//!
//! A board is a list of rows, and a row is a list of cells. A cell is `Cell::Peg`, `Cell::Hole`
//! (an empty hole) or `Cell::Wood`. That is two kinds of list, so there are two functions.
//!
//! Write both, starting from the template for a list. Begin with `count_row`.

use support::peg::Cell;

/// Purpose: counts the pegs in all of `rows`.
///
/// Contract: `count_pegs : (listof (listof Cell)) -> number`
///
/// ```
/// # use count_pegs::count_pegs;
/// # use support::peg::Cell::{Hole, Peg, Wood};
/// assert_eq!(count_pegs(&[]), 0);
/// assert_eq!(count_pegs(&[vec![Peg, Wood], vec![Peg, Hole]]), 2);
/// ```
pub fn count_pegs(rows: &[Vec<Cell>]) -> usize {
    todo!()
}

/// Purpose: counts the pegs among `cells`.
///
/// Contract: `count_row : (listof Cell) -> number`
///
/// ```
/// # use count_pegs::count_row;
/// # use support::peg::Cell::{Hole, Peg, Wood};
/// assert_eq!(count_row(&[]), 0);
/// assert_eq!(count_row(&[Peg, Hole, Peg, Wood]), 2);
/// ```
pub fn count_row(cells: &[Cell]) -> usize {
    todo!()
}
