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

/// A tile is how many steps it lies to the north of the robot's first tile, and then to the east.
pub type Tile = (i32, i32);

/// Purpose: finds the number, from 1, of the first of `orders` that takes the robot to a tile where
/// it has been, or answers that none does.
///
/// Contract: `first_slip : (listof char) -> number or false`
///
/// Requires: each order is 'N', 'E', 'S' or 'W'.
///
/// ```
/// # use robot::*;
/// assert_eq!(first_slip(&[]), None);
/// assert_eq!(first_slip(&['E', 'N', 'S']), Some(3));
/// ```
pub fn first_slip(orders: &[char]) -> Option<usize> {
    slip_from(orders, (0, 0), &[(0, 0)])
}

/// Purpose: finds the number, counted from the start of the walk, of the first of `orders` that
/// takes the robot from `at` on to wet paint, or answers that none does.
///
/// Contract: `slip_from : (listof char), Tile, (listof Tile) -> number or false`
///
/// Requires: `painted` is every tile on which the robot has stood, once each, and `at` is the last.
///
/// Recipe: structural, with an accumulator
fn slip_from(orders: &[char], at: Tile, painted: &[Tile]) -> Option<usize> {
    match orders {
        [] => None,
        [first, rest @ ..] => {
            let next = moved(at, *first);
            if painted.contains(&next) {
                Some(painted.len())
            } else {
                slip_from(rest, next, &[painted.to_vec(), vec![next]].concat())
            }
        }
    }
}

/// Purpose: gives the tile to which `order` takes a robot that stands on `at`.
///
/// Contract: `moved : Tile, char -> Tile`
///
/// Requires: `order` is 'N', 'E', 'S' or 'W'.
fn moved(at: Tile, order: char) -> Tile {
    let (north, east) = at;
    match order {
        'N' => (north + 1, east),
        'E' => (north, east + 1),
        'S' => (north - 1, east),
        'W' => (north, east - 1),
        _ => panic!("{order} is not an order"),
    }
}

#[test]
fn a_straight_walk_never_slips() {
    assert_eq!(first_slip(&['W', 'W', 'W']), None);
}

#[test]
fn the_first_tile_is_wet() {
    assert_eq!(first_slip(&['N', 'E', 'S', 'W']), Some(4));
}

#[test]
fn only_the_first_slip_counts() {
    assert_eq!(first_slip(&['S', 'N', 'S', 'N']), Some(2));
}
