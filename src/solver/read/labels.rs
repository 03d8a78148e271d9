//! Rows, and ends of rows, that only count the cells: a size, and labels along the sides.

use super::lines::{Glyph, Line, runs, spelling, symbols_in};
use super::outcome::Error;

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
    if !is_numbers || others.is_empty() || is_heading(first, others) {
        return Ok(None);
    }
    let length = |row: &Line| row.iter().filter(|glyph| glyph.may_be_cell()).count();
    let is_spaced = |row: &Line| numbers(row).len() == length(row);
    let is_like_rows = is_in_digits(others)
        && first.iter().all(|glyph| !glyph.is_in("xX×"))
        && (is_spaced(first) || numbers(first).len() == 1 && !others.iter().all(is_spaced));
    let cells = symbols_in(others);
    let is_in_cells = first.iter().all(|it| it.is_in("01,;") || cells.contains(&it.symbol));
    let (height, width) = (others.len(), others.iter().map(length).max().unwrap_or(0));
    let is_exact = size == [height, width] || size == [width, height] || size == [width, width];
    let fault = if is_like_rows && is_in_cells && is_exact {
        "this may be the board's size, or its first row: delete a size, or draw in o and x".into()
    } else if is_like_rows && (is_in_cells || !is_exact && length(first) == width) {
        return Ok(None);
    } else if size.contains(&(height - usize::from(is_heading(&others[0], &others[1..])))) {
        return Ok(Some(rows.remove(0)));
    } else {
        format!(
            "this looks like the board's size, but the number of rows below it is {height}: fix \
             the drawing, or delete this line"
        )
    };
    Err(first[0].refuse(&fault))
}

/// Purpose: takes the labels of rows and columns out of `rows`, and tells whether there were any.
///
/// Contract: `take_labels : (listof Line) -> boolean`
pub fn take_labels(rows: &mut Vec<Line>) -> bool {
    let height = rows.len();
    let has_heading = rows.split_first().is_some_and(|(first, others)| is_heading(first, others));
    let mut columns = if has_heading { numbers(&rows.remove(0)) } else { Vec::new() };
    if rows.split_last().is_some_and(|(last, others)| is_heading(last, others)) {
        rows.pop();
    }
    let Some(labels) = row_labels(rows) else { return rows.len() < height };
    let is_repeated = rows.iter().zip(&labels).all(|(row, label)| {
        row.len() > 2 * label.len() && spelling(row).ends_with(&format!(" {}", spelling(label)))
    });
    for (row, label) in rows.iter_mut().zip(&labels) {
        row.truncate(row.len() - if is_repeated { label.len() } else { 0 });
        row.drain(..label.len());
        columns.extend(numbers(row));
    }
    // Our own drawings pick cells out with brackets, and number a triangle along its slope.
    columns.sort();
    let is_sloped = columns.iter().copied().eq(1..=columns.len()) && !is_in_digits(rows);
    for row in rows.iter_mut() {
        let has_marks = row.iter().filter(|glyph| glyph.is_in("<>!")).count() % 2 == 0;
        row.retain(|glyph| !(is_sloped && glyph.is_digit() || has_marks && glyph.is_in("<>!")));
    }
    true
}

/// Purpose: tells whether `line` names the columns of the `others`, as `a b c` or `1 2 3` does. A
/// short one could be cells, unless the rows have labels too.
///
/// Contract: `is_heading : Line, (listof Line) -> boolean`
fn is_heading(line: &[Glyph], others: &[Line]) -> bool {
    let names: Line = line.iter().filter(|glyph| !glyph.is_in("|,;+ ")).copied().collect();
    let letters = || names.iter().map(|glyph| glyph.symbol.to_ascii_lowercase());
    let is_lettered = letters().eq(('a'..='z').take(names.len()))
        && others.iter().flatten().any(|glyph| !letters().any(|name| name == glyph.symbol));
    let mut values = numbers(&names);
    if values.len() == 1 && names.len() > 2 {
        values = names.chunks(1).flat_map(numbers).collect();
    }
    let is_numbered = names.iter().all(Glyph::is_digit) && counts_up(&values);
    let is_long = names.len() > 3 || names.len() == 3 && (is_lettered || !is_in_digits(others));
    (is_lettered || is_numbered)
        && !names.is_empty()
        && !others.is_empty()
        && (is_long || row_labels(others).is_some())
}

/// Purpose: gives the label that starts each of `rows`, if those count up or down.
///
/// Contract: `row_labels : (listof Line) -> (listof Line) or false`
fn row_labels(rows: &[Line]) -> Option<Vec<Line>> {
    let (mut values, labels): (Vec<usize>, Vec<Line>) =
        rows.iter().map(|row| label(row)).collect::<Option<_>>()?;
    if values.first() > values.last() {
        values.reverse();
    }
    let rests = Vec::from_iter(rows.iter().zip(&labels).map(|(row, it)| row[it.len()..].to_vec()));
    let cells = symbols_in(&rests);
    let is_cell = |glyph: &Glyph| cells.contains(&glyph.symbol) || glyph.is_in("01,;|");
    let may_be_cells = if labels.first()?.iter().any(Glyph::is_digit) {
        is_in_digits(&rests) && rows.len() < 4 && labels.iter().flatten().all(is_cell)
            || rows.len() == 1 && !cells.iter().any(|cell| cell.is_alphabetic())
    } else {
        rows.len() < 3
    };
    (counts_up(&values) && !may_be_cells).then_some(labels)
}

/// Purpose: gives the value of the number or letter that starts `row`, and its glyphs with any
/// punctuation of its own.
///
/// Contract: `label : Line -> (number, Line) or false`
fn label(row: &[Glyph]) -> Option<(usize, Line)> {
    let start = usize::from(row.first()?.symbol == '|');
    let word = row[start..].chunk_by(Glyph::touches).next()?;
    let digits = word.iter().take_while(|glyph| glyph.is_digit()).count();
    let value = match word[0].symbol.to_ascii_lowercase() {
        letter @ 'a'..='z' => letter as usize - 'a' as usize + 1,
        _ => *numbers(&word[..digits]).first()?,
    };
    let end = digits.max(1);
    let is_punctuated = row.get(start + end).is_some_and(|next| next.is_in(":,;"))
        || word.len() == end + 1 && word[end].is_in(".") && row.len() > word.len();
    Some((value, row[..start + end + usize::from(is_punctuated)].to_vec()))
}

/// Purpose: lists the numbers that are written in `line`.
///
/// Contract: `numbers : Line -> (listof number)`
fn numbers(line: &[Glyph]) -> Vec<usize> {
    let digits = runs(line, |symbol| symbol.is_ascii_digit());
    digits.into_iter().map(|run| spelling(run).parse().unwrap_or(usize::MAX)).collect()
}

/// Purpose: tells whether `numbers` count up in ones, from 0 or from 1.
///
/// Contract: `counts_up : (listof number) -> boolean`
fn counts_up(numbers: &[usize]) -> bool {
    matches!(numbers, &[first @ (0 | 1), ..] if (first..).zip(numbers).all(|(a, &b)| a == b))
}

/// Purpose: tells whether the cells of `rows` are digits, so that a digit is no sign of a label.
///
/// Contract: `is_in_digits : (listof Line) -> boolean`
fn is_in_digits(rows: &[Line]) -> bool {
    let glyphs = || rows.iter().flatten();
    !glyphs().any(|glyph| glyph.is_in("ox")) && glyphs().filter(|it| it.is_digit()).count() > 1
}
