//! Item 2: the assignment's example boards, in the team's representation.

use super::grids::rows_of;
use super::notes::Notes;
use super::sketch::{Sketch, cell_at, differences, drawings_of};
use super::translate::{self, Translation};
use super::values::{Datum, Evaluator};
use crate::review::contract::{Family, Judge, Type, Verdict};
use crate::review::source::{Program, Site, Value, words};
use crate::review::{Brief, Drawn, Example, Kind, Role, Status};

/// The most definitions that are considered as examples.
const MAX_CANDIDATES: usize = 100;

/// A candidate is a definition that may be one of the examples, with its value.
struct Candidate<'a> {
    site: &'a Site<'a>,
    datum: Datum,
}

/// Purpose: checks the examples, whose type is `board`, and gives them with their definitions.
///
/// Contract: `check : Program, Type or false, Notes -> ((listof Example), (listof Site))`
pub fn check<'a>(
    program: &'a Program,
    board: Option<&Type>,
    notes: &mut Notes,
) -> (Vec<Example>, Vec<&'a Site<'a>>) {
    let (brief, drawings) = (notes.brief, drawings_of(notes.brief));
    let mut candidates = candidates(program, brief, board, &drawings);
    if candidates.len() < drawings.len() {
        candidates.extend(within_tests(program, brief, &candidates, &drawings));
    }
    let data: Vec<&Datum> = candidates.iter().map(|found| &found.datum).collect();
    let translations = translate::all(brief, &data, &drawings);
    let chosen = pair_off(brief, &candidates, &translations, &drawings);
    let is_copied = brief.examples != Brief::standard().examples && are_the_books(&data);
    let mut examples = Vec::new();
    for (index, example) in brief.examples.iter().enumerate() {
        let (name, drawing) = (example.name.as_str(), example.drawing.as_str());
        let found = chosen[index].map(|which| &candidates[which]);
        let sketch = chosen[index].and_then(|which| translations[which][index].as_ref());
        let differences = sketch.map_or(Vec::new(), |own| differences(own, &drawings[index]));
        let before = notes.findings.len();
        if let Some(found) = found.filter(|_| is_copied && sketch.is_none()) {
            let own = found.site.title();
            let message = format!("`{own}` is a board of the book's worked example");
            let help = format!("your assignment has other boards. Its `{name}` is {drawing}");
            notes.gap(Kind::ExampleDiffers, (&own, found.site.place), message, &help);
        } else if let Some(found) = found {
            report(found, example, sketch.zip(drawings.get(index)), notes);
        } else {
            let noun = &brief.data[0].name;
            let of_type = board.map_or(brief.data[0].type_name(), Type::to_string);
            let help =
                format!("write `fn {name}() -> {of_type}`, which gives the {noun} {drawing}");
            let message = format!("the example {noun} `{name}` is not here");
            notes.gap(Kind::NoExample, (name, program.top()), message, &help);
        }
        let status = notes.findings.get(before).map_or(Status::Ok, |finding| finding.status);
        let definition = found.map(|found| found.site.definition(Role::Example));
        examples.push(Example { name, drawing, definition, status, differences });
    }
    if let Some(site) = board.and_then(|board| Some(&program.data_of(board)?.site))
        && translate::contradicts(&site.docs.opening(), brief, &data, &drawings)
    {
        let name = site.name.as_str();
        let message = format!("the examples seem to swap symbols that `{name}` gives a meaning");
        let help = "draw one example from the data definition alone. Is it the assignment's?";
        notes.look(Kind::ExampleDiffers, (name, site.place), message, help);
    }
    (examples, chosen.into_iter().flatten().map(|which| candidates[which].site).collect())
}

/// Purpose: tells whether `data` has every example of the assignment that the book solves.
///
/// Contract: `are_the_books : (listof Datum) -> boolean`
fn are_the_books(data: &[&Datum]) -> bool {
    let drawings = drawings_of(Brief::standard());
    let translations = translate::all(Brief::standard(), data, &drawings);
    drawings.iter().enumerate().all(|(index, drawing)| {
        let mut own = translations.iter().filter_map(|translation| translation[index].as_ref());
        own.any(|own| differences(own, drawing).is_empty())
    })
}

/// Purpose: lists the definitions that have the type `board` or the name of an example.
///
/// Contract: `candidates : Program, Brief, Type or false, (listof Sketch) -> (listof Candidate)`
fn candidates<'a>(
    program: &'a Program,
    brief: &Brief,
    board: Option<&Type>,
    drawings: &[Sketch],
) -> Vec<Candidate<'a>> {
    let is_board = |given: &Type| {
        board.is_some_and(|board| Judge::new(program, None).one(given, board) == Verdict::Agree)
    };
    let is_written =
        |value: &Value| value.of_type.all().into_iter().any(|part| Some(part) == board);
    let is_collection = |value: &Value| {
        let holds_boards = is_written(value) || value.of_type.parts().iter().any(is_board);
        value.of_type.family() == Some(Family::List) && !is_board(&value.of_type) && holds_boards
    };
    let is_named = |value: &Value| brief.examples.iter().any(|it| is_named_for(&value.site, it));
    let values = program.values.iter();
    let values =
        values.filter(|v| is_board(&v.of_type) || is_named(v) || is_written(v) || is_collection(v));
    let mut found = Vec::new();
    for value in values.take(MAX_CANDIDATES) {
        let (name, candidate) = (&value.site.name, |datum| Candidate { site: &value.site, datum });
        let datum = Evaluator::run(program, value.made_by);
        // `Board::new()` is no example, nor is `START_ROW`, nor a table with a board's structure.
        let is_maker = ["new", "default", "empty"].contains(&name.as_str());
        let is_exact = brief.examples.iter().any(|it| name.eq_ignore_ascii_case(&it.name));
        let is_meant = is_written(value) && !is_maker
            || is_exact
            || is_board(&value.of_type) && is_named(value);
        match datum {
            Datum::List(boards) if is_collection(value) => {
                found.extend(boards.into_iter().take(2 * drawings.len()).map(candidate));
            }
            _ if is_collection(value) => {
                found.extend(drawings.iter().map(|_| candidate(datum.clone())));
            }
            _ if is_meant || rows_of(&datum, drawings).is_some() => found.push(candidate(datum)),
            _ => {}
        }
    }
    found
}

