//! Item 5: the body of the function under review, and the helpers that it wishes for.

use std::collections::HashSet;
use std::ptr;

use super::body::{Body, Target};
use super::explained;
use super::notes::Notes;
use crate::review::source::{Function, Program};
use crate::review::{Context, Kind, Role};

/// The most functions that are followed, from the one under review outwards.
const MAX_FOLLOWED: usize = 60;

/// Purpose: checks the body of `function`, and each helper that it mentions.
///
/// Contract: `check : Program, Function, Notes -> ()`
pub fn check<'a>(program: &'a Program, function: &'a Function, notes: &mut Notes) {
    let body = Body::of(program, function);
    check_body(function, &body, notes);
    let caller = &function.site.name;
    let (mut named, mut met) = (HashSet::new(), HashSet::from([ptr::from_ref(function)]));
    for mention in body.mentions {
        let (name, spot) = (&mention.name, (mention.name.as_str(), mention.place));
        match mention.target {
            Target::Defined(helper) if met.insert(helper) => {
                explained::check(program, helper, notes);
                helper.site.plays(Role::Helper);
            }
            Target::Undefined if named.insert(name.clone()) => {
                let message = format!("`{caller}` uses `{name}`, which has no header");
                let help = "add it to the wish list: a purpose, a contract, and a header whose \
                            body is `todo!()`";
                notes.gap(Kind::NoHeader, spot, message, help);
            }
            Target::Uncertain if named.insert(name.clone()) => {
                let message = format!("`{caller}` uses `{name}`, which the checker could not find");
                let help =
                    "if it is your own, check that it has a header, a contract and a purpose";
                notes.look(Kind::NoHeader, spot, message, help);
            }
            _ => {}
        }
    }
}

/// Purpose: checks that the `body` of `function` is written, and is more than a fixed answer.
///
/// Contract: `check_body : Function, Body, Notes -> ()`
fn check_body(function: &Function, body: &Body, notes: &mut Notes) {
    let (site, name) = (&function.site, function.site.name.as_str());
    let help =
        "write the whole body. Where a step is hard, call a helper, and leave `todo!()` in that";
    if let Some(stub) = body.stub {
        let message = format!("the body of `{name}` is not finished");
        notes.gap(Kind::NoBody, (name, stub), message, help);
    } else if !body.uses_input && !function.arguments.is_empty() {
        let message = format!("the body of `{name}` does nothing with its input");
        notes.gap(Kind::NoBody, (name, site.place), message, help);
    }
}

/// Purpose: gathers the functions that `main` leads to, for a reviewer to see beside it.
///
/// Contract: `context : Program, Function -> Context`
pub fn context<'a>(program: &'a Program, main: &'a Function) -> Context {
    let (mut context, mut reached, mut done) = (Context::default(), vec![main], 0);
    while let Some(&function) = reached.get(done) {
        let body = Body::of(program, function);
        let mut answers = function.result == main.result;
        for mention in body.mentions {
            let Target::Defined(helper) = mention.target else { continue };
            answers |= ptr::eq(helper, function);
            if reached.len() < MAX_FOLLOWED && !reached.iter().any(|it| ptr::eq(*it, helper)) {
                reached.push(helper);
            }
        }
        if done > 0 && answers && body.stub.is_none() {
            context.searches.push(function.site.definition(Role::Helper));
        } else if function.site.role.get().is_none() {
            context.helpers.push(function.site.definition(Role::Helper));
        }
        done += 1;
    }
    context
}
