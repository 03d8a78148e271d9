//! What parts one row from the next, and one cell from the next: signs, quotation marks and rules.

use std::collections::BTreeSet;

use super::Error;
use super::lines::{BLANK, Glyph, Line, packed, spelling, symbols_in, words};

/// Fields are the parts of one row, left-most first. Each is a label, a cell, a cell's name, or
/// cells that touch. None is empty.
pub type Fields = Vec<Line>;

/// Purpose: gives `lines` without those that are ruled, such as `+---+---+`. One that could be a
/// row, by its length or its symbols, is kept.
///
/// Contract: `unruled : (listof Line) -> (listof Line)`
pub fn unruled(mut lines: Vec<Line>) -> Vec<Line> {
    let looks_ruled = |line: &Line| {
        line.iter().all(|glyph| glyph.is_in("-─+|:="))
            && ["--", "─", "===", "+-+", "|-|", ":-", "-:"]
                .iter()
                .any(|it| spelling(line).contains(it))
    };
    // A Markdown table needs a heading. An empty one is a row only if that makes the board square.
    if let [heading, rule, body @ ..] = &lines[..]
        && heading.iter().all(|glyph| glyph.is_in("|"))
        && looks_ruled(rule)
        && !body.iter().any(looks_ruled)
        && heading.len() != body.len() + 2
    {
        lines.remove(0);
    }
    let others = || lines.iter().filter(|line| !looks_ruled(line));
    let (symbols, widths) = (symbols_in(others()), BTreeSet::from_iter(others().map(Vec::len)));
    let may_be_row = |line: &Line| match spelling(line) {
        text if text.contains(['─', ':']) => false,
        text if text.contains('+') => symbols.contains(&'+') && !text.starts_with("+--"),
        text if text.contains('|') => widths.contains(&line.len()) && symbols.contains(&'-'),
        text => {
            widths.contains(&line.len()) || text.contains(' ') || symbols.contains(&line[0].symbol)
        }
    };
    lines.retain(|line| symbols.is_empty() || !looks_ruled(line) || may_be_row(line));
    lines
}

/// Purpose: gives `line` without its quotation marks. An empty string, `""`, is a blank cell.
///
/// Contract: `unquoted : Line -> Line`
pub fn unquoted(line: &[Glyph]) -> Line {
    let (mut glyphs, mut is_open) = (Line::new(), false);
    for (at, &glyph) in line.iter().enumerate() {
        is_open ^= glyph.symbol == '"';
        if !glyph.is_in("\"'`") {
            glyphs.push(glyph);
        } else if is_open && line.get(at + 1).is_some_and(|next| next.symbol == '"') {
            glyphs.push(Glyph { symbol: BLANK, ..glyph });
        }
    }
    glyphs
}

/// Purpose: cuts `line`, which starts at `margin`, at each `/` into rows that start at 0.
///
/// Contract: `slashed : Line, number -> Result<(listof Line)>`
pub fn slashed(line: &[Glyph], mut margin: usize) -> Result<Vec<Line>, Error> {
    let is_slash = |glyph: &Glyph| glyph.symbol == '/';
    if let Some(pair) = line.windows(2).find(|pair| pair.iter().all(is_slash)) {
        return Err(pair[1].refuse("there is no row between this / and the last"));
    }
    let is_padded = line.windows(2).all(|pair| !is_slash(&pair[0]) || !pair[0].touches(&pair[1]));
    let mut rows = Vec::new();
    for part in line.split_inclusive(is_slash) {
        let shifted = |it: &Glyph| Glyph { across: it.across.saturating_sub(margin), ..*it };
        rows.push(Line::from_iter(part.iter().filter(|glyph| !is_slash(glyph)).map(shifted)));
        margin = part[part.len() - 1].across + 1;
    }
    rows.retain(|row| !row.is_empty());
    let is_listed = is_padded && rows.len() > 1 && rows[0][0].across == 0;
    Ok(if is_listed { rows.into_iter().map(packed).collect() } else { rows })
}

/// Purpose: takes the sides of any box off `rows`, and gives the sign that stands between the
/// cells of most of them, if they are a table.
///
/// Contract: `table_sign : (listof Line) -> char or false`
pub fn table_sign(rows: &mut [Line]) -> Option<char> {
    let bars = |row: &Line| row.iter().filter(|glyph| glyph.symbol == '|').count();
    let is_closed = |row: &Line| bars(row) == 2 && row[row.len() - 1].symbol == '|';
    if rows.iter().all(|row| bars(row) == 0 || is_closed(row)) {
        rows.iter_mut().for_each(|row| row.retain(|glyph| glyph.symbol != '|'));
    }
    let has = |row: &Line, sign| row.iter().any(|glyph| glyph.symbol == sign);
    let is_in_most =
        |&sign: &char| rows.iter().filter(|it| has(it, sign)).count() * 2 >= rows.len();
    ['|', ',', ';'].into_iter().find(is_in_most)
}

/// Purpose: cuts `row` at each `sign`, or else at its spaces. An empty field is a blank cell.
///
/// Contract: `fields : Line, char or false -> Fields`
pub fn fields(row: &[Glyph], sign: Option<char>) -> Fields {
    let Some(first_sign) = row.iter().find(|glyph| Some(glyph.symbol) == sign) else {
        let parts = if sign.is_some() { vec![row] } else { words(row) };
        return parts.into_iter().map(Line::from).collect();
    };
    let is_side = |glyph: &Glyph| sign == Some('|') && glyph.symbol == '|';
    let end = row.len() - usize::from(row.len() > 1 && is_side(&row[row.len() - 1]));
    let parts = row[usize::from(is_side(&row[0]))..end].split(|it| Some(it.symbol) == sign);
    let blank = [Glyph { symbol: BLANK, ..*first_sign }];
    parts.map(|part| Line::from(if part.is_empty() { &blank } else { part })).collect()
}
