//! Drawings that are a programming language's list of rows, each a list of cells or a string.

use super::Error;
use super::cells::{fields, slashed, unquoted};
use super::lines::{Glyph, Line, packed, spelling};
use super::words::Alphabet;

/// The words that make a list, and say nothing of what is in it.
const FILLERS: [&str; 3] = ["vec!", "list", "vector"];

/// What stands before the rows in a JSON object such as `pegs solve --json` writes.
const JSON_KEY: &str = "\"board\":[";

/// Purpose: takes the first list of rows out of `lines`, if they have one, and gives its rows.
///
/// Contract: `take_list : (listof Line), Alphabet -> Result<(listof Line) or false>`
pub fn take_list(lines: &mut Vec<Line>, alphabet: &Alphabet) -> Result<Option<Vec<Line>>, Error> {
    let text = lines.concat();
    let keys = Vec::from_iter((0..text.len()).filter(|&at| starts_with(&text[at..], JSON_KEY)));
    if let [_, second, ..] = keys[..] {
        return Err(text[second].refuse("this is a second board: give one at a time"));
    }
    let opens_list = |&at: &usize| text[at].is_in("([{") && starts_row(&text[at + 1..], alphabet);
    let after_key = keys.first().map(|at| at + JSON_KEY.len() - 1);
    let Some(start) = after_key.or_else(|| (0..text.len()).find(opens_list)) else {
        return Ok(None);
    };
    let (mut rows, mut rest) = (Vec::new(), past_fillers(&text[start + 1..]));
    while !rest.first().ok_or_else(|| unclosed(&text[start]))?.is_in(")]}") {
        let end = closing(rest)?;
        rows.extend(rows_in(&rest[0], &rest[1..end], alphabet)?);
        rest = past_fillers(&rest[end + 1..]);
    }
    // The other fields of a JSON object are one remark, however many lines they take.
    let is_joined = |a: &Glyph, b: &Glyph| a.line == b.line || after_key.is_some();
    *lines = text[..start].chunk_by(is_joined).map(Line::from).collect();
    lines.pop_if(|name| name[0].line == text[start].line && name.iter().any(|it| it.is_in("=#&")));
    lines.extend(rest[1..].chunk_by(is_joined).map(Line::from));
    lines.retain(|line| line.iter().any(Glyph::may_be_cell));
    Ok(Some(rows))
}

/// Purpose: tells whether `text` starts with a whole row, in brackets or in quotation marks.
///
/// Contract: `starts_row : Line, Alphabet -> boolean`
fn starts_row(text: &[Glyph], alphabet: &Alphabet) -> bool {
    let [open, rest @ ..] = past_fillers(text) else { return false };
    if !open.is_in("\"'") {
        return open.is_in("([{") && past_fillers(rest).first().is_some_and(|it| !it.is_in("([{"));
    }
    // Strings of one character are cells, so a list of nothing else is one row, not several.
    let list = rest.split(|glyph| glyph.is_in(")]}")).next().unwrap_or_default();
    let strings = Vec::from_iter(list.split(|it| it.symbol == open.symbol).step_by(2).take(2));
    strings.iter().any(|string| string.len() > 1) && !alphabet.has_word(strings[0])
}

/// Purpose: gives `text` from its first glyph that does more than make a list.
///
/// Contract: `past_fillers : Line -> Line`
fn past_fillers(mut text: &[Glyph]) -> &[Glyph] {
    loop {
        let word = FILLERS.into_iter().find(|&word| starts_with(text, word));
        text = match (word, text) {
            (Some(word), _) => &text[word.len()..],
            (_, [sign, ..]) if sign.is_in(",&#`") || starts_with(text, "'(") => &text[1..],
            _ => return text,
        };
    }
}

/// Purpose: tells whether the first glyphs of `text` spell `start`.
///
/// Contract: `starts_with : Line, string -> boolean`
fn starts_with(text: &[Glyph], start: &str) -> bool {
    text.iter().map(|glyph| glyph.symbol).take(start.len()).eq(start.chars())
}

/// Purpose: finds the partner of the bracket or quotation mark with which `text` starts.
///
/// Contract: `closing : Line -> Result<number>`
fn closing(text: &[Glyph]) -> Result<usize, Error> {
    let open = text[0];
    let pairs = [('(', ')'), ('[', ']'), ('{', '}'), ('"', '"'), ('\'', '\'')];
    let Some(&(_, close)) = pairs.iter().find(|pair| pair.0 == open.symbol) else {
        return Err(open.refuse("this is in the list, but not in a row: check the brackets"));
    };
    let next = (1..text.len()).find(|&at| [open.symbol, close].contains(&text[at].symbol));
    next.filter(|&at| text[at].symbol == close).ok_or_else(|| unclosed(&open))
}

/// Purpose: refuses the bracket or quotation mark `open`, which has no partner.
///
/// Contract: `unclosed : Glyph -> Error`
fn unclosed(open: &Glyph) -> Error {
    open.refuse(&format!("this {} is never closed", open.symbol))
}

/// Purpose: gives the row that is `inside` the bracket or quotation mark `open`. A string may hold
/// several, on lines of their own or with `/` between them.
///
/// Contract: `rows_in : Glyph, Line, Alphabet -> Result<(listof Line)>`
fn rows_in(open: &Glyph, inside: &[Glyph], alphabet: &Alphabet) -> Result<Vec<Line>, Error> {
    if open.is_in("\"'") {
        let rows = if inside.iter().any(|glyph| glyph.line != open.line) {
            inside.chunk_by(|a, b| a.line == b.line).map(Line::from).collect()
        } else {
            slashed(inside, open.across + 1)?
        };
        return rows.into_iter().map(|row| alphabet.cells(&vec![row], false)).collect();
    }
    let end = inside.len() - usize::from(inside.last().is_some_and(|last| last.is_in(",")));
    let sign = inside[..end].iter().any(|glyph| glyph.is_in(",")).then_some(',');
    let mut fields = fields(&unquoted(&inside[..end]), sign);
    fields.retain(|field| !FILLERS.contains(&spelling(field).as_str()));
    if fields.is_empty() {
        return Err(open.refuse("this row has no cells"));
    }
    Ok(vec![packed(alphabet.cells(&fields, fields.len() > 1)?)])
}
