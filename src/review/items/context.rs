//! What a reviewer must see besides the five items themselves, in order to judge them.

use std::collections::HashSet;
use std::ptr;

use super::notes::Roles;
use super::search::Search;
use crate::review::source::{Function, Program, Site};
use crate::review::{Context, Role};

/// The most definitions that are shown because the examples use them.
const MAX_USED: usize = 20;

/// Purpose: gathers what the `examples` use, and the parts of `search` that `roles` leave unseen.
///
/// Contract: `of : Program, (listof Site), Search or false, Roles -> Context`
pub fn of<'a>(
    program: &'a Program,
    examples: &[&'a Site<'a>],
    search: Option<&Search>,
    roles: &Roles,
) -> Context {
    let mut context = Context { used: used_by(program, examples), ..Context::default() };
    let Some(Search { chain, cycle, helpers, .. }) = search else { return context };
    let shown = |function: &&Function| function.site.definition(Role::Helper);
    let is_new = |function: &&Function| !chain.iter().any(|&known| ptr::addr_eq(known, *function));
    let partners = cycle.iter().map(|&(function, _)| function).filter(is_new);
    context.searches = chain[1..].iter().copied().chain(partners).map(|it| shown(&it)).collect();
    let unseen = helpers.iter().filter(|helper| roles.role_of(&helper.site).is_none());
    context.helpers = unseen.map(shown).collect();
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
        let pieces = site.code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.');
        for name in pieces.filter_map(|piece| piece.split('.').next()).filter(|&n| met.insert(n)) {
            let constant = program.values_named(name).map(|value| &value.site);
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
