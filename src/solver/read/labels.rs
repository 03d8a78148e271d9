//! Rows, and ends of rows, that only count the cells: a size, and labels along the sides.

use super::Error;
use super::cells::Fields;
use super::lines::{BLANK, Glyph, Line, runs, spelling, symbols_in, words};

/// The letters with which `pegs` itself draws.
const OURS: &str = "oxKQRBNP";

/// The fewest labels that cannot be cells, since a drawing has only three kinds of those.
const TOO_VARIED: usize = 4;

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
