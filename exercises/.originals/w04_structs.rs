//! Structs and tuples. Read book/src/start/structs.md first.
//!
//! Write the three functions. Each takes out the parts of what it is given, and builds a new value.

/// A position is a row and a column, both counted from 1 at the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Posn {
    pub row: i32,
    pub column: i32,
}

/// A direction is a number of rows down, and then a number of columns to the right.
pub type Direction = (i32, i32);

/// A jump is the position that a peg leaves, and the position where it lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Jump {
    pub from: Posn,
    pub to: Posn,
}

/// Purpose: gives the position that is one step from `at` in `direction`.
///
/// Contract: `step : Posn, Direction -> Posn`
pub fn step(at: Posn, direction: Direction) -> Posn {
    todo!()
}

/// Purpose: gives the jump that goes the opposite way to `jump`, between the same two positions.
///
/// Contract: `reversed : Jump -> Jump`
pub fn reversed(jump: Jump) -> Jump {
    todo!()
}

/// Purpose: gives the position that `jump` passes over, which is halfway between its ends.
///
/// Contract: `middle : Jump -> Posn`
///
/// Requires: the ends are two steps apart, in a straight line.
pub fn middle(jump: Jump) -> Posn {
    todo!()
}
