//! Slices and their patterns. Read book/src/start/borrowing.md first.
//!
//! Write each function with one `match`, and no loop. A row may have any length, even 0.
//!
//! A row is a list of characters: 'o' for a peg, 'x' for an empty hole, and '=' for wood.

/// Purpose: gives the last character of `row`, or wood if it has none.
///
/// Contract: `last_of : (listof char) -> char`
///
/// ```
/// # use slices::*;
/// assert_eq!(last_of(&['o', 'x']), 'x');
/// ```
pub fn last_of(row: &[char]) -> char {
    todo!()
}

/// Purpose: gives all of `row` but its first character. An empty row stays empty.
///
/// Contract: `without_first : (listof char) -> (listof char)`
///
/// ```
/// # use slices::*;
/// assert_eq!(without_first(&['o', 'x', '=']), ['x', '=']);
/// ```
pub fn without_first(row: &[char]) -> Vec<char> {
    todo!()
}

/// Purpose: gives `row` once a peg in its first place has jumped over a peg in the second, into an
/// empty hole in the third. If that can't be done, the row stays as it is.
///
/// Contract: `after_jump : (listof char) -> (listof char)`
///
/// ```
/// # use slices::*;
/// assert_eq!(after_jump(&['o', 'o', 'x', 'o']), ['x', 'x', 'o', 'o']);
/// assert_eq!(after_jump(&['o', 'x']), ['o', 'x']);
/// ```
pub fn after_jump(row: &[char]) -> Vec<char> {
    todo!()
}
