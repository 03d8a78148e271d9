//! What the symbols of a peg drawing mean, when nobody has said.

use std::collections::BTreeMap;

use super::lines::{BLANK, Glyph, Line};
use super::outcome::Error;
use super::symbols::{Meanings, stray};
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
    guess.settle(guess.likely_peg(), Cell::Peg);
    if let Some(peg) = guess.symbol_of(Cell::Peg) {
        guess.settle(guess.likely_hole(peg), Cell::Hole);
        guess.settle(guess.likely_wood(peg), Cell::Wood);
    }
    let unknown = rows.iter().flatten().filter(|it| !guess.meanings.contains_key(&it.symbol));
    if let Some(rarest) = unknown.min_by_key(|glyph| guess.count(glyph.symbol)) {
        return Err(stray(rarest, &guess.meanings));
    }
    guess.doubt(key).map_or(Ok(guess.meanings), Err)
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
            let usual = self.unknown().into_iter().filter(|&symbol| symbols.contains(symbol));
            self.settle(usual.max_by_key(|&it| ("ox=".contains(it), self.count(it))), cell);
        }
        if self.unknown().contains(&'#') && self.counts.len() > 2 {
            self.settle(Some('#'), Cell::Wood);
        }
    }

    /// Purpose: finds the peg: the one solid symbol that is neither alone nor around the edge.
    ///
    /// Contract: `likely_peg : Guess -> char or false`
    fn likely_peg(&self) -> Option<char> {
        let mut solid = self.unknown();
        solid.retain(|&symbol| !FAINT.contains(symbol) && symbol != BLANK);
        if solid.len() > 1 {
            solid.retain(|&symbol| self.count(symbol) > 1);
        }
        if solid.len() > 1 {
            solid.retain(|&symbol| !self.is_outside(symbol));
        }
        let [peg] = solid[..] else { return None };
        let has_lone = self.counts.iter().any(|(&symbol, &count)| symbol != peg && count == 1);
        let is_usual = peg == 'O' && (has_lone || self.count('X') == 0)
            || peg == 'X' && self.count('O') + self.count('x') == 0;
        (is_usual || has_lone && self.count(peg) >= MANY).then_some(peg)
    }

    /// Purpose: finds the hole: a lone symbol among many of `peg`, or else the one that looks empty.
    ///
    /// Contract: `likely_hole : Guess, char -> char or false`
    fn likely_hole(&self, peg: char) -> Option<char> {
        let unknown = self.unknown();
        let lone: Vec<char> = unknown.iter().copied().filter(|&it| self.count(it) == 1).collect();
        match (&lone[..], &unknown[..]) {
            (&[odd], _) if self.count(peg) >= MANY => Some(odd),
            (_, &[faint]) if FAINT.contains(faint) => Some(faint),
            (_, ['X']) if "oO".contains(peg) => Some('X'),
            (_, ['O']) if peg != 'o' => Some('O'),
            _ => None,
        }
    }

    /// Purpose: finds the wood: the last symbol, if it lies around the edge and is no likely slip
    /// for `peg`.
    ///
    /// Contract: `likely_wood : Guess, char -> char or false`
    fn likely_wood(&self, peg: char) -> Option<char> {
        let [last] = self.unknown()[..] else { return None };
        let is_likely_slip = last.is_alphanumeric() && peg == 'o' && self.count(last) < MANY
            || "0O".contains(last) && peg == 'o'
            || CONVENTIONS.iter().any(|(_, symbols)| symbols.contains(last))
            || self.count(last) == 1;
        (last == BLANK || self.is_outside(last) && !is_likely_slip).then_some(last)
    }

    /// Purpose: gives the refusal for what `key` leaves open: a lone peg that may as well be the
    /// lone hole, or holes that lie just where a cross or a triangle has its wood.
    ///
    /// Contract: `doubt : Guess, Meanings -> Error or false`
    fn doubt(&self, key: &Meanings) -> Option<Error> {
        let (peg, hole) = (self.symbol_of(Cell::Peg)?, self.symbol_of(Cell::Hole)?);
        let (rows, is_hole) = (self.rows, |glyph: &Glyph| glyph.symbol == hole);
        let is_lone = self.count(peg) == 1 && self.count(hole) >= MANY;
        if key.is_empty() && is_lone && (peg != 'o' || hole == 'X') {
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
    fn unknown(&self) -> Vec<char> {
        self.counts.keys().copied().filter(|symbol| !self.meanings.contains_key(symbol)).collect()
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
