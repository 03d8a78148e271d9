//! Where each cell lies in a picture, and what never moves: the wood, its holes and their names.

use std::collections::BTreeMap;

use super::art::{HOLE, INK, Point, lettering, line, placed};
use crate::chess;
use crate::grid::{Posn, positions, posn};
use crate::peg::{self, Cell, Jumps};

/// How far the wood reaches beyond the centres of the outermost cells, in pixels.
pub const MARGIN: f64 = 38.0;

/// A layout says how rows and columns are spread over a picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Holes in rows and columns, as they are stored.
    Square,
    /// Holes with each row half a step further left, so that six neighbours are equally near.
    Slanted,
    /// The squares of a chess board.
    Chequered,
}

impl Layout {
    /// Purpose: gives the layout that suits a peg board with these `jumps`.
    ///
    /// Contract: `of : Jumps -> Layout`
    pub fn of(jumps: Jumps) -> Layout {
        if jumps == Jumps::Triangular { Layout::Slanted } else { Layout::Square }
    }

    /// Purpose: gives the distance between the centres of two neighbours in a row, in pixels.
    ///
    /// Contract: `pitch : Layout -> number`
    pub fn pitch(self) -> f64 {
        if self == Layout::Chequered { 46.0 } else { 40.0 }
    }

    /// Purpose: finds the middle of the cell at `at`.
    ///
    /// Contract: `centre : Layout, Posn -> Point`
    pub fn centre(self, at: Posn) -> Point {
        let (right, down) = (f64::from(at.column), f64::from(at.row));
        match self {
            Layout::Slanted => (self.pitch() * (right - down / 2.0), 35.0 * down),
            _ => (self.pitch() * right, self.pitch() * down),
        }
    }

    /// Purpose: finds the place for a name: from `at`, most of the way to its neighbour `beyond`.
    ///
    /// Contract: `beside : Layout, Posn, Posn -> Point`
    fn beside(self, at: Posn, beyond: Posn) -> Point {
        let (near, far) = (self.centre(at), self.centre(beyond));
        (near.0 + 0.68 * (far.0 - near.0), near.1 + 0.68 * (far.1 - near.1))
    }
}

/// Purpose: draws a peg board without its pegs, on wood that lies under all of `cells`.
///
/// Contract: `of_board : peg::Board, Layout, (listof Posn) -> string`
///
/// Requires: `cells` is in reading order.
pub fn of_board(board: &peg::Board, layout: Layout, cells: &[Posn]) -> String {
    let mut ground = slab(layout, cells);
    let (mut rows, mut columns) = (BTreeMap::new(), BTreeMap::new());
    for &at in cells {
        rows.entry(at.row).or_insert(layout.beside(at, posn(at.row, at.column - 1)));
        columns.entry(at.column).or_insert(layout.beside(at, posn(at.row - 1, at.column)));
        ground += &match peg::cell_at(board, at) {
            Cell::Wood => placed(layout.centre(at), &line("M-7-3H7M-7 3H7", "#a87a45", 2.0)),
            Cell::Peg | Cell::Hole => placed(layout.centre(at), HOLE),
        };
    }
    for (number, place) in rows.into_iter().chain(columns) {
        ground += &lettering(place, &number.to_string(), INK);
    }
    ground
}

/// Purpose: draws a chess board without its pieces, with `a1` dark as on a real one.
///
/// Contract: `of_puzzle : chess::Board -> string`
pub fn of_puzzle(board: &chess::Board) -> String {
    let (layout, ranks) = (Layout::Chequered, board.len() as i32);
    let squares = positions(board, |_| true);
    let mut ground = slab(layout, &squares);
    for at in squares {
        let rank = ranks + 1 - at.row;
        let paint = if (rank + at.column) % 2 == 0 { "#a9784a" } else { "#f0dcb8" };
        let square = format!(r#"<path d="M-23-23h46v46h-46z" fill="{paint}"/>"#);
        ground += &placed(layout.centre(at), &square);
        if at.column == 1 {
            ground += &lettering(layout.beside(at, posn(at.row, 0)), &rank.to_string(), INK);
        }
        if let (1, Some(file)) = (rank, ('a'..='z').nth(at.column as usize - 1)) {
            let below = layout.beside(at, posn(at.row + 1, at.column));
            ground += &lettering((below.0, below.1 - 1.0), &file.to_string(), INK);
        }
    }
    ground
}

/// Purpose: draws one piece of wood, with rounded corners, that lies under all of `cells`.
///
/// Contract: `slab : Layout, (listof Posn) -> string`
///
/// Requires: `cells` is in reading order.
fn slab(layout: Layout, cells: &[Posn]) -> String {
    let mut points: Vec<Point> = cells.iter().map(|&at| layout.centre(at)).collect();
    let one_side = taut(&points);
    points.reverse();
    let corners = [one_side, taut(&points)].concat();
    let corners: Vec<String> = corners.iter().map(|(x, y)| format!("{x:.0},{y:.0}")).collect();
    let layer = |paint: &str, reach: f64| {
        let (points, width) = (corners.join(" "), 2.0 * reach);
        format!(
            r#"<polygon points="{points}" fill="{paint}" stroke="{paint}" stroke-width="{width}"/>"#
        )
    };
    layer("#9a6c38", MARGIN + 1.5) + &layer("#d6ab74", MARGIN)
}

/// Purpose: lists those of `points` that a string would touch, if it were pulled tight round one
/// side of them all, from the first to the last.
///
/// Contract: `taut : (listof Point) -> (listof Point)`
///
/// Requires: `points` is in reading order, or in the reverse of it.
fn taut(points: &[Point]) -> Vec<Point> {
    let mut touched: Vec<Point> = Vec::new();
    for &next in points {
        while let [.., a, b] = touched[..]
            && (b.0 - a.0) * (next.1 - a.1) <= (b.1 - a.1) * (next.0 - a.0)
        {
            touched.pop();
        }
        touched.push(next);
    }
    touched
}
