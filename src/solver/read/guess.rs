//! What the symbols of a peg drawing mean, when nobody has said.

use std::collections::BTreeMap;

use super::lines::{BLANK, Glyph, Line};
use super::outcome::Error;
use super::symbols::{Meanings, shown, stray};
use crate::peg::Cell;

/// The symbols that mean the same wherever they are used.
const CONVENTIONS: [(Cell, &str); 3] = [
    (Cell::Peg, "o1*+Pp@●•◉⬤⚫🔴🔵🟢🟡🟠🟣🟤"),
    (Cell::Hole, "xHhEe○◯◦⚪⭕×❌"),
    (Cell::Wood, "= Ww█▓▒░🟫"),
];

/// The symbols that look like nothing, and so may be a hole or wood but never a peg.
const FAINT: &str = ".-_0·∙⋅~";

/// The fewest pegs among which a single odd symbol stands out as the hole.
const MANY: usize = 4;

/// A guess is what has been worked out so far about the symbols of some rows.
struct Guess<'a> {
    /// The rows of the drawing.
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
    guess.follow_conventions();
    guess.find_peg();
    guess.find_hole();
    guess.find_wood();
    if let Some(glyph) = guess.unknown().first().and_then(|&rarest| guess.first_use(rarest)) {
        return Err(stray(glyph, &guess.meanings));
    }
    if key.is_empty() {
        guess.check_peg_is_not_hole()?;
    }
    guess.check_hole_is_not_wood(key)?;
    Ok(guess.meanings)
}

