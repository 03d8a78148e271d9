//! Numbers and letters that are not cells: a size above the drawing, and labels along its sides.

use std::collections::BTreeSet;

use super::lines::{Glyph, Line, runs, spelling};
use super::outcome::Error;

/// Purpose: takes the first of `rows` away if it is a size, such as `7 7`, `4x4` or `5`. Some
/// programs add a setting of their own, as in `7 7 0`.
///
/// Contract: `take_size : (listof Line) -> Line or false`
pub fn take_size(rows: &mut Vec<Line>) -> Option<Line> {
    let [first, others @ ..] = &rows[..] else {
        return None;
    };
    let is_size = match numbers(first)[..] {
        [2..=9999] | [1..=9999, 1..=9999] => true,
        [one, other, _] => {
            let has_three_digits = |row: &Line| row.iter().filter(|it| is_digit(it)).count() == 3;
            [one, other].contains(&others.len()) && !others.iter().all(has_three_digits)
        }
        _ => false,
    };
    let is_size = is_size
        && is_digit(&first[0])
        && first.iter().all(|glyph| is_digit(glyph) || glyph.is_in("xX×,;"))
        && first.iter().rfind(|glyph| !glyph.is_in(",;")).is_some_and(is_digit)
        && !is_heading(first, others);
    let cells = symbols_in(others.iter().map(|row| row.get(1..).unwrap_or_default()));
    let is_row = first
        .iter()
        .all(|glyph| !is_digit(glyph) || glyph.is_in("01") || cells.contains(&glyph.symbol))
        && is_in_digits(others);
    (is_size && !is_row && !others.is_empty()).then(|| rows.remove(0))
}

/// Purpose: refuses `rows` unless they are as many as the `size` above them says.
///
/// Contract: `check_size : Line, (listof Line) -> Result<()>`
pub fn check_size(size: &[Glyph], rows: &[Line]) -> Result<(), Error> {
    if numbers(size).contains(&rows.len()) {
        return Ok(());
    }
    Err(size[0].refuse(&format!(
        "this looks like the board's size, but the number of rows below it is {}: fix the \
         drawing, or delete this line",
        rows.len()
    )))
}

/// Purpose: takes the labels of rows and columns out of `rows`, and tells whether there were any.
///
/// Contract: `take_labels : (listof Line) -> boolean`
pub fn take_labels(rows: &mut Vec<Line>) -> bool {
    let glyphs = |rows: &[Line]| rows.iter().map(Vec::len).sum::<usize>();
    let before = glyphs(rows);
    if rows.len() > 1 && is_heading(&rows[0], &rows[1..]) {
        let heading = rows.remove(0);
        take_row_labels(rows, &heading);
    } else {
        take_row_labels(rows, &[]);
    }
    rows.retain(|row| !row.is_empty());
    glyphs(rows) < before
}

/// Purpose: takes out of `rows` the labels to their left, to their right and below them, given the
/// `heading` that stood above them.
///
/// Contract: `take_row_labels : (listof Line), Line -> ()`
fn take_row_labels(rows: &mut Vec<Line>, heading: &[Glyph]) {
    if rows.split_last().is_some_and(|(last, others)| is_heading(last, others)) {
        rows.pop();
    }
    let Some(labels) = row_labels(rows) else {
        return;
    };
    let is_repeated = rows.iter().zip(&labels).all(|(row, label)| {
        row.len() > 2 * label.len() && spelling(row).ends_with(&format!(" {}", spelling(label)))
    });
    for (row, label) in rows.iter_mut().zip(&labels) {
        row.truncate(row.len() - if is_repeated { label.len() } else { 0 });
        row.drain(..label.len());
        if row.first().is_some_and(|first| first.is_in(",;")) {
            row.remove(0);
        }
    }
    take_own_marks(rows, numbers(heading));
}

/// Purpose: takes out of `rows` what only this library's own drawings have: the brackets that pick
/// out a move, and on a triangle, the numbers of the columns that are not yet `numbered`.
///
/// Contract: `take_own_marks : (listof Line), (listof number) -> ()`
fn take_own_marks(rows: &mut [Line], mut numbered: Vec<usize>) {
    numbered.extend(rows.iter().flat_map(|row| numbers(row)));
    numbered.sort();
    if numbered.iter().copied().eq(1..=numbered.len()) && !is_in_digits(rows) {
        rows.iter_mut().for_each(|row| row.retain(|glyph| !is_digit(glyph)));
    }
    for row in rows {
        let is_mark = |three: &&[Glyph]| {
            matches!((three[0].symbol, three[2].symbol), ('<', '>') | ('!', '!'))
                && three[0].column + 2 == three[2].column
                && (three[1].symbol.is_alphabetic() || three[1].symbol == '=')
        };
        let marks = row.windows(3).filter(is_mark);
        let columns: BTreeSet<usize> = marks.flat_map(|at| [at[0].column, at[2].column]).collect();
        row.retain(|glyph| !columns.contains(&glyph.column));
    }
}

