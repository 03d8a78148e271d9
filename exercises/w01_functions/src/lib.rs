//! Functions. Read book/src/start/rust.md first.
//!
//! The first function is written for you. In each of the others, replace `todo!()` with an
//! expression that does what the purpose says. Write one, save this file, and run `cargo test` in
//! this exercise's folder. Then go on to the next.

/// Purpose: counts the holes in a triangle of `rows` rows.
///
/// Contract: `holes : number -> number`
pub fn holes(rows: usize) -> usize {
    rows * (rows + 1) / 2
}

/// Purpose: counts the pegs on a triangle of `rows` rows, when every hole but one has a peg.
///
/// Contract: `pegs_at_start : number -> number`
///
/// Requires: `rows` is at least 1.
pub fn pegs_at_start(rows: usize) -> usize {
    todo!()
}

/// Purpose: tells whether a triangle of `rows` rows has a row numbered `row`. The top row is 1.
///
/// Contract: `has_row : number, number -> boolean`
pub fn has_row(rows: usize, row: i32) -> bool {
    todo!()
}

/// Purpose: tells how far apart the rows `one` and `other` are. Rows 2 and 5 are 3 apart, and so
/// are rows 5 and 2.
///
/// Contract: `distance : number, number -> number`
pub fn distance(one: usize, other: usize) -> usize {
    todo!()
}
