//! Item 3: the contract, header and purpose of the function under review.

use super::explained;
use super::notes::Notes;
use crate::review::contract::Family;
use crate::review::source::{Function, Program, Shape};
use crate::review::{Item, Kind, Status};

/// Purpose: finds the function called `name`. Of several, it takes the one nearest the crate's top.
///
/// Contract: `find : Program, string -> Function or false`
pub fn find<'a>(program: &'a Program, name: &str) -> Option<&'a Function<'a>> {
    program.functions_named(name).filter(|found| !found.is_marked("test")).min_by_key(|found| {
        let site = &found.site;
        (site.in_tests, found.body.is_none(), site.owner.is_some(), !site.module.is_empty())
    })
}

/// Purpose: notes what the current item lacks when no function is called `name`.
///
/// Contract: `report_absence : Program, string, Notes -> ()`
pub fn report_absence(program: &Program, name: &str, notes: &mut Notes) {
    let (kind, message, help) = match notes.item {
        Item::Contract => (
            Kind::NoFunction,
            format!("there is no function called `{name}`"),
            "write its purpose, its contract and its header, under exactly this name",
        ),
        Item::Recipe => (
            Kind::NoRecipe,
            format!("the recipe belongs on `{name}`"),
            "once it has a header, add `/// Recipe:` and `/// Termination:` above it",
        ),
        _ => (
            Kind::NoBody,
            format!("the wish list comes from the body of `{name}`"),
            "once it has a header, write its body, and a header for each helper that you wish for",
        ),
    };
    notes.add(program.absence(name), kind, (name, program.top()), message, help);
}

/// Purpose: checks the purpose and the contract of `function`, and that a search can fail.
///
/// Contract: `check : Program, Function, Notes -> ()`
pub fn check(program: &Program, function: &Function, notes: &mut Notes) {
    explained::check(program, function, notes);
    let name = function.site.name.as_str();
    let result = program.unaliased(&function.result.replacing(&function.synonyms));
    let is_choice = matches!(result.family(), Some(Family::Optional | Family::Fallible))
        || program.data_of(&result).is_some_and(|data| data.shape == Shape::Enum);
    let is_reported = notes
        .findings
        .iter()
        .any(|finding| finding.item == Item::Contract && finding.status == Status::Missing);
    if name == notes.brief.function && !is_choice && !is_reported {
        let noun = &notes.brief.data[0].name;
        let message = format!(
            "`{name}` gives `{}`, which may have no way to say \"no solution\"",
            function.result
        );
        let help =
            format!("what does it give for a {noun} with no solution, and what for a solved one?");
        notes.look(Kind::NoFailure, (name, function.site.place), message, &help);
    }
}
