//! From a blank page. Read book/src/start/blank-page.md first.
//!
//! In a football league, a team gets 3 points for each match that it wins, 1 for each draw, and none
//! for a match that it loses. It wins by scoring more goals than the other team, and draws by
//! scoring the same number. The record of a match is two numbers: our goals, and then theirs.
//!
//! Design a `pub` function `points`, which works out our team's points from the records of its
//! matches. It borrows a slice of pairs of `usize`, and gives a `usize`.
//!
//! Take all six steps of the recipe, and run `cargo test` after each. The checks look for a type
//! with its data definition, a purpose and a contract on every function, two examples in a doc
//! comment (begin them with `# use league::*;`), a `Recipe:` line, and three `#[test]`s.
