//! Item 2: that the assignment's example boards are there. Only a run can say that they are right.

use std::ptr;

use super::identify::is_named_for;
use super::notes::Notes;
use crate::review::contract::Type;
use crate::review::source::{Program, Value};
use crate::review::{Drawn, Example, Kind, Role, Status};

/// Purpose: checks that the examples, whose type is `board`, are written, and lists them.
///
/// Contract: `check : Program, Type or false, Notes -> (listof Example)`
pub fn check(program: &Program, board: Option<&Type>, notes: &mut Notes) -> Vec<Example> {
    let brief = notes.brief;
    let named: Vec<_> = brief.examples.iter().map(|it| find(program, board, it)).collect();
    let is_spare = |value: &&Value| {
        holds(value, board)
            && !value.is_stub()
            && !named.iter().flatten().any(|it| ptr::eq(*it, *value))
    };
    let spare = program.values.iter().find(is_spare);
    let mut examples = Vec::new();
    for (example, found) in brief.examples.iter().zip(&named) {
        let (name, drawing) = (example.name.as_str(), example.drawing.as_str());
        let status = report(program, example, *found, spare, board, notes);
        let definition = found.map(|found| found.site.definition(Role::Example));
        examples.push(Example { name, drawing, definition, status, differences: Vec::new() });
    }
    if let Some(first) = named.iter().flatten().find(|value| !value.is_stub()) {
        let message = "the examples have not been run, so compare them with the handout by eye";
        let help = "`pegs review --run` compares them for you, once `drawing_of` is written";
        let spot = (&*first.site.title(), first.site.place);
        notes.look(Kind::ExampleUnread, spot, message.to_string(), help);
    }
    examples
}

/// Purpose: finds the value that has the name of `example`, or else a `board` that is named for it.
///
/// Contract: `find : Program, Type or false, Drawn -> Value or false`
fn find<'a>(program: &'a Program, board: Option<&Type>, example: &Drawn) -> Option<&'a Value<'a>> {
    let is_exact = |value: &Value| value.site.name.eq_ignore_ascii_case(&example.name);
    let may_be_board = |value: &Value| holds(value, board) || value.of_type == Type::Unknown;
    let named = program.values.iter().filter(|value| is_named_for(&value.site, example));
    let fitting = named.filter(|value| is_exact(value) || may_be_board(value));
    fitting.min_by_key(|value| (value.site.in_tests, !holds(value, board), !is_exact(value)))
}

/// Purpose: tells whether the type of `value` is `board`, or is made with it.
///
/// Contract: `holds : Value, Type or false -> boolean`
fn holds(value: &Value, board: Option<&Type>) -> bool {
    board.is_some_and(|board| value.of_type.all().contains(&board))
}

/// Purpose: notes what `example` lacks, given the value that was `found` for it and a `spare` one
/// of the type `board`, and tells how it stands before it is run.
///
/// Contract: `report : Program, Drawn, Value or false, Value or false, Type or false, Notes
/// -> Status`
fn report(
    program: &Program,
    example: &Drawn,
    found: Option<&Value>,
    spare: Option<&Value>,
    board: Option<&Type>,
    notes: &mut Notes,
) -> Status {
    let (Drawn { name, drawing }, noun) = (example, &notes.brief.data[0]);
    let (of_type, noun) = (board.map_or(noun.type_name(), Type::to_string), &noun.name);
    let help = format!("write `fn {name}() -> {of_type}`, which gives the {noun} {drawing}");
    let (status, site, message) = match (found, spare) {
        (Some(found), _) if !found.is_stub() => return Status::Look,
        (Some(Value { site, .. }), _) => {
            (Status::Missing, Some(site), format!("`{}` is not written yet", site.title()))
        }
        (None, Some(Value { site, .. })) => (
            Status::Look,
            Some(site),
            format!("no example is called `{name}`, so it cannot be run"),
        ),
        (None, None) => {
            (program.absence(name), None, format!("the example {noun} `{name}` is not here"))
        }
    };
    let subject = found.map_or(name.clone(), |found| found.site.title());
    let place = site.map_or(program.top(), |site| site.place);
    notes.add(status, Kind::NoExample, (&subject, place), message, &help);
    status
}
