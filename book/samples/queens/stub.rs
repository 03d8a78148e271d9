//! Queens that leave each other alone: the assignment. Read book/src/start/assignment.md first.
//!
//! The representation is your team's to choose, so change any type or header here but `answer`'s.

// Item 1. Replace each `()` with your representation, and say what a value of it means.

/// TODO: say what a board is, and how to tell from one where the queens stand.
pub type Board = ();

/// TODO: say what a placement is, and how to tell from one where a queen goes.
pub type Placement = ();

// Item 2. Translate the handout's four boards.

/// Purpose: gives the example that has no queen yet.
///
/// Contract: `blank : -> Board`
pub fn blank() -> Board {
    todo!()
}

// Write `begun`, `blocked` and `solved` in the same way.

// Items 3 to 5. Below `queens`, write a purpose, a contract and a header for each helper.

/// Purpose: TODO
///
/// Contract: TODO
///
/// Recipe: TODO
///
/// Termination: TODO
pub fn queens(board: &Board) -> Option<Vec<Placement>> {
    todo!()
}

/// Purpose: gives the column of the queen in each row of a board of this `size`, if there is a way.
///
/// Contract: `answer : number -> (listof number) or false`
pub fn answer(size: usize) -> Option<Vec<usize>> {
    todo!()
}

#[cfg(test)]
mod tests {
    use super::*;

    // Your tests go here. Each is a function with `#[test]` above it, which asserts something.
}
