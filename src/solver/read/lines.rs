//! From text to lines of glyphs, with the accidents of keyboards and word processors undone.

use std::collections::BTreeSet;

use super::Error;

/// The most lines with anything on them that a text may have.
const MAX_LINES: usize = 10_000;

/// The symbol of a cell that was left empty, as between two commas.
pub const BLANK: char = ' ';

/// The signs that part or enclose rows and cells.
pub const PUNCTUATION: &str = ",;|/\\()[]{}\"'`";

/// A glyph is one visible character, and where it was typed.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    /// The character, in its plainest form.
    pub symbol: char,
    /// Its line, from 1.
    pub line: usize,
    /// Its place among the characters of that line, from 1.
    pub column: usize,
    /// How far to the right it appears, given that tabs and emoji are wide.
    pub across: usize,
}

/// A line is a list of glyphs, left-most first. Spaces are not kept, since they show in the
/// glyphs' places: so taking a glyph out of a line moves none of the others.
pub type Line = Vec<Glyph>;

impl Glyph {
    /// Purpose: makes the refusal that points at this glyph and says `message`.
    ///
    /// Contract: `refuse : Glyph, string -> Error`
    pub fn refuse(&self, message: &str) -> Error {
        Error(format!("line {}, column {}: {message}", self.line, self.column))
    }

    /// Purpose: tells whether this glyph is one of the characters of `symbols`.
    ///
    /// Contract: `is_in : Glyph, string -> boolean`
    pub fn is_in(&self, symbols: &str) -> bool {
        symbols.contains(self.symbol)
    }

    /// Purpose: tells whether this glyph is one of 0 to 9.
    ///
    /// Contract: `is_digit : Glyph -> boolean`
    pub fn is_digit(&self) -> bool {
        self.symbol.is_ascii_digit()
    }

    /// Purpose: tells whether this glyph can be a cell, and is no mark of punctuation.
    ///
    /// Contract: `may_be_cell : Glyph -> boolean`
    pub fn may_be_cell(&self) -> bool {
        !self.is_in(PUNCTUATION)
    }

    /// Purpose: tells whether `next` follows this glyph with no space between.
    ///
    /// Contract: `touches : Glyph, Glyph -> boolean`
    pub fn touches(&self, next: &Glyph) -> bool {
        self.line == next.line && self.column + 1 == next.column
    }
}

/// Purpose: lists the lines of `text` that have anything on them, unless it has over `most`
/// characters. Spaces are free, and so are as many commas again.
///
/// Contract: `lines : string, number -> Result<(listof Line)>`
pub fn lines(text: &str, most: usize) -> Result<Vec<Line>, Error> {
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let tab = if is_from_spreadsheet(&text) { ',' } else { ' ' };
    let signs = text.chars().filter(|&it| !it.is_whitespace() || it == '\t' && tab == ',');
    if signs.clone().count() > 2 * most || signs.filter(|&it| !",\t".contains(it)).count() > most {
        return Err(Error(format!(
            "it has over {most} characters, too many for one board: check that it is the right \
             file, and draw each cell as one character"
        )));
    }
    let typed = text.split(['\n', '\r', '\u{B}', '\u{85}', '\u{2028}', '\u{2029}']);
    let all = (1..).zip(typed).map(|(number, typed)| line(number, typed, tab));
    let lines: Vec<Line> = all.filter(|line| !line.is_empty()).take(MAX_LINES + 1).collect();
    match lines.len() {
        0 => Err(Error("it is empty: draw the board with one row on each line".into())),
        1..=MAX_LINES => Ok(lines),
        _ => Err(Error(format!("it has over {MAX_LINES} lines, too many for one board"))),
    }
}

/// Purpose: makes the glyphs of `typed`, which is line `number`, with `tab` for each tab.
///
/// Contract: `line : number, string, char -> Line`
fn line(number: usize, typed: &str, tab: char) -> Line {
    let mut glyphs = Line::new();
    let mut across = 0;
    for (column, character) in (1..).zip(typed.chars().filter(|&c| !is_invisible(c))) {
        let symbol = if character == '\t' { tab } else { plain(character) };
        if !symbol.is_whitespace() {
            glyphs.push(Glyph { symbol, line: number, column, across });
        }
        across += if character == '\t' { 8 - across % 8 } else { width(character) };
    }
    glyphs
}

