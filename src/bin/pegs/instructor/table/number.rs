//! Numbers as spreadsheets write them: `1,000.50` in some countries, `1.000,50` in others, and
//! `1.0005E+03` in a cell whose format is scientific.

use crate::common::names::{self, is_number};

/// Purpose: reads `cell` as a number whose decimals follow `mark`, which is a point or a comma.
///
/// Contract: `read : string, char -> number or false`
pub fn read(cell: &str, mark: char) -> Option<f64> {
    let (digits, power) = cell.split_once(['E', 'e']).unwrap_or((cell, "0"));
    let (whole, decimals) = digits.split_once(mark).unwrap_or((digits, "0"));
    let groups = Vec::from_iter(whole.split([',', '.', ' ', '\u{a0}', '\u{202f}', '\'', '’']));
    let is_grouped = digits == cell
        && groups[0].len() <= 3
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let is_sound =
        (groups.len() == 1 || is_grouped) && is_number(&groups.concat()) && is_number(decimals);
    let number: f64 = format!("{}.{decimals}e{power}", groups.concat()).parse().ok()?;
    Some(number).filter(|number| is_sound && number.is_finite())
}

/// Purpose: gives the mark before the decimals in `cell`, if only one of the two makes a number.
///
/// Contract: `decimal_mark : string -> char or false`
pub fn decimal_mark(cell: &str) -> Option<char> {
    names::only(['.', ','].into_iter().filter(|&mark| read(cell, mark).is_some()))
}
