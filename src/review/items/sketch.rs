//! Boards in the assignment's own symbols, and how two of them differ.

use crate::review::Brief;

/// A sketch is a board's rows, of any length. A cell is a symbol of the legend, or `None` where
/// there is only padding.
pub type Sketch = Vec<Vec<Option<char>>>;

/// Purpose: gives the sketch of each example of `brief`.
///
/// Contract: `drawings_of : Brief -> (listof Sketch)`
pub fn drawings_of(brief: &Brief) -> Vec<Sketch> {
    let padding = brief.legend.iter().find(|cell| cell.padding).map(|cell| cell.symbol);
    let row = |row: &str| row.chars().map(|c| Some(c).filter(|_| Some(c) != padding)).collect();
    brief.examples.iter().map(|example| example.drawing.split('/').map(row).collect()).collect()
}

/// Purpose: gives the symbol at a `row` and a `column` of `sketch`, both from 1, if it has one.
///
/// Contract: `cell_at : Sketch, (number, number) -> char or false`
pub fn cell_at(sketch: &Sketch, (row, column): (usize, usize)) -> Option<char> {
    *sketch.get(row - 1)?.get(column - 1)?
}

/// Purpose: lists the positions at which two sketches are not alike. Padding is as good as no cell.
///
/// Contract: `differences : Sketch, Sketch -> (listof (number, number))`
pub fn differences(one: &Sketch, other: &Sketch) -> Vec<(usize, usize)> {
    let width =
        |row: usize| [one, other].map(|s| s.get(row - 1).map_or(0, Vec::len)).into_iter().max();
    let rows = 1..=one.len().max(other.len());
    let all = rows.flat_map(|row| (1..=width(row).unwrap_or(0)).map(move |column| (row, column)));
    all.filter(|&at| cell_at(one, at) != cell_at(other, at)).collect()
}

/// Purpose: tells whether two sketches have their cells in the same places.
///
/// Contract: `has_shape_of : Sketch, Sketch -> boolean`
pub fn has_shape_of(one: &Sketch, other: &Sketch) -> bool {
    let has_both = |&at: &(usize, usize)| cell_at(one, at).and(cell_at(other, at)).is_some();
    differences(one, other).iter().all(has_both)
}

/// Purpose: gives `sketch` from right to left, upside down, and with its rows as columns.
///
/// Contract: `turnings : Sketch -> (listof Sketch)`
pub fn turnings(sketch: &Sketch) -> [Sketch; 3] {
    let backwards = |row: &Vec<Option<char>>| {
        let mut cells = row.iter().rev().flatten().copied();
        row.iter().map(|cell| cell.and_then(|_| cells.next())).collect()
    };
    let width = sketch.iter().map(Vec::len).max().unwrap_or(0);
    let column = |column| (1..=sketch.len()).map(|row| cell_at(sketch, (row, column))).collect();
    [
        sketch.iter().map(backwards).collect(),
        sketch.iter().rev().cloned().collect(),
        (1..=width).map(column).collect(),
    ]
}

/// Purpose: lists the positions of `symbol` in `sketch`, in reading order.
///
/// Contract: `places_of : Sketch, char -> (listof (number, number))`
pub fn places_of(sketch: &Sketch, symbol: char) -> Vec<(usize, usize)> {
    let all = (1..).zip(sketch).flat_map(|(row, cells)| (1..=cells.len()).map(move |at| (row, at)));
    all.filter(|&at| cell_at(sketch, at) == Some(symbol)).collect()
}

/// Purpose: lists the different symbols that `drawings` use.
///
/// Contract: `symbols_in : (listof Sketch) -> (listof char)`
pub fn symbols_in(drawings: &[Sketch]) -> Vec<char> {
    let mut symbols: Vec<char> = drawings.iter().flatten().flatten().flatten().copied().collect();
    symbols.sort_unstable();
    symbols.dedup();
    symbols
}
