//! Queens that leave each other alone: the assignment. Read book/src/start/assignment.md first.
//!
//! Assignment: queens
//!
//! The representation is your team's to choose, so name and define its types as you like.

// Item 1. Replace each `()` with your representation, and say what a value of it means.

/// TODO: say what a board is, and how to tell from one where the queens stand.
pub type Board = ();

/// TODO: say what a placement is, and how to tell from one where a queen goes.
pub type Placement = ();

// A program checks your definitions by translating to them and back, so write these four as well.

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

/// Purpose: gives the placement of a queen in `column` of the first empty row of `board`.
///
/// Contract: `move_of : Board, number -> Placement`
pub fn move_of(board: &Board, column: usize) -> Placement {
    todo!()
}

/// Purpose: gives the column, from 1, in which `chosen` puts a queen on `board`.
///
/// Contract: `places_of : Board, Placement -> number`
pub fn places_of(board: &Board, chosen: &Placement) -> usize {
    todo!()
}

// Item 2. Translate the handout's four boards.

/// Purpose: gives the example that has no queen yet.
///
/// Contract: `blank : -> Board`
pub fn blank() -> Board {
    todo!()
}

// Write `begun`, `blocked` and `solved` in the same way.

// Item 3 is your claims, and the purpose, the contract and the header of `queens`. Give it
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
pub fn queens() {
    todo!()
}

/// Purpose: gives the number that every placement on `board` makes smaller.
///
/// Contract: `measure : Board -> number`
pub fn measure(board: &Board) -> usize {
    todo!()
}

// The wish list: a purpose, a contract and a header for each helper that `queens` mentions.
// Until the review is over, a helper's body may be one of these wishes, and `cargo test` grants it:
//
//   todo!("won")     Has every row its queen?
//   todo!("moves")   Every safe placement in the first empty row
//   todo!("after")   The board after a placement
//   todo!("queens")  How many queens are on the board

// Your design and your product are both tried through `answer`.

/// Purpose: gives the column of the queen in each row of a board of this `size`, if there is a way.
///
/// Contract: `answer : number -> (listof number) or false`
#[allow(unreachable_code)]
pub fn answer(size: usize) -> Option<Vec<usize>> {
    let empty_row = ".".repeat(size);
    let board = board_of(&vec![empty_row.as_str(); size]);
    // Replace `todo!()` with a call of `queens`. If that finds no solution, return `None`.
    let moves: Vec<Placement> = todo!();
    Some(moves.iter().map(|chosen| places_of(&board, chosen)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    // Your tests go here. Each is a function with `#[test]` above it, which asserts something.
}
