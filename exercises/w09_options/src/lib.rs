//! An answer, or none. Read book/src/start/option.md first.
//!
//! Write the three functions. The last should call the other two. None of them may panic.
//!
//! A row is a list of characters: 'o' for a peg, 'x' for an empty hole, and '=' for wood. Its places
//! are numbered from 0.

/// Purpose: gives the character in `place` of `row`, or answers that the row is too short.
///
/// Contract: `symbol_at : (listof char), number -> char or false`
///
/// ```
/// # use options::*;
/// assert_eq!(symbol_at(&['o', 'x'], 1), Some('x'));
/// assert_eq!(symbol_at(&['o', 'x'], 5), None);
/// ```
pub fn symbol_at(row: &[char], place: usize) -> Option<char> {
    todo!()
}

/// Purpose: finds the place of the first empty hole in `row`, or answers that there is none.
///
/// Contract: `first_hole : (listof char) -> number or false`
///
/// ```
/// # use options::*;
/// assert_eq!(first_hole(&['o', 'x', 'x']), Some(1));
/// ```
pub fn first_hole(row: &[char]) -> Option<usize> {
    todo!()
}

/// Purpose: gives the character just after the first empty hole of `row`, or answers that there is
/// no empty hole, or nothing after it.
///
/// Contract: `after_hole : (listof char) -> char or false`
///
/// ```
/// # use options::*;
/// assert_eq!(after_hole(&['o', 'x', '=']), Some('='));
/// ```
pub fn after_hole(row: &[char]) -> Option<char> {
    todo!()
}