/// Purpose: lists the variables of tests that are named for an example which none of the `known`
/// candidates is named for. If none is known, any that holds rows of cells is accepted too.
///
/// Contract: `within_tests : Program, Brief, (listof Candidate), (listof Sketch)
/// -> (listof Candidate)`
fn within_tests<'a>(
    program: &'a Program,
    brief: &Brief,
    known: &[Candidate],
    drawings: &[Sketch],
) -> Vec<Candidate<'a>> {
    let is_wanted = |example: &&Drawn| !known.iter().any(|found| is_named_for(found.site, example));
    let candidate = |value: &'a Value| {
        let (site, datum) = (&value.site, Evaluator::run(program, value.made_by));
        let is_named = brief.examples.iter().filter(is_wanted).any(|it| is_named_for(site, it));
        let is_board = known.is_empty() && rows_of(&datum, drawings).is_some();
        (is_named || is_board).then_some(Candidate { site, datum })
    };
    program.test_variables.iter().filter_map(candidate).take(MAX_CANDIDATES).collect()
}

/// Purpose: finds for each of the `drawings` where among `candidates` the one is that was most
/// likely meant for it.
///
/// Contract: `pair_off : Brief, (listof Candidate), (listof Translation), (listof Sketch)
/// -> (listof (number or false))`
fn pair_off(
    brief: &Brief,
    candidates: &[Candidate],
    translations: &[Translation],
    drawings: &[Sketch],
) -> Vec<Option<usize>> {
    let mut pairs = Vec::new();
    for (which, (found, translation)) in candidates.iter().zip(translations).enumerate() {
        for (board, (own, drawing)) in translation.iter().zip(drawings).enumerate() {
            let distance = own.as_ref().map(|own| differences(own, drawing).len());
            let is_unnamed = !is_named_for(found.site, &brief.examples[board]);
            let rank = (distance != Some(0), is_unnamed, distance, found.site.in_tests);
            pairs.push((rank, which, board));
        }
    }
    // The right board comes first, then the right name, then a board that cannot be read.
    pairs.sort_unstable();
    let mut chosen = vec![None; drawings.len()];
    for (_, which, board) in pairs {
        if !chosen.contains(&Some(which)) {
            chosen[board].get_or_insert(which);
        }
    }
    chosen
}

/// Purpose: tells whether the name at `site` has every word of the name of `example`.
///
/// Contract: `is_named_for : Site, Drawn -> boolean`
pub fn is_named_for(site: &Site, example: &Drawn) -> bool {
    let own = words(&site.name);
    words(&example.name).iter().all(|word| own.contains(word))
}

/// Purpose: notes how `found` stands against `example`, given the `sketches` of both if there are
/// any to compare.
///
/// Contract: `report : Candidate, Drawn, (Sketch, Sketch) or false, Notes -> ()`
fn report(
    found: &Candidate,
    example: &Drawn,
    sketches: Option<(&Sketch, &Sketch)>,
    notes: &mut Notes,
) {
    let (brief, own, Drawn { name, drawing }) = (notes.brief, found.site.title(), example);
    let spot = (own.as_str(), found.site.place);
    let used = brief.legend.iter().filter(|cell| drawing.contains(cell.symbol));
    let legend: Vec<_> = used.map(|cell| format!("{} is {}", cell.symbol, cell.means)).collect();
    let help = format!("the assignment's `{name}` is {drawing}, where {}", legend.join(", "));
    let Some((sketch, expected)) = sketches else {
        if found.datum == Datum::Unwritten {
            return notes.gap(Kind::NoExample, spot, format!("`{own}` is not written yet"), &help);
        }
        let message = format!("compare `{own}` with the assignment by eye");
        return notes.look(Kind::ExampleUnread, spot, message, &help);
    };
    let is_other = |it: &Drawn| it != example && found.site.name.eq_ignore_ascii_case(&it.name);
    if let Some(&(row, column)) = differences(sketch, expected).first() {
        let [has, wanted] = [sketch, expected].map(|board| {
            let is_within = board.get(row - 1).is_some_and(|cells| column <= cells.len());
            let symbol = cell_at(board, (row, column));
            let mut legend = brief.legend.iter().filter(|_| is_within);
            let cell = legend.find(|cell| symbol.map_or(cell.padding, |it| it == cell.symbol));
            cell.map_or("no cell", |cell| &cell.means)
        });
        let message = format!(
            "`{own}` has {has} at row {row}, column {column}, where the assignment has {wanted}"
        );
        notes.gap(Kind::ExampleDiffers, spot, message, &help);
    } else if brief.examples.iter().any(is_other) {
        let noun = &brief.data[0].name;
        let message = format!("`{own}` is the {noun} that the assignment calls `{name}`");
        notes.look(Kind::ExampleDiffers, spot, message, "check that no two names are swapped");
    }
}
