//! Which character of a peg drawing stands for what: as someone has said, or else by the manual's rules.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::lines::{BLANK, Glyph, Line, PUNCTUATION, is_invisible, plain};
use super::{Error, listed};
use crate::peg::Cell;

/// The symbols that mean the same wherever they are used.
const CONVENTIONS: [(Cell, &str); 3] = [
    (Cell::Peg, "o1*+Pp@●•◉⬤⚫🔴🔵🟢🟡🟠🟣🟤"),
    (Cell::Hole, "xHhEe○◯◦⚪⭕×❌"),
    (Cell::Wood, "=Ww█▓▒░🟫"),
];

/// The symbols that look like nothing, and so may be a hole or wood but never a peg.
const FAINT: &str = ".-_0·∙⋅~";

/// The fewest pegs among which a single odd symbol stands out as the hole.
const MANY: usize = 4;

/// Symbols are the characters with which a drawing shows a peg, an empty hole and wood.
///
/// ```
/// # use pegs::{peg::sketch, read::{Symbols, board}};
/// let symbols: Symbols = "120".parse().unwrap();
/// assert_eq!(board("10/12", Some(symbols)).unwrap().value.board, sketch("o=/ox"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols(pub [char; 3]);

/// Meanings say which cell each symbol of a drawing stands for.
pub type Meanings = BTreeMap<char, Cell>;

impl FromStr for Symbols {
    type Err = Error;

    /// Purpose: reads the characters for a peg, a hole and perhaps wood, in that order.
    ///
    /// Contract: `from_str : string -> Result<Symbols>`
    fn from_str(text: &str) -> Result<Symbols, Error> {
        let symbols: Vec<char> = text.chars().filter(|&c| !is_invisible(c)).map(plain).collect();
        let [peg, hole, wood] = match symbols[..] {
            [peg, hole] if peg == '=' || hole == '=' => [peg, hole, BLANK],
            [peg, hole] => [peg, hole, '='],
            [peg, hole, wood] => [peg, hole, wood],
            _ => {
                return Err(Error(
                    "give the characters for peg, hole and wood, such as 120".into(),
                ));
            }
        };
        if peg == hole || wood == peg || wood == hole {
            Err(Error("peg, hole and wood each need a character of their own".into()))
        } else if peg.is_whitespace() || hole.is_whitespace() {
            Err(Error("only wood can be drawn as a space".into()))
        } else if let Some(sign) = symbols.iter().find(|&&c| PUNCTUATION.contains(c)) {
            Err(Error(format!("{sign} separates rows or cells, so it cannot be one")))
        } else {
            Ok(Symbols([peg, hole, wood]))
        }
    }
}

/// Purpose: puts `meanings` into words: `* as a peg and . as a hole`.
///
/// Contract: `described : Meanings -> string`
pub fn described(meanings: &Meanings) -> String {
    let mut parts = Vec::new();
    for (cell, name) in [(Cell::Peg, "a peg"), (Cell::Hole, "a hole"), (Cell::Wood, "wood")] {
        let symbols = meanings.iter().filter(|&(_, &meaning)| meaning == cell);
        parts.extend(symbols.map(|(&symbol, _)| format!("{} as {name}", shown(symbol))));
    }
    listed(&parts)
}

/// Purpose: writes `symbol` so that it can be seen, and told from a letter that looks like it.
///
/// Contract: `shown : char -> string`
pub fn shown(symbol: char) -> String {
    match symbol {
        BLANK => "an empty cell".to_string(),
        _ if symbol.is_ascii_graphic() => symbol.to_string(),
        _ if symbol.is_alphabetic() => format!("{symbol} (U+{:04X})", symbol as u32),
        _ => symbol.escape_debug().to_string(),
    }
}

