//! Item 1: the data definitions that the assignment asks for.

use std::ptr;

use super::explained;
use super::identify::{add_parts, example_type, listed_in, type_for};
use super::notes::Notes;
use crate::review::contract::{Family, Type};
use crate::review::source::{Data, Function, Program, is_template, repeats_name, subjects};
use crate::review::{Kind, Noun, Role, Status};

/// Purpose: checks the data definitions, and gives the board's type.
///
/// Contract: `check : Program, Function or false, Notes -> Type or false`
pub fn check(program: &Program, main: Option<&Function>, notes: &mut Notes) -> Option<Type> {
    let plain = |given: &Type| given.replacing(main.map_or(&[], |found| &found.synonyms));
    let input = main.and_then(|found| found.arguments.first()).map(plain);
    let input = input.filter(|input| program.unaliased(input).family() != Some(Family::Number));
    let output = main.and_then(|found| listed_in(program, &plain(&found.result), 0));
    let brief = notes.brief;
    let board = example_type(program, brief, input.as_ref());
    let mut checked = Vec::<&Data>::new();
    for (place, noun) in brief.data.iter().enumerate() {
        let used = [&input, &output].get(place).and_then(|used| used.as_ref());
        let found = if place == 0 { board } else { type_for(program, noun, used) };
        match found {
            Some(data) if checked.iter().any(|done| ptr::eq(*done, data)) => {}
            Some(data) => {
                check_definition(data, Status::Missing, notes);
                checked.push(data);
            }
            None => report_absence(program, noun, used, notes),
        }
    }
    let whole = checked.len();
    add_parts(program, &mut checked, [&input, &output].into_iter().flatten());
    checked[whole..].iter().for_each(|part| check_definition(part, Status::Look, notes));
    checked.iter().for_each(|data| data.site.plays(Role::Data));
    board.map(|data| Type::named(&data.site.name)).or(input)
}

/// Purpose: checks that `data` says what its values mean. Saying nothing is as grave as `silence`.
///
/// Contract: `check_definition : Data, Status, Notes -> ()`
pub fn check_definition(data: &Data, silence: Status, notes: &mut Notes) {
    let (site, name) = (&data.site, data.site.name.as_str());
    let prose: Vec<_> = site.docs.prose().collect();
    let help = format!(
        "{}, write `/// A {} is` and say what each part of a value means",
        if prose.is_empty() { "above it" } else { "in its place" },
        name.to_lowercase()
    );
    let Some(first) = prose.first() else {
        let message = format!("`{name}` has no data definition");
        return notes.add(silence, Kind::NoDataDefinition, (name, site.place), message, &help);
    };
    if !is_silent(data) {
        explained::check_slashes(site, notes);
    } else if is_template(&first.text) {
        let message = format!("the data definition of `{name}` is still template text");
        notes.gap(Kind::Template, (name, first.place), message, &help);
    } else {
        let message = format!("the data definition of `{name}` only repeats its name");
        notes.add(silence, Kind::RepeatsName, (name, first.place), message, &help);
    }
}

/// Purpose: tells whether the comments on `data` hold nothing but template text and its name.
///
/// Contract: `is_silent : Data -> boolean`
pub fn is_silent(data: &Data) -> bool {
    let site = &data.site;
    site.docs.prose().all(|said| is_template(&said.text) || repeats_name(&said.text, &site.name))
}

/// Purpose: notes that no type stands for `noun`, where the function under review has the type
/// `used` for it. That is no gap if a comment defines one, or if it may be defined elsewhere.
///
/// Contract: `report_absence : Program, Noun, Type or false, Notes -> ()`
fn report_absence(program: &Program, noun: &Noun, used: Option<&Type>, notes: &mut Notes) {
    let what = noun.name.as_str();
    let lines = program.files.iter().flat_map(|file| file.comments_on_data()).flatten();
    let mut defined = lines.flat_map(|line| subjects(&line.text));
    let is_defined = defined.any(|word| word.trim_end_matches('s') == what);
    let name = used.filter(|used| used.family().is_none()).and_then(Type::name);
    let is_doubt = name.map_or(is_defined, |name| program.may_be_elsewhere(name));
    let status = if is_doubt { Status::Look } else { program.absence(what) };
    let message = format!("no type says what a {what} is");
    let help = format!(
        "define one with `struct` or `type`, and above it write `/// A {what} is` and what it means"
    );
    notes.add(status, Kind::NoType, (what, program.top()), message, &help);
}
