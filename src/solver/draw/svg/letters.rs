//! Drawings in which any symbol but `=` and `x` is some kind of peg.

use crate::grid::Grid;
use crate::peg::{Board, Cell};

/// Purpose: lists the symbols of each row of `drawing`, with wood added to make the rows as long
/// as the longest.
///
/// Contract: `letters : string -> (Grid char)`
pub fn letters(drawing: &str) -> Grid<char> {
    let symbols = |row: &str| row.chars().filter(|symbol| !symbol.is_whitespace()).collect();
    let mut rows: Grid<char> = drawing.trim().split(['/', '\n']).map(symbols).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    rows.iter_mut().for_each(|row| row.resize(width, '='));
    rows
}

/// Purpose: gives the board of `drawing`, with a plain peg for a peg of any kind.
///
/// Contract: `plain : string -> Board`
pub fn plain(drawing: &str) -> Board {
    let cell = |symbol| match symbol {
        '=' => Cell::Wood,
        'x' => Cell::Hole,
        _ => Cell::Peg,
    };
    letters(drawing).into_iter().map(|row| row.into_iter().map(cell).collect()).collect()
}
