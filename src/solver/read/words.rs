//! Words in and around a drawing: prose, keys such as `o = peg`, and cells that are spelt out.

use std::collections::BTreeSet;

use super::lines::{Glyph, Line, packed, quoted, runs, spelling};
use super::outcome::Error;
use crate::spelling::slips;

/// The words that make a list, and say nothing of what is in it.
pub const FILLERS: [&str; 7] = ["vec!", "listOf", "list", "vector", "quote", "array", "Some"];

/// An alphabet is what one game's drawings are made of.
pub struct Alphabet {
    /// The letters that are symbols, and so are no sign of a word.
    pub letters: String,
    /// Each symbol that has names, with those names, separated by spaces.
    pub names: &'static [(char, &'static str)],
    /// What to draw with, as advice to someone who drew with something else.
    pub advice: &'static str,
}

impl Alphabet {
    /// Purpose: tells whether `glyph` is a letter, and not one of the symbols.
    ///
    /// Contract: `is_foreign : Alphabet, Glyph -> boolean`
    pub fn is_foreign(&self, glyph: &Glyph) -> bool {
        glyph.symbol.is_alphabetic() && !glyph.is_in(&self.letters)
    }

    /// Purpose: tells whether `line` has a word: three letters or more, with a vowel, that are too
    /// varied and too foreign to be cells.
    ///
    /// Contract: `has_word : Alphabet, Line -> boolean`
    pub fn has_word(&self, line: &[Glyph]) -> bool {
        runs(line, char::is_alphabetic).into_iter().filter(|run| run.len() >= 3).any(|run| {
            let kinds: BTreeSet<char> = run.iter().map(|glyph| glyph.symbol).collect();
            run.iter().any(|glyph| glyph.is_in("aeiouyAEIOUY") || !glyph.symbol.is_ascii())
                && run.iter().filter(|glyph| self.is_foreign(glyph)).count() * 2 >= run.len()
                && kinds.len() * 2 > run.len().min(8)
                && (kinds.len() > 2 || kinds.iter().any(|letter| letter.is_lowercase()))
        })
    }

    /// Purpose: gives the symbol that `word` names, as `Cell::Peg` does `o`, with at most so many
    /// typing `mistakes`.
    ///
    /// Contract: `symbol_for : Alphabet, string, number -> char or false`
    fn symbol_for(&self, word: &str, mistakes: usize) -> Option<char> {
        let word = word.rsplit("::").next().filter(|word| word.len() < 10)?;
        let fits = |name: &str| slips(word, name) <= mistakes;
        self.names.iter().find(|(_, names)| names.split(' ').any(fits)).map(|&(symbol, _)| symbol)
    }

    /// Purpose: lists what `line` explains as a key does: each symbol, and the symbol it means.
    ///
    /// Contract: `key : Alphabet, Line -> (listof (char, char))`
    pub fn key(&self, line: &[Glyph]) -> Vec<(char, char)> {
        let (terms, mut key, mut at) = (terms(line), Vec::new(), 0);
        while at < terms.len() {
            let entry = self.key_entry(&terms[at..]);
            key.extend(entry);
            at += if entry.is_some() { 3 } else { 1 };
        }
        key
    }

    /// Purpose: reads the `o = peg` or `peg = o` with which `terms` start, if they do.
    ///
    /// Contract: `key_entry : Alphabet, (listof string) -> (char, char) or false`
    pub fn key_entry(&self, terms: &[String]) -> Option<(char, char)> {
        let [left, link, right, after @ ..] = terms else { return None };
        let ends = after.first().is_none_or(|next| {
            next.chars().count() == 1 || next == "and" || self.symbol_for(next, 0).is_some()
        });
        let entry = |symbol: &str, word| Some((symbol.parse().ok()?, self.symbol_for(word, 0)?));
        let is_link = ["=", ":", "-", "is", "means", "for"].contains(&link.as_str());
        (is_link && ends).then(|| entry(left, right).or_else(|| entry(right, left)))?
    }

    /// Purpose: tells whether most of the long pieces of `line` name cells, or nearly do.
    ///
    /// Contract: `is_spelt_out : Alphabet, Line -> boolean`
    pub fn is_spelt_out(&self, line: &[Glyph]) -> bool {
        let long = Vec::from_iter(pieces(line).filter(|piece| piece.len() > 1).take(20));
        let symbol = |it: &[Glyph]| self.symbol_for(&spelling(it), self.has_word(it).into());
        long.iter().filter_map(|piece| symbol(piece)).count() * 2 > long.len()
            && self.key(line).is_empty()
    }

    /// Purpose: gives `line`, which names its cells one by one, with a glyph for each name.
    ///
    /// Contract: `shortened : Alphabet, Line -> Result<Line>`
    pub fn shortened(&self, line: &[Glyph]) -> Result<Line, Error> {
        let mut glyphs = Line::new();
        for piece in pieces(line) {
            let word = spelling(piece);
            if let Ok(symbol) = word.trim_start_matches("#\\").parse() {
                glyphs.push(Glyph { symbol, ..piece[0] });
            } else if !FILLERS.contains(&word.as_str()) {
                let why = || format!("{} is not a cell. {}", quoted(piece), self.advice);
                let symbol = self.symbol_for(&word, 0).ok_or_else(|| piece[0].refuse(&why()))?;
                glyphs.push(Glyph { symbol, ..piece[0] });
            }
        }
        Ok(packed(glyphs))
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
    let spaced = |c: char| if c.is_alphanumeric() { c.to_string() } else { format!(" {c} ") };
    let text: String = text.chars().map(spaced).collect();
    let terms = text.split_whitespace().filter(|term| !["a", "an", "the"].contains(term));
    terms.map(String::from).collect()
}

/// Purpose: cuts `line` at its spaces, and around each mark of punctuation.
///
/// Contract: `pieces : Line -> (listof Line)`
pub fn pieces(line: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    line.chunk_by(|a, b| a.touches(b) && a.may_be_cell() && b.may_be_cell())
}
