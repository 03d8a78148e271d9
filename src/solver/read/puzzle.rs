//! From the rows of a drawing to a chess puzzle.

use std::collections::BTreeMap;

use super::drawing::drawing;
use super::lines::{BLANK, Glyph, Line, gaps, least_gap, lines, packed, spelling, words};
use super::symbols::shown;
use super::words::Alphabet;
use super::{Error, Reading};
use crate::chess::{self, Board, Piece};

/// The most rows, and the most columns, that a puzzle may have.
const MAX_SIDE: usize = 12;

/// The most pieces that a puzzle may have.
const MAX_PIECES: usize = 32;

/// The most characters in a text, which leaves room for pages of remarks.
const MAX_CHARACTERS: usize = 100_000;

/// The symbols that can stand for an empty square.
const EMPTY: &str = ". -_·•∙⋅*0xXoO#+:=~□■▢◻◼⬜⬛░▒▓";

/// The words that can stand for a square.
const NAMES: &[(char, &str)] = &[
    ('K', "king"),
    ('Q', "queen"),
    ('R', "rook"),
    ('B', "bishop"),
    ('N', "knight"),
    ('P', "pawn"),
    ('.', "empty null none nil false #f #false"),
];

/// What to draw a puzzle with.
const ADVICE: &str =
    "Draw the pieces as K, Q, R, B, N (knight) and P, and an empty square as a dot";

/// Purpose: reads the Solitaire Chess puzzle that `text` draws.
///
/// Contract: `puzzle : string -> Result<Reading<Board>>`
///
/// ```
/// # use pegs::{chess::sketch, read::puzzle};
/// for text in ["..R./N.../.P../B..Q", "2R1/N3/1P2/B2Q w - - 0 1", "--♖-♘----♙--♗--♕"] {
///     assert_eq!(puzzle(text).unwrap().value, sketch("..R./N.../.P../B..Q"));
/// }
/// assert!(puzzle("..R./N..").is_err());
/// ```
pub fn puzzle(text: &str) -> Result<Reading<Board>, Error> {
    let alphabet = Alphabet { letters: "KQRBNPkqrbnp".into(), names: NAMES, advice: ADVICE };
    let lines = lines(text, MAX_CHARACTERS)?;
    let drawing = drawing(lines.into_iter().map(from_fen).collect(), alphabet)?;
    let mut notes = drawing.notes;
    let translate = |glyph: &Glyph| Glyph { symbol: letter(glyph.symbol, &drawing.key), ..*glyph };
    let mut rows: Vec<Line> =
        drawing.rows.iter().map(|row| row.iter().map(translate).collect()).collect();
    if rows.iter().flatten().any(|glyph| glyph.is_in(EMPTY) && glyph.symbol != BLANK) {
        rows = without_margins(&rows);
    }
    let side = rows[0].len().isqrt();
    if rows.len() == 1 && side >= 4 && side * side == rows[0].len() {
        notes.push(format!(
            "Read the {} squares as {side} rows of {side}, top row first.",
            side * side
        ));
        rows = rows[0].chunks(side).map(|row| packed(row.to_vec())).collect();
    }
    check_symbols(&rows)?;
    check_rectangle(&rows)?;
    let squares = |row: &Line| row.iter().map(|glyph| Piece::from_letter(glyph.symbol)).collect();
    let board: Board = rows.iter().map(squares).collect();
    check_size(&board)?;
    let has = |pieces: &str| drawing.rows.iter().flatten().any(|glyph| glyph.is_in(pieces));
    if has("KQRBNP♔♕♖♗♘♙") && has("kqrbnp♚♛♜♝♞♟") {
        notes.push("Read all the pieces as one colour, so every pawn captures upward.".into());
    }
    Ok(Reading { value: board, notes })
}

/// Purpose: writes out `line` square by square if it is in Forsyth-Edwards Notation, in which a
/// number is so many empty squares, and whose turn it is may follow.
///
/// Contract: `from_fen : Line -> Line`
fn from_fen(line: Line) -> Line {
    let words = words(&line);
    let has = |symbols| words[0].iter().any(|glyph| glyph.is_in(symbols));
    if !has("/") || !has("KQRBNPkqrbnp") || words[0].len() > 2 * MAX_SIDE * MAX_SIDE {
        return line;
    }
    let squares = |run: &[Glyph]| match spelling(run).parse() {
        Ok(empty @ 1..=MAX_SIDE) if run[0].symbol != '0' => {
            vec![Glyph { symbol: '.', ..run[0] }; empty]
        }
        _ => run.to_vec(),
    };
    let placing = words[0].chunk_by(|a, b| a.is_digit() && b.is_digit()).flat_map(squares);
    let has_turn = words.get(1).is_some_and(|next| ["w", "b"].contains(&&*spelling(next)));
    placing.chain(if has_turn { Line::new() } else { words[1..].concat() }).collect()
}

