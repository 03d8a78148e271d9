//! Where each cell lies in a picture, and what never moves: the wood, its holes and their names.

use std::collections::BTreeMap;

use super::art::{HOLE, INK, Point, lettering, line, placed};
use crate::grid::{Grid, Posn, get, step};

/// How far the wood reaches beyond the centres of the outermost cells, in pixels.
pub const MARGIN: f64 = 38.0;

/// A lattice says how rows and columns are spread over a picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lattice {
    /// Holes in rows and columns, as they are stored.
    Square,
    /// Holes with each row half a step further left, so that six neighbours are equally near.
    Slanted,
    /// The squares of a chess board.
    Chequered,
}

impl Lattice {
    /// Purpose: gives the distance between the centres of two neighbours in a row, in pixels.
    ///
    /// Contract: `pitch : Lattice -> number`
    pub fn pitch(self) -> f64 {
        if self == Lattice::Chequered { 46.0 } else { 40.0 }
    }

    /// Purpose: finds the middle of the cell at `at`.
    ///
    /// Contract: `centre : Lattice, Posn -> Point`
    pub fn centre(self, at: Posn) -> Point {
        let (right, down) = (f64::from(at.column), f64::from(at.row));
        match self {
            Lattice::Slanted => (self.pitch() * (right - down / 2.0), 35.0 * down),
            _ => (self.pitch() * right, self.pitch() * down),
        }
    }
}

/// Purpose: draws the `cells` of a board with these `letters`, empty and on wood, and names their
/// rows and columns. A chess board has `a1` dark and at the bottom left, as a real one has.
///
/// Contract: `ground : (Grid char), Lattice, (listof Posn) -> string`
///
/// Requires: `cells` is in reading order.
pub fn ground(letters: &Grid<char>, lattice: Lattice, cells: &[Posn]) -> String {
    let is_chess = lattice == Lattice::Chequered;
    let rank = |at: Posn| if is_chess { letters.len() as i32 + 1 - at.row } else { at.row };
    let square = |paint| format!(r#"<path d="M-23-23h46v46h-46z" fill="{paint}"/>"#);
    let mut ground = slab(lattice, cells);
    let (mut rows, mut columns) = (BTreeMap::new(), BTreeMap::new());
    for &at in cells {
        let shape = match get(letters, at) {
            _ if is_chess && (rank(at) + at.column) % 2 == 0 => square("#a9784a"),
            _ if is_chess => square("#f0dcb8"),
            Some('=') => line("M-7-3H7M-7 3H7", "#a87a45", 2.0),
            _ => HOLE.into(),
        };
        ground += &placed(lattice.centre(at), &shape);
        rows.entry(at.row).or_insert((rank(at).to_string(), at, (0, -1)));
        if !is_chess {
            columns.entry(at.column).or_insert((at.column.to_string(), at, (-1, 0)));
        } else if let Some(file) = ('a'..='z').nth(at.column as usize - 1) {
            columns.insert(at.column, (file.to_string(), at, (1, 0)));
        }
    }
    for (name, at, side) in rows.into_values().chain(columns.into_values()) {
        let (near, far) = (lattice.centre(at), lattice.centre(step(at, side)));
        let beside = (near.0 + 0.68 * (far.0 - near.0), near.1 + 0.68 * (far.1 - near.1));
        ground += &lettering(beside, &name, INK);
    }
    ground
}

/// Purpose: draws one piece of wood, with rounded corners, that lies under all of `cells`. Its
/// outline goes down the starts of the rows, and back up their ends.
///
/// Contract: `slab : Lattice, (listof Posn) -> string`
///
/// Requires: `cells` is in reading order.
fn slab(lattice: Lattice, cells: &[Posn]) -> String {
    let rows = cells.chunk_by(|one, next| one.row == next.row);
    let outline = rows.clone().filter_map(<[_]>::first).chain(rows.rev().filter_map(<[_]>::last));
    let corners = outline.map(|&at| lattice.centre(at)).map(|(x, y)| format!("{x:.0},{y:.0}"));
    let points = Vec::from_iter(corners).join(" ");
    let layer = |paint: &str, width: f64| {
        format!(
            r#"<polygon points="{points}" fill="{paint}" stroke="{paint}" stroke-width="{width}"/>"#
        )
    };
    layer("#9a6c38", 2.0 * MARGIN + 3.0) + &layer("#d6ab74", 2.0 * MARGIN)
}
