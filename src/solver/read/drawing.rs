//! From lines to rows, by one rule: a line with no word in it is a row.
//!
//! A row is never skipped. It must be cells, or else count them or rule them off. A line with a word
//! is a title, and is refused if it could be a row with a mistake in it.

use std::collections::BTreeMap;

use super::cells::{cells, rows_of, unbracketed, unruled};
use super::lines::{Glyph, Line, gaps, least_gap, quoted, spelling, symbols_in, words};
use super::outcome::{Error, listed};
use super::words::{Alphabet, pieces};
use super::{comments, labels, lists};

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
    /// The refusal for a drawing that an empty line seems to cut in two, if one does.
    pub split: Option<Error>,
}

/// Purpose: finds the one drawing in `lines`.
///
/// Contract: `drawing : (listof Line), Alphabet -> Result<Drawing>`
pub fn drawing(lines: Vec<Line>, mut alphabet: Alphabet) -> Result<Drawing, Error> {
    let worded = lines.iter().filter(|line| alphabet.has_word(line));
    let key: BTreeMap<char, char> = worded.flat_map(|line| alphabet.key(line)).collect();
    alphabet.letters.extend(key.keys());
    let mut lines = comments::uncommented(lines, &alphabet);
    let used: Vec<usize> = lines.iter().map(|line| line[0].line).collect();
    let prose = lines.iter_mut().filter_map(|line| comments::take_remark(line, &alphabet));
    let mut drawing = Drawing { prose: prose.collect(), key, ..Drawing::default() };
    lines.retain(|line| !line.is_empty());
    match lists::list(&lines.concat(), &alphabet)? {
        Some(list) => drawing.add_list(list, &alphabet)?,
        None => drawing.add_picture(lines, &alphabet)?,
    }
    drawing.prose.sort_by_key(|text| text[0].line);
    if drawing.rows.is_empty() {
        let advice = alphabet.advice;
        return Err(match drawing.prose.iter().flatten().find(|it| alphabet.is_foreign(it)) {
            Some(first) => first.refuse(&format!("there are words, but no board. {advice}")),
            None => Error::new(format!("the drawing is empty. {advice}")),
        });
    }
    drawing.check_is_one_board(&used)?;
    drawing.notes.splice(..0, drawing.skipped());
    Ok(drawing)
}

/// Purpose: sorts `lines` into titles and rows. The name of a cell, such as `peg`, is no word if
/// other cells or other names go with it.
///
/// Contract: `sorted : (listof Line), Alphabet -> Result<((listof Line), (listof Line))>`
fn sorted(lines: Vec<Line>, alphabet: &Alphabet) -> Result<(Vec<Line>, Vec<Line>), Error> {
    let spelt: Vec<bool> = lines.iter().map(|line| alphabet.is_spelt_out(line)).collect();
    let are_spelt = spelt.iter().filter(|&&is_spelt| is_spelt).count() >= lines.len().min(2);
    let (mut titles, mut rows) = (Vec::new(), Vec::new());
    for (line, is_spelt) in lines.into_iter().zip(spelt) {
        let signs = pieces(&line).filter(|it| it.len() == 1 && it[0].may_be_cell()).count();
        let is_short_name = matches!(words(&line)[..], [[first, second], number]
            if [first, second].map(|it| alphabet.is_foreign(it)) == [true; 2]
                && first.symbol != second.symbol && number.iter().all(Glyph::is_digit));
        if is_spelt && (are_spelt || signs > usize::from(line[0].symbol.is_alphabetic())) {
            rows.push(alphabet.shortened(&line)?);
        } else if alphabet.has_word(&line) || is_short_name {
            titles.push(line);
        } else {
            rows.push(line);
        }
    }
    Ok((titles, rows))
}

impl Drawing {
    /// Purpose: takes the rows of `list`, unless it seems to have left a row outside.
    ///
    /// Contract: `add_list : Drawing, lists::RowList, Alphabet -> Result<()>`
    fn add_list(&mut self, list: lists::RowList, alphabet: &Alphabet) -> Result<(), Error> {
        let symbols = symbols_in(&list.rows);
        let (titles, others) = sorted(list.outside, alphabet)?;
        let has_cell = |row: &&Line| row.iter().any(|glyph| symbols.contains(&glyph.symbol));
        let is_code = |row: &&Line| row.iter().any(|it| it.is_in("=") && !symbols.contains(&'='));
        if let Some(row) = others.iter().filter(has_cell).find(|row| !is_code(row)) {
            return Err(
                row[0].refuse("this may be a row, but is not in the list: check the brackets")
            );
        }
        self.prose.extend([titles, others].concat());
        self.rows = list.rows;
        Ok(())
    }

