//! Which column each cell of a peg drawing is in.

use super::lines::{Line, gaps};
use super::outcome::Error;

/// A style is one way of setting out the rows of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Every row starts in column 1 and leaves nothing out, so its spaces mean nothing.
    Listed,
    /// The cells stand on a square grid, with `step` characters to a column. Spaces are wood.
    Square { step: usize },
    /// The same, but each row is offset by half a step from the one above, as on a honeycomb.
    Offset { step: usize },
}

/// Purpose: works out how `rows` are set out, given whether their wood `is_drawn`.
///
/// Contract: `style : (listof Line), boolean -> Result<Style>`
pub fn style(rows: &[Line], is_drawn: bool) -> Result<Style, Error> {
    let step = rows.iter().flat_map(|row| gaps(row)).min().unwrap_or(1).max(1);
    let fits = |style| misfit(rows, style).is_none();
    let is_flush = rows.iter().all(|row| row[0].across == rows[0][0].across);
    let is_rectangle = rows.iter().all(|row| row.len() == rows[0].len());
    let is_even = rows.iter().all(|row| gaps(row).windows(2).all(|pair| pair[0] == pair[1]));
    let mut starts: Vec<usize> = rows.iter().map(|row| row[0].across).collect();
    starts.sort();
    let odd = Vec::from_iter(rows.iter().filter(|row| row[0].across != starts[starts.len() / 2]));
    if !is_drawn && (1..).zip(rows).all(|(length, row)| row.len() == length) {
        Ok(Style::Listed)
    } else if rows.len() > 1 && step.is_multiple_of(2) && fits(Style::Offset { step }) {
        Ok(Style::Offset { step })
    } else if is_rectangle && is_drawn || is_flush && is_even && (is_rectangle || is_drawn) {
        Ok(Style::Listed)
    } else if let ([row], true) = (&odd[..], is_rectangle) {
        Err(not_lined_up(row))
    } else {
        match misfit(rows, Style::Square { step }) {
            None => Ok(Style::Square { step }),
            Some(_) if is_flush && is_rectangle => Ok(Style::Listed),
            Some(row) => Err(not_lined_up(row)),
        }
    }
}

/// Purpose: lists the column of each cell of `rows` in `style`. The least may be more than 0.
///
/// Contract: `columns : (listof Line), Style -> (listof (listof number))`
pub fn columns(rows: &[Line], style: Style) -> Vec<Vec<usize>> {
    let of_row = |(number, row): (usize, &Line)| match style {
        Style::Listed => (0..row.len()).collect(),
        Style::Square { step } => row.iter().map(|cell| cell.across / step).collect(),
        Style::Offset { step } => {
            row.iter().map(|cell| (cell.across + number * step / 2) / step).collect()
        }
    };
    rows.iter().enumerate().map(of_row).collect()
}

/// Purpose: finds the first of `rows` with a cell between the columns of `style`. The longest row
/// sets the columns.
///
/// Contract: `misfit : (listof Line), Style -> Line or false`
fn misfit(rows: &[Line], style: Style) -> Option<&Line> {
    let (step, slant) = match style {
        Style::Listed => return None,
        Style::Square { step } => (step, 0),
        Style::Offset { step } => (step, step / 2),
    };
    let phase = |number: usize, across: usize| (across + number * slant) % step;
    let (longest, model) = rows.iter().enumerate().max_by_key(|(_, row)| row.len())?;
    let is_off = |&(number, row): &(usize, &Line)| {
        row.iter().any(|cell| phase(number, cell.across) != phase(longest, model[0].across))
    };
    rows.iter().enumerate().find(is_off).map(|(_, row)| row)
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
