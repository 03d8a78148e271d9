//! Words in and around a drawing: prose, keys such as `o = peg`, and cells that are spelt out.

use std::collections::BTreeSet;

use super::lines::{Glyph, Line, packed, quoted, runs, spelling};
use super::outcome::Error;
use crate::spelling::{nearest, slips};

/// An alphabet is what one game's drawings are made of.
pub struct Alphabet {
    /// The letters that are symbols, in lower case, and so are no sign of prose.
    pub letters: String,
    /// Each symbol that a word can stand for, with those words, separated by spaces.
    pub words: &'static [(char, &'static str)],
    /// What to draw with, as advice to someone who drew with something else.
    pub advice: &'static str,
}

impl Alphabet {
    /// Purpose: tells whether `glyph` is one of the letters that are symbols, small or capital.
    ///
    /// Contract: `has_letter : Alphabet, Glyph -> boolean`
    pub fn has_letter(&self, glyph: &Glyph) -> bool {
        self.letters.contains(glyph.symbol.to_ascii_lowercase())
    }

    /// Purpose: gives the symbol that `word` stands for, as `Cell::Peg` does for `o`.
    ///
    /// Contract: `symbol_for : Alphabet, string -> char or false`
    pub fn symbol_for(&self, word: &str) -> Option<char> {
        let name = word.rsplit("::").next()?;
        let is_name = |known: &str| known.eq_ignore_ascii_case(name);
        self.words.iter().find(|(_, names)| names.split(' ').any(is_name)).map(|entry| entry.0)
    }

    /// Purpose: tells whether `line` has a word of ordinary language in it.
    ///
    /// Contract: `has_prose : Alphabet, Line -> boolean`
    pub fn has_prose(&self, line: &[Glyph]) -> bool {
        runs(line, char::is_alphabetic).into_iter().any(|run| self.is_prose(run))
    }

    /// Purpose: tells whether `letters` are too varied and too foreign to be a row of cells.
    ///
    /// Contract: `is_prose : Alphabet, Line -> boolean`
    fn is_prose(&self, letters: &[Glyph]) -> bool {
        let may_be_vowel = |glyph: &Glyph| glyph.is_in("aeiouyAEIOUY") || !glyph.symbol.is_ascii();
        if letters.len() < 3 || !letters.iter().any(may_be_vowel) {
            return false;
        }
        let foreign = letters.iter().filter(|glyph| !self.has_letter(glyph)).count();
        let lower = letters.iter().map(|glyph| glyph.symbol.to_ascii_lowercase());
        let kinds = lower.collect::<BTreeSet<char>>().len();
        kinds >= 3 && kinds * 2 > letters.len().min(8) && foreign * 2 >= letters.len()
    }

    /// Purpose: lists what `line` explains as a key does: each symbol, and the symbol it means.
    ///
    /// Contract: `key : Alphabet, Line -> (listof (char, char))`
    pub fn key(&self, line: &[Glyph]) -> Vec<(char, char)> {
        let terms = terms(line);
        let terms: Vec<&str> = terms.iter().map(String::as_str).collect();
        let mut key = Vec::new();
        let mut rest = &terms[..];
        while !rest.is_empty() {
            let entry = self.key_entry(rest);
            key.extend(entry);
            rest = &rest[if entry.is_some() { 3 } else { 1 }..];
        }
        key
    }

    /// Purpose: tells whether `line` starts with an entry of a key.
    ///
    /// Contract: `starts_key : Alphabet, Line -> boolean`
    pub fn starts_key(&self, line: &[Glyph]) -> bool {
        let terms = terms(&line[..line.len().min(30)]);
        self.key_entry(&terms.iter().map(String::as_str).collect::<Vec<_>>()).is_some()
    }

    /// Purpose: reads the `o = peg` or `peg = o` with which `terms` start, if they do.
    ///
    /// Contract: `key_entry : Alphabet, (listof string) -> (char, char) or false`
    fn key_entry(&self, terms: &[&str]) -> Option<(char, char)> {
        let [left, "=" | ":" | "-" | "is" | "means" | "for", right, after @ ..] = terms else {
            return None;
        };
        let ends = after.first().is_none_or(|&next| {
            next.chars().count() == 1 || next == "and" || self.symbol_for(next).is_some()
        });
        let entry = |symbol: &str, word| Some((symbol.parse().ok()?, self.symbol_for(word)?));
        entry(left, right).or_else(|| entry(right, left)).filter(|_| ends)
    }

