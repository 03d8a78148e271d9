//! Tests. Read book/src/start/tests.md first.
//!
//! `score` compiles, but it does not always do what its purpose says. Don't look for the fault yet.
//!
//! 1. At the end of this file, write three functions marked `#[test]`, one for each kind of score.
//!    Take the expected values from the purpose. Try both sides of each boundary: that means
//!    `score(1)`, `score(2)`, `score(3)` and `score(4)`.
//! 2. Run `cargo test`, and see one of your tests fail.
//! 3. Fix `score`, and see it pass.

/// Purpose: gives the points for a game that ends with `pegs` pegs: 10 for one peg, 5 for two or
/// three, and 0 for more.
///
/// Contract: `score : number -> number`
///
/// Requires: `pegs` is at least 1.
pub fn score(pegs: usize) -> usize {
    if pegs == 1 {
        10
    } else if pegs < 3 {
        5
    } else {
        0
    }
}
