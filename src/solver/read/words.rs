//! Words in and around a drawing: prose, keys such as `o = peg`, and cells that are spelt out.

use std::collections::BTreeSet;

use super::cells::Fields;
use super::lines::{Glyph, Line, packed, quoted, runs, spelling};
use super::outcome::Error;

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

    /// Purpose: gives the symbol that `word` names, as `peg`, `Cell::Peg` and `Some(Peg)` do `o`.
    ///
    /// Contract: `symbol_for : Alphabet, string -> char or false`
    pub fn symbol_for(&self, word: &str) -> Option<char> {
        let word = word.trim_start_matches("Some(").trim_end_matches(')').rsplit("::").next()?;
        let has_it = |names: &str| names.split(' ').any(|name| name.eq_ignore_ascii_case(word));
        self.names.iter().find(|(_, names)| has_it(names)).map(|&(symbol, _)| symbol)
    }

    /// Purpose: lists what `line` explains as a key does: each symbol, and the symbol it means.
    ///
    /// Contract: `key : Alphabet, Line -> (listof (char, char))`
    pub fn key(&self, line: &[Glyph]) -> Vec<(char, char)> {
        let terms = terms(line);
        (0..terms.len()).filter_map(|at| self.key_entry(&terms[at..])).collect()
    }

    /// Purpose: reads the `o = peg` or `peg = o` with which `terms` start, if they do.
    ///
    /// Contract: `key_entry : Alphabet, (listof string) -> (char, char) or false`
    pub fn key_entry(&self, terms: &[String]) -> Option<(char, char)> {
        let [left, link, right, after @ ..] = terms else { return None };
        let ends = after.first().is_none_or(|next| {
            next.chars().count() == 1 || next == "and" || self.symbol_for(next).is_some()
        });
        let entry = |symbol: &str, word| Some((symbol.parse().ok()?, self.symbol_for(word)?));
        let is_link = ["=", ":", "-", "is", "means", "for"].contains(&link.as_str());
        (is_link && ends).then(|| entry(left, right).or_else(|| entry(right, left)))?
    }

    /// Purpose: gives a glyph for each cell of a row with these `fields`. If the row `is_listed`
    /// or has a name in it, each field is one cell. Otherwise every glyph is, where it stands.
    ///
    /// Contract: `cells : Alphabet, Fields, boolean -> Result<Line>`
    pub fn cells(&self, fields: &Fields, is_listed: bool) -> Result<Line, Error> {
        let short = |field: &Line| {
            let name = (field.len() > 1).then(|| self.symbol_for(&spelling(field))).flatten();
            name.map_or_else(|| field.clone(), |symbol| vec![Glyph { symbol, ..field[0] }])
        };
        let shortened: Fields = fields.iter().map(short).collect();
        let cells = shortened.concat();
        if let Some(sign) = cells.iter().find(|glyph| !glyph.may_be_cell()) {
            return Err(sign.refuse(&format!(
                "this {} is out of place. Give each row a line of its own, or put / between all the \
                 rows. In a list, put brackets round each row, and round all the rows",
                sign.symbol
            )));
        }
        let has_name = cells.len() < fields.iter().map(Vec::len).sum();
        match shortened.iter().find(|field| field.len() > 1) {
            _ if !is_listed && !has_name => Ok(cells),
            Some(many) => {
                Err(many[0].refuse(&format!("{} is not one cell. {}", quoted(many), self.advice)))
            }
            None => Ok(packed(cells)),
        }
    }
}

/// Purpose: cuts `line` into words and signs, with each arrow as `=` and without articles.
///
/// Contract: `terms : Line -> (listof string)`
pub fn terms(line: &[Glyph]) -> Vec<String> {
    let mut text = spelling(line).replace(['"', '\'', '`'], "");
    for arrow in ["<=>", "<->", "=>", "->", "→"] {
        text = text.replace(arrow, "=");
    }
    let spaced = |c: char| if c.is_alphanumeric() { c.to_string() } else { format!(" {c} ") };
    let text: String = text.chars().map(spaced).collect();
    let terms = text.split_whitespace().filter(|term| !["a", "an", "the"].contains(term));
    terms.map(String::from).collect()
}
