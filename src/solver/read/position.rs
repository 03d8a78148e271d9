//! The names that people give to one hole or one square.

use super::Error;
use super::lines::plain;
use crate::chess;
use crate::grid::{Posn, get, posn};
use crate::peg;

/// Purpose: finds the hole of `board` that `text` names: by row and column, by its number from 1
/// in reading order, or by a column's letter and a row's number, with `a1` at the top left.
///
/// Contract: `position : string, peg::Board -> Result<Posn>`
///
/// ```
/// # use pegs::{grid::posn, peg::triangle, read::position};
/// for name in ["3,2", "(3, 2)", "5", "b3"] {
///     assert_eq!(position(name, &triangle(5)), Ok(posn(3, 2)));
/// }
/// assert!(position("2,3", &triangle(5)).is_err());
/// ```
pub fn position(text: &str, board: &peg::Board) -> Result<Posn, Error> {
    let name = bare(text);
    let holes = peg::holes_of(board);
    if let Some(number) = number(&name) {
        let found = (1..).zip(&holes).find(|&(place, _)| place == number).map(|(_, &at)| at);
        let range = format!("its holes are numbered from 1 to {}", holes.len());
        return found.ok_or(Error(format!("that is not a hole of the board: {range}")));
    }
    let Some(at) = place(&name, |row| row) else {
        return Err(Error(format!(
            "{text:?} does not name a hole: write a row and a column such as 3,2, a hole's number \
             such as 5, or a name such as b3"
        )));
    };
    let row = at.row;
    let advice = match Vec::from_iter(holes.iter().filter(|hole| hole.row == row))[..] {
        _ if holes.contains(&at) => return Ok(at),
        [] if get(board, posn(row, 1)).is_some() => format!("row {row} is all wood"),
        [] => format!("the rows are numbered from 1 to {}", board.len()),
        [only] => format!("the only hole in row {row} is {only}"),
        [first, .., last] => format!("row {row} starts at {first} and ends at {last}"),
    };
    Err(Error(format!("{name} is not a hole of the board: {advice}")))
}

/// Purpose: finds the square of `board` that `text` names: as chess players do, with `a1` at the
/// bottom left, or by row and column from the top left.
///
/// Contract: `square : string, chess::Board -> Result<Posn>`
///
/// ```
/// # use pegs::{chess::sketch, grid::posn, read::square};
/// assert_eq!(square("b2", &sketch(".K/P.")), Ok(posn(1, 2)));
/// assert_eq!(square("1,2", &sketch(".K/P.")), Ok(posn(1, 2)));
/// assert!(square("c1", &sketch(".K/P.")).is_err());
/// ```
pub fn square(text: &str, board: &chess::Board) -> Result<Posn, Error> {
    let name = bare(text);
    let Some(at) = place(&name, |rank| board.len() as i32 + 1 - rank) else {
        return Err(Error(format!("{text:?} does not name a square: write one such as b2")));
    };
    if get(board, at).is_none() {
        let corner = posn(1, board.first().map_or(0, Vec::len) as i32);
        let last = chess::square_name(board, corner);
        return Err(Error(format!("{name} is off the board, which runs from a1 to {last}")));
    }
    Ok(at)
}

/// Purpose: gives `text` in lower case, without the brackets and spaces around it.
///
/// Contract: `bare : string -> string`
fn bare(text: &str) -> String {
    let text: String = text.chars().map(plain).collect();
    text.trim_matches(|c: char| c.is_whitespace() || "()[]".contains(c)).to_lowercase()
}

/// Purpose: reads `digits` as a number. One too large to hold is still off every board.
///
/// Contract: `number : string -> number or false`
fn number(digits: &str) -> Option<i32> {
    let is_number = !digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(i32::MAX))
}

/// Purpose: reads a name such as `3,2`, or such as `b3`, which is column 2 of the `row_called` 3.
///
/// Contract: `place : string, (number -> number) -> Posn or false`
fn place(name: &str, row_called: impl Fn(i32) -> i32) -> Option<Posn> {
    if let Some((row, column)) = name.split_once(',').or_else(|| name.split_once(' ')) {
        return Some(posn(number(row.trim())?, number(column.trim())?));
    }
    let (_, column) = ('a'..='z').zip(1..).find(|&(letter, _)| name.starts_with(letter))?;
    Some(posn(row_called(number(&name[1..])?), column))
}
