//! Item 1: the data definitions that the assignment asks for, whatever the team calls them.

use std::ptr;

use super::examples::{examples_in, is_named_for};
use super::{Notes, explained};
use crate::review::Status::{self, Look, Missing};
use crate::review::contract::{Type, TypeFamily};
use crate::review::source::{Form, Program, Site, is_template, repeats_name, subjects, words};
use crate::review::{Brief, Kind, Role};

/// The most types that count as parts of the assignment's data.
const MAX_PARTS: usize = 100;

/// Purpose: checks the data definitions, and gives the board's type.
///
/// Contract: `check : Program, Site or false, Notes -> Type or false`
pub fn check(program: &Program, main: Option<&Site>, notes: &mut Notes) -> Option<Type> {
    let input = main.and_then(|found| found.parts.first()).cloned();
    let input = input.filter(|input| program.unaliased(input).family() != Some(TypeFamily::Number));
    let step = main.and_then(|found| listed_in(program, &found.gives, 0));
    let mut used = [board_type(program, notes.brief, input.as_ref()), step, input];
    let mut checked = Vec::<&Site>::new();
    for (place, noun) in notes.brief.data.iter().enumerate() {
        let used = used[..2].get(place).and_then(Option::as_ref);
        match type_for(program, &noun.name, used) {
            Some(data) if checked.iter().any(|done| ptr::eq(*done, data)) => {}
            Some(data) => check_definition(checked.push_mut(data), Missing, notes),
            None => report_absence(program, &noun.name, used, notes),
        }
    }
    let mut waiting = Vec::from_iter(checked.iter().flat_map(|data| &data.parts));
    waiting.extend(used.iter().flatten());
    while let Some(next) = waiting.pop().filter(|_| checked.len() < MAX_PARTS) {
        for part in next.all().into_iter().filter_map(|part| program.data_of(part)) {
            if !checked.iter().any(|known| known.name == part.name) {
                check_definition(checked.push_mut(part), Look, notes);
                waiting.extend(&part.parts);
            }
        }
    }
    checked.iter().for_each(|data| data.plays(Role::Data));
    let board = type_for(program, &notes.brief.data[0].name, used[0].as_ref());
    board.map(|data| Type::named(&data.name)).or(used[0].take())
}

/// Purpose: finds the type that the team uses for the examples of `brief`. That is one of its own
/// with the assignment's name, or that of the examples, or else the `input` of its search.
///
/// Contract: `board_type : Program, Brief, Type or false -> Type or false`
fn board_type(program: &Program, brief: &Brief, input: Option<&Type>) -> Option<Type> {
    let noun = &brief.data[0].name;
    let by_name = called(program, noun).filter(|data| data.name.eq_ignore_ascii_case(noun));
    let by_example = brief.examples.iter().take(2).find_map(|example| {
        let found = examples_in(program).find(|site| is_named_for(site, &example.name))?;
        program.data_of(found.gives.unwrapped().unwrap_or(&found.gives))
    });
    let is_used = |data: &&Site| {
        let uses = examples_in(program).filter(|site| site.gives.name == data.name);
        data.form != Form::Enum && uses.count() >= brief.examples.len().max(2)
    };
    let by_use = || program.data().take(MAX_PARTS).find(is_used).filter(|_| !is_name(input));
    let own = by_name.or(by_example).or_else(|| program.data_of(input?)).or_else(by_use);
    own.map(|data| Type::named(&data.name)).or(input.cloned())
}

/// Purpose: finds the team's type for `noun`, given the type that is `used` for it, if any is.
///
/// Contract: `type_for : Program, string, Type or false -> Site or false`
fn type_for<'a>(program: &'a Program, noun: &str, used: Option<&Type>) -> Option<&'a Site<'a>> {
    let named = used.and_then(|used| program.data_of(used));
    named.or_else(|| called(program, noun).filter(|_| !is_name(used)))
}

