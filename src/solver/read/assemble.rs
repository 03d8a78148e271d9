//! Putting the cells of a peg drawing in their places, with wood everywhere else.

use super::layout::{self, Style};
use super::lines::{Line, gaps};
use super::outcome::Error;
use super::symbols::Meanings;
use crate::grid::{Posn, posn};
use crate::peg::{Board, Cell};

/// The most rows that a triangle may have, and the most rows or columns of any drawing.
pub const MAX_ROWS: usize = 1000;

/// Purpose: makes the board that `all_rows` show, tells whether they are offset by half a step,
/// and adds to `notes` what was taken for wood.
///
/// Contract: `laid_out : (listof Line), Meanings, (listof string) -> Result<(Board, boolean)>`
pub fn laid_out(
    all_rows: &[Line],
    meanings: &Meanings,
    notes: &mut Vec<String>,
) -> Result<(Board, bool), Error> {
    let has = |row: &Line, cell: Cell| row.iter().any(|glyph| meanings[&glyph.symbol] == cell);
    if !all_rows.iter().any(|row| has(row, Cell::Peg)) {
        return Err(Error::new("the board has no pegs: draw a peg as o, or use --symbols"));
    }
    let is_wood = |row: &&Line| !has(row, Cell::Peg) && !has(row, Cell::Hole);
    let top = all_rows.iter().take_while(is_wood).count();
    let rows = &all_rows[top..all_rows.len() - all_rows.iter().rev().take_while(is_wood).count()];
    let is_drawn = rows.iter().any(|row| has(row, Cell::Wood));
    let style = layout::style(rows, is_drawn)?;
    let columns = layout::columns(rows, style);
    let mut holes = Vec::new();
    for (number, (row, columns)) in (1..).zip(rows.iter().zip(&columns)) {
        let cells = row.iter().map(|glyph| meanings[&glyph.symbol]);
        let places = columns.iter().map(|&column| posn(number, column as i32));
        holes.extend(places.zip(cells).filter(|&(_, cell)| cell != Cell::Wood));
    }
    let is_spread = is_drawn && is_spread(&holes);
    if is_spread {
        holes.iter_mut().for_each(|(at, _)| at.column = (at.column + at.row) / 2);
        notes.push("Read the wood between neighbouring holes as spacing.".to_string());
    }
    let board = assembled(&holes)?;
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
    if top > 0 || !is_spread && style == Style::Listed && board[0].len() < widest {
        notes.push("Trimmed the border of wood: rows and columns count from inside it.".into());
    }
    notes.extend(layout_note(rows, style, &board));
    Ok((board, is_spread || matches!(style, Style::Offset { .. })))
}

/// Purpose: tells whether `holes` are a honeycomb spread out on squares, as in `==o==/=o=x=/o=o=o`.
///
/// Contract: `is_spread : (listof (Posn, Cell)) -> boolean`
fn is_spread(holes: &[(Posn, Cell)]) -> bool {
    let rows: Vec<_> = holes.chunk_by(|a, b| a.0.row == b.0.row).collect();
    rows.len() >= 3
        && holes.len() >= 6
        && rows.iter().all(|row| row.windows(2).all(|two| two[0].0.column + 2 == two[1].0.column))
        && rows.windows(2).all(|two| two[0][0].0.column.abs_diff(two[1][0].0.column) == 1)
}

/// Purpose: makes the smallest rectangle that has all of `holes`, with wood everywhere else.
///
/// Contract: `assembled : (listof (Posn, Cell)) -> Result<Board>`
///
/// Requires: `holes` are in reading order, and the first is in row 1.
fn assembled(holes: &[(Posn, Cell)]) -> Result<Board, Error> {
    let columns = || holes.iter().map(|(at, _)| at.column as usize);
    let left = columns().min().unwrap_or(0);
    let width = columns().max().unwrap_or(0) - left + 1;
    let height = holes.last().map_or(0, |(at, _)| at.row as usize);
    if height > MAX_ROWS || width > MAX_ROWS {
        return Err(Error::new(format!(
            "the board is {height} by {width}, and none can have over {MAX_ROWS} rows or columns"
        )));
    }
    let mut board = vec![vec![Cell::Wood; width]; height];
    for &(at, cell) in holes {
        board[at.row as usize - 1][at.column as usize - left] = cell;
    }
    Ok(board)
}

/// Purpose: says what was assumed in making `board` of `rows` in `style`, if anything was.
///
/// Contract: `layout_note : (listof Line), Style, Board -> string or false`
fn layout_note(rows: &[Line], style: Style, board: &Board) -> Option<String> {
    let widest = rows.iter().map(Vec::len).max()?;
    let short = rows.iter().find(|row| row.len() < widest);
    let has_spaces = |step| {
        rows.iter().any(|row| {
            row[0].across != rows[0][0].across || gaps(row).iter().any(|&gap| gap > step)
        })
    };
    match style {
        _ if is_triangle(board) => None,
        Style::Offset { .. } => Some(
            "Read the rows as offset by half a step, so each column slants down to the left."
                .into(),
        ),
        Style::Square { step } if has_spaces(step) => Some("Read the spaces as wood.".into()),
        _ => short.map(|row| {
            format!("Filled out short rows with wood on the right, first on line {}.", row[0].line)
        }),
    }
}

/// Purpose: tells whether `board` is a triangle of two rows or more, pointing up or down.
///
/// Contract: `is_triangle : Board -> boolean`
pub fn is_triangle(board: &Board) -> bool {
    has_outline(board, |at| at.column <= at.row) || has_outline(board, |at| at.column >= at.row)
}

/// Purpose: tells whether `board` is a square of two rows or more with holes just where `is_hole`.
///
/// Contract: `has_outline : Board, (Posn -> boolean) -> boolean`
pub fn has_outline(board: &Board, is_hole: impl Fn(Posn) -> bool) -> bool {
    let fits = |(row, cells): (i32, &Vec<Cell>)| {
        (1..).zip(cells).all(|(column, &cell)| (cell != Cell::Wood) == is_hole(posn(row, column)))
    };
    board.len() >= 2 && board.len() == board[0].len() && (1..).zip(board).all(fits)
}
