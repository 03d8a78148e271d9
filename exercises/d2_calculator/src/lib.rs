//! From a blank page. Read book/src/review/wish-list.md first.
//!
//! An old calculator has only two keys that work. One doubles the number that it shows, and the
//! other adds 3 to it. From 1 you can reach 11, by way of 4 and 8. You can never reach 3.
//!
//! Design a `pub` function `route`. It takes the number that is shown and then the number that is
//! wanted, both `usize`s from 0 to 60. It gives a `Vec` of the numbers that are shown after each
//! press of a key, in order, or answers that the wanted number can't be reached. Any route passes.
//! Say why your function stops, after `Termination:`.
//!
//! Take all six steps of the recipe, and run `cargo test` after each. The checks look for a type
//! with its data definition, a purpose and a contract on every function, two examples in a doc
//! comment (begin them with `# use calculator::*;`), a `Recipe:` line, and three `#[test]`s.
