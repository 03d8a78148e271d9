//! From lines to rows, by one rule: a line with no word in it is a row.
//!
//! A row is never skipped. It must be cells, or else count them or rule them off. A line with a word
//! is a title, and is refused if it could be a row with a mistake in it.

use std::collections::BTreeMap;

use super::cells::{self, fields, slashed, table_sign, unquoted, unruled};
use super::lines::{Glyph, Line, gaps, least_gap, pieces, quoted, spelling, symbols_in, words};
use super::words::{self, Alphabet};
use super::{Error, listed, lists};

/// A drawing is the rows of a board, before anyone has asked what their symbols mean.
#[derive(Default)]
pub struct Drawing {
    /// The rows, top first, with one glyph for each cell. There is a row, and none is empty.
    pub rows: Vec<Line>,
    /// The titles and remarks.
    pub prose: Vec<Line>,
    /// What the prose says the symbols mean: each symbol, and the one that it stands for.
    pub key: BTreeMap<char, char>,
    /// What to tell the user about how the rows were found.
    pub notes: Vec<String>,
}

/// Purpose: finds the one drawing in `lines`.
///
/// Contract: `drawing : (listof Line), Alphabet -> Result<Drawing>`
pub fn drawing(lines: Vec<Line>, mut alphabet: Alphabet) -> Result<Drawing, Error> {
    let worded = lines.iter().filter(|line| alphabet.has_word(line));
    let key: BTreeMap<char, char> = worded.flat_map(|line| alphabet.key(line)).collect();
    alphabet.letters.extend(key.keys());
    let mut lines = words::uncommented(lines, &alphabet);
    let used: Vec<usize> = lines.iter().map(|line| line[0].line).collect();
    let prose = lines.iter_mut().filter_map(|line| words::take_remark(line, &alphabet));
    let mut drawing = Drawing { prose: prose.collect(), key, ..Drawing::default() };
    lines.retain(|line| !line.is_empty());
    let list = lists::take_list(&mut lines, &alphabet)?;
    let (titles, rows) = sorted(lines, &alphabet);
    if let Some(list) = list {
        if let Some(row) = rows.first() {
            let advice = "check the brackets, or start it with //";
            return Err(
                row[0].refuse(&format!("this may be a row, but is not in the list: {advice}"))
            );
        }
        drawing.rows = list;
    } else {
        drawing.add_picture(rows, &alphabet)?;
        titles.iter().try_for_each(|title| drawing.check_title(title, &alphabet))?;
    }
    drawing.prose.extend(titles);
    drawing.prose.sort_by_key(|text| text[0].line);
    if drawing.rows.is_empty() {
        let advice = alphabet.advice;
        return Err(match drawing.prose.iter().flatten().find(|it| alphabet.is_foreign(it)) {
            Some(first) => first.refuse(&format!("there are words, but no board. {advice}")),
            None => Error(format!("the drawing is empty. {advice}")),
        });
    }
    drawing.check_is_one_board(&used)?;
    drawing.notes.splice(..0, drawing.skipped());
    Ok(drawing)
}

/// Purpose: sorts `lines` into titles and rows. Where a row spells its cells out, as in `peg hole`,
/// a line with such a name in it is a row too, and so is a lone word, which may be one misspelt.
///
/// Contract: `sorted : (listof Line), Alphabet -> ((listof Line), (listof Line))`
fn sorted(lines: Vec<Line>, alphabet: &Alphabet) -> (Vec<Line>, Vec<Line>) {
    let is_name = |piece: &&[Glyph]| alphabet.symbol_for(&spelling(piece)).is_some();
    let is_cell = |piece: &&[Glyph]| piece.len() == 1 || is_name(piece);
    let is_spelt = lines.iter().filter(|line| alphabet.has_word(line)).any(|line| {
        pieces(line).len() > 1 && pieces(line).iter().all(is_cell) && alphabet.key(line).is_empty()
    });
    let is_short_name = |line: &Line| {
        matches!(words(line)[..], [[first, second], number]
            if alphabet.is_foreign(first) && alphabet.is_foreign(second)
                && first.symbol != second.symbol && number.iter().all(Glyph::is_digit))
    };
    let is_spelt_row =
        |line: &Line| is_spelt && (pieces(line).len() == 1 || pieces(line).iter().any(is_name));
    lines
        .into_iter()
        .partition(|it| alphabet.has_word(it) && !is_spelt_row(it) || is_short_name(it))
}