/// Purpose: refuses `glyph`, which has none of the `meanings` that the other symbols have.
///
/// Contract: `stray : Glyph, Meanings -> Error`
pub fn stray(glyph: &Glyph, meanings: &Meanings) -> Error {
    let mut others = meanings.clone();
    others.retain(|&symbol, _| symbol != BLANK && symbol != glyph.symbol);
    let so_far =
        if others.is_empty() { String::new() } else { format!(", with {}", described(&others)) };
    glyph.refuse(&format!(
        "it is not clear what \"{}\" stands for{so_far}. Fix it if it is a mistake, start a title \
         with //, or give the characters for peg, hole and wood, such as --symbols 120",
        shown(glyph.symbol)
    ))
}

/// A guess is what has been worked out so far about the symbols of some rows.
struct Guess<'a> {
    rows: &'a [Line],
    /// How often each symbol is used.
    counts: BTreeMap<char, usize>,
    /// The meanings that are settled.
    meanings: Meanings,
}

/// Purpose: works out what each symbol of `rows` means, starting from the drawing's own `key`.
///
/// Contract: `guess : (listof Line), Meanings -> Result<Meanings>`
pub fn guess(rows: &[Line], key: &Meanings) -> Result<Meanings, Error> {
    let mut guess = Guess { rows, counts: BTreeMap::new(), meanings: key.clone() };
    for glyph in rows.iter().flatten() {
        *guess.counts.entry(glyph.symbol).or_default() += 1;
    }
    guess.meanings.retain(|symbol, _| guess.counts.contains_key(symbol));
    guess.meanings.extend(guess.counts.get(&BLANK).map(|_| (BLANK, Cell::Wood)));
    for (cell, symbols) in CONVENTIONS {
        let usual = guess.unknown().filter(|&symbol| symbols.contains(symbol));
        guess.settle(usual.max_by_key(|&it| ("ox=".contains(it), guess.count(it))), cell);
    }
    guess.settle(guess.only(|symbol| symbol == '#' && guess.counts.len() > 2), Cell::Wood);
    guess.weigh_evidence();
    let unknown = rows.iter().flatten().filter(|it| !guess.meanings.contains_key(&it.symbol));
    if let Some(rarest) = unknown.min_by_key(|glyph| guess.count(glyph.symbol)) {
        return Err(stray(rarest, &guess.meanings));
    }
    guess.doubt(key).map_or(Ok(guess.meanings), Err)
}

