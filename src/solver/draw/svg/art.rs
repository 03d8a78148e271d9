//! What pictures are made of: the ground, which never moves, and small shapes drawn around (0, 0).

use std::collections::BTreeMap;

use crate::chess::Piece;
use crate::draw::text::Mark;
use crate::grid::{Grid, Posn, get, step};

/// How far the wood reaches beyond the centres of the outermost cells, in pixels.
pub const MARGIN: f64 = 38.0;

/// A point is a place in a picture: a number of pixels to the right, then a number down.
pub type Point = (f64, f64);

/// The paint of a plain peg, and of a chessman.
const IVORY: &str = "#fffdf6";

/// The paint of outlines and lettering.
pub const INK: &str = "#2a1a0c";

/// An empty hole, which is also what lies under a peg.
pub const HOLE: &str = r##"<circle r="6" fill="#553718"/>"##;

/// The outline of a peg.
pub const PEG: &str = r#"<circle r="13"/>"#;

/// Purpose: gives the outline of a chessman, with the foot on which it stands.
///
/// Contract: `chessman : Piece -> string`
pub fn chessman(piece: Piece) -> String {
    let body = match piece {
        Piece::King => "M-2-3v-8h-4v-4h4v-4h4v4h4v4h-4v8zM8 13C21-2 8-11 0-3C-8-11-21-2-8 13z",
        Piece::Queen => "M-9 13-16-8-8 1-9-14-3-1 0-17 3-1 9-14 8 1 16-8 9 13z",
        Piece::Rook => "M-8 13l2-18-4-3v-8h5v4h3v-4h4v4h3v-4h5v8l-4 3 2 18zM-6-5h12",
        Piece::Bishop => {
            "M-7 13l3-7C-13 0-6-9 0-14C6-9 13 0 4 6l3 7zM-4 6h8M4-9-1-3M0-14a2.3 2.3 0 1 1 .1 0z"
        }
        Piece::Knight => {
            "M-9 13C-9 6-2 3-1-3C-4 0-6 0-9 3l-4-2-1-3C-10-7-9-11-5-13l1-5 4 4C10-13 12 0 10 13z\
             M-6-8h.6"
        }
        Piece::Pawn => "M-8 13Q-3 8-3 2h-3v-3h2.5a6 6 0 1 1 7 0H6v3H3Q3 8 8 13z",
    };
    format!(r#"<path d="{body}M-12 13h24v4h-24z"/>"#)
}

/// Purpose: paints the `outline` of a peg or a chessman as `mark` asks: yellow if it moves, black
/// and crossed out if it is taken, and otherwise ivory, within any ring.
///
/// Contract: `token : string, Mark or false -> string`
pub fn token(outline: &str, mark: Option<Mark>) -> String {
    match mark {
        Some(Mark::Moving) => painted(outline, "#ffd60a"),
        Some(Mark::Taken) => painted(outline, "#111") + &line("M-4-4 4 4M4-4-4 4", "#fff", 2.5),
        // A chessman is larger than a peg.
        Some(Mark::Landing) if outline != PEG => {
            format!(r#"<g transform="scale(1.27)">{}</g>"#, ring(mark)) + &painted(outline, IVORY)
        }
        _ => painted(outline, IVORY) + &ring(mark),
    }
}

/// Purpose: draws the peg of kind `letter` in a paint of its own. All but a plain one bear their
/// letter.
///
/// Contract: `peg : char -> string`
pub fn peg(letter: char) -> String {
    let paint = match letter {
        'o' => return painted(PEG, IVORY),
        'b' => "#8fd3f4",
        'm' => "#e58fb1",
        'h' => "#a5d98b",
        _ => "#c4c4c4",
    };
    painted(PEG, paint) + &lettering((0.0, 0.0), &escaped(&letter.to_string()), INK)
}

/// Purpose: fills `outline` with `paint`, and draws round it.
///
/// Contract: `painted : string, string -> string`
pub fn painted(outline: &str, paint: &str) -> String {
    format!(r#"<g fill="{paint}" stroke="{INK}" stroke-width="1.5">{outline}</g>"#)
}

/// Purpose: draws what any `mark` puts round a cell. That of the goal lies under the cell's hole.
///
/// Contract: `ring : Mark or false -> string`
pub fn ring(mark: Option<Mark>) -> String {
    let Some(mark) = mark else { return String::new() };
    let circle = |paint: &str, width: f64, dashes: &str| {
        let stroke = format!(r#"stroke="{paint}" stroke-width="{width}""#);
        format!(r#"<circle r="16.5" fill="none" {stroke} stroke-dasharray="{dashes}"/>"#)
    };
    match mark {
        Mark::Moving => circle(INK, 6.0, "none") + &circle("#ffd60a", 4.0, "none"),
        Mark::Taken => circle("#111", 4.5, "0 6.48"),
        Mark::Landing => circle("#0b4fd0", 3.0, "4.6 5.77"),
        Mark::Wrong => {
            let badge = r##"<circle cx="13" cy="-13" r="7.5" fill="#b3121b"/>"##;
            circle("#b3121b", 3.0, "none") + badge + &line("M13-17v4.5m0 4v.1", "#fff", 2.2)
        }
        Mark::Goal => {
            let square = "M-18-18h36v36h-36z";
            format!(r##"<path d="{square}" fill="#f6efdc"/>"##)
                + &line(square, "#17662b", 3.0)
                + HOLE
        }
    }
}

/// Purpose: draws an arrow that arches from one point to another, clear of what stands between.
///
/// Contract: `arrow : Point, Point -> string`
pub fn arrow(from: Point, to: Point) -> String {
    let (right, down) = (to.0 - from.0, to.1 - from.1);
    let (length, angle) = (right.hypot(down), down.atan2(right).to_degrees());
    // It arches over a row but under a slope, where it keeps clear of a triangle's numbers.
    let flip = if (right < 0.0) == (down == 0.0) { -1 } else { 1 };
    let path = format!("M9-10Q{:.0}-32 {:.0}-12m-9-1l9 1-3-9", length / 2.0, length - 11.0);
    let strokes = line(&path, "#fff", 5.0) + &line(&path, INK, 2.2);
    placed(from, &format!(r#"<g transform="rotate({angle:.0}) scale(1 {flip})">{strokes}</g>"#))
}

/// Purpose: draws along `path` in `paint`, `width` pixels wide.
///
/// Contract: `line : string, string, number -> string`
pub fn line(path: &str, paint: &str, width: f64) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width}"/>"#)
}

/// Purpose: writes `name` in `paint`, centred on `at`.
///
/// Contract: `lettering : Point, string, string -> string`
pub fn lettering(at: Point, name: &str, paint: &str) -> String {
    format!(r#"<text x="{:.0}" y="{:.0}" fill="{paint}">{name}</text>"#, at.0, at.1 + 4.0)
}

/// Purpose: moves `shapes` from (0, 0) to `at`.
///
/// Contract: `placed : Point, string -> string`
pub fn placed(at: Point, shapes: &str) -> String {
    format!(r#"<g transform="translate({:.0} {:.0})">{shapes}</g>"#, at.0, at.1)
}

/// Purpose: rewrites `text` so that a web page or a picture shows it as it is.
///
/// Contract: `escaped : string -> string`
///
/// ```
/// # use pegs::draw::svg::escaped;
/// assert_eq!(escaped("Vec<Move> & more"), "Vec&lt;Move&gt; &amp; more");
/// ```
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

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
