//! Boards as lines of text, for a terminal or a failed test.

use std::collections::{BTreeMap, BTreeSet};

use crate::chess::{self, Piece};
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

/// A canvas holds what is written on each cell, or beside the board. All of it is three characters wide.
type Canvas = BTreeMap<Posn, String>;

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
    let (mut canvas, mut numbered) = (Canvas::new(), BTreeSet::new());
    for at in positions(&board, |_| true) {
        let (symbol, mark) = (get(&board, at).unwrap_or('='), mark_at(marks, at));
        if is_slanted && symbol == '=' && mark.is_none() {
            continue;
        }
        canvas.insert(at, cell(symbol, mark, ink));
        if numbered.insert(at.column) {
            canvas.insert(posn(at.row - 1, at.column), label(&at.column.to_string(), ink));
        }
    }
    lines(&canvas, is_slanted, |row| row, ink)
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
        canvas.insert(at, cell(symbol, mark_at(marks, at), ink));
    }
    for (column, file) in (1..).zip('a'..='z').take(board.first().map_or(0, Vec::len)) {
        canvas.insert(posn(below, column), label(&file.to_string(), ink));
    }
    lines(&canvas, false, |row| below - row, ink)
}

/// Purpose: picks out the three cells that `jump` is about to change.
///
/// Contract: `jump_marks : Move -> (listof (Posn, Mark))`
pub fn jump_marks(jump: Move) -> Vec<(Posn, Mark)> {
    vec![(jump.from, Mark::Moving), (jump.over, Mark::Taken), (jump.to, Mark::Landing)]
}

/// Purpose: finds the first of `marks` that is on `at`.
///
/// Contract: `mark_at : (listof (Posn, Mark)), Posn -> Mark or false`
pub(super) fn mark_at(marks: &[(Posn, Mark)], at: Posn) -> Option<Mark> {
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

/// Purpose: writes out `canvas`, which may be slanted. At the left of each row is its `number`,
/// unless that is 0.
///
/// Contract: `lines : Canvas, boolean, (number -> number), Ink -> string`
fn lines(canvas: &Canvas, is_slanted: bool, number: impl Fn(i32) -> i32, ink: Ink) -> String {
    let across = |at: &Posn| if is_slanted { 4 * at.column - 2 * at.row } else { 3 * at.column };
    let left = canvas.keys().map(across).min().unwrap_or(0) - 1;
    let mut drawing = String::new();
    for row in Vec::from_iter(canvas.keys()).chunk_by(|one, next| one.row == next.row) {
        let name = Some(number(row[0].row)).filter(|&it| it > 0).map(|it| it.to_string());
        let (mut line, mut reached) = (label(&name.unwrap_or_default(), ink), left);
        for &at in row {
            line += &(" ".repeat((across(at) - reached) as usize) + &canvas[at]);
            reached = across(at) + 3;
        }
        drawing += &format!("{}\n", line.trim_end());
    }
    drawing
}

/// Purpose: writes `number`, with commas between its thousands, and `noun`, in the plural if needed.
///
/// Contract: `counted : number, string -> string`
pub fn counted(number: u128, noun: &str) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{} {noun}{}", groups.join(","), if number == 1 { "" } else { "s" })
}