/// Purpose: tells whether `used` is a name that the team would have to define.
///
/// Contract: `is_name : Type or false -> boolean`
fn is_name(used: Option<&Type>) -> bool {
    used.is_some_and(|used| used.family().is_none() && used.word().is_some_and(|it| it.len() > 1))
}

/// Purpose: finds a type whose name is `noun`, or else ends in it.
///
/// Contract: `called : Program, string -> Site or false`
fn called<'a>(program: &'a Program, noun: &str) -> Option<&'a Site<'a>> {
    // An enum without fields is a kind of cell or of rule, whatever it is called.
    let all = program.data().filter(|data| data.form != Form::Enum || !data.parts.is_empty());
    let named = all.filter(|data| words(&data.name).last().is_some_and(|last| last == noun));
    named.min_by_key(|data| (data.in_tests, words(&data.name).len()))
}

/// Purpose: finds what the first list within `result` is a list of, where that lies `depth` deep.
///
/// Contract: `listed_in : Program, Type, number -> Type or false`
fn listed_in(program: &Program, result: &Type, depth: usize) -> Option<Type> {
    let result = program.unaliased(result);
    let deeper = |part: &Type| (depth < 4).then(|| listed_in(program, part, depth + 1)).flatten();
    let is_list = |it: &Type| it.family() == Some(TypeFamily::List);
    match (program.data_of(&result), &result.parts[..]) {
        (Some(data), _) => data.parts.iter().take(8).find_map(deeper),
        (None, [element, ..]) if is_list(&result) => {
            Some(element).filter(|it| is_list(it)).and_then(deeper).or(Some(element.clone()))
        }
        (None, parts) => parts.iter().take(8).find_map(deeper),
    }
}

/// Purpose: checks that `data` says what its values mean. Saying nothing is as grave as `silence`.
///
/// Contract: `check_definition : Site, Status, Notes -> ()`
pub fn check_definition(data: &Site, silence: Status, notes: &mut Notes) {
    let name = data.name.as_str();
    let what = name.to_lowercase();
    let help = format!("write `/// A {what} is` and say what each part of a value means");
    let Some(first) = data.docs.prose().next() else {
        let (message, help) =
            (format!("`{name}` has no data definition"), format!("above it, {help}"));
        return notes.add(silence, Kind::NoDataDefinition, (name, data.place), message, &help);
    };
    let (status, kind, fault) = match is_template(&first.text) {
        _ if !is_silent(data) => return explained::check_slashes(data, notes),
        true => (Missing, Kind::Template, "is still template text"),
        false => (silence, Kind::RepeatsName, "only repeats its name"),
    };
    let message = format!("the data definition of `{name}` {fault}");
    notes.add(status, kind, (name, first.place), message, &format!("in its place, {help}"));
}

/// Purpose: tells whether the comments on `data` hold nothing but template text and its name.
///
/// Contract: `is_silent : Site -> boolean`
pub fn is_silent(data: &Site) -> bool {
    data.docs.prose().all(|said| is_template(&said.text) || repeats_name(&said.text, &data.name))
}

/// Purpose: notes that no type stands for `noun`, where the function under review has the type
/// `used` for it. That is no gap if a comment defines one, or if it may be defined elsewhere.
///
/// Contract: `report_absence : Program, string, Type or false, Notes -> ()`
fn report_absence(program: &Program, noun: &str, used: Option<&Type>, notes: &mut Notes) {
    let lines = program.files.iter().flat_map(|file| file.comments_on_data()).flatten();
    let mut defined = lines.flat_map(|line| subjects(&line.text));
    let is_defined = defined.any(|word| word.trim_end_matches('s') == noun);
    let name = used.filter(|used| used.family().is_none()).and_then(Type::word);
    let is_doubt = name.map_or(is_defined, |name| program.may_be_elsewhere(name));
    let status = if is_doubt { Look } else { program.absence(noun) };
    let message = format!("no type says what a {noun} is");
    let help = format!(
        "define one with `struct` or `type`, and above it write `/// A {noun} is` and what it means"
    );
    notes.add(status, Kind::NoType, (noun, program.top()), message, &help);
}
