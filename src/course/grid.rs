//! Positions, and the list of lists that every board is made of.

use std::fmt;

/// A position is a row and a column, both counted from 1 at the top left.
///
/// The numbers are signed so that a step over the edge is still a position, just not one that is
/// on the board. Positions sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Posn {
    /// The row: 1 is the top one.
    pub row: i32,
    /// The column: 1 is the left-most one.
    pub column: i32,
}

/// A direction is how far one step goes: so many rows down, then so many columns to the right.
/// `(-1, 0)` is straight up.
pub type Direction = (i32, i32);

/// A grid is a list of rows, top row first; a row is a list of values, left-most first.
pub type Grid<T> = Vec<Vec<T>>;

/// Purpose: makes the position in `row` and `column`.
///
/// Contract: `posn : number, number -> Posn`
///
/// ```
/// # use pegs::grid::posn;
/// assert_eq!(posn(3, 2).row, 3);
/// assert_eq!(posn(3, 2).column, 2);
/// ```
pub const fn posn(row: i32, column: i32) -> Posn {
    Posn { row, column }
}

/// Purpose: gives the position next to `from` in `direction`, on the board or not.
///
/// Contract: `step : Posn, Direction -> Posn`
///
/// ```
/// # use pegs::grid::{posn, step};
/// assert_eq!(step(posn(1, 1), (1, 1)), posn(2, 2));
/// assert_eq!(step(posn(1, 1), (-1, 0)), posn(0, 1));
/// ```
pub fn step(from: Posn, direction: Direction) -> Posn {
    let (down, right) = direction;
    posn(from.row + down, from.column + right)
}

/// Purpose: looks up what `grid` holds at `at`, if that is inside it.
///
/// Contract: `get : (Grid T), Posn -> T or false`
///
/// ```
/// # use pegs::grid::{get, posn};
/// let letters = vec![vec!['a', 'b'], vec!['c', 'd']];
/// assert_eq!(get(&letters, posn(2, 1)), Some('c'));
/// assert_eq!(get(&letters, posn(0, 1)), None);
/// ```
pub fn get<T: Copy>(grid: &Grid<T>, at: Posn) -> Option<T> {
    let row = grid.get(index(at.row)?)?;
    row.get(index(at.column)?).copied()
}

/// Purpose: copies `grid`, with each value of `changes` at its position.
///
/// Contract: `put : (Grid T), (listof (Posn, T)) -> (Grid T)`
///
/// A grid never grows: a change outside it has no effect.
///
/// ```
/// # use pegs::grid::{posn, put};
/// let letters = vec![vec!['a', 'b'], vec!['c', 'd']];
/// assert_eq!(put(&letters, &[(posn(1, 2), 'z')]), [['a', 'z'], ['c', 'd']]);
/// assert_eq!(put(&letters, &[(posn(1, 3), 'z')]), letters);
/// ```
pub fn put<T: Copy>(grid: &Grid<T>, changes: &[(Posn, T)]) -> Grid<T> {
    let mut copy = grid.clone();
    for &(at, value) in changes {
        if let Some(place) = place(&mut copy, at) {
            *place = value;
        }
    }
    copy
}

/// Purpose: lists, in reading order, the positions of `grid` whose value is `wanted`.
///
/// Contract: `positions : (Grid T), (T -> boolean) -> (listof Posn)`
///
/// ```
/// # use pegs::grid::{positions, posn};
/// let numbers = vec![vec![1, 8], vec![9, 2]];
/// assert_eq!(positions(&numbers, |n| n > 5), [posn(1, 2), posn(2, 1)]);
/// ```
pub fn positions<T: Copy>(grid: &Grid<T>, wanted: impl Fn(T) -> bool) -> Vec<Posn> {
    let mut found = Vec::new();
    for (row, values) in (1..).zip(grid) {
        for (column, &value) in (1..).zip(values) {
            if wanted(value) {
                found.push(posn(row, column));
            }
        }
    }
    found
}

/// Purpose: lends out the value at `at` to be changed, if that is inside `grid`.
///
/// Contract: `place : (Grid T), Posn -> T or false`
fn place<T>(grid: &mut Grid<T>, at: Posn) -> Option<&mut T> {
    let row = grid.get_mut(index(at.row)?)?;
    row.get_mut(index(at.column)?)
}

/// Purpose: turns a row or column, counted from 1, into a place in a list, counted from 0.
///
/// Contract: `index : number -> number or false`
fn index(number: i32) -> Option<usize> {
    if number >= 1 { Some(number as usize - 1) } else { None }
}

impl fmt::Display for Posn {
    /// Purpose: writes a position as the course does, row first: `3,2`.
    ///
    /// Contract: `fmt : Posn, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{}", self.row, self.column)
    }
}
