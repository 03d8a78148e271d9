//! Boards to start from: triangles of any size, and the shapes that have names.

use super::board::{Board, Cell, cell_at, empty_holes, sketch};
use super::moves::Jumps;
use crate::grid::{Posn, posn, put};

/// Purpose: makes the standard start on `rows` rows: all pegs, but for the right-most of row 2.
///
/// Contract: `triangle : number -> Board`
///
/// ```
/// # use pegs::peg::{sketch, triangle};
/// assert_eq!(triangle(3), sketch("o = =
///                                 o x =
///                                 o o o"));
/// ```
pub fn triangle(rows: usize) -> Board {
    put(&full_triangle(rows), &[(posn(2, 2), Cell::Hole)])
}

/// Purpose: makes a board of `rows` rows, with one peg in the first, two in the second, and so on.
///
/// Contract: `full_triangle : number -> Board`
///
/// ```
/// # use pegs::peg::{full_triangle, sketch};
/// assert_eq!(full_triangle(3), sketch("o/oo/ooo"));
/// ```
pub fn full_triangle(rows: usize) -> Board {
    let row = |pegs: usize| [vec![Cell::Peg; pegs], vec![Cell::Wood; rows - pegs]].concat();
    (1..=rows).map(row).collect()
}

/// Purpose: sets `board` up again, with a peg everywhere but at `hole`, unless that is wood.
///
/// Contract: `with_hole : Board, Posn -> Board or false`
///
/// ```
/// # use pegs::grid::posn;
/// # use pegs::peg::{sketch, triangle, with_hole};
/// assert_eq!(with_hole(&triangle(3), posn(1, 1)), Some(sketch("x/oo/ooo")));
/// assert_eq!(with_hole(&triangle(3), posn(1, 2)), None);
/// ```
pub fn with_hole(board: &Board, hole: Posn) -> Option<Board> {
    if cell_at(board, hole) == Cell::Wood {
        return None;
    }
    let refills: Vec<_> = empty_holes(board).into_iter().map(|at| (at, Cell::Peg)).collect();
    Some(put(&put(board, &refills), &[(hole, Cell::Hole)]))
}

/// Purpose: makes the 33-hole English board, with its centre empty.
///
/// Contract: `cross : -> Board`
///
/// ```
/// # use pegs::peg::{Jumps, cross, legal_moves};
/// assert_eq!(legal_moves(&cross(), Jumps::Orthogonal).len(), 4);
/// assert_eq!(legal_moves(&cross(), Jumps::All).len(), 4);
/// ```
pub fn cross() -> Board {
    sketch(CROSS)
}

/// The drawing of the cross.
const CROSS: &str = "= = o o o = =
                     = = o o o = =
                     o o o o o o o
                     o o o x o o o
                     o o o o o o o
                     = = o o o = =
                     = = o o o = =";

/// A shape is a board that has a name, and the rule by which it is usually played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// What players call it, in lower case.
    pub name: &'static str,
    /// How it starts, in the form that [`sketch`] reads.
    pub drawing: &'static str,
    /// The directions in which its pegs jump.
    pub jumps: Jumps,
}

/// Every shape that has a name: six boards, then the classic problems on the cross. Each can be
/// solved as it is drawn.
#[rustfmt::skip]
pub const SHAPES: &[Shape] = &[
    square("cross", CROSS),
    square("french", "==ooo==/=ooooo=/oooxooo/ooooooo/ooooooo/=ooooo=/==ooo=="),
    square("wiegleb", "===ooo===/===ooo===/===ooo===/ooooooooo/ooooxoooo/ooooooooo/\
                       ===ooo===/===ooo===/===ooo==="),
    square("asymmetric", "==ooo===/==ooo===/==ooo===/oooooooo/oooxoooo/oooooooo/==ooo===/==ooo==="),
    square("diamond", "====o====/===xoo===/==ooooo==/=ooooooo=/ooooooooo/=ooooooo=/\
                       ==ooooo==/===ooo===/====o===="),
    Shape {
        name: "hexagon",
        drawing: "oooo===/ooooo==/ooxooo=/ooooooo/=oooooo/==ooooo/===oooo",
        jumps: Jumps::Triangular,
    },
    square("latin-cross",  "==xxx==/==xox==/xxoooxx/xxxoxxx/xxxoxxx/==xxx==/==xxx=="),
    square("plus",         "==xxx==/==xox==/xxxoxxx/xooooox/xxxoxxx/==xox==/==xxx=="),
    square("fireplace",    "==ooo==/==ooo==/xxoooxx/xxoxoxx/xxxxxxx/==xxx==/==xxx=="),
    square("pyramid",      "==xxx==/==xox==/xxoooxx/xooooox/ooooooo/==xxx==/==xxx=="),
    square("arrow",        "==xox==/==ooo==/xooooox/xxxoxxx/xxxoxxx/==ooo==/==ooo=="),
    square("double-arrow", "==xox==/==ooo==/xooooox/xxoooxx/xooooox/==ooo==/==xox=="),
    square("lozenge",      "==xox==/==ooo==/xooooox/oooxooo/xooooox/==ooo==/==xox=="),
];

/// Purpose: makes a shape that is played along rows and columns only.
///
/// Contract: `square : string, string -> Shape`
const fn square(name: &'static str, drawing: &'static str) -> Shape {
    Shape { name, drawing, jumps: Jumps::Orthogonal }
}

/// Purpose: looks up the board called `name`, in capitals or not.
///
/// Contract: `shape : string -> Shape or false`
///
/// ```
/// # use pegs::peg::{pegs_left, shape, sketch};
/// assert_eq!(pegs_left(&sketch(shape("French").unwrap().drawing)), 36);
/// assert_eq!(shape("circle"), None);
/// ```
pub fn shape(name: &str) -> Option<Shape> {
    SHAPES.iter().copied().find(|known| known.name.eq_ignore_ascii_case(name))
}