/// Purpose: tells whether `line` names the columns of the `others`, as `a b c` or `1 2 3` does.
///
/// Contract: `is_heading : Line, (listof Line) -> boolean`
fn is_heading(line: &[Glyph], others: &[Line]) -> bool {
    let names: Line = line.iter().filter(|glyph| !glyph.is_in("|,;+ ")).copied().collect();
    let letters = || names.iter().map(|glyph| glyph.symbol.to_ascii_lowercase());
    let is_lettered = letters().eq(('a'..='z').take(names.len()))
        && others.iter().flatten().any(|glyph| !letters().any(|name| name == glyph.symbol));
    let mut numbers = numbers(&names);
    if numbers.len() == 1 && names.len() > 2 {
        numbers = names.iter().flat_map(|&digit| self::numbers(&[digit])).collect();
    }
    let is_numbered = names.iter().all(is_digit) && counts_up(&numbers);
    let count = if is_lettered { names.len() } else { numbers.len() };
    let is_doubtful = match count {
        0 => true,
        1 | 2 => row_labels(others).is_none(),
        3 => is_numbered && is_in_digits(others) && row_labels(others).is_none(),
        _ => false,
    };
    (is_lettered || is_numbered && numbers[0] <= 1) && !is_doubtful && !others.is_empty()
}

/// Purpose: gives the label that starts each of `rows`, if those count up or down.
///
/// Contract: `row_labels : (listof Line) -> (listof Line) or false`
fn row_labels(rows: &[Line]) -> Option<Vec<Line>> {
    let labels: Vec<(usize, &[Glyph])> =
        rows.iter().map(|row| label(row)).collect::<Option<_>>()?;
    let mut values: Vec<usize> = labels.iter().map(|&(value, _)| value).collect();
    if values.first() > values.last() {
        values.reverse();
    }
    let rests: Vec<Line> =
        rows.iter().zip(&labels).map(|(row, (_, label))| row[label.len()..].to_vec()).collect();
    let cells = symbols_in(rests.iter().map(Vec::as_slice));
    let is_cell = |glyph: &Glyph| cells.contains(&glyph.symbol) || glyph.is_in("01");
    let may_be_cells = if is_digit(&rows.first()?[0]) {
        is_in_digits(&rests)
            && rows.len() < 4
            && labels.iter().all(|(_, at)| at.iter().all(is_cell))
            || rows.len() == 1 && !cells.iter().any(|cell| cell.is_alphabetic())
    } else {
        rows.len() < 3
    };
    let is_labelled = counts_up(&values) && values[0] <= 1 && !may_be_cells;
    is_labelled.then(|| labels.iter().map(|(_, label)| label.to_vec()).collect())
}

/// Purpose: gives the number or letter that starts `row`: its value, and its glyphs with any
/// punctuation of its own.
///
/// Contract: `label : Line -> (number, Line) or false`
fn label(row: &[Glyph]) -> Option<(usize, &[Glyph])> {
    let start = usize::from(row.first()?.symbol == '|');
    let word = row[start..].chunk_by(Glyph::touches).next()?;
    let digits = word.iter().take_while(|glyph| is_digit(glyph)).count();
    let value = match word[0].symbol.to_ascii_lowercase() {
        letter @ 'a'..='z' => letter as usize - 'a' as usize + 1,
        _ => *numbers(&word[..digits]).first()?,
    };
    let end = digits.max(1);
    let is_punctuated = word.get(end).is_some_and(|next| next.is_in(":"))
        || word.len() == end + 1 && word[end].is_in(".") && row.len() > word.len();
    Some((value, &row[..start + end + usize::from(is_punctuated)]))
}

/// Purpose: lists the numbers that are written in `line`.
///
/// Contract: `numbers : Line -> (listof number)`
fn numbers(line: &[Glyph]) -> Vec<usize> {
    let digits = runs(line, |symbol| symbol.is_ascii_digit());
    digits.into_iter().map(|run| spelling(run).parse().unwrap_or(usize::MAX)).collect()
}

/// Purpose: tells whether there are `numbers`, and each is one more than the one before.
///
/// Contract: `counts_up : (listof number) -> boolean`
fn counts_up(numbers: &[usize]) -> bool {
    !numbers.is_empty() && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
}

/// Purpose: tells whether the cells of `rows` are digits, so that a digit is no sign of a label.
///
/// Contract: `is_in_digits : (listof Line) -> boolean`
fn is_in_digits(rows: &[Line]) -> bool {
    let glyphs = || rows.iter().flatten();
    !glyphs().any(|glyph| glyph.is_in("ox")) && glyphs().filter(|glyph| is_digit(glyph)).count() > 1
}

/// Purpose: collects the symbols that `rows` use.
///
/// Contract: `symbols_in : (listof Line) -> (setof char)`
fn symbols_in<'a>(rows: impl Iterator<Item = &'a [Glyph]>) -> BTreeSet<char> {
    rows.flatten().map(|glyph| glyph.symbol).collect()
}

/// Purpose: tells whether `glyph` is one of 0 to 9.
///
/// Contract: `is_digit : Glyph -> boolean`
fn is_digit(glyph: &Glyph) -> bool {
    glyph.symbol.is_ascii_digit()
}