    /// Purpose: tells whether `word` is one of the alphabet's words with one typing mistake.
    ///
    /// Contract: `is_near : Alphabet, string -> boolean`
    fn is_near(&self, word: &str) -> bool {
        let names = self.words.iter().flat_map(|(_, names)| names.split(' '));
        nearest(word, names).iter().any(|name| name.len() >= 3 && slips(word, name) <= 1)
    }
}

/// Purpose: cuts `line` into words and signs, with each arrow as `=` and without articles.
///
/// Contract: `terms : Line -> (listof string)`
pub fn terms(line: &[Glyph]) -> Vec<String> {
    let mut text = spelling(line).replace(['"', '\'', '`'], "").replace("::", " ");
    for arrow in ["<=>", "<->", "=>", "->", "→"] {
        text = text.replace(arrow, "=");
    }
    let mut spaced = String::new();
    for c in text.chars() {
        if c.is_alphanumeric() { spaced.push(c) } else { spaced.extend([' ', c, ' ']) }
    }
    let terms = spaced.split_whitespace().filter(|term| !["a", "an", "the"].contains(term));
    terms.map(String::from).collect()
}

/// Purpose: gives the cells that one `word` of a row stands for: the symbol that it names, or else
/// its own glyphs.
///
/// Contract: `cells_of : Line, Alphabet -> Result<Line>`
///
/// Requires: `word` is not empty.
pub fn cells_of(word: &[Glyph], alphabet: &Alphabet) -> Result<Line, Error> {
    if word.len() == 1 {
        Ok(word.to_vec())
    } else if let Some(symbol) = alphabet.symbol_for(&spelling(word)) {
        Ok(vec![Glyph { symbol, ..word[0] }])
    } else if alphabet.has_prose(word) {
        Err(word[0].refuse(&format!("{} is not a cell. {}", quoted(word), alphabet.advice)))
    } else {
        Ok(word.to_vec())
    }
}

/// Purpose: shortens rows such as `peg peg hole` to symbols, if that is how `lines` are written.
///
/// Contract: `shortened : (listof Line), Alphabet -> Result<(listof Line)>`
pub fn shortened(lines: Vec<Line>, alphabet: &Alphabet) -> Result<Vec<Line>, Error> {
    let spelt: Vec<bool> = lines.iter().map(|line| is_spelt_out(line, alphabet)).collect();
    if spelt.iter().filter(|&&is_spelt| is_spelt).count() < lines.len().min(2) {
        return Ok(lines);
    }
    let shorten = |line: Line| -> Result<Line, Error> {
        let words = pieces(&line);
        let cells: Result<Vec<Line>, Error> = words.map(|word| cells_of(word, alphabet)).collect();
        Ok(packed(cells?.concat()))
    };
    let pairs = lines.into_iter().zip(spelt);
    pairs.map(|(line, is_spelt)| if is_spelt { shorten(line) } else { Ok(line) }).collect()
}

/// Purpose: tells whether most of the words of `line` name cells, or nearly do.
///
/// Contract: `is_spelt_out : Line, Alphabet -> boolean`
fn is_spelt_out(line: &[Glyph], alphabet: &Alphabet) -> bool {
    let words = pieces(line);
    let long: Vec<String> = words.filter(|word| word.len() > 1).take(100).map(spelling).collect();
    let names_cell = |word: &&String| alphabet.symbol_for(word).is_some() || alphabet.is_near(word);
    long.iter().filter(names_cell).count() * 2 > long.len() && alphabet.key(line).is_empty()
}

/// Purpose: cuts `line` into its words, and the single signs between them.
///
/// Contract: `pieces : Line -> (listof Line)`
fn pieces(line: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    line.chunk_by(|a, b| a.touches(b) && is_in_word(a) && is_in_word(b))
}

/// Purpose: tells whether `glyph` can be part of a word, and does not part one from the next.
///
/// Contract: `is_in_word : Glyph -> boolean`
pub fn is_in_word(glyph: &Glyph) -> bool {
    !glyph.is_in(",;|/()[]{}\"'`")
}
