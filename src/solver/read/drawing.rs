//! From lines to rows: finding the drawing among everything else that was typed.

use super::lines::{Glyph, Line, gaps, spelling, words};
use super::lists::{self, List, starts_with};
use super::outcome::Error;
use super::words::{Alphabet, is_in_word, shortened};
use super::{comments, frames, labels, separators, titles};

/// A drawing is the rows of a board, before anyone has asked what their symbols mean.
#[derive(Default)]
pub struct Drawing {
    /// The rows, top first, with one glyph for each cell. There is a row, and none is empty.
    pub rows: Vec<Line>,
    /// The titles and remarks, which may hold a key to the symbols.
    pub prose: Vec<Line>,
    /// What to tell the user about how the rows were found.
    pub notes: Vec<String>,
    /// The first cell after an empty line that seems to part one board from another.
    split: Option<Glyph>,
}

/// Purpose: finds the one drawing in `lines`.
///
/// Contract: `drawing : (listof Line), Alphabet -> Result<Drawing>`
pub fn drawing(lines: Vec<Line>, alphabet: &Alphabet) -> Result<Drawing, Error> {
    if let Some(drawing) = from_json(&lines.concat(), alphabet)? {
        return Ok(drawing);
    }
    let lines = comments::uncommented(lines, alphabet);
    let used: Vec<usize> = lines.iter().map(|line| line[0].line).collect();
    let (lines, remarks) = comments::without_remarks(lines, alphabet);
    let mut drawing = match lists::list(&lines.concat(), alphabet)? {
        Some(list) => from_list(list),
        None => from_picture(lines, alphabet)?,
    };
    if drawing.rows.is_empty() {
        return Err(no_drawing(&[drawing.prose, remarks].concat(), alphabet));
    }
    titles::check(&drawing.prose, &drawing.rows, alphabet)?;
    check_side_by_side(&drawing.rows)?;
    drawing.split = split(&drawing.rows, &used);
    drawing.prose.extend(remarks);
    drawing.prose.sort_by_key(|text| text[0].line);
    drawing.notes.splice(..0, titles::note(&drawing.prose, &drawing.rows));
    Ok(drawing)
}

/// Purpose: reads the `board` of a JSON object such as `pegs solve --json` writes, if `text` is
/// one.
///
/// Contract: `from_json : Line, Alphabet -> Result<Drawing or false>`
fn from_json(text: &[Glyph], alphabet: &Alphabet) -> Result<Option<Drawing>, Error> {
    const KEY: &str = "\"board\":[";
    let keys: Vec<usize> = (0..text.len()).filter(|&at| starts_with(&text[at..], KEY)).collect();
    match keys[..] {
        [] => Ok(None),
        [_, second, ..] => Err(text[second].refuse("this is a second board: give one at a time")),
        [key] => {
            let List { rows, after, .. } = lists::list_at(text, key + KEY.len() - 1, alphabet)?;
            let prose = vec![text[..key].to_vec(), after];
            Ok((!rows.is_empty()).then(|| Drawing { rows, prose, ..Drawing::default() }))
        }
    }
}

/// Purpose: makes the drawing that `list` holds. The code that names the list is of no interest.
///
/// Contract: `from_list : List -> Drawing`
fn from_list(list: List) -> Drawing {
    let first_line = list.rows.first().map_or(0, |row| row[0].line);
    let names_list = |text: &[Glyph]| {
        let code = spelling(text).replace("vec!", "").replace(['\'', '&'], "");
        text[0].line + 1 >= first_line && (code.trim().ends_with('=') || code.starts_with("(def"))
    };
    let by_line = |a: &Glyph, b: &Glyph| a.line == b.line;
    let before = list.before.chunk_by(by_line).filter(|text| !names_list(text));
    let outside = before.chain(list.after.chunk_by(by_line));
    let prose = outside.filter(|text| text.iter().any(is_in_word) && spelling(text) != "vec!");
    Drawing { rows: list.rows, prose: prose.map(<[Glyph]>::to_vec).collect(), ..Drawing::default() }
}

