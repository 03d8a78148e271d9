//! From a team's examples, in whatever symbols and layout it chose, to the assignment's drawings.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::sketch::{Sketch, differences};
use super::values::Datum;
use crate::review::Brief;

/// The most bytes in a text that is read as a drawing.
const MAX_TEXT: usize = 4000;

/// The most symbols of a team's that are tried as its padding.
const MAX_SYMBOLS: usize = 12;

/// Rows are a board as the team wrote it: a list of rows, each a list of symbols.
pub type Rows = Vec<Vec<String>>;

/// Votes say how often each of a team's symbols stands where a drawing has each of its own.
type Votes<'a> = BTreeMap<(&'a str, char), usize>;

/// A key is what a team's symbols mean, and how it lays out a row.
pub struct Key<'a> {
    /// The assignment's symbol for each of the team's.
    pub meanings: BTreeMap<&'a str, char>,
    /// The team's symbol for padding. It may have another meaning too, where no padding is drawn.
    padding: Option<&'a str>,
    /// Whether padding is left out, or stands elsewhere than in the drawings.
    is_packed: bool,
}

/// Purpose: reads `datum` as rows of symbols, if it is a list of cells or a drawing, and could be
/// one of the `drawings`.
///
/// Contract: `rows_of : Datum, (listof Sketch) -> Rows or false`
pub fn rows_of(datum: &Datum, drawings: &[Sketch]) -> Option<Rows> {
    let rows: Rows = match datum {
        Datum::Text(text) if text.len() <= MAX_TEXT => {
            let rows = text.split(['\n', '/', '|', ';']).map(symbols);
            let rows: Rows = rows.filter(|row| !row.is_empty()).collect();
            let by_word: Rows = text.split_whitespace().map(symbols).collect();
            let is_by_word = drawings.iter().any(|drawing| drawing.len() == by_word.len());
            if rows.len() == 1 && is_by_word { by_word } else { rows }
        }
        Datum::List(parts) if matches!(parts.first(), Some(Datum::Atom(_))) => vec![row_of(datum)?],
        Datum::List(parts) => parts.iter().map(row_of).collect::<Option<_>>()?,
        _ => return None,
    };
    if let [all] = &rows[..] {
        return drawings.iter().find_map(|drawing| cut_like(all, drawing));
    }
    let cells: usize = rows.iter().map(Vec::len).sum();
    let is_near = |drawing: &Sketch| {
        rows.len() >= drawing.len().min(3) && cells <= 8 * drawing.iter().flatten().count()
    };
    drawings.iter().any(is_near).then_some(rows)
}

/// Purpose: cuts `all` into rows as long as those of `drawing`, with its padding or without.
///
/// Contract: `cut_like : (listof string), Sketch -> Rows or false`
fn cut_like(all: &[String], drawing: &Sketch) -> Option<Rows> {
    let padded: Vec<usize> = drawing.iter().map(Vec::len).collect();
    let packed: Vec<usize> = drawing.iter().map(|row| row.iter().flatten().count()).collect();
    let lengths = [padded, packed].into_iter().find(|it| it.iter().sum::<usize>() == all.len())?;
    let mut rest = all.iter().cloned();
    Some(lengths.into_iter().map(|length| rest.by_ref().take(length).collect()).collect())
}

/// Purpose: reads `datum` as one row of symbols.
///
/// Contract: `row_of : Datum -> (listof string) or false`
fn row_of(datum: &Datum) -> Option<Vec<String>> {
    let symbol = |cell: &Datum| match cell {
        Datum::Atom(symbol) | Datum::Text(symbol) => Some(symbol.clone()),
        _ => None,
    };
    match datum {
        Datum::Text(line) if line.len() <= MAX_TEXT => Some(symbols(line)),
        Datum::List(cells) => cells.iter().map(symbol).collect(),
        _ => None,
    }
}

/// Purpose: lists the cells in one `line` of a drawing.
///
/// Contract: `symbols : string -> (listof string)`
fn symbols(line: &str) -> Vec<String> {
    line.chars().filter(|&c| !c.is_whitespace() && c != ',').map(String::from).collect()
}

