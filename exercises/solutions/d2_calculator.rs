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

/// A route is the number that the calculator shows after each press of a key, earliest first.
pub type Route = Vec<usize>;

/// Purpose: finds a route from `shown` to `wanted`, or answers that there is none.
///
/// Contract: `route : number, number -> Route or false`
///
/// Recipe: generative
///
/// Termination: every press that is tried makes `shown` larger but not more than `wanted`, so the
/// distance between them falls, and it can't go below zero.
///
/// ```
/// # use calculator::*;
/// assert_eq!(route(5, 5), Some(vec![]));
/// assert_eq!(route(1, 3), None);
/// ```
pub fn route(shown: usize, wanted: usize) -> Option<Route> {
    if shown == wanted {
        return Some(Vec::new());
    }
    for first in useful_presses(shown, wanted) {
        if let Some(rest) = route(first, wanted) {
            return Some([vec![first], rest].concat());
        }
    }
    None
}

/// Purpose: lists the numbers that one press makes of `shown`, if they are larger than it and no
/// larger than `wanted`.
///
/// Contract: `useful_presses : number, number -> (listof number)`
fn useful_presses(shown: usize, wanted: usize) -> Vec<usize> {
    [shown * 2, shown + 3].into_iter().filter(|&next| shown < next && next <= wanted).collect()
}

#[test]
fn the_first_key_may_be_the_wrong_one() {
    assert_eq!(route(2, 5), Some(vec![5]));
}

#[test]
fn doubling_zero_is_not_tried_for_ever() {
    assert_eq!(route(0, 3), Some(vec![3]));
    assert_eq!(route(0, 4), None);
}

#[test]
fn the_numbers_come_in_order() {
    assert_eq!(route(5, 13), Some(vec![10, 13]));
}
