//! The checks: one module for each item, and [`check`], which runs those that a scope asks for.

mod body;
mod context;
mod data;
mod examples;
mod explained;
mod header;
mod helpers;
mod identify;
mod notes;
mod product;
mod recipe;

use notes::{Notes, Roles};

use super::source::Program;
use super::{Brief, Item, Report, Role, Scope};

/// Purpose: runs on `program` the checks that `scope` asks for.
///
/// Contract: `check : Brief, Program, Scope -> Report`
pub fn check(brief: &'static Brief, program: &Program, scope: Scope) -> Report {
    let (items, name) = match scope {
        Scope::Review => (Item::FIVE.to_vec(), brief.function.as_str()),
        Scope::Product => ([&Item::FIVE[..], &[Item::Rest]].concat(), brief.function.as_str()),
        Scope::Contracts => (vec![Item::Rest], ""),
        Scope::Function(name) => (Item::FIVE[2..].to_vec(), name),
    };
    let (main, mut roles) = (header::find(program, name), Roles::default());
    roles.add(Role::Solitaire, main.map(|found| &found.site));
    let mut notes = Notes { brief, item: Item::Data, findings: Vec::new() };
    let (mut board, mut examples, mut example_sites) = (None, Vec::new(), Vec::new());
    for &item in &items {
        notes.item = item;
        match (item, main) {
            (Item::Data, _) => {
                let checked;
                (board, checked) = data::check(program, main, &mut notes);
                roles.add(Role::Data, checked.iter().map(|data| &data.site));
            }
            (Item::Examples, _) => {
                (examples, example_sites) = examples::check(program, board.as_ref(), &mut notes);
            }
            (Item::Rest, _) => product::check(program, &roles, scope, &mut notes),
            (_, None) => header::report_absence(program, name, &mut notes),
            (Item::Contract, Some(found)) => header::check(program, found, &mut notes),
            (Item::Recipe, Some(found)) => recipe::check(program, found, &mut notes),
            (Item::Helpers, Some(found)) => {
                let wished = helpers::check(program, found, &mut notes);
                roles.add(Role::Helper, wished.iter().map(|helper| &helper.site));
            }
        }
    }
    roles.add(Role::Example, example_sites.iter().copied());
    let mut context = context::of(program, &example_sites, main, &roles);
    // A board that has no example's name is shown too, for a person to pair it off.
    let unnamed = &example_sites[examples.iter().filter(|it| it.definition.is_some()).count()..];
    context.used.extend(unnamed.iter().take(2 * examples.len()).map(|site| site.code.clone()));
    let sites = program.data.iter().map(|data| (&data.site, Role::OtherData));
    let sites = sites.chain(program.functions.iter().map(|f| (&f.site, Role::OtherFunction)));
    let definitions = sites
        .filter_map(|(site, other)| {
            let role = roles.role_of(site).or((!site.in_tests).then_some(other))?;
            Some(site.definition(role))
        })
        .collect();
    let files = program.files.iter().map(|file| file.path.clone()).collect();
    let (findings, run) = (notes.findings, None);
    Report { brief, items, findings, definitions, examples, context, files, run }.sorted()
}
