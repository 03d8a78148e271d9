//! A CSV file that remembers where each cell lies, so that one can change and the rest stay as they
//! were, byte for byte.

mod encoding;
pub mod number;

use std::cmp::Reverse;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::common::{names, text};
pub use encoding::Encoding;
use encoding::Form;

/// The largest table, in bytes.
const LARGEST: u64 = 16 << 20;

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
    /// Its cells, from the left.
    cells: Vec<Cell>,
    /// Whether every quoted cell begins and ends with its quotes.
    is_sound: bool,
}

/// A cell is one value of a row.
struct Cell {
    /// What it says.
    text: String,
    /// The bytes of the table's text that it takes up, quotes included.
    place: Range<usize>,
}

/// A change is a new value for one cell.
pub struct Change {
    /// The place of the cell's row among the table's `rows`.
    pub row: usize,
    /// The cell's column.
    pub column: usize,
    /// What it should say.
    pub value: String,
}

impl Row {
    /// Purpose: gives the text in `column`, which is empty if there is no such cell.
    ///
    /// Contract: `get : Row, number or false -> string`
    pub fn get(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", |cell| &cell.text)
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
        self.cells.iter().map(|cell| cell.text.as_str()).collect()
    }

    /// Purpose: finds the cell that says `title`, capitals and spaces aside.
    ///
    /// Contract: `column : Row, string -> number or false`
    pub fn column(&self, title: &str) -> Option<usize> {
        let wanted = names::key(title);
        self.cells.iter().position(|cell| names::key(&cell.text) == wanted)
    }
}

impl Table {
    /// Purpose: reads the file at `path`, from the first row that `is_header`, if there is one. A
    /// file that is neither UTF-8 nor marked needs its `encoding`.
    ///
    /// Contract: `read : Path, Encoding or false, (Row -> boolean) -> Result<Table or false>`
    pub fn read(
        path: &Path,
        encoding: Option<Encoding>,
        is_header: fn(&Row) -> bool,
    ) -> Result<Option<Table>> {
        let (text, form) = Form::decode(&text::read_bytes(path, LARGEST)?, encoding)
            .with_context(|| format!("could not read {}", path.display()))?;
        for separator in [',', ';', '\t'] {
            let (mut text, mut rows) = (text.clone(), split(&text, separator)?);
            if !rows.iter().all(|row| row.is_sound) {
                // Someone who types a table may put a space before a quoted cell.
                text = text.replace(&format!("{separator} \""), &format!("{separator}\""));
                rows = split(&text, separator)?;
            }
            let mut rows = rows.into_iter().skip_while(|row| !is_header(row));
            let Some(header) = rows.next() else { continue };
            let rows = rows.filter(|row| !row.texts().concat().is_empty()).collect();
            let table = Table { header, rows, separator, text, form };
            table.check(path)?;
            return Ok(Some(table));
        }
        Ok(None)
    }

    /// Purpose: refuses a row of the table at `path` whose cells can't be told apart for certain.
    ///
    /// Contract: `check : Table, Path -> Result<()>`
    fn check(&self, path: &Path) -> Result<()> {
        for row in [&self.header].into_iter().chain(&self.rows) {
            let place = format!("{}, line {}", path.display(), row.line);
            ensure!(
                row.is_sound,
                "{place}: a quote is opened and never closed, or there is something outside the \
                 quotes of a cell"
            );
            ensure!(
                row.cells.iter().skip(self.header.cells.len()).all(|cell| cell.text.is_empty()),
                "{place}: there are more cells than titles. A cell that holds {:?} needs double \
                 quotes around it",
                self.separator
            );
        }
        Ok(())
    }

    /// Purpose: gives the file's bytes with each of `changes` made.
    ///
    /// Contract: `with : Table, (listof Change) -> Result<(listof byte)>`
    ///
    /// Requires: no two changes are to one cell.
    pub fn with(&self, changes: &[Change]) -> Result<Vec<u8>> {
        let (mut text, mut changes) = (self.text.clone(), Vec::from_iter(changes));
        changes.sort_by_key(|change| Reverse(change.row));
        for changes in changes.chunk_by(|a, b| a.row == b.row) {
            let cells = &self.rows[changes[0].row].cells;
            let mut written = Vec::from_iter(cells.iter().map(|it| text[it.place.clone()].into()));
            for Change { column, value, .. } in changes {
                let needs_quotes = value.contains([self.separator, '"', '\r', '\n']);
                written.resize(written.len().max(column + 1), String::new());
                written[*column] = if needs_quotes { quoted(value) } else { value.clone() };
            }
            let place = cells[0].place.start..cells[cells.len() - 1].place.end;
            text.replace_range(place, &written.join(&self.separator.to_string()));
        }
        self.form.encode(&text)
    }
}

/// Purpose: cuts `text` into rows, and those into cells at `separator`. The `csv` crate tells where
/// each row starts, and the cells' lengths tell the rest.
///
/// Contract: `split : string, char -> Result<(listof Row)>`
fn split(text: &str, separator: char) -> Result<Vec<Row>> {
    let mut options = csv::ReaderBuilder::new();
    options.delimiter(separator as u8).has_headers(false).flexible(true);
    let (mut rows, mut line, mut counted) = (Vec::new(), 1, 0);
    for record in options.from_reader(text.as_bytes()).into_records() {
        let record = record?;
        let rest = &text[record.position().map_or(0, |it| it.byte() as usize)..];
        let mut at = text.len() - rest.trim_start_matches(['\r', '\n']).len();
        line += text[counted..at].replace("\r\n", "\n").matches(['\r', '\n']).count();
        counted = at;
        let mut row = Row { line, cells: Vec::new(), is_sound: true };
        for value in &record {
            let rest = text.get(at..).unwrap_or_default();
            let is_quoted = rest.trim_start_matches(' ').starts_with('"');
            let written = if is_quoted { quoted(value) } else { value.into() };
            row.is_sound &= rest.starts_with(&written);
            row.cells.push(Cell { text: names::tidy(value), place: at..at + written.len() });
            at += written.len() + 1;
        }
        rows.push(row);
    }
    Ok(rows)
}

/// Purpose: writes `value` as a cell in quotes.
///
/// Contract: `quoted : string -> string`
fn quoted(value: &str) -> String {
    format!("\"{}\"", value.replace('"', "\"\""))
}
