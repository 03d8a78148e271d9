//! Words in and around a drawing: titles, comments, keys such as `o = peg`, and cells that are spelt out.

use std::collections::BTreeSet;

use super::Error;
use super::cells::Fields;
use super::lines::{Glyph, Line, packed, quoted, runs, spelling, words};

/// What starts each line of a comment or a quotation, longest first.
const MARKS: [&str; 10] = ["///", "//!", "//", ";;;", ";;", ";", "--", "#", "%", ">"];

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

/// Purpose: gives `lines` without Markdown's fences, or a comment mark that stands before every row.
///
/// Contract: `uncommented : (listof Line), Alphabet -> (listof Line)`
pub fn uncommented(mut lines: Vec<Line>, alphabet: &Alphabet) -> Vec<Line> {
    let is_fence = |text: String| text == "~~~" || text.starts_with("```") && !text.contains('/');
    lines.retain(|line| !is_fence(spelling(line)));
    let rows = lines.iter().filter(|line| !alphabet.has_word(line));
    let rows: Vec<String> = rows.map(|line| spelling(line)).collect();
    let starts_all = |mark: &&str| {
        // A sign that is used again in the rows is one of their cells, or parts those.
        let (sign, may_be_cell) = (&mark[..1], "-#%".contains(&mark[..1]));
        let is_clear = |rest: &str| {
            (sign == "/" || sign == ">" || !rest.contains(sign))
                && (!may_be_cell || rest.is_empty() || rest.starts_with(' '))
        };
        rows.len() > usize::from(may_be_cell)
            && !alphabet.letters.contains(sign)
            && rows.iter().all(|row| row.strip_prefix(mark).is_some_and(is_clear))
    };
    if let Some(mark) = MARKS.into_iter().find(starts_all) {
        for line in lines.iter_mut().filter(|line| spelling(line).starts_with(mark)) {
            line.drain(..mark.len());
        }
    }
    lines.retain(|line| !line.is_empty() && !is_fence(spelling(line)));
    lines
}

/// Purpose: cuts off the end of `line` that is a remark, or a key such as `o = peg`, if any is.
///
/// Contract: `take_remark : Line, Alphabet -> Line or false`
pub fn take_remark(line: &mut Line, alphabet: &Alphabet) -> Option<Line> {
    let last_letter = line.iter().rposition(|glyph| alphabet.is_foreign(glyph))?;
    let starts_key = |text: &[Glyph]| alphabet.key_entry(&terms(text)).is_some();
    let mut start = 0;
    for word in words(&line[..=last_letter]) {
        let near = &line[start..line.len().min(start + 30)];
        let after = near.get(word.len()..).unwrap_or_default();
        let is_apart = start == 0 || word[0].across > line[start - 1].across + 2;
        let is_remark = match spelling(word).as_str() {
            ";" | ";;" | "<-" => alphabet.has_word(after),
            "#" | "##" | "--" | "%" => {
                words(after).first().is_some_and(|it| alphabet.has_word(it)) || starts_key(after)
            }
            other => other.starts_with("//") || is_apart && starts_key(near),
        };
        if is_remark {
            return Some(line.split_off(start));
        }
        start += word.len();
    }
    None
}
