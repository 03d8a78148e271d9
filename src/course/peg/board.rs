//! The data definition of a board, and the questions that one can ask of it.

use crate::grid::{Posn, get, positions};

/// A cell is one place on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Solid wood, where no peg can ever stand. It is drawn `=`.
    Wood,
    /// A hole with a peg in it. It is drawn `o`.
    Peg,
    /// An empty hole. It is drawn `x`.
    Hole,
}

/// A board is a list of rows, top row first; a row is a list of cells, left-most first.
///
/// Wood fills out a board that is not a rectangle. A triangle is pushed to the left:
///
/// ```text
///    o          o = = =
///   o x         o x = =
///  o o o        o o o =
/// o o o o       o o o o
/// ```
pub type Board = Vec<Vec<Cell>>;

/// Purpose: tells what stands at `at`, where everything beyond the edge counts as wood.
///
/// Contract: `cell_at : Board, Posn -> Cell`
///
/// ```
/// # use pegs::grid::posn;
/// # use pegs::peg::{Cell, cell_at, sketch};
/// assert_eq!(cell_at(&sketch("o=/ox"), posn(2, 2)), Cell::Hole);
/// assert_eq!(cell_at(&sketch("o=/ox"), posn(0, 1)), Cell::Wood);
/// ```
pub fn cell_at(board: &Board, at: Posn) -> Cell {
    get(board, at).unwrap_or(Cell::Wood)
}

/// Purpose: counts the pegs on `board`.
///
/// Contract: `pegs_left : Board -> number`
///
/// ```
/// # use pegs::peg::{pegs_left, sketch};
/// assert_eq!(pegs_left(&sketch("o=/ox")), 2);
/// ```
pub fn pegs_left(board: &Board) -> usize {
    let mut count = 0;
    for row in board {
        for &cell in row {
            if cell == Cell::Peg {
                count += 1;
            }
        }
    }
    count
}

/// Purpose: lists where the pegs of `board` stand, in reading order.
///
/// Contract: `pegs : Board -> (listof Posn)`
///
/// ```
/// # use pegs::grid::posn;
/// # use pegs::peg::{pegs, sketch};
/// assert_eq!(pegs(&sketch("o=/ox")), [posn(1, 1), posn(2, 1)]);
/// ```
pub fn pegs(board: &Board) -> Vec<Posn> {
    positions(board, |cell| cell == Cell::Peg)
}

/// Purpose: lists where a peg could land on `board`, in reading order.
///
/// Contract: `empty_holes : Board -> (listof Posn)`
///
/// ```
/// # use pegs::grid::posn;
/// # use pegs::peg::{empty_holes, sketch};
/// assert_eq!(empty_holes(&sketch("o=/ox")), [posn(2, 2)]);
/// ```
pub fn empty_holes(board: &Board) -> Vec<Posn> {
    positions(board, |cell| cell == Cell::Hole)
}

/// Purpose: lists every place on `board` that is not wood, with a peg or without, in reading order.
///
/// Contract: `holes_of : Board -> (listof Posn)`
///
/// ```
/// # use pegs::grid::posn;
/// # use pegs::peg::{holes_of, sketch};
/// assert_eq!(holes_of(&sketch("o=/ox")), [posn(1, 1), posn(2, 1), posn(2, 2)]);
/// ```
pub fn holes_of(board: &Board) -> Vec<Posn> {
    positions(board, |cell| cell != Cell::Wood)
}

/// Purpose: makes the board that `drawing` shows, so that an example can look like a board.
///
/// Contract: `sketch : string -> Board`
///
/// Requires: `drawing` has only `o`, `x`, `=` and spaces, with `/` or a new line between rows.
/// Anything else is a bug in the program, and stops it as a failed assertion does. For text that
/// a user types, call [`read::board`](crate::read::board) instead.
///
/// ```
/// # use pegs::peg::Cell::{Hole, Peg, Wood};
/// # use pegs::peg::sketch;
/// assert_eq!(sketch("o/ox"), [[Peg, Wood], [Peg, Hole]]);
/// assert_eq!(sketch("o/ox"), sketch("o =
///                                    o x"));
/// ```
#[track_caller]
pub fn sketch(drawing: &str) -> Board {
    let mut board = Board::new();
    for line in drawing.trim().split(['/', '\n']) {
        board.push(sketch_row(line.trim()));
    }
    let width = board.iter().map(Vec::len).max().unwrap_or(0);
    for row in &mut board {
        row.resize(width, Cell::Wood);
    }
    board
}

/// Purpose: makes the row of cells that `line` shows.
///
/// Contract: `sketch_row : string -> (listof Cell)`
///
/// Requires: `line` has only `o`, `x`, `=` and spaces.
#[track_caller]
fn sketch_row(line: &str) -> Vec<Cell> {
    let mut row = Vec::new();
    for symbol in line.split_whitespace().flat_map(str::chars) {
        row.push(match symbol {
            'o' => Cell::Peg,
            'x' => Cell::Hole,
            '=' => Cell::Wood,
            _ => panic!(
                "the row {line:?} of a sketch has {symbol:?}: \
                 write o for a peg, x for a hole, = for wood"
            ),
        });
    }
    row
}

/// Purpose: draws `board` on one line, in the form that [`sketch`] reads.
///
/// Contract: `sketch_of : Board -> string`
///
/// ```
/// # use pegs::peg::{sketch_of, triangle};
/// assert_eq!(sketch_of(&triangle(3)), "o==/ox=/ooo");
/// ```
pub fn sketch_of(board: &Board) -> String {
    let mut lines: Vec<String> = Vec::new();
    for row in board {
        lines.push(row.iter().map(|cell| cell.symbol()).collect());
    }
    lines.join("/")
}

impl Cell {
    /// Purpose: gives the character that stands for this cell in a drawing.
    ///
    /// Contract: `symbol : Cell -> char`
    pub(crate) fn symbol(self) -> char {
        match self {
            Cell::Peg => 'o',
            Cell::Hole => 'x',
            Cell::Wood => '=',
        }
    }
}
