//! Putting the cells of a peg drawing in their places, with wood everywhere else.

use super::Error;
use super::lines::{Glyph, Line, gaps, least_gap, packed};
use super::symbols::Meanings;
use crate::grid::{Posn, posn};
use crate::peg::{Board, Cell, Game, Jumps};

/// The most rows that a triangle may have, and the most rows or columns of any drawing.
pub const MAX_ROWS: usize = 1000;

/// Purpose: makes the game that `all_rows` show, and adds to `notes` what was taken for wood. It has
/// six directions if it is a triangle, or if each row is offset by half a step from the last.
///
/// Contract: `laid_out : (listof Line), Meanings, (listof string) -> Result<Game>`
pub fn laid_out(
    all_rows: &[Line],
    meanings: &Meanings,
    notes: &mut Vec<String>,
) -> Result<Game, Error> {
    if !all_rows.iter().flatten().any(|glyph| meanings[&glyph.symbol] == Cell::Peg) {
        return Err(Error("the board has no pegs: draw a peg as o, or use --symbols".into()));
    }
    let is_hole = |glyph: &Glyph| meanings[&glyph.symbol] != Cell::Wood;
    let has_hole = |row: &Line| row.iter().any(is_hole);
    let top = all_rows.iter().position(has_hole).unwrap_or(0);
    let rows = &all_rows[top..=all_rows.iter().rposition(has_hole).unwrap_or(0)];
    let (rows, jumps) = in_columns(rows, !rows.iter().flatten().all(is_hole))?;
    let holes: Vec<Line> =
        rows.iter().map(|it| it.iter().copied().filter(is_hole).collect()).collect();
    let (holes, jumps) = honeycomb(&holes).map_or((holes, jumps), |it| (it, Jumps::Triangular));
    if top > 0 || jumps == Jumps::Orthogonal && left_edge(&rows) < left_edge(&holes) {
        notes.push("Trimmed the border of wood: rows and columns count from inside it.".into());
    }
    let board = assembled(&holes, meanings)?;
    if is_triangle(&board) {
        return Ok(Game::new(board, Jumps::Triangular));
    }
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let left = left_edge(&rows);
    if jumps == Jumps::Triangular {
        let how = "as offset by half a step, so each column slants down to the left";
        notes.push(format!("Read the rows {how}."));
    } else if rows.iter().any(|row| row[row.len() - 1].across >= left + row.len()) {
        notes.push("Read the spaces as wood.".into());
    } else if let Some(short) = rows.iter().find(|row| row.len() < widest) {
        let line = short[0].line;
        notes.push(format!("Filled out short rows with wood on the right, first on line {line}."));
    }
    Ok(Game::new(board, jumps))
}

/// Purpose: gives `rows` with each cell's column as its `across`, and the jumps that suit the way
/// in which they are set out. Their spaces are wood, unless that `is_drawn` or they have none.
///
/// Contract: `in_columns : (listof Line), boolean -> Result<((listof Line), Jumps)>`
fn in_columns(rows: &[Line], is_drawn: bool) -> Result<(Vec<Line>, Jumps), Error> {
    let step = least_gap(rows);
    let listed = || (rows.iter().cloned().map(packed).collect(), Jumps::Orthogonal);
    let is_rectangle = rows.iter().all(|row| row.len() == rows[0].len());
    let is_even = rows.iter().all(|row| gaps(row).windows(2).all(|pair| pair[0] == pair[1]));
    let mut starts: Vec<usize> = rows.iter().map(|row| row[0].across).collect();
    starts.sort();
    let odd = Vec::from_iter(rows.iter().filter(|row| row[0].across != starts[starts.len() / 2]));
    let is_flush = odd.is_empty();
    if !is_drawn && (1..).zip(rows).all(|(length, row)| row.len() == length) {
        return Ok(listed());
    }
    match (on_grid(rows, step, step / 2), on_grid(rows, step, 0)) {
        (Ok(offset), _) if rows.len() > 1 && step.is_multiple_of(2) => {
            Ok((offset, Jumps::Triangular))
        }
        _ if is_rectangle && is_drawn => Ok(listed()),
        _ if is_flush && is_even && (is_rectangle || is_drawn) => Ok(listed()),
        (_, Err(_)) if is_flush && is_rectangle => Ok(listed()),
        _ if is_rectangle && odd.len() == 1 => Err(not_lined_up(odd[0])),
        (_, square) => Ok((square?, Jumps::Orthogonal)),
    }
}

/// Purpose: numbers the columns of `rows`, which are `step` characters apart, and start `slant`
/// further left in each row. The longest row says where they are, and one that misses is refused.
///
/// Contract: `on_grid : (listof Line), number, number -> Result<(listof Line)>`
fn on_grid(rows: &[Line], step: usize, slant: usize) -> Result<Vec<Line>, Error> {
    let longest = (0..rows.len()).max_by_key(|&number| rows[number].len()).unwrap_or(0);
    let phase = (rows[longest][0].across + longest * slant) % step;
    let in_column = |number: usize, glyph: &Glyph| {
        let across = glyph.across + number * slant;
        (across % step == phase).then_some(Glyph { across: across / step, ..*glyph })
    };
    let placed = |(number, row): (usize, &Line)| {
        let cells: Option<Line> = row.iter().map(|glyph| in_column(number, glyph)).collect();
        cells.ok_or_else(|| not_lined_up(row))
    };
    rows.iter().enumerate().map(placed).collect()
}

/// Purpose: closes up rows of `holes`, if wood spaces them out as a honeycomb: `==o==/=o=x=/o=o=o`.
///
/// Contract: `honeycomb : (listof Line) -> (listof Line) or false`
fn honeycomb(holes: &[Line]) -> Option<Vec<Line>> {
    let is_spread = |row: &Line| !row.is_empty() && gaps(row).iter().all(|&gap| gap == 2);
    let is_large = holes.len() >= 3 && holes.iter().map(Vec::len).sum::<usize>() >= 6;
    (is_large && holes.iter().all(is_spread)).then(|| on_grid(holes, 2, 1).ok())?
}

/// Purpose: refuses `row`, whose cells could be in more than one set of columns.
///
/// Contract: `not_lined_up : Line -> Error`
fn not_lined_up(row: &Line) -> Error {
    row[0].refuse(
        "this row does not line up with the others, so its columns are in doubt: line it up, or \
         draw the wood as = so that all rows are equally long",
    )
}

/// Purpose: gives the first column in which `rows` have a cell.
///
/// Contract: `left_edge : (listof Line) -> number`
fn left_edge(rows: &[Line]) -> usize {
    rows.iter().flatten().map(|glyph| glyph.across).min().unwrap_or(0)
}

/// Purpose: makes the smallest rectangle that has all the rows of `holes`, with wood elsewhere.
///
/// Contract: `assembled : (listof Line), Meanings -> Result<Board>`
fn assembled(holes: &[Line], meanings: &Meanings) -> Result<Board, Error> {
    let (height, left) = (holes.len(), left_edge(holes));
    let width = holes.iter().flatten().map(|glyph| glyph.across - left + 1).max().unwrap_or(0);
    if height > MAX_ROWS || width > MAX_ROWS {
        return Err(Error(format!(
            "the board is {height} by {width}, and none can have over {MAX_ROWS} rows or columns"
        )));
    }
    let mut board = vec![vec![Cell::Wood; width]; height];
    for (cells, row) in board.iter_mut().zip(holes) {
        row.iter().for_each(|glyph| cells[glyph.across - left] = meanings[&glyph.symbol]);
    }
    Ok(board)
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