/// Purpose: gives the capital of the piece that `symbol` shows, by the drawing's `key` or by
/// custom. Any other symbol stays as it is.
///
/// Contract: `letter : char, (map char char) -> char`
fn letter(symbol: char, key: &BTreeMap<char, char>) -> char {
    let mut forms = "♔♕♖♗♘♙♚♛♜♝♞♟kqrbnp".chars().zip("KQRBNP".chars().cycle());
    let usual = forms.find(|&(form, _)| form == symbol).map_or(symbol, |(_, capital)| capital);
    key.get(&symbol).copied().unwrap_or(usual)
}

/// Purpose: drops the blank cells around `rows`, as a spreadsheet or a comma at the end leaves them.
///
/// Contract: `without_margins : (listof Line) -> (listof Line)`
fn without_margins(rows: &[Line]) -> Vec<Line> {
    let is_square = |glyph: &Glyph| glyph.symbol != BLANK;
    let left = rows.iter().filter_map(|row| row.iter().position(is_square)).min().unwrap_or(0);
    let inner =
        |row: &Line| row.iter().rposition(is_square).map(|right| row[left..=right].to_vec());
    rows.iter().filter_map(inner).collect()
}

/// Purpose: refuses the first symbol of `rows` that is neither a piece nor their commonest way of
/// showing an empty square.
///
/// Contract: `check_symbols : (listof Line) -> Result<()>`
fn check_symbols(rows: &[Line]) -> Result<(), Error> {
    let glyphs = || rows.iter().flatten();
    let empty = EMPTY.chars().max_by_key(|&it| glyphs().filter(|glyph| glyph.symbol == it).count());
    match glyphs().find(|glyph| !glyph.is_in("KQRBNP") && Some(glyph.symbol) != empty) {
        Some(it) => Err(it.refuse(&format!("\"{}\" is not a piece. {ADVICE}", shown(it.symbol)))),
        None => Ok(()),
    }
}

/// Purpose: refuses the first of `rows` that is not as long as most, or that has spaces for
/// squares.
///
/// Contract: `check_rectangle : (listof Line) -> Result<()>`
fn check_rectangle(rows: &[Line]) -> Result<(), Error> {
    let mut lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
    lengths.sort();
    let width = lengths[lengths.len() / 2];
    if let Some((number, row)) = (1..).zip(rows).find(|(_, row)| row.len() != width) {
        let last = row[row.len() - 1];
        let place = row.get(width).copied().unwrap_or(Glyph { column: last.column + 1, ..last });
        return Err(place.refuse(&format!(
            "row {number} is too {}: it has {} where another row has {width} squares. Draw each \
             empty square as a dot",
            if row.len() < width { "short" } else { "long" },
            row.len()
        )));
    }
    let is_full = rows.iter().flatten().all(|glyph| glyph.is_in("KQRBNP"));
    let step = least_gap(rows);
    let is_ragged = |row: &&Line| {
        row[0].across != rows[0][0].across || gaps(row).iter().any(|&gap| gap != step)
    };
    match rows.iter().find(is_ragged) {
        Some(row) if is_full => {
            Err(row[0].refuse("the pieces do not line up: draw each empty square as a dot"))
        }
        _ => Ok(()),
    }
}

/// Purpose: refuses `board` if it has no pieces, too many, or too many squares.
///
/// Contract: `check_size : Board -> Result<()>`
fn check_size(board: &Board) -> Result<(), Error> {
    let (rows, columns) = (board.len(), board[0].len());
    if rows > MAX_SIDE || columns > MAX_SIDE {
        let hint = if rows == 1 { ": put / between the rows" } else { "" };
        return Err(Error(format!(
            "the board is {rows} by {columns}, and the most is {MAX_SIDE} by {MAX_SIDE}{hint}"
        )));
    }
    match chess::pieces(board).len() {
        0 => Err(Error(format!("the board has no pieces. {ADVICE}"))),
        1..=MAX_PIECES => Ok(()),
        many => Err(Error(format!("there are {many} pieces, and the most is {MAX_PIECES}"))),
    }
}
