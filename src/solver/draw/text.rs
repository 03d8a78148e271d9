//! Boards as lines of text, for a terminal or a failed test.

use std::collections::BTreeMap;

use crate::chess::{self, Capture, Piece};
use crate::grid::{Grid, Posn, get, positions, posn};
use crate::peg::{self, Jumps, Move};

/// A mark picks out one cell. Each has brackets of its own, so that none relies on colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// The peg or piece that moves: `[o]`, on yellow.
    Moving,
    /// The peg or piece that leaves the board: `(o)`, on black.
    Taken,
    /// The hole in which a peg lands: `<x>`, on blue.
    Landing,
    /// A cell that is not as it should be: `!o!`, on red.
    Wrong,
    /// The hole in which the last peg must stand: `{x}`, on green.
    Goal,
}

/// Ink says whether a drawing may use a terminal's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ink {
    /// Only ordinary characters.
    Plain,
    /// With the ANSI codes for colour.
    Colour,
}

/// A canvas holds what is written where: by line, then by the column in which it starts.
/// Everything on it is three characters wide.
type Canvas = BTreeMap<i32, BTreeMap<i32, String>>;

/// Purpose: draws `board` with its rows and columns numbered and with `marks` on it. Under the
/// triangular rule each row is set half a step further left, so that a triangle looks like one.
///
/// Contract: `board : peg::Board, Jumps, (listof (Posn, Mark)), Ink -> string`
///
/// ```
/// # use pegs::draw::text::{Ink, Mark, board};
/// # use pegs::{grid::posn, peg::{Jumps, triangle}};
/// let drawing = board(&triangle(3), Jumps::Triangular, &[(posn(3, 1), Mark::Wrong)], Ink::Plain);
/// assert_eq!(drawing.lines().collect::<Vec<_>>(), [
///     "           1",
///     " 1       o   2",
///     " 2     o   x   3",
///     " 3  !o!  o   o",
/// ]);
/// ```
pub fn board(board: &peg::Board, jumps: Jumps, marks: &[(Posn, Mark)], ink: Ink) -> String {
    drawing(&peg::sketch_of(board), jumps, marks, ink)
}

/// Purpose: draws the board in `sketch` as [`board`] does. Its rows have `/` between them, and it
/// may have any letter for a peg.
///
/// Contract: `drawing : string, Jumps, (listof (Posn, Mark)), Ink -> string`
pub fn drawing(sketch: &str, jumps: Jumps, marks: &[(Posn, Mark)], ink: Ink) -> String {
    let board: Grid<char> = sketch.split('/').map(|row| row.chars().collect()).collect();
    let is_slanted = jumps == Jumps::Triangular;
    let across = |at: Posn| if is_slanted { 4 * at.column - 2 * at.row } else { 3 * at.column };
    let is_drawn =
        |&at: &Posn| !is_slanted || get(&board, at) != Some('=') || mark_at(marks, at).is_some();
    let mut canvas = Canvas::new();
    let mut tops = BTreeMap::new();
    for at in positions(&board, |_| true).into_iter().filter(is_drawn) {
        let symbol = get(&board, at).unwrap_or('=');
        canvas.entry(at.row).or_default().insert(across(at), cell(symbol, mark_at(marks, at), ink));
        tops.entry(at.column).or_insert(posn(at.row - 1, at.column));
    }
    for top in tops.into_values() {
        canvas.entry(top.row).or_default().insert(across(top), label(&top.column.to_string(), ink));
    }
    lines(&canvas, |row| if row > 0 { row.to_string() } else { String::new() }, ink)
}