impl<'a> Key<'a> {
    /// Purpose: finds the key by which a team's `boards` are most like the `drawings` of `brief`.
    /// A symbol that has a name from the legend means what that name does.
    ///
    /// Contract: `of : Brief, (listof Rows), (listof Sketch) -> Key or false`
    pub fn of(brief: &Brief, boards: &[&'a Rows], drawings: &[Sketch]) -> Option<Key<'a>> {
        let mut counts = BTreeMap::new();
        for symbol in boards.iter().copied().flatten().flatten() {
            *counts.entry(symbol.as_str()).or_insert(0) += 1;
        }
        let (mut named, mut paddings) = (BTreeMap::new(), Vec::new());
        for cell in &brief.legend {
            let is_it = |own: &&&str| cell.names.iter().any(|name| name.eq_ignore_ascii_case(own));
            match counts.keys().find(is_it) {
                Some(&own) if cell.padding => paddings.push(Some(own)),
                Some(&own) => drop(named.insert(own, cell.symbol)),
                None => {}
            }
        }
        let is_named = !paddings.is_empty();
        if !is_named {
            let mut commonest = Vec::from_iter(counts.keys().copied());
            commonest.sort_by_key(|own| Reverse(counts[own]));
            paddings.push(None);
            paddings.extend(commonest.into_iter().take(MAX_SYMBOLS).map(Some));
        }
        let layouts = [false, true].map(|is_packed| paddings.iter().map(move |&p| (p, is_packed)));
        let keys = layouts.into_iter().flatten().map(|(padding, is_packed)| {
            let mut key = Key { meanings: named.clone(), padding, is_packed };
            key.learn(boards, drawings, is_named);
            key
        });
        keys.min_by_key(|key| boards.iter().map(|rows| key.distance(rows, drawings)).sum::<usize>())
    }

    /// Purpose: gives a meaning to each symbol that has none, from the drawing that each of
    /// `boards` is most like. If the padding `is_named`, it gets no second meaning.
    ///
    /// Contract: `learn : Key, (listof Rows), (listof Sketch), boolean -> ()`
    fn learn(&mut self, boards: &[&'a Rows], drawings: &[Sketch], is_named: bool) {
        let mut all = Votes::new();
        for rows in boards {
            let agreed = |votes: &Votes| {
                let meanings = elect(votes, self.meanings.clone());
                meanings.into_iter().filter_map(|pair| votes.get(&pair)).sum::<usize>()
            };
            let best = drawings.iter().map(|drawing| self.votes(rows, drawing)).max_by_key(agreed);
            for (pair, count) in best.into_iter().flatten() {
                *all.entry(pair).or_insert(0) += count;
            }
        }
        all.retain(|&(own, _), _| !is_named || Some(own) != self.padding);
        self.meanings = elect(&all, self.meanings.clone());
    }

    /// Purpose: counts which symbols of `rows` stand on which cells of `drawing`.
    ///
    /// Contract: `votes : Key, Rows, Sketch -> Votes`
    fn votes(&self, rows: &'a Rows, drawing: &Sketch) -> Votes<'a> {
        let mut votes = Votes::new();
        for (row, drawn) in self.laid_out(rows, drawing).into_iter().zip(drawing) {
            for pair in row.into_iter().zip(drawn).filter_map(|(own, &cell)| own.zip(cell)) {
                *votes.entry(pair).or_insert(0) += 1;
            }
        }
        votes
    }

    /// Purpose: puts each symbol of `rows` in its column of `drawing`.
    ///
    /// Contract: `laid_out : Key, Rows, Sketch -> (listof (listof (string or false)))`
    fn laid_out(&self, rows: &'a Rows, drawing: &Sketch) -> Vec<Vec<Option<&'a str>>> {
        let is_kept = |own: &&str| !self.is_packed || Some(*own) != self.padding;
        let line = |(index, row): (usize, &'a Vec<String>)| {
            let mut kept = row.iter().map(String::as_str).filter(is_kept);
            let drawn = drawing.get(index).filter(|_| self.is_packed).into_iter().flatten();
            let placed: Vec<_> = drawn.map(|cell| cell.and_then(|_| kept.next())).collect();
            placed.into_iter().chain(kept.map(Some)).collect()
        };
        rows.iter().enumerate().map(line).collect()
    }

    /// Purpose: puts `rows` into the symbols and the columns of `drawing`. One that has no meaning
    /// becomes [`Key::MYSTERY`].
    ///
    /// Contract: `sketch : Key, Rows, Sketch -> Sketch`
    pub fn sketch(&self, rows: &'a Rows, drawing: &Sketch) -> Sketch {
        let cell = |row: usize, column: usize, own: &str| {
            let drawn = drawing.get(row).and_then(|cells| *cells.get(column)?);
            match self.meanings.get(own) {
                meaning if Some(own) == self.padding => drawn.and(meaning.copied()),
                meaning => Some(*meaning.unwrap_or(&Key::MYSTERY)),
            }
        };
        let line = |(row, symbols): (usize, Vec<Option<&str>>)| {
            symbols.into_iter().enumerate().map(|(column, own)| cell(row, column, own?)).collect()
        };
        self.laid_out(rows, drawing).into_iter().enumerate().map(line).collect()
    }

    /// What stands in a sketch for a symbol that has no meaning. No legend can have it.
    pub const MYSTERY: char = '/';

    /// Purpose: counts the cells in which `rows` differ from the nearest of the `drawings`.
    ///
    /// Contract: `distance : Key, Rows, (listof Sketch) -> number`
    fn distance(&self, rows: &'a Rows, drawings: &[Sketch]) -> usize {
        let from = |drawing| differences(&self.sketch(rows, drawing), drawing).len();
        drawings.iter().map(from).min().unwrap_or(0)
    }

    /// Purpose: tells whether the team has a symbol for `cell`.
    ///
    /// Contract: `knows : Key, char -> boolean`
    pub fn knows(&self, cell: char) -> bool {
        self.meanings.values().any(|&meaning| meaning == cell)
    }
}

/// Purpose: adds to `meanings` the pairs with the most `votes`, using no symbol twice.
///
/// Contract: `elect : Votes, (mapof string char) -> (mapof string char)`
fn elect<'a>(votes: &Votes<'a>, mut meanings: BTreeMap<&'a str, char>) -> BTreeMap<&'a str, char> {
    let mut pairs = Vec::from_iter(votes);
    pairs.sort_by_key(|&(_, &count)| Reverse(count));
    for (&(own, cell), _) in pairs {
        if meanings.values().all(|&taken| taken != cell) {
            meanings.entry(own).or_insert(cell);
        }
    }
    meanings
}
