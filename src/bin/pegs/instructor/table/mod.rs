//! A CSV file that remembers where each cell lies, so that one can change and the rest stay as they
//! were, byte for byte. The `csv` crate tells where rows lie, but not cells.

pub mod number;

use std::ops::Range;
use std::path::Path;

use anyhow::{Result, bail};

use super::grade::encoding::{self, Form};
use crate::common::names;

/// A table is a row of titles and the rows below it.
pub struct Table {
    /// The titles of the columns.
    pub header: Row,
    /// The rows that are not blank.
    pub rows: Vec<Row>,
    /// What stands between cells.
    separator: char,
    /// The whole file.
    text: String,
    /// How the file was saved.
    form: Form,
}

/// A row is a list of cells.
pub struct Row {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// What each cell says, and where it lies in the file, quotes included.
    cells: Vec<(String, Range<usize>)>,
    /// Whether it opens a quote that it never closes.
    unclosed: bool,
}

impl Row {
    /// Purpose: gives the text in `column`, which is empty if there is no such cell.
    ///
    /// Contract: `get : Row, number or false -> string`
    pub fn get(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", |(text, _)| text)
    }

    /// Purpose: gives the ID in `column`, less the `.0` that some tools add to a whole number.
    ///
    /// Contract: `id : Row, number or false -> string`
    pub fn id(&self, column: Option<usize>) -> &str {
        let text = self.get(column);
        text.strip_suffix(".0").filter(|whole| whole.parse::<u64>().is_ok()).unwrap_or(text)
    }

    /// Purpose: lists the text of every cell.
    ///
    /// Contract: `texts : Row -> (listof string)`
    pub fn texts(&self) -> Vec<&str> {
        self.cells.iter().map(|(text, _)| text.as_str()).collect()
    }

    /// Purpose: finds the cell that says `title`, capitals and spaces aside.
    ///
    /// Contract: `column : Row, string -> number or false`
    pub fn column(&self, title: &str) -> Option<usize> {
        let wanted = names::key(title);
        self.cells.iter().position(|(text, _)| names::key(text) == wanted)
    }
}

impl Table {
    /// Purpose: reads the file at `path`, from the first row that `is_header`, if there is one.
    ///
    /// Contract: `read : Path, (Row -> boolean) -> Result<Table or false>`
    pub fn read(path: &Path, is_header: fn(&Row) -> bool) -> Result<Option<Table>> {
        let (text, form) = encoding::read(path)?;
        for separator in [',', ';', '\t'] {
            let mut rows = split(&text, separator).into_iter().skip_while(|row| !is_header(row));
            let Some(header) = rows.next() else { continue };
            let rows: Vec<Row> = rows.filter(|row| !row.texts().concat().is_empty()).collect();
            let table = Table { header, rows, separator, text, form };
            table.check(path)?;
            return Ok(Some(table));
        }
        Ok(None)
    }

    /// Purpose: refuses a row whose cells can't be told apart for certain.
    ///
    /// Contract: `check : Table, Path -> Result<()>`
    fn check(&self, path: &Path) -> Result<()> {
        for row in &self.rows {
            let place = format!("{}, line {}", path.display(), row.line);
            if row.unclosed {
                bail!("{place}: a quote is opened and never closed");
            }
            if row.texts().iter().skip(self.header.cells.len()).any(|text| !text.is_empty()) {
                bail!(
                    "{place}: there are more cells than titles. A cell that holds {:?} needs \
                     double quotes around it",
                    self.separator
                );
            }
        }
        Ok(())
    }

    /// Purpose: gives the file's bytes with a new value in `column` of each row in `changes`.
    ///
    /// Contract: `with : Table, number, (listof (Row, string)) -> (listof byte)`
    ///
    /// Requires: the rows are this table's, in order, and no value holds a quote.
    pub fn with(&self, column: usize, changes: &[(&Row, String)]) -> Vec<u8> {
        let mut text = self.text.clone();
        for (row, value) in changes.iter().rev() {
            let quote = if value.contains(self.separator) { "\"" } else { "" };
            let last = row.cells.len() - 1;
            let (place, padding) = match row.cells.get(column) {
                Some((_, place)) => (place.clone(), 0),
                None => (row.cells[last].1.end..row.cells[last].1.end, column - last),
            };
            let padding = self.separator.to_string().repeat(padding);
            text.replace_range(place, &format!("{padding}{quote}{value}{quote}"));
        }
        encoding::encode(&text, self.form)
    }
}

/// Purpose: cuts `text` into rows at line breaks, and into cells at `separator`.
///
/// Contract: `split : string, char -> (listof Row)`
fn split(text: &str, separator: char) -> Vec<Row> {
    let (mut rows, mut at, mut line) = (Vec::new(), 0, 1);
    while at < text.len() {
        let mut row = Row { line, cells: Vec::new(), unclosed: false };
        loop {
            let (value, length, closed) = first_cell(&text[at..], separator);
            line += value.matches('\n').count();
            row.unclosed |= !closed;
            row.cells.push((names::tidy(&value), at..at + length));
            let after = &text[at + length..];
            at += length + if after.starts_with("\r\n") { 2 } else { 1 };
            if !after.starts_with(separator) {
                break;
            }
        }
        line += 1;
        rows.push(row);
    }
    rows
}

/// Purpose: gives what the cell at the start of `text` says, how many bytes it takes up, and
/// whether its quotes are closed.
///
/// Contract: `first_cell : string, char -> (string, number, boolean)`
fn first_cell(text: &str, separator: char) -> (String, usize, bool) {
    let quoted = text.trim_start_matches(' ').starts_with('"');
    let (mut value, mut inside) = (String::new(), false);
    let mut letters = text.char_indices().peekable();
    while let Some((at, letter)) = letters.next() {
        match letter {
            '"' if inside && letters.next_if(|&(_, next)| next == '"').is_some() => value.push('"'),
            '"' if quoted => inside = !inside,
            _ if !inside && [separator, '\r', '\n'].contains(&letter) => return (value, at, true),
            _ => value.push(letter),
        }
    }
    (value, text.len(), !inside)
}