    /// Purpose: takes the rows that `lines` show, one to a line or all on one line.
    ///
    /// Contract: `add_picture : Drawing, (listof Line), Alphabet -> Result<()>`
    fn add_picture(&mut self, lines: Vec<Line>, alphabet: &Alphabet) -> Result<(), Error> {
        let (titles, rows) = sorted(lines, alphabet)?;
        if let [line] = &rows[..]
            && let Some(second) = line.iter().filter(|glyph| glyph.is_in("([{")).nth(1)
        {
            return Err(
                second.refuse("these may be rows or cells: put brackets round all the rows")
            );
        }
        let mut rows: Vec<Line> = unruled(rows).iter().map(|row| unbracketed(row)).collect();
        rows.retain(|row| !row.is_empty());
        self.prose.extend(labels::take_size(&mut rows)?);
        if let [line] = &rows[..] {
            rows = rows_of(line)?;
        } else if labels::take_labels(&mut rows) {
            self.notes.push("Ignored the labels of the rows and columns.".to_string());
        }
        self.rows = cells(rows)?;
        for title in titles {
            self.check_title(&title, &alphabet.letters)?;
            self.prose.push(title);
        }
        Ok(())
    }

    /// Purpose: refuses `title` if it stands among the rows, or starts or ends with their symbols.
    /// The ornament of `== Title ==` and the number of `Board 1` do not count. The refusal
    /// points at what is neither one of those nor one of `letters`.
    ///
    /// Contract: `check_title : Drawing, Line, string -> Result<()>`
    fn check_title(&self, title: &[Glyph], letters: &str) -> Result<(), Error> {
        let mut symbols = symbols_in(&self.rows);
        symbols.extend(symbols.contains(&'o').then_some('x'));
        let text: Line = title.iter().copied().filter(Glyph::may_be_cell).collect();
        let is_stray = |glyph: &&Glyph| !symbols.contains(&glyph.symbol);
        let strays = |word: &[Glyph]| word.iter().filter(is_stray).count();
        let is_cells = |word: &[Glyph]| strays(word) <= usize::from(word.len() > 2);
        let may_be_row = match words(&text)[..] {
            [only] => strays(only) * 2 <= only.len(),
            [first, .., last] if first[0].is_in("=-*#+_") && spelling(first) == spelling(last) => {
                false
            }
            [first, ..] if is_cells(first) => true,
            [.., before, last] if last.iter().all(|it| it.is_digit() || it.is_in("=")) => {
                is_cells(last) && (is_cells(before) || before[before.len() - 1].is_in(":"))
            }
            _ => words(&text).last().is_some_and(|last| is_cells(last)),
        };
        let is_above = |row: &Line| row[0].line < title[0].line;
        let (place, fault) = if self.rows.iter().any(is_above) && !self.rows.iter().all(is_above) {
            (&title[0], "is in the middle of the drawing, but is not a row")
        } else if may_be_row {
            (
                text.iter().filter(is_stray).find(|it| !it.is_in(letters)).unwrap_or(&title[0]),
                "may be a row, but does not fit",
            )
        } else {
            return Ok(());
        };
        let advice = "If it is a row, fix it; if it is a title or a remark, start that with //";
        Err(place.refuse(&format!("{} {fault}. {advice}", quoted(title))))
    }

    /// Purpose: refuses rows that a wide gap runs down through, and records an empty line that
    /// parts some of them only. Just the `used` lines have anything on them.
    ///
    /// Contract: `check_is_one_board : Drawing, (listof number) -> Result<()>`
    fn check_is_one_board(&mut self, used: &[usize]) -> Result<(), Error> {
        let second = |first: Glyph, cure: &str| {
            first.refuse(&format!("a second board seems to start here: give one only, or {cure}"))
        };
        let rows = &self.rows;
        let step = least_gap(rows);
        let past_gap = |row: &Line| Some(row[1 + gaps(row).iter().position(|&it| it > step + 1)?]);
        if let Some(&[first, _, ..]) =
            rows.iter().map(past_gap).collect::<Option<Line>>().as_deref()
        {
            return Err(second(first, "draw every cell of the gap"));
        }
        let empty_above = |row: &Line| row[0].line - used.partition_point(|&it| it < row[0].line);
        let gap = |pair: &[Line]| empty_above(&pair[1]) - empty_above(&pair[0]);
        let least = rows.windows(2).map(gap).min();
        let split = rows.windows(2).find(|pair| Some(gap(pair)) > least);
        self.split = split.map(|pair| second(pair[1][0], "delete the empty line above"));
        Ok(())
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
