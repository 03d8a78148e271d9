//! Which character of a peg drawing stands for what.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::lines::{BLANK, Glyph, PUNCTUATION, is_invisible, plain};
use super::outcome::{Error, listed};
use crate::peg::Cell;

/// Symbols are the characters with which a drawing shows a peg, an empty hole and wood.
///
/// ```
/// # use pegs::{peg::sketch, read::{Symbols, board}};
/// let symbols: Symbols = "120".parse().unwrap();
/// assert_eq!(board("10/12", Some(symbols)).unwrap().value.board, sketch("o=/ox"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols(pub [char; 3]);

/// Meanings say which cell each symbol of a drawing stands for.
pub type Meanings = BTreeMap<char, Cell>;

impl FromStr for Symbols {
    type Err = Error;

    /// Purpose: reads the characters for a peg, a hole and perhaps wood, in that order.
    ///
    /// Contract: `from_str : string -> Result<Symbols>`
    fn from_str(text: &str) -> Result<Symbols, Error> {
        let symbols: Vec<char> = text.chars().filter(|&c| !is_invisible(c)).map(plain).collect();
        let [peg, hole, wood] = match symbols[..] {
            [peg, hole] if peg == '=' || hole == '=' => [peg, hole, BLANK],
            [peg, hole] => [peg, hole, '='],
            [peg, hole, wood] => [peg, hole, wood],
            _ => {
                return Err(Error(
                    "give the characters for peg, hole and wood, such as 120".into(),
                ));
            }
        };
        if peg == hole || wood == peg || wood == hole {
            Err(Error("peg, hole and wood each need a character of their own".into()))
        } else if peg.is_whitespace() || hole.is_whitespace() {
            Err(Error("only wood can be drawn as a space".into()))
        } else if let Some(sign) = symbols.iter().find(|&&c| PUNCTUATION.contains(c)) {
            Err(Error(format!("{sign} separates rows or cells, so it cannot be one")))
        } else {
            Ok(Symbols([peg, hole, wood]))
        }
    }
}

/// Purpose: puts `meanings` into words: `* as a peg and . as a hole`.
///
/// Contract: `described : Meanings -> string`
pub fn described(meanings: &Meanings) -> String {
    let mut parts = Vec::new();
    for (cell, name) in [(Cell::Peg, "a peg"), (Cell::Hole, "a hole"), (Cell::Wood, "wood")] {
        let symbols = meanings.iter().filter(|&(_, &meaning)| meaning == cell);
        parts.extend(symbols.map(|(&symbol, _)| format!("{} as {name}", shown(symbol))));
    }
    listed(&parts)
}

/// Purpose: writes `symbol` so that it can be seen, and told from a letter that looks like it.
///
/// Contract: `shown : char -> string`
pub fn shown(symbol: char) -> String {
    match symbol {
        BLANK => "an empty cell".to_string(),
        _ if symbol.is_ascii_graphic() => symbol.to_string(),
        _ if symbol.is_alphabetic() => format!("{symbol} (U+{:04X})", symbol as u32),
        _ => symbol.escape_debug().to_string(),
    }
}

/// Purpose: refuses `glyph`, which has none of the `meanings` that the other symbols have.
///
/// Contract: `stray : Glyph, Meanings -> Error`
pub fn stray(glyph: &Glyph, meanings: &Meanings) -> Error {
    let mut others = meanings.clone();
    others.retain(|&symbol, _| symbol != BLANK && symbol != glyph.symbol);
    let so_far =
        if others.is_empty() { String::new() } else { format!(", with {}", described(&others)) };
    glyph.refuse(&format!(
        "it is not clear what \"{}\" stands for{so_far}. Fix it if it is a mistake, start a title \
         with //, or give the characters for peg, hole and wood, such as --symbols 120",
        shown(glyph.symbol)
    ))
}
