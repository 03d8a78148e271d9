//! Item 5: the body of the function under review, and the helpers that it wishes for.

use std::collections::HashSet;
use std::ptr;

use super::body::Body;
use super::explained;
use super::notes::Notes;
use crate::review::Status::Missing;
use crate::review::source::{Program, Site};
use crate::review::{Context, Kind, Role};

/// The most functions that are followed, from the one under review outwards.
const MAX_FOLLOWED: usize = 60;

/// Purpose: checks that the body of `function` is more than a stub or a fixed answer, and checks
/// each helper that it mentions.
///
/// Contract: `check : Program, Site, Notes -> ()`
pub fn check<'a>(program: &'a Program, function: &'a Site, notes: &mut Notes) {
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

/// Purpose: gathers the functions that `main` leads to, for a reviewer to see beside it.
///
/// Contract: `context : Program, Site -> Context`
pub fn context<'a>(program: &'a Program, main: &'a Site) -> Context {
    let (mut context, mut reached, mut done) = (Context::default(), vec![main], 0);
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
            context.searches.push(function.definition(Role::Helper));
        } else if function.role.get().is_none() {
            context.helpers.push(function.definition(Role::Helper));
        }
        done += 1;
    }
    context
}
