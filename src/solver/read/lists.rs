//! Drawings that are a programming language's list of rows, each a list of cells or a string.

use super::lines::{BLANK, Glyph, Line, packed, quoted, spelling};
use super::outcome::Error;
use super::separators::split_at;
use super::words::{Alphabet, cells_of, is_in_word};

/// The words and signs that make a list, and say nothing of what is in it.
const FILLERS: [&str; 12] =
    [",", "&", "#", "'", "`", "\\", "vec!", "list", "vector", "quote", "array", "listOf"];

/// A list is the rows between a pair of brackets, and the text on either side.
pub struct List {
    /// The rows, with one glyph for each cell.
    pub rows: Vec<Line>,
    /// What comes before the opening bracket.
    pub before: Line,
    /// What comes after the closing bracket.
    pub after: Line,
}

/// Purpose: reads the first list of rows in `text`, if it has one.
///
/// Contract: `list : Line, Alphabet -> Result<List or false>`
pub fn list(text: &[Glyph], alphabet: &Alphabet) -> Result<Option<List>, Error> {
    let opens_list = |&at: &usize| text[at].is_in("([{") && starts_row(&text[at + 1..], alphabet);
    (0..text.len()).find(opens_list).map(|start| list_at(text, start, alphabet)).transpose()
}

/// Purpose: reads the list of rows that the bracket at `start` of `text` opens.
///
/// Contract: `list_at : Line, number, Alphabet -> Result<List>`
pub fn list_at(text: &[Glyph], start: usize, alphabet: &Alphabet) -> Result<List, Error> {
    let mut rows = Vec::new();
    let mut rest = past_fillers(&text[start + 1..]);
    while !rest.first().ok_or_else(|| unclosed(&text[start]))?.is_in(")]}") {
        let (inside, after) = enclosed(rest)?;
        if rest[0].is_in("\"'") {
            rows.extend(string_rows(&rest[0], inside)?);
        } else {
            rows.push(list_row(&rest[0], inside, alphabet)?);
        }
        rest = past_fillers(after);
    }
    Ok(List { rows, before: text[..start].to_vec(), after: rest[1..].to_vec() })
}

/// Purpose: tells whether `text` starts with a whole row, in brackets or in quotation marks.
///
/// Contract: `starts_row : Line, Alphabet -> boolean`
fn starts_row(text: &[Glyph], alphabet: &Alphabet) -> bool {
    let [open, rest @ ..] = past_fillers(text) else {
        return false;
    };
    if !open.is_in("\"'") {
        return open.is_in("([{") && !past_fillers(rest).first().is_none_or(|g| g.is_in("([{"));
    }
    // Strings of one character are cells, so a list of nothing else is one row, not several.
    let strings = rest.split(|glyph| glyph.symbol == open.symbol).step_by(2).take(2);
    let in_list = rest.iter().take(20).position(|glyph| glyph.is_in(")]}")).unwrap_or(20);
    let strings: Vec<&[Glyph]> = strings.take(if in_list < 4 { 1 } else { 2 }).collect();
    strings.iter().any(|string| string.len() > 1) && !alphabet.has_prose(strings[0])
}

/// Purpose: gives `text` from its first glyph that is more than a filler.
///
/// Contract: `past_fillers : Line -> Line`
fn past_fillers(mut text: &[Glyph]) -> &[Glyph] {
    while let Some(filler) = FILLERS.into_iter().find(|filler| starts_with(text, filler)) {
        let opens_string = filler == "'" && !text.get(1).is_some_and(|next| next.is_in("(["));
        if opens_string {
            break;
        }
        text = &text[filler.len()..];
    }
    text
}

/// Purpose: tells whether the first glyphs of `text` spell `start`.
///
/// Contract: `starts_with : Line, string -> boolean`
pub fn starts_with(text: &[Glyph], start: &str) -> bool {
    text.iter().map(|glyph| glyph.symbol).take(start.len()).eq(start.chars())
}

