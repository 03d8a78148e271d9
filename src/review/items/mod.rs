//! The checks of each item, and [`check`], which runs those that a scope asks for.

mod body;
mod data;
mod examples;
mod explained;
mod notes;
mod product;
mod search;

use super::source::Program;
use super::{Brief, Item, Report, Role};
use notes::Notes;

/// A scope is how much a check asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope<'a> {
    /// The five items of the design review.
    Review,
    /// The five items, and a finished program: everything explained, written and tested.
    Product,
    /// A contract and a purpose on every function, in a crate about anything.
    Contracts,
    /// Items 3 to 5, asked of the function with this name and not of the assignment's.
    Function(&'a str),
}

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
    let main = search::find(program, name);
    main.iter().for_each(|found| found.plays(Role::Solitaire));
    let mut notes = Notes { brief, item: Item::Data, findings: Vec::new() };
    let (mut board, mut examples) = (None, Vec::new());
    for &item in &items {
        notes.item = item;
        match (item, main) {
            (Item::Data, _) => board = data::check(program, main, &mut notes),
            (Item::Examples, _) => examples = examples::check(program, board.as_ref(), &mut notes),
            (Item::Rest, _) => product::check(program, scope == Scope::Product, &mut notes),
            (_, None) => search::report_absence(program, name, &mut notes),
            (Item::Contract, Some(found)) => search::check_header(program, found, &mut notes),
            (Item::Recipe, Some(found)) => search::check_recipe(found, &mut notes),
            (Item::Helpers, Some(found)) => search::check_body(program, found, &mut notes),
        }
    }
    let [searches, helpers] = main.map(|main| search::context(program, main)).unwrap_or_default();
    let sites = program.data().map(|data| (data, Role::OtherData));
    let sites = sites.chain(program.functions().map(|it| (it, Role::OtherFunction)));
    let sites = sites.filter(|(site, _)| !site.in_tests || site.role.get().is_some());
    let definitions =
        sites.map(|(site, other)| site.definition(*site.role.get().unwrap_or(&other)));
    let files = program.files.iter().map(|file| file.module.path.clone()).collect();
    let (findings, definitions) = (notes.findings, definitions.collect());
    Report { brief, items, findings, definitions, examples, searches, helpers, files, run: None }
        .sorted()
}
