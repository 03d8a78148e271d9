//! Compile errors. Read book/src/start/rust.md first.
//!
//! This file does not compile, on purpose. Each of its four functions has one mistake.
//!
//! Run `cargo test`, scroll up to the first error, and read all of it: what, where, and what to do.
//! Fix that one, and run `cargo test` again. Change only the bodies, and not the headers.

/// Purpose: counts the moves that win a game with `pegs` pegs.
///
/// Contract: `moves_to_win : number -> number`
///
/// Requires: `pegs` is at least 1.
pub fn moves_to_win(pegs: usize) -> usize {
    pegs - 1;
}

/// Purpose: tells whether there is anything to play with, when `pegs` pegs are in the box.
///
/// Contract: `can_play : number -> boolean`
pub fn can_play(pegs: usize) -> bool {
    pegs
}

/// Purpose: gives the number of the row that is `steps` rows above `row`, even if that is off the
/// board.
///
/// Contract: `row_above : number, number -> number`
pub fn row_above(row: i32, steps: usize) -> i32 {
    row - steps
}

/// Purpose: counts the pegs that are left of `pegs`, once each of two players has taken `each`.
///
/// Contract: `after_both : number, number -> number`
///
/// Requires: there are enough pegs.
pub fn after_both(pegs: usize, each: usize) -> usize {
    let left = pegs - each;
    left -= each;
    left
}
