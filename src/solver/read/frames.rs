//! What is drawn around and between the cells: rules, boxes, brackets and joining lines.

use std::collections::BTreeSet;

use super::lines::{BLANK, Glyph, Line, spelling};

/// Purpose: drops those of `lines` that are rules, such as `+---+---+`.
///
/// Contract: `without_rules : (listof Line) -> (listof Line)`
pub fn without_rules(mut lines: Vec<Line>) -> Vec<Line> {
    let others: Vec<&Line> = lines.iter().filter(|line| !looks_ruled(line)).collect();
    let symbols: BTreeSet<char> = others.iter().copied().flatten().map(|g| g.symbol).collect();
    let widths: BTreeSet<usize> = others.iter().map(|line| line.len()).collect();
    let is_rule = |line: &Line| looks_ruled(line) && !may_be_row(line, &symbols, &widths);
    if has_empty_heading(&lines) {
        lines.remove(0);
    }
    if !symbols.is_empty() {
        lines.retain(|line| !is_rule(line));
    }
    lines
}

/// Purpose: tells whether `line` is made as a rule is.
///
/// Contract: `looks_ruled : Line -> boolean`
fn looks_ruled(line: &[Glyph]) -> bool {
    let is_made_of = |symbols: &str| line.iter().all(|glyph| glyph.is_in(symbols));
    let has = |strokes: &[&str]| strokes.iter().any(|stroke| spelling(line).contains(stroke));
    is_made_of("-─+|:=_") && has(&["--", "─", "===", "___", "+-+", "|-|", ":-", "-:"])
        || is_made_of("/\\|") && has(&["/", "\\"])
}

/// Purpose: tells whether `line`, though it looks ruled, could be one of a drawing's rows, given
/// the `symbols` and the `widths` of the others.
///
/// Contract: `may_be_row : Line, (setof char), (setof number) -> boolean`
fn may_be_row(line: &[Glyph], symbols: &BTreeSet<char>, widths: &BTreeSet<usize>) -> bool {
    let text = spelling(line);
    if text.contains(['─', ':', '/', '\\']) {
        false
    } else if text.contains('+') {
        symbols.contains(&'+') && !text.starts_with("+--")
    } else if text.contains('|') {
        widths.contains(&line.len()) && line.iter().all(|glyph| symbols.contains(&glyph.symbol))
    } else {
        widths.contains(&line.len()) || text.contains(' ') || symbols.contains(&line[0].symbol)
    }
}

/// Purpose: tells whether `lines` are a Markdown table whose heading was left empty. An empty
/// first row that makes the table square is taken for part of the board.
///
/// Contract: `has_empty_heading : (listof Line) -> boolean`
fn has_empty_heading(lines: &[Line]) -> bool {
    let [heading, rule, body @ ..] = lines else {
        return false;
    };
    heading.iter().all(|glyph| glyph.symbol == '|')
        && looks_ruled(rule)
        && !body.iter().any(|line| looks_ruled(line))
        && heading.len() != body.len() + 2
}

/// Purpose: gives `line` without brackets and quotation marks. An empty pair is a blank cell.
///
/// Contract: `unbracketed : Line -> Line`
pub fn unbracketed(line: &[Glyph]) -> Line {
    let mut cells = Line::new();
    for (at, &glyph) in line.iter().enumerate() {
        if glyph.is_in("([") && line.get(at + 1).is_some_and(|next| next.is_in(")]")) {
            cells.push(Glyph { symbol: BLANK, across: glyph.across + 1, ..glyph });
        } else if !glyph.is_in("()[]{}\"'`") {
            cells.push(glyph);
        }
    }
    cells
}

/// Purpose: takes the dashes out of `rows` if all they do is join each cell to the next: `o-o-x`.
///
/// Contract: `unjoined : (listof Line) -> (listof Line)`
pub fn unjoined(mut rows: Vec<Line>) -> Vec<Line> {
    let is_dash = |glyph: &Glyph| glyph.is_in("-─");
    let is_joined = |row: &Line| {
        row.split(is_dash).all(|cells| cells.len() <= 1)
            && !row.first().is_some_and(is_dash)
            && !row.last().is_some_and(is_dash)
    };
    let cells: BTreeSet<char> = rows.iter().flatten().map(|glyph| glyph.symbol).collect();
    if rows.len() > 2 && cells.contains(&'o') && cells.len() > 2 && rows.iter().all(is_joined) {
        rows.iter_mut().for_each(|row| row.retain(|glyph| !is_dash(glyph)));
    }
    rows
}
