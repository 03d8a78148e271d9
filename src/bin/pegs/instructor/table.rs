//! A CSV file that remembers where each cell lies, so that one can change and the rest stay as they
//! were, byte for byte. Its encoding is never guessed.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::common::files;
use crate::common::names::{self, is_number};

/// The largest table, in bytes.
const LARGEST: u64 = 16 << 20;

/// A table is a row of titles and the rows below it.
pub struct Table {
    pub header: Row,
    /// The rows that are not blank.
    pub rows: Vec<Row>,
    separator: char,
    /// The whole file, after any byte-order mark.
    text: String,
    /// That mark, or nothing.
    mark: &'static str,
    encoding: &'static Encoding,
}

/// A row is a list of cells.
pub struct Row {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// What its cells say, from the left.
    pub cells: Vec<String>,
    /// The same as they are written, quotes included.
    written: Vec<String>,
    /// The bytes of the table's text that it takes up.
    place: Range<usize>,
    /// Whether every quoted cell begins and ends with its quotes.
    is_sound: bool,
}

/// Changes are new values for cells, by the place of each one's row among `rows`, and its column.
pub type Changes = BTreeMap<(usize, usize), String>;

impl Row {
    /// Purpose: gives the text in `column`, which is empty if there is no such cell.
    ///
    /// Contract: `get : Row, number or false -> string`
    pub fn get(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", |cell| cell)
    }

    /// Purpose: gives the ID in `column`, less the `.0` that some tools add to a whole number.
    ///
    /// Contract: `id : Row, number or false -> string`
    pub fn id(&self, column: Option<usize>) -> &str {
        let text = self.get(column);
        text.strip_suffix(".0").filter(|whole| whole.parse::<u64>().is_ok()).unwrap_or(text)
    }

    /// Purpose: finds the cell that says `title`, capitals and spaces aside.
    ///
    /// Contract: `column : Row, string -> number or false`
    pub fn column(&self, title: &str) -> Option<usize> {
        let wanted = names::key(title);
        self.cells.iter().position(|cell| names::key(cell) == wanted)
    }
}

impl Table {
    /// Purpose: reads the file at `path`, from the first row that `is_header`, if there is one. A
    /// file that is neither UTF-8 nor marked needs the name of its `encoding`.
    ///
    /// Contract: `read : Path, string or false, (Row -> boolean) -> Result<Table or false>`
    pub fn read(
        path: &Path,
        encoding: Option<&str>,
        is_header: fn(&Row) -> bool,
    ) -> Result<Option<Table>> {
        let bytes = files::read_bytes(path, LARGEST)?;
        let (encoding, mark) = match Encoding::for_bom(&bytes) {
            Some((marked, _)) => (marked, "\u{feff}"),
            None => (unmarked(&bytes, encoding)?, ""),
        };
        let text = files::decode_as(&bytes, encoding).map_err(|why| {
            anyhow!(
                "could not read {}: {why}. A spreadsheet calls that \"CSV UTF-8\". Or name the encoding \
                 that it has, as in --encoding windows-1252, or encoding = \"windows-1252\" in term.toml",
                path.display()
            )
        })?;
        for separator in [',', ';', '\t'] {
            let (mut text, mut rows) = (text.clone(), split(&text, separator)?);
            if !rows.iter().all(|row| row.is_sound) {
                // Someone who types a table may put a space before a quoted cell.
                text = text.replace(&format!("{separator} \""), &format!("{separator}\""));
                rows = split(&text, separator)?;
            }
            let mut rows = rows.into_iter().skip_while(|row| !is_header(row));
            let Some(header) = rows.next() else { continue };
            let rows = rows.filter(|row| !row.cells.concat().is_empty()).collect();
            let table = Table { header, rows, separator, text, mark, encoding };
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
                row.cells.iter().skip(self.header.cells.len()).all(String::is_empty),
                "{place}: there are more cells than titles. A cell that holds {:?} needs double \
                 quotes around it",
                self.separator
            );
        }
        Ok(())
    }

    /// Purpose: gives the file's bytes with each of `changes` made.
    ///
    /// Contract: `with : Table, Changes -> Result<(listof byte)>`
    pub fn with(&self, changes: &Changes) -> Result<Vec<u8>> {
        let mut text = self.text.clone();
        // From the bottom up, no change moves a row that is still to be changed.
        for (place, row) in self.rows.iter().enumerate().rev() {
            let mut written = row.written.clone();
            for ((_, column), value) in changes.range((place, 0)..(place + 1, 0)) {
                let needs_quotes = value.contains([self.separator, '"', '\r', '\n']);
                written.resize(written.len().max(column + 1), String::new());
                written[*column] = if needs_quotes { quoted(value) } else { value.clone() };
            }
            text.replace_range(row.place.clone(), &written.join(&self.separator.to_string()));
        }
        text.insert_str(0, self.mark);
        Ok(match self.encoding {
            wide if wide == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            wide if wide == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            narrow => {
                let ((bytes, _, is_lossy), name) = (narrow.encode(&text), narrow.name());
                ensure!(!is_lossy, "the table can't be written in {name}: save it as UTF-8");
                bytes.into_owned()
            }
        })
    }
}

