//! Lines that are not rows. One is skipped only if it cannot be a row with a mistake in it.

use std::collections::BTreeSet;

use super::lines::{Glyph, Line, quoted, runs, spelling, words};
use super::outcome::{Error, listed};
use super::words::{Alphabet, is_in_word};

/// Purpose: tells whether `line` has prose in it, or is a short name such as `HW 7`.
///
/// Contract: `is_title : Line, Alphabet -> boolean`
pub fn is_title(line: &[Glyph], alphabet: &Alphabet) -> bool {
    let letters = runs(line, char::is_alphabetic);
    let is_numbered_name = matches!(letters[..], [name] if name.len() == 2
        && line[0].symbol.is_alphabetic() && !alphabet.has_letter(&line[0])
        && name[0].symbol != name[1].symbol
        && line.len() > 2
        && spelling(&line[2..]).trim_matches(['.', ' ', '#', ':']).parse::<u32>().is_ok());
    is_numbered_name || alphabet.has_prose(line)
}

/// Purpose: takes the first of `rows` away if it is a word that is too short to look like prose, such
/// as `all`, and that cannot be a row: it has another length, and two letters that no cell uses.
///
/// Contract: `take_word : (listof Line), Alphabet -> Line or false`
pub fn take_word(rows: &mut Vec<Line>, alphabet: &Alphabet) -> Option<Line> {
    let (word, others) = rows.split_first()?;
    let used: BTreeSet<char> = others.iter().flatten().map(|glyph| glyph.symbol).collect();
    let is_foreign = |glyph: &Glyph| {
        glyph.symbol.is_alphabetic() && !alphabet.has_letter(glyph) && !used.contains(&glyph.symbol)
    };
    let is_word = words(word).len() == 1
        && word.iter().all(is_foreign)
        && word.iter().any(|glyph| glyph.symbol != word[0].symbol);
    let fits = others.iter().all(|row| row.len() == word.len());
    (is_word && used.len() > 1 && !fits).then(|| rows.remove(0))
}

/// Purpose: refuses the first of `titles` that stands among `rows`, or may be one of them.
///
/// Contract: `check : (listof Line), (listof Line), Alphabet -> Result<()>`
///
/// Requires: there are `rows`, and no line is empty.
pub fn check(titles: &[Line], rows: &[Line], alphabet: &Alphabet) -> Result<(), Error> {
    let symbols: BTreeSet<char> = rows.iter().flatten().map(|glyph| glyph.symbol).collect();
    let is_symbol = |glyph: &Glyph| {
        symbols.contains(&glyph.symbol) || glyph.is_in(&alphabet.letters) && symbols.contains(&'o')
    };
    let (top, bottom) = (rows[0][0].line, rows[rows.len() - 1][0].line);
    let spacing = rows.get(1).map_or(1, |second| (second[0].line - top).max(1));
    for title in titles {
        let line = title[0].line;
        if top < line && line < bottom {
            return Err(title[0].refuse(&format!(
                "{} is in the middle of the drawing, but is not a row. Give one board at a time, \
                 and start any remark with //",
                quoted(title)
            )));
        }
        let is_beside = top <= line + spacing && line <= bottom + spacing;
        let is_key = !is_symbol(&title[0]) && !alphabet.key(title).is_empty();
        if !is_key
            && (is_half_symbols(title, &is_symbol)
                || is_beside && has_cells(title, &is_symbol, alphabet))
        {
            let is_stray = |g: &&Glyph| !is_symbol(g) && !alphabet.has_letter(g) && is_in_word(g);
            let stray = title.iter().find(is_stray);
            return Err(doubt(title, stray.unwrap_or(&title[0])));
        }
    }
    Ok(())
}

/// Purpose: refuses `line`, which may be a row or a title, and points at its glyph `stray`.
///
/// Contract: `doubt : Line, Glyph -> Error`
pub fn doubt(line: &[Glyph], stray: &Glyph) -> Error {
    stray.refuse(&format!(
        "{} may be a row, but does not fit the drawing. If it is a row, fix it; if it is a title \
         or a remark, start that with //",
        quoted(line)
    ))
}

/// Purpose: tells whether half of `title` or more is made of the drawing's symbols.
///
/// Contract: `is_half_symbols : Line, (Glyph -> boolean) -> boolean`
fn is_half_symbols(title: &[Glyph], is_symbol: &impl Fn(&Glyph) -> bool) -> bool {
    let title = undecorated(title);
    let symbols = title.iter().filter(|glyph| is_symbol(glyph)).count();
    symbols > 0 && symbols * 2 >= title.len()
}

/// Purpose: tells whether a word of `title` looks like cells of the drawing, one slip aside. The
/// 1 of `Board 1`, the x of `4 x 4` and a dash between words do not.
///
/// Contract: `has_cells : Line, (Glyph -> boolean), Alphabet -> boolean`
fn has_cells(title: &[Glyph], is_symbol: &impl Fn(&Glyph) -> bool, alphabet: &Alphabet) -> bool {
    let title = undecorated(title);
    let words = words(&title);
    let is_cells = |&at: &usize| {
        let others = || words[at].iter().filter(|glyph| !is_symbol(glyph));
        others().all(|glyph| alphabet.has_letter(glyph))
            || others().count() == 1 && words[at].len() > 2
    };
    let is_part_of_prose = |at: usize| {
        let before = at.checked_sub(1).and_then(|at| words[at].last()).map(|glyph| glyph.symbol);
        match (before, spelling(words[at]).as_str()) {
            (None | Some(':'), _) => false,
            (Some('0'..='9'), "x" | "X") | (_, "-" | "=") => true,
            (_, word) => word.len() < 3 && word.parse::<u32>().is_ok(),
        }
    };
    let cells: Vec<usize> = (0..words.len()).filter(is_cells).collect();
    cells.len() > 2 || cells.iter().any(|&at| !is_part_of_prose(at))
}

/// Purpose: gives `title` without the ornament at both its ends, as in `=== Title ===`, the signs
/// that start a Markdown heading, and its brackets and commas.
///
/// Contract: `undecorated : Line -> Line`
fn undecorated(title: &[Glyph]) -> Line {
    let ornament = title.iter().take_while(|g| g.is_in("=-*#+_") && g.symbol == title[0].symbol);
    let (start, rest) = title.split_at(ornament.count());
    let end = rest.len().saturating_sub(start.len());
    let text = match start {
        [first, ..] if rest[end..].iter().all(|glyph| glyph.symbol == first.symbol) => &rest[..end],
        [first, ..] if first.symbol == '#' => rest,
        _ => title,
    };
    text.iter().copied().filter(is_in_word).collect()
}

/// Purpose: says which lines and remarks were `skipped`, if any were.
///
/// Contract: `note : (listof Line), (listof Line) -> string or false`
pub fn note(skipped: &[Line], rows: &[Line]) -> Option<String> {
    let describe = |text: &Line| {
        let is_part = rows.iter().flatten().any(|glyph| glyph.line == text[0].line);
        format!("{}line {} ({})", if is_part { "part of " } else { "" }, text[0].line, quoted(text))
    };
    let mut parts: Vec<String> = skipped.iter().take(3).map(describe).collect();
    let others: Vec<String> = skipped.iter().skip(3).map(|text| text[0].line.to_string()).collect();
    match others.len() {
        0 => {}
        1 => parts.push(describe(&skipped[3])),
        2..=10 => parts.push(format!("the words on lines {}", listed(&others))),
        more => parts.push(format!("the words on {more} more lines")),
    }
    (!parts.is_empty()).then(|| format!("Skipped {}.", listed(&parts)))
}
