//! Enums. Read book/src/start/structs.md first.
//!
//! This file does not compile, on purpose.
//!
//! 1. Fix its two errors. One is not in the function at which the compiler points.
//! 2. Write `flipped`, with a `match`.

/// A cell is one place on a board.
#[derive(Clone, Copy, Debug)]
pub enum Cell {
    /// Solid wood, where no peg can ever stand. It is drawn `=`.
    Wood,
    /// A hole with a peg in it. It is drawn `o`.
    Peg,
    /// An empty hole. It is drawn `x`.
    Hole,
}

/// Purpose: tells whether a peg could land on `cell`.
///
/// Contract: `is_free : Cell -> boolean`
pub fn is_free(cell: Cell) -> bool {
    cell == Cell::Hole
}

/// Purpose: gives the character with which `cell` is drawn.
///
/// Contract: `symbol_of : Cell -> char`
pub fn symbol_of(cell: Cell) -> char {
    match cell {
        Cell::Peg => 'o',
        Cell::Hole => 'x',
    }
}

/// Purpose: gives what `cell` becomes when every peg is taken out and every empty hole is filled.
///
/// Contract: `flipped : Cell -> Cell`
pub fn flipped(cell: Cell) -> Cell {
    todo!()
}
