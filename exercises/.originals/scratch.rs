//! A place to try things. Read book/src/start/rust.md first. Nothing here is ever marked.
//!
//! Press the copy button of any example in the book, and paste it in place of the claim below. Then
//! save this file, and run `cargo test` in this folder. `cargo test -- --nocapture` also shows what
//! it prints, and `pegs reset scratch` gives you this page again.
//!
//! An example that has `#[test]` in it goes at the end of the file instead, after the last `}`.
//!
//! If the compiler "cannot find" a name, you have copied without the example's hidden lines. Use the
//! button, and not the mouse.

#[test]
fn example() {
    assert_eq!(1 + 2 + 3 + 4 + 5, 15);
}
