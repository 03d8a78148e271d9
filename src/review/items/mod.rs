//! The checks: one module for each item, and [`check`], which runs those that a scope asks for.

mod data;
mod examples;
mod explained;
mod grids;
mod helpers;
mod identify;
mod infer;
mod locals;
mod lookup;
mod mentions;
mod product;
mod recipe;
mod solitaire;
mod survey;
mod values;

use std::collections::HashMap;
use std::ptr;

use super::source::{File, Place, Program, Site};
use super::{Brief, Finding, Item, Kind, Report, Role, Scope, Status};

/// Notes are the findings so far, with the item that is being checked.
struct Notes {
    item: Item,
    findings: Vec<Finding>,
}

/// A spot is the name of the definition that a finding is about, and the place to point at.
type Spot<'a> = (&'a str, Place<'a>);

/// A cast is the part that each definition plays in the five items, by its file, line and column.
#[derive(Default)]
struct Cast(HashMap<(*const File, usize, usize), Role>);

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
    let (main, mut cast) = (solitaire::find(program, name), Cast::default());
    cast.add(Role::Solitaire, main.map(|found| &found.site));
    let mut notes = Notes { item: Item::Data, findings: Vec::new() };
    let (mut board, mut examples, mut example_sites) = (None, Vec::new(), Vec::new());
    for &item in &items {
        notes.item = item;
        match (item, main) {
            (Item::Data, solitaire) => {
                let checked;
                (board, checked) = data::check(program, solitaire, scope, &mut notes);
                cast.add(Role::Data, checked.iter().map(|data| &data.site));
            }
            (Item::Examples, _) => {
                (examples, example_sites) = examples::check(program, board.as_ref(), &mut notes);
            }
            (Item::Rest, _) => product::check(program, &cast, scope, &mut notes),
            (_, None) => solitaire::report_absence(program, name, &mut notes),
            (Item::Contract, Some(found)) => solitaire::check(program, found, &mut notes),
            (Item::Recipe, Some(found)) => recipe::check(program, found, &mut notes),
            (Item::Helpers, Some(found)) => {
                let wished = helpers::check(program, found, &mut notes);
                cast.add(Role::Helper, wished.iter().map(|helper| &helper.site));
            }
        }
    }
    cast.add(Role::Example, example_sites);
    let mut findings = notes.findings;
    findings.sort_by(|a, b| (a.item, &a.file, a.line).cmp(&(b.item, &b.file, b.line)));
    let sites = program.data.iter().map(|data| (&data.site, Role::OtherData));
    let sites = sites.chain(program.functions.iter().map(|f| (&f.site, Role::OtherFunction)));
    let definitions = sites
        .filter_map(|(site, other)| {
            let role = cast.role_of(site).or((!site.in_tests).then_some(other))?;
            Some(site.definition(role))
        })
        .collect();
    let files = program.files.iter().map(|file| file.path.clone()).collect();
    Report { brief, items, findings, definitions, examples, files }
}

impl Cast {
    /// Purpose: gives `role` to each of the definitions at `sites` that has none yet.
    ///
    /// Contract: `add : Cast, Role, (listof Site) -> ()`
    fn add<'a>(&mut self, role: Role, sites: impl IntoIterator<Item = &'a Site<'a>>) {
        for Site { place, .. } in sites {
            self.0.entry((place.file, place.line, place.column)).or_insert(role);
        }
    }

    /// Purpose: finds the part that the definition at `site` plays.
    ///
    /// Contract: `role_of : Cast, Site -> Role or false`
    fn role_of(&self, site: &Site) -> Option<Role> {
        let Place { file, line, column, .. } = site.place;
        self.0.get(&(ptr::from_ref(file), line, column)).copied()
    }
}

impl Notes {
    /// Purpose: notes something that the team must mend.
    ///
    /// Contract: `gap : Notes, Kind, Spot, string, string -> ()`
    fn gap(&mut self, kind: Kind, spot: Spot, message: String, help: &str) {
        self.add(Status::Missing, kind, spot, message, help);
    }

    /// Purpose: notes something that only a person can judge.
    ///
    /// Contract: `look : Notes, Kind, Spot, string, string -> ()`
    fn look(&mut self, kind: Kind, spot: Spot, message: String, help: &str) {
        self.add(Status::Look, kind, spot, message, help);
    }

    /// Purpose: notes a finding under the item that is being checked.
    ///
    /// Contract: `add : Notes, Status, Kind, Spot, string, string -> ()`
    fn add(&mut self, status: Status, kind: Kind, spot: Spot, message: String, help: &str) {
        let (subject, place) = spot;
        self.findings.push(Finding {
            item: self.item,
            status,
            kind,
            subject: subject.to_string(),
            file: place.file.path.clone(),
            line: place.line,
            column: place.column,
            message,
            help: help.to_string(),
            excerpt: place.excerpt(),
        });
    }
}
