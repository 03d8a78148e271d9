//! Items 3 to 5: the function under review, from its comments to the helpers that it wishes for.

use std::collections::HashSet;
use std::ptr;

use super::body::Body;
use super::{Notes, explained};
use crate::review::Status::{Look, Missing};
use crate::review::contract::TypeFamily;
use crate::review::source::{Form, Label, Passage, Program, Site, is_template, words};
use crate::review::{Definition, Item, Kind, Role};

/// How the names of the recipes begin. The last is the one that no search can follow.
const RECIPES: [&str; 5] = ["generativ", "backtrack", "accumula", "compos", "structural"];

/// The most functions that are followed, from the one under review outwards.
const MAX_FOLLOWED: usize = 60;

/// Purpose: finds the function called `name`. Of several, it takes the one nearest the crate's top.
///
/// Contract: `find : Program, string -> Site or false`
pub fn find<'a>(program: &'a Program, name: &str) -> Option<&'a Site<'a>> {
    program.functions_named(name).filter(|found| !found.is_marked("test")).min_by_key(|found| {
        let around = &found.around;
        (found.in_tests, found.body.is_none(), around.owner.is_some(), &*around.module != "crate")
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
/// Contract: `check_header : Program, Site, Notes -> ()`
pub fn check_header(program: &Program, function: &Site, notes: &mut Notes) {
    explained::check(program, function, notes);
    let name = function.name.as_str();
    let result = program.unaliased(&function.gives);
    let is_choice = matches!(result.family(), Some(TypeFamily::Optional | TypeFamily::Fallible))
        || program.data_of(&result).is_some_and(|data| data.form == Form::Enum);
    if name == notes.brief.function && !is_choice && !notes.has_gap(&function.title()) {
        let (gives, noun) = (&function.gives, &notes.brief.data[0].name);
        let message =
            format!("`{name}` gives `{gives}`, which may have no way to say \"no solution\"");
        let help =
            format!("what does it give for a {noun} with no solution, and what for a solved one?");
        notes.add(Look, Kind::NoFailure, (name, function.place), message, &help);
    }
}

/// Purpose: checks that `function` names a recipe that it can follow, and says why it terminates.
///
/// Contract: `check_recipe : Site, Notes -> ()`
pub fn check_recipe(function: &Site, notes: &mut Notes) {
    let name = function.name.as_str();
    if let Some(recipe) = filled_in(function, Label::Recipe, notes)
        && name == notes.brief.function
        && !says(recipe, &RECIPES[..4])
    {
        let (board, step) = (&notes.brief.data[0].name, notes.brief.step());
        let message = format!("the recipe of `{name}` seems not to fit");
        let help = format!(
            "structural recursion works on a part of its input, and generative recursion on a new \
             problem. Is the {board} after a {step} a part of the {board} before it?"
        );
        notes.add(Look, Kind::RecipeFit, (name, recipe.place), message, &help);
    }
    filled_in(function, Label::Termination, notes);
}

/// Purpose: gives the recipe or the termination argument of `function`, as `label` says, or else
/// notes that it is lacking. That is only a doubt if it seems to be there without its label.
///
/// Contract: `filled_in : Site, Label, Notes -> Passage or false`
fn filled_in<'a>(function: &'a Site, label: Label, notes: &mut Notes) -> Option<&'a Passage<'a>> {
    let name = function.name.as_str();
    let (noun, kind, stems, wanted) = if label == Label::Recipe {
        let wanted = " and one adjective: structural, generative or accumulator-style";
        ("recipe", Kind::NoRecipe, &RECIPES[..], wanted)
    } else {
        let wanted = ", then what gets smaller at every step and where that stops";
        ("termination argument", Kind::NoTermination, &["termin"][..], wanted)
    };
    let help = format!("write `/// {label:?}:`{wanted}");
    match function.docs.labelled(label) {
        Some(passage) if !is_template(&passage.text) => return Some(passage),
        Some(passage) => {
            let message = format!("the {noun} of `{name}` is not filled in");
            notes.add(Missing, Kind::Template, (name, passage.place), message, &help);
        }
        None => {
            let is_there = function.docs.passages.iter().any(|it| says(it, stems));
            let (status, ending) = if is_there { (Look, " with its label") } else { (Missing, "") };
            let message = format!("`{name}` has no {noun}{ending}");
            notes.add(status, kind, (name, function.place), message, &help);
        }
    }
    None
}

/// Purpose: tells whether a word of `passage` begins with one of `stems`.
///
/// Contract: `says : Passage, (listof string) -> boolean`
fn says(passage: &Passage, stems: &[&str]) -> bool {
    let said = words(&passage.text.replace("ack-t", "ackt"));
    said.iter().any(|word| stems.iter().any(|stem| word.starts_with(stem)))
}

/// Purpose: checks that the body of `function` is more than a stub or a fixed answer, and checks
/// each helper that it mentions.
///
/// Contract: `check_body : Program, Site, Notes -> ()`
pub fn check_body<'a>(program: &'a Program, function: &'a Site, notes: &mut Notes) {
    let (body, name) = (Body::of(program, function), function.name.as_str());
    let help =
        "write the whole body. Where a step is hard, call a helper, and leave `todo!()` in that";
    if let Some(stub) = body.stub {
        let message = format!("the body of `{name}` is not finished");
        notes.add(Missing, Kind::NoBody, (name, stub), message, help);
    } else if !body.uses_input && !function.parts.is_empty() {
        let message = format!("the body of `{name}` does nothing with its input");
        notes.add(Missing, Kind::NoBody, (name, function.place), message, help);
    }
    let mut met = HashSet::from([ptr::from_ref(function)]);
    for helper in body.helpers.into_iter().filter(|&helper| met.insert(helper)) {
        explained::check(program, helper, notes);
        helper.plays(Role::Helper);
    }
    for (used, (status, place)) in body.unknown {
        let (fault, help) = if status == Missing {
            let help = "add it to the wish list: a purpose, a contract, and a header whose body is \
                        `todo!()`";
            ("has no header", help)
        } else {
            let help = "if it is your own, check that it has a header, a contract and a purpose";
            ("the checker could not find", help)
        };
        let message = format!("`{name}` uses `{used}`, which {fault}");
        notes.add(status, Kind::NoHeader, (&used, place), message, help);
    }
}

/// Purpose: gathers what `main` leads to, for a reviewer: further searches, and other helpers.
///
/// Contract: `context : Program, Site -> [(listof Definition); 2]`
pub fn context<'a>(program: &'a Program, main: &'a Site) -> [Vec<Definition>; 2] {
    let ([mut searches, mut helpers], mut reached, mut done) = ([vec![], vec![]], vec![main], 0);
    while let Some(&function) = reached.get(done) {
        let body = Body::of(program, function);
        let mut answers = function.gives == main.gives;
        for helper in body.helpers {
            answers |= ptr::eq(helper, function);
            if reached.len() < MAX_FOLLOWED && !reached.iter().any(|it| ptr::eq(*it, helper)) {
                reached.push(helper);
            }
        }
        if done > 0 && answers && body.stub.is_none() {
            searches.push(function.definition(Role::Helper));
        } else if function.role.get().is_none() {
            helpers.push(function.definition(Role::Helper));
        }
        done += 1;
    }
    [searches, helpers]
}
