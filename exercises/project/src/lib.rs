//! Peg solitaire on a triangle: the assignment. Read book/src/start/assignment.md first.
//!
//! Assignment: triangle
//!
//! The representation is your team's to choose, so name and define its types as you like.
//! Use only Rust's standard library, and none of the course's. `cargo test` in this folder shows
//! how each part stands.
//!
//! For the design review, fill in items 1 to 5. For the product, write the rest.

// Item 1. Replace each `()` with your representation, and say what a value of it means.

/// TODO: say what a board is, and how to tell from one where the pegs stand.
pub type Board = ();

/// TODO: say what a move is, and how to tell from one which peg jumps where.
pub type Move = ();

// A program checks your definitions by translating to them and back, so write these four as well.

/// A place is a row and a column, both counted from 1 at the top left.
pub type Place = (usize, usize);

/// Purpose: gives the board that `rows` draws in the handout's symbols, one string for each row.
///
/// Contract: `board_of : (listof string) -> Board`
pub fn board_of(rows: &[&str]) -> Board {
    todo!()
}

/// Purpose: draws `board` in the handout's symbols, one string for each row.
///
/// Contract: `drawing_of : Board -> (listof string)`
pub fn drawing_of(board: &Board) -> Vec<String> {
    todo!()
}

/// Purpose: gives the move in which the peg at `from` on `board` jumps into `to`.
///
/// Contract: `move_of : Board, Place, Place -> Move`
pub fn move_of(board: &Board, from: Place, to: Place) -> Move {
    todo!()
}

/// Purpose: gives the place where `chosen` starts on `board`, and the place where it lands.
///
/// Contract: `places_of : Board, Move -> (Place, Place)`
pub fn places_of(board: &Board, chosen: &Move) -> (Place, Place) {
    todo!()
}

// Item 2. Translate the assignment's four boards (o is a peg, x an empty hole, = wood).
//
//    stuck       before      after       start
//   o = = =     o = = =     x = = =     o = = =
//   o o = =     o o = =     o x = =     o x = =
//   o x o =     o o x =     o o o =     o o o =
//   o o o o     o o o o     o o o o     o o o o

/// Purpose: gives the example on which no peg can jump.
///
/// Contract: `stuck : -> Board`
pub fn stuck() -> Board {
    todo!()
}

/// Purpose: gives the example on which two pegs can jump.
///
/// Contract: `before : -> Board`
pub fn before() -> Board {
    todo!()
}

/// Purpose: gives what `before` becomes once its top peg has jumped.
///
/// Contract: `after : -> Board`
pub fn after() -> Board {
    todo!()
}

/// Purpose: gives the board on which a game of four rows begins.
///
/// Contract: `start : -> Board`
pub fn start() -> Board {
    todo!()
}

// Item 3 is your claims, and the purpose, the contract and the header of `solitaire`. Give it
// arguments, and a result that can say that there is no solution.
// Item 4 is the one adjective that names the recipe, the reason why the search ends, and `measure`.
// Item 5 is the body, and below it the wish list.

/// Our examples for item 3: claims about the rules, one on each line, in the handout's notation.
pub const CLAIMS: &str = "
    // Write your claims here. The handout shows their forms.
";

/// Purpose: TODO
///
/// Contract: TODO
///
/// Recipe: TODO
///
/// Termination: TODO
pub fn solitaire() {
    todo!()
}

/// Purpose: gives the number that every move on `board` makes smaller.
///
/// Contract: `measure : Board -> number`
pub fn measure(board: &Board) -> usize {
    todo!()
}

// The wish list: a purpose, a contract and a header for each helper that `solitaire` mentions.
// Until the review is over, a helper's body may be one of these wishes, and `cargo test` grants it:
//
//   todo!("won")     Is this board won?
//   todo!("moves")   Every legal move
//   todo!("after")   The board after a move
//   todo!("pegs")    How many pegs are on the board

// Your design and your product are both tried through `answer`.

/// Purpose: gives the (from, to) of each jump that solves a triangle with one empty `hole`.
///
/// Contract: `answer : number, Place -> (listof (Place, Place)) or false`
#[allow(unreachable_code)]
pub fn answer(rows: usize, hole: Place) -> Option<Vec<(Place, Place)>> {
    let mut drawing = Vec::new();
    for row in 1..=rows {
        drawing.push("o".repeat(row) + &"=".repeat(rows - row));
    }
    drawing[hole.0 - 1].replace_range(hole.1 - 1..hole.1, "x");
    let board = board_of(&drawing.iter().map(String::as_str).collect::<Vec<_>>());
    // Replace `todo!()` with a call of `solitaire`. If that finds no solution, return `None`.
    let moves: Vec<Move> = todo!();
    Some(moves.iter().map(|chosen| places_of(&board, chosen)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    // Your tests go here. Each is a function with `#[test]` above it, which asserts something.
}