impl Guess<'_> {
    /// Purpose: gives each kind of cell to the commonest symbol that conventionally means it.
    ///
    /// Contract: `follow_conventions : Guess -> ()`
    fn follow_conventions(&mut self) {
        if self.count(BLANK) > 1 || self.counts.len() != 2 {
            self.meanings.extend(self.counts.get(&BLANK).map(|_| (BLANK, Cell::Wood)));
        }
        for (cell, symbols) in CONVENTIONS {
            let is_usual = |&symbol: &char| symbol != BLANK && symbols.contains(symbol);
            let mut usual = self.unknown().into_iter().filter(is_usual);
            let course = usual.clone().find(|&symbol| "ox=".contains(symbol));
            self.settle(course.or(usual.next_back()), cell);
        }
        if self.count('o') > 0 && self.count('x') > 0 && self.is_capitalised() {
            for (capital, small) in [('O', 'o'), ('X', 'x')] {
                if let (true, Some(&cell)) = (self.count(capital) > 0, self.meanings.get(&small)) {
                    self.meanings.entry(capital).or_insert(cell);
                }
            }
        }
        if self.unknown().contains(&'#') && self.counts.len() > 2 {
            self.settle(Some('#'), Cell::Wood);
        }
    }

    /// Purpose: finds the peg: the one solid symbol that is neither alone nor around the edge.
    ///
    /// Contract: `find_peg : Guess -> ()`
    fn find_peg(&mut self) {
        let mut solid = self.unknown();
        solid.retain(|&symbol| !FAINT.contains(symbol) && symbol != BLANK);
        if solid.len() > 1 {
            solid.retain(|&symbol| self.count(symbol) > 1);
        }
        if solid.len() > 1 {
            solid.retain(|&symbol| !self.is_outside(symbol));
        }
        if let [peg] = solid[..] {
            let has_lone = self.counts.iter().any(|(&symbol, &count)| symbol != peg && count == 1);
            let is_evident = has_lone && self.count(peg) >= MANY;
            let is_usual = match peg {
                'O' => has_lone || self.count('X') == 0,
                'X' => self.counts.keys().all(|symbol| !"Ox".contains(*symbol)),
                _ => false,
            };
            self.settle((is_evident || is_usual).then_some(peg), Cell::Peg);
        }
    }

    /// Purpose: finds the hole: a lone symbol among many pegs, or else the one that looks empty.
    ///
    /// Contract: `find_hole : Guess -> ()`
    fn find_hole(&mut self) {
        let Some(peg) = self.symbol_of(Cell::Peg) else {
            return;
        };
        let looks_empty = |symbol: char| {
            FAINT.contains(symbol)
                || symbol == 'X' && "oO".contains(peg)
                || symbol == 'O' && peg != 'o'
        };
        let unknown = self.unknown();
        let lone: Vec<char> = unknown.iter().copied().filter(|&s| self.count(s) == 1).collect();
        let hole = match (&lone[..], &unknown[..]) {
            (&[odd], _) if self.count(peg) >= MANY => Some(odd),
            (_, &[only]) if looks_empty(only) => Some(only),
            _ => None,
        };
        self.settle(hole, Cell::Hole);
    }

    /// Purpose: finds the wood: the last symbol, if it lies around the edge and is no likely slip.
    ///
    /// Contract: `find_wood : Guess -> ()`
    fn find_wood(&mut self) {
        let (Some(peg), &[last]) = (self.symbol_of(Cell::Peg), &self.unknown()[..]) else {
            return;
        };
        let is_likely_slip = last.is_alphanumeric() && peg == 'o' && self.count(last) < MANY
            || "0O".contains(last) && peg == 'o'
            || CONVENTIONS.iter().any(|(_, symbols)| symbols.contains(last))
            || self.count(last) == 1;
        if last == BLANK || self.is_outside(last) && !is_likely_slip {
            self.settle(Some(last), Cell::Wood);
        }
    }

    /// Purpose: refuses a lone peg among many holes, which may as well be the lone hole.
    ///
    /// Contract: `check_peg_is_not_hole : Guess -> Result<()>`
    fn check_peg_is_not_hole(&self) -> Result<(), Error> {
        let (Some(peg), Some(hole)) = (self.symbol_of(Cell::Peg), self.symbol_of(Cell::Hole))
        else {
            return Ok(());
        };
        let is_plain = peg == 'o' && hole != 'X';
        match self.first_use(peg) {
            Some(glyph) if self.count(peg) == 1 && self.count(hole) >= MANY && !is_plain => {
                Err(glyph.refuse(&format!(
                    "\"{peg}\" may be the only peg or the only hole: say --symbols '{peg}{hole}' \
                     if it is a peg, or --symbols '{hole}{peg}' if it is a hole"
                )))
            }
            _ => Ok(()),
        }
    }

    /// Purpose: refuses holes that lie just where a cross or a triangle has its wood, unless the
    /// `key` says that they are holes.
    ///
    /// Contract: `check_hole_is_not_wood : Guess, Meanings -> Result<()>`
    fn check_hole_is_not_wood(&self, key: &Meanings) -> Result<(), Error> {
        let (Some(peg), Some(hole)) = (self.symbol_of(Cell::Peg), self.symbol_of(Cell::Hole))
        else {
            return Ok(());
        };
        let (rows, is_hole) = (self.rows, |glyph: &Glyph| glyph.symbol == hole);
        let is_plain = FAINT.contains(hole)
            && !key.contains_key(&hole)
            && self.meanings.len() == 2
            && rows.len() >= 3
            && rows.iter().all(|row| row.len() == rows[0].len() && row.len() >= 3);
        let ends_in_holes = |row: &Line| is_hole(&row[0]) && is_hole(&row[row.len() - 1]);
        let is_cross = ends_in_holes(&rows[0]) && ends_in_holes(&rows[rows.len() - 1]);
        let is_triangle = rows.len() <= rows[0].len()
            && (1..).zip(rows).all(|(length, row)| row.iter().skip(length).all(is_hole));
        match self.first_use(hole) {
            Some(glyph) if is_plain && (is_cross || is_triangle) => Err(glyph.refuse(&format!(
                "\"{0}\" fills the corners, where it may be a hole or wood: draw any wood as =, or \
                 say --symbols '{peg}{0}' if every \"{0}\" is a hole",
                shown(hole)
            ))),
            _ => Ok(()),
        }
    }

    /// Purpose: records that `symbol` means `cell`, unless another visible symbol already does.
    ///
    /// Contract: `settle : Guess, char or false, Cell -> ()`
    fn settle(&mut self, symbol: Option<char>, cell: Cell) {
        if let (Some(symbol), None) = (symbol, self.symbol_of(cell)) {
            self.meanings.insert(symbol, cell);
        }
    }

    /// Purpose: gives the visible symbol that is known to mean `cell`, the small one if two do.
    ///
    /// Contract: `symbol_of : Guess, Cell -> char or false`
    fn symbol_of(&self, cell: Cell) -> Option<char> {
        let mut symbols = self.meanings.iter().filter(|&(&symbol, _)| symbol != BLANK);
        symbols.rfind(|&(_, &meaning)| meaning == cell).map(|(&symbol, _)| symbol)
    }

    /// Purpose: lists the symbols that have no meaning yet, rarest first.
    ///
    /// Contract: `unknown : Guess -> (listof char)`
    fn unknown(&self) -> Vec<char> {
        let mut symbols: Vec<char> = self.counts.keys().copied().collect();
        symbols.retain(|symbol| !self.meanings.contains_key(symbol));
        symbols.sort_by_key(|&symbol| self.count(symbol));
        symbols
    }

    /// Purpose: tells how often the drawing uses `symbol`.
    ///
    /// Contract: `count : Guess, char -> number`
    fn count(&self, symbol: char) -> usize {
        self.counts.get(&symbol).copied().unwrap_or(0)
    }

    /// Purpose: finds where the drawing first uses `symbol`.
    ///
    /// Contract: `first_use : Guess, char -> Glyph or false`
    fn first_use(&self, symbol: char) -> Option<&Glyph> {
        self.rows.iter().flatten().find(|glyph| glyph.symbol == symbol)
    }

    /// Purpose: tells whether `O` and `X` only ever start a row, as a word processor would have it.
    ///
    /// Contract: `is_capitalised : Guess -> boolean`
    fn is_capitalised(&self) -> bool {
        self.rows.iter().all(|row| !row[1..].iter().any(|glyph| glyph.is_in("OX")))
    }

    /// Purpose: tells whether `symbol` lies as wood does: in a corner, never between other cells,
    /// and not all along the widest row unless it is a border.
    ///
    /// Contract: `is_outside : Guess, char -> boolean`
    fn is_outside(&self, symbol: char) -> bool {
        let is_it = |glyph: &Glyph| glyph.symbol == symbol;
        let (top, bottom) = (&self.rows[0], &self.rows[self.rows.len() - 1]);
        let corners = [top[0], top[top.len() - 1], bottom[0], bottom[bottom.len() - 1]];
        let stretches = |row: &Line| row.split(is_it).filter(|cells| !cells.is_empty()).count();
        corners.iter().any(is_it)
            && self.counts.len() <= 4
            && self.rows.iter().all(|row| stretches(row) <= 1)
    }
}
