//! What parts one row from the next on a single line, and one cell from the next in a table.

use super::lines::{BLANK, Glyph, Line, packed, quoted, words};
use super::outcome::Error;
use super::words::is_in_word;

/// Purpose: cuts a drawing that is all on one `line` into its rows.
///
/// Contract: `rows_of : Line -> Result<(listof Line)>`
pub fn rows_of(line: &[Glyph]) -> Result<Vec<Line>, Error> {
    let line = with_slashes(line);
    let parts_rows = |&sign: &char| {
        let mut parts = line.split(|glyph| glyph.symbol == sign).filter(|part| !part.is_empty());
        parts.clone().count() > 1 && (sign == '/' || parts.any(|part| part.len() > 1))
    };
    let words = words(&line);
    let is_spaced = words.iter().filter(|word| word.len() > 1).count() > 1
        && !line.iter().any(|glyph| glyph.is_in(",;|"));
    match ['/', ';', '|', ','].into_iter().find(parts_rows) {
        Some(sign) => split_at(&line, sign),
        None if is_spaced => Ok(words.into_iter().map(|word| packed(word.to_vec())).collect()),
        None => split_at(&line, '/'),
    }
}

/// Purpose: gives `line` with `/` for each `\n` that a shell left as two characters.
///
/// Contract: `with_slashes : Line -> Line`
fn with_slashes(line: &[Glyph]) -> Line {
    let mut glyphs = Line::new();
    for &glyph in line {
        let is_break = glyph.symbol == 'n' && glyphs.pop_if(|last| last.symbol == '\\').is_some();
        glyphs.push(if is_break { Glyph { symbol: '/', ..glyph } } else { glyph });
    }
    glyphs
}

/// Purpose: puts `/` for each closing bracket of `line`, if its brackets hold rows: `(o) (o x)`.
///
/// Contract: `slash_brackets : Line -> ()`
pub fn slash_brackets(line: &mut Line) {
    let is_closing = |glyph: &Glyph| glyph.is_in(")]}");
    let groups =
        || line.split(is_closing).map(|group| group.iter().filter(|g| is_in_word(g)).count());
    if groups().filter(|&cells| cells > 0).count() > 1 && groups().any(|cells| cells > 1) {
        line.dedup_by(|next, last| is_closing(last) && next.is_in(",;"));
        line.retain(|glyph| !glyph.is_in("([{\"'"));
        line.iter_mut().filter(|glyph| is_closing(glyph)).for_each(|glyph| glyph.symbol = '/');
        *line = packed(line.clone());
    }
}

/// Purpose: cuts `line` at each `sign` into rows, and moves each row to the left margin.
///
/// Contract: `split_at : Line, char -> Result<(listof Line)>`
pub fn split_at(line: &[Glyph], sign: char) -> Result<Vec<Line>, Error> {
    let is_sign = |glyph: &Glyph| glyph.symbol == sign;
    if let Some(pair) = line.windows(2).find(|pair| pair.iter().all(is_sign)) {
        return Err(pair[1].refuse(&format!("there is no row between this {sign} and the last")));
    }
    let is_padded = line.windows(2).all(|pair| !is_sign(&pair[0]) || !pair[0].touches(&pair[1]));
    let mut rows = vec![Line::new()];
    let mut margin = 0;
    for glyph in line {
        if is_sign(glyph) {
            rows.push(Line::new());
            margin = glyph.across + 1;
        } else if let Some(row) = rows.last_mut() {
            row.push(Glyph { across: glyph.across.saturating_sub(margin), ..*glyph });
        }
    }
    rows.retain(|row| !row.is_empty());
    if is_padded && rows.len() > 1 && rows[0][0].across == 0 {
        rows = rows.into_iter().map(packed).collect();
    }
    Ok(rows)
}

/// Purpose: gives `rows` without commas, semicolons and bars. Where those separate the cells of a
/// table, an empty field is a blank cell.
///
/// Contract: `cells : (listof Line) -> Result<(listof Line)>`
pub fn cells(mut rows: Vec<Line>) -> Result<Vec<Line>, Error> {
    for row in &mut rows {
        row.pop_if(|last| last.is_in("/\\"));
    }
    rows.retain(|row| !row.is_empty());
    if let Some(sign) = ['|', ',', ';'].into_iter().find(|&sign| is_table(&rows, sign)) {
        rows = rows.iter().map(|row| fields(row, sign)).collect::<Result<_, _>>()?;
    } else {
        rows.iter_mut().for_each(drop_separators);
    }
    rows.retain(|row| !row.is_empty());
    Ok(rows)
}

/// Purpose: takes the sides of a box out of `row`, and any comma or semicolon that ends it.
///
/// Contract: `drop_separators : Line -> ()`
fn drop_separators(row: &mut Line) {
    row.retain(|glyph| glyph.symbol != '|');
    while row.pop_if(|last| last.is_in(",;")).is_some() {}
}

/// Purpose: tells whether `sign` stands between single cells in most of `rows`.
///
/// Contract: `is_table : (listof Line), char -> boolean`
fn is_table(rows: &[Line], sign: char) -> bool {
    let is_fields = |row: &&Line| {
        let mut fields = row.split(|glyph| glyph.symbol == sign);
        fields.clone().count() > 1 && fields.all(|field| field.len() <= 1)
    };
    let has_two = |row: &Line| row.iter().filter(|glyph| glyph.symbol != sign).count() > 1;
    let fielded: Vec<&Line> = rows.iter().filter(is_fields).collect();
    let is_boxed = |row: &&Line| row.iter().filter(|glyph| glyph.symbol == sign).count() > 2;
    fielded.len() * 2 >= rows.len() && fielded.iter().any(|row| has_two(row) || is_boxed(row))
}

/// Purpose: gives one glyph for each field that `sign` marks off in `row`.
///
/// Contract: `fields : Line, char -> Result<Line>`
///
/// Requires: `row` is not empty.
fn fields(row: &[Glyph], sign: char) -> Result<Line, Error> {
    let mut cells = Line::new();
    let mut fields: Vec<&[Glyph]> = row.split(|glyph| glyph.symbol == sign).collect();
    if sign == '|' {
        fields.pop_if(|field| field.is_empty());
    }
    let outside = usize::from(sign == '|' && fields.first().is_some_and(|field| field.is_empty()));
    for field in &fields[outside..] {
        match field {
            [] => cells.push(Glyph { symbol: BLANK, ..*cells.last().unwrap_or(&row[0]) }),
            [cell] => cells.push(*cell),
            [_, second, ..] => {
                let message = format!("{} is not one cell: is a {sign} missing?", quoted(field));
                return Err(second.refuse(&message));
            }
        }
    }
    Ok(packed(cells))
}
