//! Peg solitaire on a square, with heavy pegs and a goal.
//! This is the assignment. Read book/src/start/assignment.md first.
//!
//! The representation is your team's to choose, so change any type or header here but `answer`'s.
//! Use only Rust's standard library, and none of the course's. `cargo test` in this folder shows
//! how each part stands.
//!
//! For the design review, fill in items 1 to 5. For the product, write the rest.

// Item 1. Replace each `()` with your representation, and say what a value of it means.

/// TODO: say what a board is, and how to tell from one which kind of peg stands where.
pub type Board = ();

/// TODO: say what a move is, and how to tell from one which peg jumps where.
pub type Move = ();

// Item 2. Translate the assignment's four boards. The handout explains the symbols.
//
//    stuck       before      after       start
//   x x o x     x x x o     x x x x     x o x x
//   x x x h     o o h x     o o o x     x x x x
//   x o x x     x x x x     x o x x     x x o x
//   x x x o     x x h x     x x h x     o x x h

/// Purpose: gives the example on which no peg can jump.
///
/// Contract: `stuck : -> Board`
pub fn stuck() -> Board {
    todo!()
}

/// Purpose: gives the example on which there are two moves.
///
/// Contract: `before : -> Board`
pub fn before() -> Board {
    todo!()
}

/// Purpose: gives what `before` becomes once the peg at 1,4 has jumped into 3,2.
///
/// Contract: `after : -> Board`
pub fn after() -> Board {
    todo!()
}

/// Purpose: gives the example that can be won.
///
/// Contract: `start : -> Board`
pub fn start() -> Board {
    todo!()
}

// Item 3 is the purpose, contract and header below. The result must be able to say that there is
// no solution.
// Item 4 is the one adjective that names the recipe, and the reason why the search ends.
// Item 5 is the body, and below it the wish list.

/// Purpose: TODO
///
/// Contract: TODO
///
/// Recipe: TODO
///
/// Termination: TODO
pub fn solitaire(board: &Board, goal: Place) -> Option<Vec<Move>> {
    todo!()
}

// The wish list: a purpose, a contract and a header for each helper that `solitaire` mentions.
// Until the review is over, a helper's body may be `todo!()`.

// The product. Your program is checked through `answer`, which translates to and from your types.

/// A place is a row and a column, both counted from 1 at the top left.
pub type Place = (usize, usize);

/// Purpose: gives the (from, to) of each jump that wins the board drawn in `rows`, ending in `goal`.
///
/// Contract: `answer : (listof string), Place -> (listof (Place, Place)) or false`
pub fn answer(rows: &[&str], goal: Place) -> Option<Vec<(Place, Place)>> {
    todo!()
}

#[cfg(test)]
mod tests {
    use super::*;

    // Your tests go here. Each is a function with `#[test]` above it, which asserts something.
}
