//! Lists and loops. Read book/src/start/loops.md first.
//!
//! Here a row of a board is a list of characters: 'o' for a peg, 'x' for an empty hole, and '=' for
//! wood. Write the three functions.

/// Purpose: makes a row of `width` characters, which has `pegs` pegs and then wood.
///
/// Contract: `row_of : number, number -> (listof char)`
///
/// Requires: `pegs` is no more than `width`.
///
/// ```
/// # use loops::*;
/// assert_eq!(row_of(1, 3), ['o', '=', '=']);
/// ```
pub fn row_of(pegs: usize, width: usize) -> Vec<char> {
    todo!()
}

/// Purpose: lists the number of holes in each triangle, from one row up to `rows` rows.
///
/// Contract: `sizes : number -> (listof number)`
///
/// ```
/// # use loops::*;
/// assert_eq!(sizes(4), [1, 3, 6, 10]);
/// ```
pub fn sizes(rows: usize) -> Vec<usize> {
    todo!()
}

/// Purpose: tells whether `row` has no empty hole.
///
/// Contract: `is_full : (listof char) -> boolean`
///
/// ```
/// # use loops::*;
/// assert!(is_full(vec!['o', '=']));
/// assert!(!is_full(vec!['o', 'x']));
/// ```
pub fn is_full(row: Vec<char>) -> bool {
    todo!()
}