/// Purpose: tells whether the tabs of `text` separate the cells of a table, and do not just indent.
///
/// Contract: `is_from_spreadsheet : string -> boolean`
fn is_from_spreadsheet(text: &str) -> bool {
    let tabbed: Vec<&str> = text.lines().filter(|line| line.contains('\t')).collect();
    let mut tabs = tabbed.iter().map(|line| line.matches('\t').count());
    let first = tabs.next();
    tabs.all(|count| Some(count) == first)
        && tabbed.iter().any(|line| line.trim().contains('\t'))
        && tabbed.iter().filter(|line| line.contains(' ')).count() * 2 < tabbed.len()
}

/// Purpose: tells whether `character` takes no room, like the mark that makes a symbol an emoji.
///
/// Contract: `is_invisible : char -> boolean`
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

/// Purpose: gives the ordinary character of which `character` is a fancy form, or else itself.
///
/// Contract: `plain : char -> char`
pub fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - 0xFEE0).unwrap_or(character),
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '‐'..='―' | '−' => '-',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '─'..='╿' => '─',
        '\u{2800}' => ' ',
        _ => character,
    }
}

/// Purpose: tells how many ordinary characters wide `character` appears.
///
/// Contract: `width : char -> number`
fn width(character: char) -> usize {
    match character {
        '⚪' | '⚫' | '⬛' | '⬜' | '⭕' | '❌' | '➖' => 2,
        '\u{3000}'..='\u{9FFF}' | '！'..='～' | '\u{1F000}'.. => 2,
        _ => 1,
    }
}

/// Purpose: cuts `line` at its spaces.
///
/// Contract: `words : Line -> (listof Line)`
pub fn words(line: &[Glyph]) -> Vec<&[Glyph]> {
    line.chunk_by(Glyph::touches).collect()
}

/// Purpose: cuts `line` at its spaces, and at the signs that part rows and cells.
///
/// Contract: `pieces : Line -> (listof Line)`
pub fn pieces(line: &[Glyph]) -> Vec<&[Glyph]> {
    runs(line, |symbol| !PUNCTUATION.contains(symbol))
}

/// Purpose: lists the unbroken runs in `line` of symbols that are `wanted`.
///
/// Contract: `runs : Line, (char -> boolean) -> (listof Line)`
pub fn runs(line: &[Glyph], wanted: impl Fn(char) -> bool) -> Vec<&[Glyph]> {
    let chunks = line.chunk_by(|a, b| a.touches(b) && wanted(a.symbol) && wanted(b.symbol));
    chunks.filter(|run| wanted(run[0].symbol)).collect()
}

/// Purpose: collects the symbols that `rows` use.
///
/// Contract: `symbols_in : (listof Line) -> (setof char)`
pub fn symbols_in<'a>(rows: impl IntoIterator<Item = &'a Line>) -> BTreeSet<char> {
    rows.into_iter().flatten().map(|glyph| glyph.symbol).collect()
}

/// Purpose: writes out `line`, with one space between its words.
///
/// Contract: `spelling : Line -> string`
pub fn spelling(line: &[Glyph]) -> String {
    let spelt = |word: &[Glyph]| word.iter().map(|glyph| glyph.symbol).collect::<String>();
    line.chunk_by(Glyph::touches).map(spelt).collect::<Vec<_>>().join(" ")
}

/// Purpose: writes the start of `line` in quotation marks, safely and briefly, for a message.
///
/// Contract: `quoted : Line -> string`
pub fn quoted(line: &[Glyph]) -> String {
    let (shown, more) = if line.len() > 30 { (&line[..27], "...") } else { (line, "") };
    format!("\"{}{more}\"", spelling(shown).replace(char::is_control, "?"))
}

/// Purpose: sets `cells` side by side, for a row in which their order matters and not their place.
///
/// Contract: `packed : Line -> Line`
pub fn packed(cells: Line) -> Line {
    (0..).zip(cells).map(|(across, glyph)| Glyph { across, ..glyph }).collect()
}

/// Purpose: lists how far each glyph of `row` is from the one before.
///
/// Contract: `gaps : Line -> (listof number)`
pub fn gaps(row: &[Glyph]) -> Vec<usize> {
    row.windows(2).map(|pair| pair[1].across.abs_diff(pair[0].across)).collect()
}

/// Purpose: tells how far apart the closest neighbours in `rows` are, which is at least 1.
///
/// Contract: `least_gap : (listof Line) -> number`
pub fn least_gap(rows: &[Line]) -> usize {
    rows.iter().flat_map(|row| gaps(row)).min().unwrap_or(1).max(1)
}
