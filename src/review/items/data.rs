//! Item 1: the data definitions that the assignment asks for.

use std::ptr;

use super::identify::{add_parts, example_type, listed_in, type_for};
use super::notes::Notes;
use super::{explained, prose};
use crate::review::contract::{Family, Type};
use crate::review::source::{Data, Function, Program, is_template, repeats_name};
use crate::review::{Kind, Noun, Scope, Status};

/// Purpose: checks the data definitions, and gives the board's type and the types that it checked.
///
/// Contract: `check : Program, Function or false, Scope, Notes -> (Type or false, (listof Data))`
pub fn check<'a>(
    program: &'a Program,
    main: Option<&Function>,
    scope: Scope,
    notes: &mut Notes,
) -> (Option<Type>, Vec<&'a Data<'a>>) {
    let plain = |given: &Type| given.replacing(main.map_or(&[], |found| &found.synonyms));
    let input = main.and_then(|found| found.arguments.first()).map(plain);
    let input = input.filter(|input| program.unaliased(input).family() != Some(Family::Number));
    let output = main.and_then(|found| listed_in(program, &plain(&found.result), 0));
    let brief = notes.brief;
    let board = example_type(program, brief, input.as_ref());
    let (mut checked, comments) = (Vec::<&Data>::new(), comments(program));
    for (place, noun) in brief.data.iter().enumerate() {
        let used = [&input, &output].get(place).and_then(|used| used.as_ref());
        let found = if place == 0 { board } else { type_for(program, noun, used) };
        match found {
            Some(data) if checked.iter().any(|done| ptr::eq(*done, data)) => {}
            Some(data) => {
                check_definition(data, Status::Missing, notes);
                checked.push(data);
            }
            None => report_absence(program, &comments, noun, used, notes),
        }
    }
    let whole = checked.len();
    add_parts(program, &mut checked, [&input, &output].into_iter().flatten());
    for part in &checked[whole..] {
        if scope == Scope::Product {
            check_definition(part, Status::Missing, notes);
        } else if !part.site.docs.passages.is_empty() || !is_described(&comments, &part.site.name) {
            check_definition(part, Status::Look, notes);
        }
    }
    (board.map(|data| Type::named(&data.site.name)).or(input), checked)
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
    let has_words = |text: &str| !is_template(text) && !repeats_name(text, name);
    if is_template(&first.text) && !prose.iter().any(|passage| has_words(&passage.text)) {
        let message = format!("the data definition of `{name}` is still template text");
        notes.gap(Kind::Template, (name, first.place), message, &help);
    } else if !prose.iter().any(|passage| has_words(&passage.text)) {
        let message = format!("the data definition of `{name}` only repeats its name");
        notes.add(silence, Kind::RepeatsName, (name, first.place), message, &help);
    } else {
        explained::check_slashes(site, notes);
        prose::check_definition(data, first, notes);
    }
}

/// Purpose: notes that no type stands for `noun`, where the function under review has the type
/// `used` for it. That is no gap if the `comments` describe one.
///
/// Contract: `report_absence : Program, string, Noun, Type or false, Notes -> ()`
fn report_absence(
    program: &Program,
    comments: &str,
    noun: &Noun,
    used: Option<&Type>,
    notes: &mut Notes,
) {
    let what = noun.name.as_str();
    let is_defined = |other: &String| comments.contains(&format!("a {other} is"));
    let spot = (what, program.top());
    let name = used.filter(|used| used.family().is_none()).and_then(Type::name);
    let help = format!(
        "define one with `struct` or `type`, and above it write `/// A {what} is` and what it means"
    );
    match name {
        Some(name) if program.may_be_elsewhere(name) => {
            let message = format!("the type of a {what}, `{name}`, is not defined in these files");
            notes.look(Kind::NoType, spot, message, "bring its data definition to the review");
        }
        None if is_described(comments, what) || noun.also.iter().any(is_defined) => {
            let message = format!("a {what} is described in a comment, but has no type of its own");
            notes.look(
                Kind::NoType,
                spot,
                message,
                "check that the comment says what each part means",
            );
        }
        _ => notes.gap(Kind::NoType, spot, format!("no type says what a {what} is"), &help),
    }
}

/// Purpose: gives the comments of `program` that may describe data, in lower case and undecorated.
///
/// Contract: `comments : Program -> string`
fn comments(program: &Program) -> String {
    let lines = program.files.iter().flat_map(|file| &file.lines);
    let comments = lines.filter(|line| line.trim_start().starts_with(['/', '*']));
    let plain = comments.map(|line| line.to_lowercase().replace(['`', '*'], "") + "\n");
    plain.filter(|line| !line.contains("termination")).collect()
}

/// Purpose: tells whether `comments` say "a `noun` is", or the like.
///
/// Contract: `is_described : string, string -> boolean`
fn is_described(comments: &str, noun: &str) -> bool {
    let noun = noun.to_lowercase();
    let openings = ["a _ is", "each _ ", "_s are", "a _:"];
    openings.iter().any(|opening| comments.contains(&opening.replace('_', &noun)))
}