impl Drawing {
    /// Purpose: takes the rows that `lines` show, one to a line or all on one line.
    ///
    /// Contract: `add_picture : Drawing, (listof Line), Alphabet -> Result<()>`
    fn add_picture(&mut self, lines: Vec<Line>, alphabet: &Alphabet) -> Result<(), Error> {
        let mut rows: Vec<Line> = unruled(lines).iter().map(|row| unquoted(row)).collect();
        rows.retain(|row| !row.is_empty());
        if let [line] = &rows[..] {
            rows = slashed(line, 0)?;
        }
        let sign = table_sign(&mut rows);
        rows.retain(|row| !row.is_empty());
        let cut = |rows: &[Line]| Vec::from_iter(rows.iter().map(|row| fields(row, sign)));
        let table = if let Some(table) = cells::unlabelled(&cut(&rows)) {
            self.notes.push("Ignored the labels of the rows and columns.".to_string());
            table
        } else {
            self.prose.extend(cells::take_size(&mut rows)?);
            cut(&rows)
        };
        for fields in table.iter().filter(|fields| !fields.is_empty()) {
            self.rows.push(alphabet.cells(fields, sign.is_some())?);
        }
        Ok(())
    }

    /// Purpose: refuses `title` if it stands among the rows, or starts or ends with their symbols.
    ///
    /// Contract: `check_title : Drawing, Line, Alphabet -> Result<()>`
    fn check_title(&self, title: &[Glyph], alphabet: &Alphabet) -> Result<(), Error> {
        let mut symbols = symbols_in(&self.rows);
        symbols.extend(symbols.contains(&'o').then_some('x'));
        let strays =
            |word: &[Glyph]| word.iter().filter(|it| !symbols.contains(&it.symbol)).count();
        let is_cells = |word: &[Glyph]| strays(word) <= usize::from(word.len() > 2);
        let may_be_row = match pieces(title)[..] {
            [first, .., last] => is_cells(first) || is_cells(last),
            ref few => few.iter().any(|only| strays(only) * 2 <= only.len()),
        };
        let is_above = |row: &Line| row[0].line < title[0].line;
        let fault = if self.rows.iter().any(is_above) && !self.rows.iter().all(is_above) {
            "is in the middle of the drawing, but is not a row"
        } else if may_be_row {
            "may be a row, but does not fit"
        } else {
            return Ok(());
        };
        let advice = "If it is a row, fix it; if it is a title or a remark, start that with //";
        let place = title.iter().find(|glyph| alphabet.is_foreign(glyph)).unwrap_or(&title[0]);
        Err(place.refuse(&format!("{} {fault}. {advice}", quoted(title))))
    }

    /// Purpose: refuses rows that a wide gap runs down through, or that an empty line parts in two.
    /// Just the `used` lines have anything on them.
    ///
    /// Contract: `check_is_one_board : Drawing, (listof number) -> Result<()>`
    fn check_is_one_board(&self, used: &[usize]) -> Result<(), Error> {
        let rows = &self.rows;
        let widest = least_gap(rows) + usize::from(rows.len() > 1);
        let past_gap = |row: &Line| Some(row[1 + gaps(row).iter().position(|&it| it > widest)?]);
        let beside: Option<Line> = rows.iter().map(past_gap).collect();
        let empty_above = |row: &Line| row[0].line - used.partition_point(|&it| it < row[0].line);
        let gap = |pair: &[Line]| empty_above(&pair[1]) - empty_above(&pair[0]);
        let least = rows.windows(2).map(gap).min();
        let (first, fault) = match (beside, rows.windows(2).find(|pair| Some(gap(pair)) > least)) {
            (Some(starts), _) if rows.len() == 1 => {
                (starts[0], "row: put / before it, or draw the gap")
            }
            (Some(starts), _) => (starts[0], "board: give one only, or draw every cell of the gap"),
            (None, Some(pair)) => {
                (pair[1][0], "board: give one only, or delete the empty line above")
            }
            (None, None) => return Ok(()),
        };
        Err(first.refuse(&format!("this seems to start a second {fault}")))
    }

    /// Purpose: says which lines and remarks were skipped, if any were.
    ///
    /// Contract: `skipped : Drawing -> string or false`
    fn skipped(&self) -> Option<String> {
        let describe = |text: &Line| {
            let is_part = self.rows.iter().any(|row| row[0].line == text[0].line);
            let part = if is_part { "part of " } else { "" };
            format!("{part}line {} ({})", text[0].line, quoted(text))
        };
        let mut parts: Vec<String> = self.prose.iter().take(5).map(describe).collect();
        let more = self.prose.len() - parts.len();
        parts.extend((more > 0).then(|| format!("{more} more")));
        (!parts.is_empty()).then(|| format!("Skipped {}.", listed(&parts)))
    }
}