impl Guess<'_> {
    /// Purpose: settles what no convention does. A lone symbol among many of another is the hole
    /// among the pegs. Otherwise the hole looks empty. A last symbol round the edge is wood.
    ///
    /// Contract: `weigh_evidence : Guess -> ()`
    fn weigh_evidence(&mut self) {
        let has_lone = self.counts.values().any(|&count| count == 1);
        let may_be_peg = |it| has_lone && self.count(it) >= MANY && !FAINT.contains(it);
        let inner = self.only(|it| may_be_peg(it) && !self.is_outside(it));
        self.settle(self.only(may_be_peg).or(inner), Cell::Peg);
        let Some(peg) = self.symbol_of(Cell::Peg) else { return };
        let lone = self.only(|symbol| self.count(symbol) == 1 && self.count(peg) >= MANY);
        let faint = self.only(|_| true).filter(|&symbol| FAINT.contains(symbol));
        self.settle(lone.or(faint), Cell::Hole);
        let is_likely_slip = |last: char| {
            peg == 'o' && (last.is_alphanumeric() && self.count(last) < MANY || "0O".contains(last))
                || CONVENTIONS.iter().any(|(_, symbols)| symbols.contains(last))
                || self.count(last).min(self.count(peg)) == 1
        };
        let last = self.only(|_| true).filter(|&it| self.is_outside(it) && !is_likely_slip(it));
        self.settle(last, Cell::Wood);
    }

    /// Purpose: gives the refusal for what `key` leaves open: a lone peg that may as well be the
    /// lone hole, or holes that lie just where a cross or a triangle has its wood.
    ///
    /// Contract: `doubt : Guess, Meanings -> Error or false`
    fn doubt(&self, key: &Meanings) -> Option<Error> {
        let (peg, hole) = (self.symbol_of(Cell::Peg)?, self.symbol_of(Cell::Hole)?);
        let (rows, is_hole) = (self.rows, |glyph: &Glyph| glyph.symbol == hole);
        let is_lone = self.count(peg) == 1 && self.count(hole) >= MANY;
        if key.is_empty() && is_lone && peg != 'o' {
            return Some(rows.iter().flatten().find(|it| it.symbol == peg)?.refuse(&format!(
                "\"{peg}\" may be the only peg or the only hole: say --symbols '{peg}{hole}' if it \
                 is a peg, or --symbols '{hole}{peg}' if it is a hole"
            )));
        }
        let is_plain = FAINT.contains(hole) && !key.contains_key(&hole) && self.meanings.len() == 2;
        let is_large = rows.len() >= 3 && rows[0].len() >= 3;
        let is_rectangle = rows.iter().all(|row| row.len() == rows[0].len());
        let is_triangle = rows.len() <= rows[0].len()
            && (1..).zip(rows).all(|(length, row)| row.iter().skip(length).all(is_hole));
        let fills_corners = self.corners().iter().all(is_hole) || is_triangle;
        let first = rows.iter().flatten().find(|glyph| is_hole(glyph))?;
        (is_plain && is_large && is_rectangle && fills_corners).then(|| {
            first.refuse(&format!(
                "\"{hole}\" fills the corners, where it may be a hole or wood: draw any wood as =, \
                 or say --symbols '{peg}{hole}' if every \"{hole}\" is a hole"
            ))
        })
    }

    /// Purpose: records that `symbol` means `cell`, unless another visible symbol already does.
    ///
    /// Contract: `settle : Guess, char or false, Cell -> ()`
    fn settle(&mut self, symbol: Option<char>, cell: Cell) {
        if let (Some(symbol), None) = (symbol, self.symbol_of(cell)) {
            self.meanings.insert(symbol, cell);
        }
    }

    /// Purpose: gives a visible symbol that is known to mean `cell`.
    ///
    /// Contract: `symbol_of : Guess, Cell -> char or false`
    fn symbol_of(&self, cell: Cell) -> Option<char> {
        self.meanings.keys().copied().rfind(|it| *it != BLANK && self.meanings[it] == cell)
    }

    /// Purpose: lists the symbols that have no meaning yet.
    ///
    /// Contract: `unknown : Guess -> (listof char)`
    fn unknown(&self) -> impl Iterator<Item = char> {
        self.counts.keys().copied().filter(|symbol| !self.meanings.contains_key(symbol))
    }

    /// Purpose: gives the symbol with no meaning yet that `fits`, if just one does.
    ///
    /// Contract: `only : Guess, (char -> boolean) -> char or false`
    fn only(&self, fits: impl Fn(char) -> bool) -> Option<char> {
        let mut fitting = self.unknown().filter(|&symbol| fits(symbol));
        fitting.next().filter(|_| fitting.next().is_none())
    }

    /// Purpose: tells how often the drawing uses `symbol`.
    ///
    /// Contract: `count : Guess, char -> number`
    fn count(&self, symbol: char) -> usize {
        self.counts.get(&symbol).copied().unwrap_or(0)
    }

    /// Purpose: gives both ends of the top row and of the bottom row.
    ///
    /// Contract: `corners : Guess -> (listof Glyph)`
    fn corners(&self) -> [Glyph; 4] {
        let (top, bottom) = (&self.rows[0], &self.rows[self.rows.len() - 1]);
        [top[0], top[top.len() - 1], bottom[0], bottom[bottom.len() - 1]]
    }

    /// Purpose: tells whether `symbol` lies as wood does: in a corner, and never between other cells.
    ///
    /// Contract: `is_outside : Guess, char -> boolean`
    fn is_outside(&self, symbol: char) -> bool {
        let is_it = |glyph: &Glyph| glyph.symbol == symbol;
        let stretches = |row: &Line| row.split(is_it).filter(|cells| !cells.is_empty()).count();
        self.corners().iter().any(is_it)
            && self.counts.len() <= 4
            && self.rows.iter().all(|row| stretches(row) <= 1)
    }
}
