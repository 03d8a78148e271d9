//! Boards as pictures, for a web page, a file or paper.
//!
//! A picture is one line of SVG that needs no style sheet and no special font. Everything in it
//! lies on the board's own wood, so it reads as well on a dark page as on a light one, and it
//! describes itself to a screen reader. Each [`Mark`] has a shape as well as a colour.

pub(super) mod art;
pub(super) mod scene;

use super::text::Mark;
use crate::chess;
use crate::grid::Posn;
use crate::peg::{self, Jumps};
pub use art::escaped;
use scene::{Scene, listed};
pub use scene::{is_near, plain};

/// The letter and the paint of three colours. They differ in lightness too, for readers who cannot
/// tell hues apart.
const COLOURS: [(&str, &str); 3] = [("A", "#fff3c4"), ("B", "#8fd3f4"), ("C", "#e58fb1")];

/// Purpose: pictures `board` with its rows and columns numbered and with `marks` on it. Under the
/// triangular rule a triangle looks like one; under the others a board is shown as it is stored,
/// wood and all.
///
/// Contract: `board : peg::Board, Jumps, (listof (Posn, Mark)) -> string`
///
/// A mark more than two steps beyond the edge is described, but not drawn.
///
/// ```
/// # use pegs::{draw::svg, peg::{Jumps, triangle}};
/// let picture = svg::board(&triangle(3), Jumps::Triangular, &[]);
/// assert!(picture.starts_with("<svg"));
/// assert!(picture.contains("A board of 6 holes in 3 rows. Empty: 2,2."));
/// ```
pub fn board(board: &peg::Board, jumps: Jumps, marks: &[(Posn, Mark)]) -> String {
    drawing(&peg::sketch_of(board), jumps, &[], marks)
}

/// Purpose: pictures `board` as [`board()`] does, with each hole in one of three colours. The
/// colours are lettered A, B and C, for a `number` of 0, 1 and 2 modulo 3. A mark is only a ring.
///
/// Contract: `coloured : peg::Board, Jumps, (listof (Posn, Mark)), (Posn -> number) -> string`
///
/// ```
/// # use pegs::{draw::svg, peg::{Jumps, sketch}};
/// let picture = svg::coloured(&sketch("oox"), Jumps::Orthogonal, &[], |at| at.row - at.column);
/// assert!(picture.contains("Colours, row by row: A C B."));
/// ```
pub fn coloured(
    board: &peg::Board,
    jumps: Jumps,
    marks: &[(Posn, Mark)],
    number: impl Fn(Posn) -> i32,
) -> String {
    let colour = |at| COLOURS[number(at).rem_euclid(3) as usize];
    let names = |row: &[Posn]| Vec::from_iter(row.iter().map(|&at| colour(at).0)).join(" ");
    let rows = listed(peg::holes_of(board).chunk_by(|one, next| one.row == next.row).map(names));
    let mut scene = Scene::of_pegs(&peg::sketch_of(board), jumps, &[], marks);
    scene.description += &format!(" Colours, row by row: {rows}.");
    scene.svg_with(|at, letter, mark| {
        let (name, paint) = colour(at);
        let (outline, fill, ink) = match letter {
            '=' => return art::ring(mark),
            'x' => (r#"<circle r="9"/>"#, art::INK, paint),
            _ => (art::PEG, paint, art::INK),
        };
        art::painted(outline, fill) + &art::lettering((0.0, 0.0), name, ink) + &art::ring(mark)
    })
}

/// Purpose: pictures a chess board with its files and ranks named and with `marks` on it.
///
/// Contract: `puzzle : chess::Board, (listof (Posn, Mark)) -> string`
///
/// ```
/// # use pegs::{chess::sketch, draw::svg};
/// assert!(svg::puzzle(&sketch(".K/P."), &[]).contains("king on b2, pawn on a1"));
/// ```
pub fn puzzle(board: &chess::Board, marks: &[(Posn, Mark)]) -> String {
    Scene::of_puzzle(board, marks).svg()
}

/// Purpose: pictures `drawing` as [`board()`] does. Its rows have `/` between them, `=` is wood, `x`
/// is a hole, and any other symbol is a peg.
/// If `kinds` names any letter but `o`, each peg keeps its own paint under a mark.
///
/// Contract: `drawing : string, Jumps, (listof (char, string)), (listof (Posn, Mark)) -> string`
pub fn drawing(
    drawing: &str,
    jumps: Jumps,
    kinds: &[(char, &str)],
    marks: &[(Posn, Mark)],
) -> String {
    Scene::of_pegs(drawing, jumps, kinds, marks).svg()
}
