//! From a blank page. Read book/src/product/watching.md first.
//!
//! A robot stands on an endless floor of square tiles. Each of its orders is a letter, 'N', 'E', 'S'
//! or 'W', and moves it one tile to the north, east, south or west. It paints every tile that it
//! stands on, the first one included, and the paint stays wet.
//!
//! Design a `pub` function `first_slip`, which finds the first order that takes the robot on to wet
//! paint, or answers that none does. It borrows a slice of `char`s, and its answer holds a `usize`:
//! the number of that order, counted from 1. For 'E', 'N', 'S' it is the third.
//!
//! Take all six steps of the recipe, and run `cargo test` after each. The checks look for a type
//! with its data definition, a purpose and a contract on every function, two examples in a doc
//! comment (begin them with `# use robot::*;`), a `Recipe:` line, and three `#[test]`s.
