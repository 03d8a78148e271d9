//! What parts one row from the next, and one cell from the next: signs, brackets and ruled lines.

use std::collections::BTreeSet;

use super::lines::{BLANK, Glyph, Line, packed, quoted, spelling, symbols_in, words};
use super::outcome::Error;

/// Purpose: gives `lines` without those that are ruled, such as `+---+---+`. One that could be a
/// row, by its length or its symbols, is kept.
///
/// Contract: `unruled : (listof Line) -> (listof Line)`
pub fn unruled(mut lines: Vec<Line>) -> Vec<Line> {
    let looks_ruled = |line: &Line| {
        let strokes = ["--", "─", "===", "___", "+-+", "|-|", ":-", "-:"];
        line.iter().all(|glyph| glyph.is_in("-─+|:=_"))
            && strokes.iter().any(|stroke| spelling(line).contains(stroke))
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

/// Purpose: gives `line` without brackets and quotation marks. An empty pair is a blank cell.
///
/// Contract: `unbracketed : Line -> Line`
pub fn unbracketed(line: &[Glyph]) -> Line {
    let (mut cells, mut at) = (Line::new(), 0);
    while let Some(&glyph) = line.get(at) {
        let closes_cell = at > 0 && line[at - 1].may_be_cell();
        match (glyph.symbol, line.get(at + 1).map(|next| next.symbol)) {
            ('"', Some('"')) | ('\'', Some('\'')) if closes_cell => {}
            ('"', Some('"')) | ('\'', Some('\'')) | ('(', Some(')')) | ('[', Some(']')) => {
                cells.push(Glyph { symbol: BLANK, across: glyph.across + 1, ..glyph });
                at += 1;
            }
            _ if glyph.is_in("()[]{}\"'`") => {}
            _ => cells.push(glyph),
        }
        at += 1;
    }
    cells
}

/// Purpose: cuts a drawing that is all on one `line` into its rows.
///
/// Contract: `rows_of : Line -> Result<(listof Line)>`
pub fn rows_of(line: &[Glyph]) -> Result<Vec<Line>, Error> {
    let parts_rows = |&sign: &char| {
        let mut parts = line.split(|glyph| glyph.symbol == sign).filter(|part| !part.is_empty());
        parts.clone().count() > 1 && (sign == '/' || parts.any(|part| part.len() > 1))
    };
    let is_spaced = words(line).iter().filter(|word| word.len() > 1).count() > 1
        && !line.iter().any(|glyph| glyph.is_in(",;|"));
    match ['/', ';', '|', ','].into_iter().find(parts_rows) {
        None if is_spaced => Ok(words(line).iter().map(|word| packed(word.to_vec())).collect()),
        sign => split_at(line, sign.unwrap_or('/'), 0),
    }
}

/// Purpose: cuts `line`, which starts at `margin`, at each `sign` into rows that start at 0.
///
/// Contract: `split_at : Line, char, number -> Result<(listof Line)>`
pub fn split_at(line: &[Glyph], sign: char, mut margin: usize) -> Result<Vec<Line>, Error> {
    let is_sign = |glyph: &Glyph| glyph.symbol == sign;
    if let Some(pair) = line.windows(2).find(|pair| pair.iter().all(is_sign)) {
        return Err(pair[1].refuse(&format!("there is no row between this {sign} and the last")));
    }
    let is_padded = line.windows(2).all(|pair| !is_sign(&pair[0]) || !pair[0].touches(&pair[1]));
    let mut rows = Vec::new();
    for part in line.split_inclusive(is_sign) {
        let shifted = |it: &Glyph| Glyph { across: it.across.saturating_sub(margin), ..*it };
        rows.push(Line::from_iter(part.iter().filter(|glyph| !is_sign(glyph)).map(shifted)));
        margin = part[part.len() - 1].across + 1;
    }
    rows.retain(|row| !row.is_empty());
    let is_listed = is_padded && rows.len() > 1 && rows[0][0].across == 0;
    Ok(if is_listed { rows.into_iter().map(packed).collect() } else { rows })
}

/// Purpose: gives `rows` with a glyph for each cell. They are a table if one sign stands between
/// single cells in most of them. Otherwise only the sides of a box and the signs at their ends go.
///
/// Contract: `cells : (listof Line) -> Result<(listof Line)>`
pub fn cells(mut rows: Vec<Line>) -> Result<Vec<Line>, Error> {
    let is_table = |&sign: &char| {
        let signs = |row: &Line| row.iter().filter(|glyph| glyph.symbol == sign).count();
        let is_fields = |row: &&Line| {
            signs(row) > 0 && row.split(|glyph| glyph.symbol == sign).all(|field| field.len() <= 1)
        };
        let mut tabled = rows.iter().filter(is_fields);
        tabled.clone().count() * 2 >= rows.len()
            && tabled.any(|row| row.len() - signs(row) > 1 || signs(row) > 2)
    };
    let sign = ['|', ',', ';'].into_iter().find(is_table);
    for row in &mut rows {
        row.pop_if(|last| last.is_in("/\\"));
        if let Some(sign) = sign.filter(|_| !row.is_empty()) {
            *row = fields(row, sign)?;
        }
        row.retain(|glyph| !glyph.is_in("|"));
        while row.pop_if(|last| last.is_in(",;")).is_some() {}
    }
    rows.retain(|row| !row.is_empty());
    Ok(rows)
}

/// Purpose: gives one glyph for each field that `sign` marks off in `row`. An empty one is blank.
///
/// Contract: `fields : Line, char -> Result<Line>`
///
/// Requires: `row` is not empty.
pub fn fields(row: &[Glyph], sign: char) -> Result<Line, Error> {
    let is_side = |glyph: &Glyph| sign == '|' && glyph.symbol == sign;
    let end = row.len() - usize::from(row.len() > 1 && is_side(&row[row.len() - 1]));
    let mut cells = Line::new();
    for field in row[usize::from(is_side(&row[0]))..end].split(|glyph| glyph.symbol == sign) {
        match field {
            [] => cells.push(Glyph { symbol: BLANK, ..*cells.last().unwrap_or(&row[0]) }),
            [cell] => cells.push(*cell),
            [_, second, ..] => {
                let why = format!("{} is not one cell: is a {sign} missing?", quoted(field));
                return Err(second.refuse(&why));
            }
        }
    }
    Ok(packed(cells))
}