/// Purpose: gives the encoding of `bytes`, which have no mark: UTF-8, unless they are not that and
/// another is `named`, as a browser would name it.
///
/// Contract: `unmarked : (listof byte), string or false -> Result<Encoding>`
fn unmarked(bytes: &[u8], named: Option<&str>) -> Result<&'static Encoding> {
    let name = named.unwrap_or("UTF-8");
    let named = Encoding::for_label_no_replacement(name.as_bytes()).with_context(|| {
        format!("no encoding is called `{name}`. Some are windows-1252, macintosh and shift_jis")
    })?;
    Ok(if files::decode(bytes).is_ok() { UTF_8 } else { named })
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
        let (mut written, mut is_sound) = (Vec::new(), true);
        for value in &record {
            let rest = text.get(at..).unwrap_or_default();
            let is_quoted = rest.trim_start_matches(' ').starts_with('"');
            let cell = if is_quoted { quoted(value) } else { value.into() };
            is_sound &= rest.starts_with(&cell);
            at += cell.len() + 1;
            written.push(cell);
        }
        let cells = record.iter().map(names::tidy).collect();
        rows.push(Row { line, cells, written, place: counted..at - 1, is_sound });
    }
    Ok(rows)
}

/// Purpose: writes `value` as a cell in quotes.
///
/// Contract: `quoted : string -> string`
fn quoted(value: &str) -> String {
    format!("\"{}\"", value.replace('"', "\"\""))
}

/// Purpose: reads `cell` as a number whose decimals follow `mark`, which is a point or a comma.
/// Spreadsheets write `1,000.50`, or `1.000,50`, or `1.0005E+03`.
///
/// Contract: `number : string, char -> number or false`
pub fn number(cell: &str, mark: char) -> Option<f64> {
    let (digits, power) = cell.split_once(['E', 'e']).unwrap_or((cell, "0"));
    let (whole, decimals) = digits.split_once(mark).unwrap_or((digits, "0"));
    let groups = Vec::from_iter(whole.split([',', '.', ' ', '\u{a0}', '\u{202f}', '\'', '’']));
    let is_grouped = digits == cell
        && groups[0].len() <= 3
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let is_sound =
        (groups.len() == 1 || is_grouped) && is_number(&groups.concat()) && is_number(decimals);
    let number: f64 = format!("{}.{decimals}e{power}", groups.concat()).parse().ok()?;
    Some(number).filter(|number| is_sound && number.is_finite())
}

/// Purpose: gives the mark before the decimals in `cell`, if only one of the two makes a number.
///
/// Contract: `decimal_mark : string -> char or false`
pub fn decimal_mark(cell: &str) -> Option<char> {
    names::only(['.', ','].into_iter().filter(|&mark| number(cell, mark).is_some()))
}