/// Purpose: makes the drawing that `lines` show, one row to a line or all on one line.
///
/// Contract: `from_picture : (listof Line), Alphabet -> Result<Drawing>`
fn from_picture(lines: Vec<Line>, alphabet: &Alphabet) -> Result<Drawing, Error> {
    let lines = shortened(lines.into_iter().map(without_caption).collect(), alphabet)?;
    let (mut prose, rows): (Vec<Line>, Vec<Line>) =
        lines.into_iter().partition(|line| titles::is_title(line, alphabet));
    let mut rows = frames::without_rules(rows);
    if let [line] = &mut rows[..] {
        separators::slash_brackets(line);
    }
    rows = rows.iter().map(|row| frames::unbracketed(row)).filter(|row| !row.is_empty()).collect();
    prose.extend(titles::take_word(&mut rows, alphabet));
    let size = labels::take_size(&mut rows);
    let mut notes = Vec::new();
    if let [line] = &rows[..] {
        rows = separators::rows_of(line)?;
    } else if labels::take_labels(&mut rows) {
        notes.push("Ignored the labels of the rows and columns.".to_string());
    }
    let rows = frames::unjoined(separators::cells(rows)?);
    if let Some(size) = size {
        labels::check_size(&size, &rows)?;
        prose.push(size);
    }
    Ok(Drawing { rows, prose, notes, split: None })
}

/// Purpose: gives `line` without the word that introduces it, in `Row 1: o o x` or `Board: o/ox`.
///
/// Contract: `without_caption : Line -> Line`
fn without_caption(line: Line) -> Line {
    let words = words(&line);
    let first = words.first().map_or(String::new(), |word| spelling(word).to_lowercase());
    let is_caption = match (first.as_str(), &words[..]) {
        ("row", [_, number, _, ..]) => number[0].symbol.is_ascii_digit(),
        ("board:" | "puzzle:" | "fen:", [_, _, ..]) => line.iter().any(|glyph| glyph.symbol == '/'),
        _ => false,
    };
    if is_caption { line[words[0].len()..].to_vec() } else { line }
}

/// Purpose: refuses a text that is all `prose`.
///
/// Contract: `no_drawing : (listof Line), Alphabet -> Error`
fn no_drawing(prose: &[Line], alphabet: &Alphabet) -> Error {
    let is_foreign = |glyph: &&Glyph| glyph.symbol.is_alphabetic() && !alphabet.has_letter(glyph);
    match prose.iter().flatten().find(is_foreign) {
        Some(first) => first.refuse(&format!("there are words, but no board. {}", alphabet.advice)),
        None => Error::new(format!("the drawing is empty. {}", alphabet.advice)),
    }
}

/// Purpose: refuses `rows` if a wide gap runs down through all of them.
///
/// Contract: `check_side_by_side : (listof Line) -> Result<()>`
fn check_side_by_side(rows: &[Line]) -> Result<(), Error> {
    let step = rows.iter().flat_map(|row| gaps(row)).min().unwrap_or(1);
    let after_gap = |row: &Line| Some(row[1 + gaps(row).iter().position(|&gap| gap > step + 1)?]);
    match rows.iter().map(after_gap).collect::<Option<Line>>().as_deref() {
        Some([first, _, ..]) => Err(first.refuse(
            "a second board seems to start here: give one at a time, or draw every cell of the gap",
        )),
        _ => Ok(()),
    }
}

/// Purpose: finds the first of `rows` that has an empty line above it, unless they all have. Only
/// the `used` lines have anything on them.
///
/// Contract: `split : (listof Line), (listof number) -> Glyph or false`
fn split(rows: &[Line], used: &[usize]) -> Option<Glyph> {
    let empty_before = |row: &Line| row[0].line - used.partition_point(|&line| line < row[0].line);
    let gaps: Vec<usize> =
        rows.windows(2).map(|pair| empty_before(&pair[1]) - empty_before(&pair[0])).collect();
    let least = gaps.iter().min()?;
    Some(rows[1 + gaps.iter().position(|gap| gap > least)?][0])
}

impl Drawing {
    /// Purpose: refuses a drawing that an empty line cuts in two.
    ///
    /// Contract: `check_unbroken : Drawing -> Result<()>`
    pub fn check_unbroken(&self) -> Result<(), Error> {
        self.split.map_or(Ok(()), |first| {
            Err(first.refuse(
                "a second board seems to start here: give one at a time, or delete the empty line \
                 above",
            ))
        })
    }

    /// Purpose: lists what the prose says the symbols mean: each symbol, and the one it stands for.
    ///
    /// Contract: `key : Drawing, Alphabet -> (listof (char, char))`
    pub fn key(&self, alphabet: &Alphabet) -> Vec<(char, char)> {
        self.prose.iter().flat_map(|text| alphabet.key(text)).collect()
    }
}