/// Purpose: draws a chess board with its files and ranks named and with `marks` on it.
///
/// Contract: `puzzle : chess::Board, (listof (Posn, Mark)), Ink -> string`
///
/// ```
/// # use pegs::{chess::sketch, draw::text::{Ink, puzzle}};
/// assert_eq!(puzzle(&sketch(".K/P."), &[], Ink::Plain), " 2   .  K\n 1   P  .\n     a  b\n");
/// ```
pub fn puzzle(board: &chess::Board, marks: &[(Posn, Mark)], ink: Ink) -> String {
    let below = board.len() as i32 + 1;
    let mut canvas = Canvas::new();
    for at in positions(board, |_| true) {
        let symbol = chess::piece_at(board, at).map_or('.', Piece::letter);
        canvas
            .entry(at.row)
            .or_default()
            .insert(3 * at.column, cell(symbol, mark_at(marks, at), ink));
    }
    for (column, file) in (1..).zip('a'..='z').take(board.first().map_or(0, Vec::len)) {
        canvas.entry(below).or_default().insert(3 * column, label(&file.to_string(), ink));
    }
    lines(&canvas, |row| if row < below { (below - row).to_string() } else { String::new() }, ink)
}

/// Purpose: picks out the three cells that `jump` is about to change.
///
/// Contract: `jump_marks : Move -> (listof (Posn, Mark))`
pub fn jump_marks(jump: Move) -> Vec<(Posn, Mark)> {
    vec![(jump.from, Mark::Moving), (jump.over, Mark::Taken), (jump.to, Mark::Landing)]
}

/// Purpose: picks out the two squares that `capture` is about to change.
///
/// Contract: `capture_marks : Capture -> (listof (Posn, Mark))`
pub fn capture_marks(capture: Capture) -> Vec<(Posn, Mark)> {
    vec![(capture.from, Mark::Moving), (capture.to, Mark::Taken)]
}

/// Purpose: finds the first of `marks` that is on `at`.
///
/// Contract: `mark_at : (listof (Posn, Mark)), Posn -> Mark or false`
fn mark_at(marks: &[(Posn, Mark)], at: Posn) -> Option<Mark> {
    marks.iter().find(|(place, _)| *place == at).map(|&(_, mark)| mark)
}

/// Purpose: writes `symbol` three characters wide, between the brackets of its `mark`.
///
/// Contract: `cell : char, Mark or false, Ink -> string`
fn cell(symbol: char, mark: Option<Mark>, ink: Ink) -> String {
    match mark {
        None => format!(" {symbol} "),
        Some(Mark::Moving) => paint(&format!("[{symbol}]"), "30;103", ink),
        Some(Mark::Taken) => paint(&format!("({symbol})"), "97;40", ink),
        Some(Mark::Landing) => paint(&format!("<{symbol}>"), "97;44", ink),
        Some(Mark::Wrong) => paint(&format!("!{symbol}!"), "97;41", ink),
        Some(Mark::Goal) => paint(&format!("{{{symbol}}}"), "30;102", ink),
    }
}

/// Purpose: writes the name of a row or a column, faintly and three characters wide.
///
/// Contract: `label : string, Ink -> string`
fn label(name: &str, ink: Ink) -> String {
    let after = if name.len() < 3 { " " } else { "" };
    paint(&format!("{name:>2}"), "2", ink) + after
}

/// Purpose: wraps `text` in the ANSI `style`, if `ink` allows it.
///
/// Contract: `paint : string, string, Ink -> string`
fn paint(text: &str, style: &str, ink: Ink) -> String {
    match ink {
        Ink::Plain => text.to_string(),
        Ink::Colour => format!("\x1b[{style}m{text}\x1b[0m"),
    }
}

/// Purpose: writes out `canvas`, with the name that `row_name` gives at the left of each line.
///
/// Contract: `lines : Canvas, (number -> string), Ink -> string`
fn lines(canvas: &Canvas, row_name: impl Fn(i32) -> String, ink: Ink) -> String {
    let left = canvas.values().flat_map(BTreeMap::keys).min().map_or(0, |&left| left - 1);
    let mut drawing = String::new();
    for (&row, cells) in canvas {
        let mut line = label(&row_name(row), ink);
        let mut reached = left;
        for (&start, text) in cells {
            line += &" ".repeat((start - reached) as usize);
            line += text;
            reached = start + 3;
        }
        drawing += line.trim_end();
        drawing.push('\n');
    }
    drawing
}
