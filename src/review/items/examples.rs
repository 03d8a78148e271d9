//! Item 2: that the assignment's example boards are there. Only a run can say that they are right.

use super::Notes;
use crate::review::Status::{Look, Missing};
use crate::review::contract::{Type, TypeFamily, UNKNOWN};
use crate::review::source::{Form, Program, Site, words};
use crate::review::{Drawn, Example, Kind, Role};
use crate::rust;

/// Purpose: checks that the examples, whose type is `board`, are written, and lists them.
///
/// Contract: `check : Program, Type or false, Notes -> (listof Example)`
pub fn check(program: &Program, board: Option<&Type>, notes: &mut Notes) -> Vec<Example> {
    let (brief, noun) = (notes.brief, &notes.brief.data[0].name);
    let named = Vec::from_iter(brief.examples.iter().map(|it| find(program, board, &it.name)));
    named.iter().flatten().for_each(|site| site.plays(Role::Example));
    let is_spare = |site: &&Site| site.role.get().is_none() && holds(site, board) && !is_stub(site);
    let spare = examples_in(program).find(is_spare);
    let of_type = board.map_or(noun[..1].to_uppercase() + &noun[1..], Type::to_string);
    let mut examples = Vec::new();
    for (Drawn { name, drawing }, &found) in brief.examples.iter().zip(&named) {
        let (mut status, subject) = (Look, found.map_or(name.clone(), Site::title));
        if found.is_none_or(is_stub) {
            let message;
            (status, message) = match (found, spare) {
                (Some(_), _) => (Missing, format!("`{subject}` is not written yet")),
                (_, Some(_)) => {
                    (Look, format!("no example is called `{name}`, so it cannot be run"))
                }
                _ => (program.absence(name), format!("the example {noun} `{name}` is not here")),
            };
            let place = found.or(spare).map_or(program.top(), |site| site.place);
            let help =
                format!("write `fn {name}() -> {of_type}`, which gives the {noun} {drawing}");
            notes.add(status, Kind::NoExample, (&subject, place), message, &help);
        }
        let definition = found.map(|site| site.definition(Role::Example));
        examples.push(Example { name, drawing, definition, status });
    }
    if let Some(first) = named.iter().flatten().find(|site| !is_stub(site)) {
        let message = "the examples have not been run, so compare them with the handout by eye";
        let help = "`pegs review --run` compares them for you, once `drawing_of` is written";
        notes.add(Look, Kind::ExampleUnread, (&first.title(), first.place), message.into(), help);
    }
    examples
}

/// Purpose: lists what could be an example in `program`: a value, or a function without arguments.
///
/// Contract: `examples_in : Program -> (listof Site)`
pub fn examples_in<'a>(program: &'a Program) -> impl Iterator<Item = &'a Site<'a>> {
    let is_value =
        |it: &Site| matches!(it.form, Form::Constant | Form::Variable) || it.body.is_some();
    let is_something = |it: &Site| it.gives.family() != Some(TypeFamily::Nothing);
    program.sites.iter().filter(move |it| is_value(it) && it.inputs.is_empty() && is_something(it))
}

/// Purpose: finds the example that is called `name`, or else a `board` that is named for it.
///
/// Contract: `find : Program, Type or false, string -> Site or false`
fn find<'a>(program: &'a Program, board: Option<&Type>, name: &str) -> Option<&'a Site<'a>> {
    let is_exact = |site: &Site| site.name.eq_ignore_ascii_case(name);
    let may_be_board = |site: &Site| holds(site, board) || site.gives.name == UNKNOWN;
    let named = examples_in(program).filter(|site| is_named_for(site, name));
    let fitting = named.filter(|site| is_exact(site) || may_be_board(site));
    fitting.min_by_key(|site| (site.in_tests, !holds(site, board), !is_exact(site)))
}

/// Purpose: tells whether the name at `site` has every word of `name`.
///
/// Contract: `is_named_for : Site, string -> boolean`
pub fn is_named_for(site: &Site, name: &str) -> bool {
    let own = words(&site.name);
    words(name).iter().all(|word| own.contains(word))
}

/// Purpose: tells whether the type of the value at `site` is `board`, or is made with it.
///
/// Contract: `holds : Site, Type or false -> boolean`
fn holds(site: &Site, board: Option<&Type>) -> bool {
    board.is_some_and(|board| site.gives.all().contains(&board))
}

/// Purpose: tells whether some of the code at `site` is left as `todo!()` or `unimplemented!()`.
///
/// Contract: `is_stub : Site -> boolean`
fn is_stub(site: &Site) -> bool {
    let code = rust::code(&site.code);
    code.windows(2).any(|it| matches!((it[0].text, it[1].text), ("todo" | "unimplemented", "!")))
}