/// Purpose: gives what the bracket or quotation mark that starts `text` encloses, and what follows.
///
/// Contract: `enclosed : Line -> Result<(Line, Line)>`
///
/// Requires: `text` is not empty.
fn enclosed(text: &[Glyph]) -> Result<(&[Glyph], &[Glyph]), Error> {
    let open = &text[0];
    if !open.is_in("([{\"'") {
        return Err(open.refuse(&format!(
            "{} is in the list of rows, but not in a row: check the brackets",
            quoted(&text[..1])
        )));
    }
    let mut depth = 0;
    for (at, glyph) in text.iter().enumerate().skip(1) {
        let closes =
            if open.is_in("\"'") { glyph.symbol == open.symbol } else { glyph.is_in(")]}") };
        if closes && depth == 0 {
            return Ok((&text[1..at], &text[at + 1..]));
        } else if closes {
            depth -= 1;
        } else if glyph.is_in("([{") && !open.is_in("\"'") {
            if !starts_with(&text[at.saturating_sub(4)..], "Some(") {
                break;
            }
            depth += 1;
        }
    }
    Err(unclosed(open))
}

/// Purpose: refuses the bracket or quotation mark `open`, which has no partner.
///
/// Contract: `unclosed : Glyph -> Error`
fn unclosed(open: &Glyph) -> Error {
    open.refuse(&format!("this {} is never closed", open.symbol))
}

/// Purpose: gives the rows in the string that `quote` opens: one, unless it has several lines or
/// `/`.
///
/// Contract: `string_rows : Glyph, Line -> Result<(listof Line)>`
fn string_rows(quote: &Glyph, inside: &[Glyph]) -> Result<Vec<Line>, Error> {
    if inside.iter().any(|glyph| glyph.line != quote.line) {
        return Ok(inside.chunk_by(|a, b| a.line == b.line).map(<[Glyph]>::to_vec).collect());
    }
    let shift = |glyph: &Glyph| Glyph { across: glyph.across - quote.across - 1, ..*glyph };
    split_at(&inside.iter().map(shift).collect::<Line>(), '/')
}

/// Purpose: gives the cells `inside` the list that the bracket `open` starts.
///
/// Contract: `list_row : Glyph, Line, Alphabet -> Result<Line>`
fn list_row(open: &Glyph, inside: &[Glyph], alphabet: &Alphabet) -> Result<Line, Error> {
    let items = items(inside);
    let mut row = Line::new();
    for item in &items {
        let cells = cells_of(item, alphabet)?;
        if cells.len() > 1 && items.len() > 1 {
            let message = format!("{} is not one cell. {}", quoted(item), alphabet.advice);
            return Err(item[0].refuse(&message));
        }
        row.extend(cells);
    }
    if row.is_empty() { Err(open.refuse("this row has no cells")) } else { Ok(packed(row)) }
}

/// Purpose: lists the items of a list without their quotation marks. An empty string is a blank.
///
/// Contract: `items : Line -> (listof Line)`
fn items(inside: &[Glyph]) -> Vec<Line> {
    let is_word = |glyph: &Glyph| is_in_word(glyph) || glyph.is_in(";|/");
    let mut pieces = inside.chunk_by(|a, b| a.touches(b) && is_word(a) && is_word(b)).peekable();
    let mut items = Vec::new();
    let mut is_after_word = false;
    while let Some(piece) = pieces.next() {
        let first = piece[0];
        let is_same = |next: &&[Glyph]| next[0].symbol == first.symbol;
        if is_word(&first) {
            let word = spelling(piece);
            if word.len() == 1 || word != "Some" && !FILLERS.contains(&word.as_str()) {
                items.push(
                    piece[if word.starts_with("#\\") { piece.len() - 1 } else { 0 }..].into(),
                );
            }
        } else if first.is_in("\"'") && !is_after_word && pieces.next_if(is_same).is_some() {
            items.push(vec![Glyph { symbol: BLANK, ..first }]);
        }
        is_after_word = is_word(&first);
    }
    items
}
