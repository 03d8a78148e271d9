//! The checks: one module for each item, and [`check`], which runs those that a scope asks for.

mod body;
mod data;
mod examples;
mod explained;
mod header;
mod helpers;
mod identify;
mod notes;
mod product;
mod recipe;

use notes::Notes;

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
    let main = header::find(program, name);
    main.iter().for_each(|found| found.site.plays(Role::Solitaire));
    let mut notes = Notes { brief, item: Item::Data, findings: Vec::new() };
    let (mut board, mut examples) = (None, Vec::new());
    for &item in &items {
        notes.item = item;
        match (item, main) {
            (Item::Data, _) => board = data::check(program, main, &mut notes),
            (Item::Examples, _) => examples = examples::check(program, board.as_ref(), &mut notes),
            (Item::Rest, _) => product::check(program, scope, &mut notes),
            (_, None) => header::report_absence(program, name, &mut notes),
            (Item::Contract, Some(found)) => header::check(program, found, &mut notes),
            (Item::Recipe, Some(found)) => recipe::check(found, &mut notes),
            (Item::Helpers, Some(found)) => helpers::check(program, found, &mut notes),
        }
    }
    let context = main.map(|main| helpers::context(program, main)).unwrap_or_default();
    let sites = program.data.iter().map(|data| (&data.site, Role::OtherData));
    let sites = sites.chain(program.functions.iter().map(|f| (&f.site, Role::OtherFunction)));
    let definitions = sites
        .filter_map(|(site, other)| {
            let mut boards = examples.iter().flat_map(|example| &example.definition);
            let is_example = boards.any(|board| board.name == site.title());
            let role = site.role.get().copied().or(is_example.then_some(Role::Example));
            let role = role.or((!site.in_tests).then_some(other))?;
            Some(site.definition(role))
        })
        .collect();
    let files = program.files.iter().map(|file| file.path.clone()).collect();
    let (findings, run) = (notes.findings, None);
    Report { brief, items, findings, definitions, examples, context, files, run }.sorted()
}
