//! What parts rows and cells, such as signs and rules, and what only counts them: a size, or labels.

use std::collections::BTreeSet;

use super::Error;
use super::lines::{BLANK, Glyph, Line, packed, runs, spelling, symbols_in, words};

/// The letters with which `pegs` itself draws.
const OURS: &str = "oxKQRBNP";

/// The fewest labels that cannot be cells, since a drawing has only three kinds of those.
const TOO_VARIED: usize = 4;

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

/// Purpose: takes the first of `rows` away if it is a size, such as `7 7`, `4x4` or `5`. Some
/// programs add a setting of their own, as in `7 7 0`. A size must agree with the rows below it.
///
/// Contract: `take_size : (listof Line) -> Result<Line or false>`
pub fn take_size(rows: &mut Vec<Line>) -> Result<Option<Line>, Error> {
    let [first, others @ ..] = &rows[..] else { return Ok(None) };
    let size = match numbers(first)[..] {
        [side @ 2..=9999] => [side, side],
        [one @ 1..=9999, other @ 1..=9999] | [one @ 1..=9999, other @ 1..=9999, _] => [one, other],
        _ => return Ok(None),
    };
    let is_numbers = first[0].is_digit() && first.iter().all(|it| it.is_in("0123456789xX×,;"));
    if !is_numbers || others.first().is_none_or(|next| next[0].line == first[0].line) {
        return Ok(None);
    }
    let length = |row: &Line| row.iter().filter(|glyph| glyph.may_be_cell()).count();
    let is_spaced = |row: &Line| numbers(row).len() == length(row);
    let cells = symbols_in(others);
    let is_like_rows = cells.iter().any(char::is_ascii_digit)
        && !cells.contains(&'o')
        && first.iter().all(|glyph| !glyph.is_in("xX×"))
        && (is_spaced(first) || numbers(first).len() == 1 && !others.iter().all(is_spaced));
    let is_in_cells = first.iter().all(|it| it.is_in("01,;") || cells.contains(&it.symbol));
    let (height, width) = (others.len(), others.iter().map(length).max().unwrap_or(0));
    let is_exact = size == [height, width] || size == [width, height] || size == [width, width];
    let fault = if is_like_rows && is_in_cells && is_exact {
        "this may be the board's size, or its first row: delete a size, or draw in o and x".into()
    } else if is_like_rows && (is_in_cells || !is_exact && length(first) == width) {
        return Ok(None);
    } else if size.contains(&height) {
        return Ok(Some(rows.remove(0)));
    } else {
        format!(
            "this looks like the board's size, but the number of rows below it is {height}: fix \
             the drawing, or delete this line"
        )
    };
    Err(first[0].refuse(&fault))
}

/// Purpose: gives `rows` without their labels, if each has one. The names of the columns may be
/// above them, below them, or along the slope of a triangle, as our own drawings have them.
///
/// Contract: `unlabelled : (listof Fields) -> (listof Fields) or false`
pub fn unlabelled(rows: &[Fields]) -> Option<Vec<Fields>> {
    let is_heading = |row: &&Fields| {
        counts_up(row.iter().filter(|field| field[0].symbol != BLANK).flat_map(|it| words(it)))
    };
    let top = rows.first().filter(is_heading);
    let body = &rows[usize::from(top.is_some())..];
    let body = &body[..body.len() - usize::from(body.last().filter(is_heading).is_some())];
    let labels = || body.iter().map(|row| &row[0][..]);
    let is_letter = |field: &Line| field.iter().any(|glyph| glyph.is_in(OURS));
    let is_like_ours =
        body.iter().flatten().any(is_letter) && labels().any(|label| numbers(label) == [1]);
    let are_labels = counts_up(labels()) || counts_up(labels().rev());
    if !are_labels || body.len() < TOO_VARIED && !is_like_ours {
        return None;
    }
    let ends_as_it_starts = |row: &Fields| spelling(&row[0]) == spelling(&row[row.len() - 1]);
    let is_repeated = body.iter().all(|row| row.len() > 2 && ends_as_it_starts(row));
    let inner = |row: &Fields| row[1..row.len() - usize::from(is_repeated)].to_vec();
    let mut body: Vec<Fields> = body.iter().map(inner).collect();
    let is_number = |field: &Line| field.iter().all(Glyph::is_digit);
    let mut columns =
        Vec::from_iter(top.into_iter().chain(&body).flatten().filter(|it| is_number(it)));
    columns.sort_by_key(|name| numbers(name));
    if is_like_ours && counts_up(columns.into_iter().map(Vec::as_slice)) {
        body.iter_mut().for_each(|row| row.retain(|field| !is_number(field)));
    }
    // Our own drawings pick cells out with brackets.
    for field in body.iter_mut().flatten().filter(|field| field.len() % 3 == 0 && is_letter(field))
    {
        field.retain(|glyph| !glyph.is_in("[]()<>"));
    }
    Some(body)
}

/// Purpose: tells whether `labels` count up in ones, from 0, from 1 or from `a`.
///
/// Contract: `counts_up : (listof Line) -> boolean`
fn counts_up<'a>(labels: impl Iterator<Item = &'a [Glyph]>) -> bool {
    let name = |label: &[Glyph]| spelling(label).trim_end_matches([':', '.', ')']).to_lowercase();
    let names: Vec<String> = labels.map(name).collect();
    let is_from = |first: usize| (first..).zip(&names).all(|(it, name)| it.to_string() == *name);
    let is_lettered = ('a'..).zip(&names).all(|(it, name)| it.to_string() == *name);
    !names.is_empty() && (is_from(0) || is_from(1) || is_lettered)
}

/// Purpose: lists the numbers that are written in `line`.
///
/// Contract: `numbers : Line -> (listof number)`
fn numbers(line: &[Glyph]) -> Vec<usize> {
    let digits = runs(line, |symbol| symbol.is_ascii_digit());
    digits.into_iter().map(|run| spelling(run).parse().unwrap_or(usize::MAX)).collect()
}
