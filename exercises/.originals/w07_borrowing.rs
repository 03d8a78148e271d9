//! Borrowing. Read book/src/start/borrowing.md first.
//!
//! This file does not compile, on purpose. It has three errors, and the chapter's table says what to
//! do about each. Keep the headers of the `pub` functions, even if the compiler suggests `&mut`.
//!
//! A row is a list of characters: 'o' for a peg, 'x' for an empty hole, and '=' for wood.

/// Purpose: counts the pegs in `row`.
///
/// Contract: `pegs_in : (listof char) -> number`
pub fn pegs_in(row: &Vec<char>) -> usize {
    let mut pegs = 0;
    for symbol in row {
        if symbol == 'o' {
            pegs += 1;
        }
    }
    pegs
}

/// Purpose: gives a row like `row`, with one more peg at its end.
///
/// Contract: `with_peg : (listof char) -> (listof char)`
pub fn with_peg(row: &Vec<char>) -> Vec<char> {
    row.push('o');
    row.clone()
}

/// Purpose: gives `row` as it is if it has an empty hole, and otherwise with one added at its end.
///
/// Contract: `with_room : (listof char) -> (listof char)`
pub fn with_room(row: Vec<char>) -> Vec<char> {
    if has_hole(row) { row } else { [row, vec!['x']].concat() }
}

/// Purpose: tells whether `row` has an empty hole.
///
/// Contract: `has_hole : (listof char) -> boolean`
fn has_hole(row: Vec<char>) -> bool {
    row.contains(&'x')
}
