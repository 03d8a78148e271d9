//! Reading a team's examples as sketches, wherever a program can be sure of what they show.

use super::grids::{Key, Rows, rows_of};
use super::sketch::{Sketch, differences, has_shape_of, places_of, symbols_in, turnings};
use super::values::Datum;
use crate::review::Brief;
use crate::review::source::{is_among, words};

/// A translation is one value of a team's, laid out like each of the drawings in turn. It is `None`
/// where only a person can compare the two.
pub type Translation = Vec<Option<Sketch>>;

/// Purpose: translates each of `data`, for comparing with the `drawings` of `brief`.
///
/// Contract: `all : Brief, (listof Datum), (listof Sketch) -> (listof Translation)`
pub fn all(brief: &Brief, data: &[&Datum], drawings: &[Sketch]) -> Vec<Translation> {
    let read = as_cells(brief, data, drawings).or_else(|| as_places(data, drawings));
    read.unwrap_or_else(|| vec![vec![None; drawings.len()]; data.len()])
}

/// Purpose: tells whether a data `definition` gives two symbols other meanings than they must have
/// if `data` are to be the `drawings` of `brief`.
///
/// Contract: `contradicts : string, Brief, (listof Datum), (listof Sketch) -> boolean`
pub fn contradicts(definition: &str, brief: &Brief, data: &[&Datum], drawings: &[Sketch]) -> bool {
    let written: Vec<Rows> = data.iter().filter_map(|datum| rows_of(datum, drawings)).collect();
    let Some(key) = Key::of(brief, &Vec::from_iter(&written), drawings) else { return false };
    let clauses = definition.replace(" and ", ",");
    let clauses: Vec<Vec<String>> = clauses.split([',', ';', ':', '.']).map(words).collect();
    let is_denied = |clause: &Vec<String>, own: &str, meaning: char| {
        let has = |text: &str| matches!(&words(text)[..], [word] if clause.contains(word));
        let cells = brief.legend.iter().filter(|cell| cell.names.iter().any(|name| has(name)));
        let is_plain = key.meanings.keys().filter(|symbol| has(symbol)).count() == 1
            && !clause.iter().any(|word| is_among(word, "no not without"));
        is_plain
            && has(own)
            && matches!(Vec::from_iter(cells)[..], [only] if only.symbol != meaning)
    };
    let meanings = key.meanings.iter();
    meanings.filter(|&(own, &cell)| clauses.iter().any(|it| is_denied(it, own, cell))).count() > 1
}

/// Purpose: translates `data` as rows of cells, unless the team seems to store its boards in a way
/// of its own: in another shape, turned or mirrored, or with some kinds of cell kept apart.
///
/// Contract: `as_cells : Brief, (listof Datum), (listof Sketch) -> (listof Translation) or false`
fn as_cells(brief: &Brief, data: &[&Datum], drawings: &[Sketch]) -> Option<Vec<Translation>> {
    let written: Vec<Option<Rows>> = data.iter().map(|datum| rows_of(datum, drawings)).collect();
    let key = Key::of(brief, &Vec::from_iter(written.iter().flatten()), drawings)?;
    let is_clear = |sketch: &Sketch| places_of(sketch, Key::MYSTERY).is_empty();
    let translate = |rows| -> Translation {
        let like = |drawing| Some(key.sketch(Option::as_ref(rows)?, drawing)).filter(is_clear);
        drawings.iter().map(like).collect()
    };
    let all: Vec<Translation> = written.iter().map(translate).collect();
    let count = |is_like: &dyn Fn(&Sketch, &Sketch) -> bool| {
        let fits = |(own, drawing): (&Option<Sketch>, _)| own.iter().any(|s| is_like(s, drawing));
        all.iter().filter(|own| own.iter().zip(drawings).any(fits)).count()
    };
    let right = count(&|own, drawing| differences(own, drawing).is_empty());
    let is_turned = (0..3).any(|way| {
        count(&|own, drawing| differences(&turnings(own)[way], drawing).is_empty()) > right.max(1)
    });
    let symbols = symbols_in(drawings);
    let has_all_kinds = symbols.len() <= 2 || symbols.iter().all(|&symbol| key.knows(symbol));
    (count(&has_shape_of) > 0 && !is_turned && has_all_kinds).then_some(all)
}

/// Purpose: translates those of `data` that list just where a drawing has one of its two symbols,
/// if most of the `drawings` are listed so. Rows and columns may count from 0 or from 1.
///
/// Contract: `as_places : (listof Datum), (listof Sketch) -> (listof Translation) or false`
fn as_places(data: &[&Datum], drawings: &[Sketch]) -> Option<Vec<Translation>> {
    let symbols = Some(symbols_in(drawings)).filter(|symbols| symbols.len() == 2)?;
    let ways = symbols.iter().flat_map(|&symbol| [(symbol, 0), (symbol, 1)]);
    let translations = ways.map(|(symbol, shift)| -> Vec<Translation> {
        let translate = |datum: &&Datum| {
            let listed = places_in(datum, shift);
            let is_it = |drawing: &&Sketch| listed == Some(places_of(drawing, symbol));
            drawings.iter().map(|drawing| Some(drawing).filter(is_it).cloned()).collect()
        };
        data.iter().map(translate).collect()
    });
    let found = |all: &Vec<Translation>| {
        (0..drawings.len()).filter(|&at| all.iter().any(|own| own[at].is_some())).count()
    };
    translations.max_by_key(found).filter(|best| 2 * found(best) > drawings.len().max(2))
}

/// Purpose: reads `datum` as a list of places, in reading order, with `shift` added to each number.
///
/// Contract: `places_in : Datum, number -> (listof (number, number)) or false`
fn places_in(datum: &Datum, shift: usize) -> Option<Vec<(usize, usize)>> {
    let Datum::List(parts) = datum else { return None };
    let place = |part: &Datum| match *part {
        Datum::Pair(row, column) => Some((usize::from(row) + shift, usize::from(column) + shift)),
        _ => None,
    };
    let mut places: Vec<_> = parts.iter().map(place).collect::<Option<_>>()?;
    places.sort_unstable();
    Some(places)
}
