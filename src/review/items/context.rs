//! What a reviewer must see besides the five items themselves, in order to judge them.

use std::collections::HashSet;
use std::ptr;

use super::body::Body;
use super::notes::Roles;
use crate::review::source::{Function, Program, Site};
use crate::review::{Context, Role};
use crate::rust;

/// The most definitions that are shown because the examples use them.
const MAX_USED: usize = 20;

/// The most functions that are followed, from the one under review outwards.
const MAX_FOLLOWED: usize = 60;

/// Purpose: gathers what the `examples` use, and the functions that `main` leads to.
///
/// Contract: `of : Program, (listof Site), Function or false, Roles -> Context`
pub fn of<'a>(
    program: &'a Program,
    examples: &[&'a Site<'a>],
    main: Option<&'a Function<'a>>,
    roles: &Roles,
) -> Context {
    let mut context = Context { used: used_by(program, examples), ..Context::default() };
    let (mut reached, mut done) = (Vec::from_iter(main), 0);
    while let Some(&function) = reached.get(done).filter(|_| done < MAX_FOLLOWED) {
        let body = Body::of(program, function);
        for helper in body.helpers() {
            if reached.len() < MAX_FOLLOWED && !reached.iter().any(|it| ptr::eq(*it, helper)) {
                reached.push(helper);
            }
        }
        let answers = function.result == reached[0].result || body.calls(function);
        if done > 0 && answers && body.stub.is_none() {
            context.searches.push(function.site.definition(Role::Helper));
        } else if roles.role_of(&function.site).is_none() {
            context.helpers.push(function.site.definition(Role::Helper));
        }
        done += 1;
    }
    context
}

/// Purpose: gives the source of the constants, functions and short names that the `examples` are
/// written with.
///
/// Contract: `used_by : Program, (listof Site) -> (listof string)`
fn used_by<'a>(program: &'a Program, examples: &[&'a Site<'a>]) -> Vec<String> {
    let mut met: HashSet<&str> = examples.iter().map(|site| site.name.as_str()).collect();
    let (mut waiting, mut used) = (examples.to_vec(), Vec::new());
    while let Some(site) = waiting.pop().filter(|_| used.len() < MAX_USED) {
        // What follows a dot is a method of the standard library more often than not.
        let code = rust::code(&site.code);
        let names = code.windows(2).filter(|pair| pair[0].text != "." && pair[1].is_word());
        for name in names.map(|pair| pair[1].text).filter(|name| met.insert(name)) {
            let constant = program
                .values_named(name)
                .map(|it| &it.site)
                .filter(|it| site.in_tests || !it.in_tests);
            let function = program.functions_named(name).map(|function| &function.site);
            if let Some(found) = constant.chain(function).next() {
                used.push(((found.place.line, name), found.code.clone()));
                waiting.push(found);
            } else if program.original(name) != name {
                used.push((
                    (0, name),
                    format!("use {} as {name};", program.imports[name].join("::")),
                ));
            }
        }
    }
    used.sort();
    used.into_iter().take(MAX_USED).map(|(_, code)| code).collect()
}
