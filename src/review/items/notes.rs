//! What the checks write down as they go: findings, and the part that each definition plays.

use std::collections::HashMap;
use std::ptr;

use crate::review::source::{File, Place, Site};
use crate::review::{Brief, Finding, Item, Kind, Role, Status};

/// Notes are the findings so far, with the item that is being checked.
pub struct Notes {
    /// The assignment.
    pub brief: &'static Brief,
    /// The item to which new findings belong.
    pub item: Item,
    /// All that has been found.
    pub findings: Vec<Finding>,
}

/// A spot is the name of the definition that a finding is about, and the place to point at.
type Spot<'a> = (&'a str, Place<'a>);

/// Roles are the part that each definition plays in the five items, by its file, line and column.
#[derive(Default)]
pub struct Roles(HashMap<(*const File, usize, usize), Role>);

impl Roles {
    /// Purpose: gives `role` to each of the definitions at `sites` that has none yet.
    ///
    /// Contract: `add : Roles, Role, (listof Site) -> ()`
    pub fn add<'a>(&mut self, role: Role, sites: impl IntoIterator<Item = &'a Site<'a>>) {
        for Site { place, .. } in sites {
            self.0.entry((place.file, place.line, place.column)).or_insert(role);
        }
    }

    /// Purpose: finds the part that the definition at `site` plays.
    ///
    /// Contract: `role_of : Roles, Site -> Role or false`
    pub fn role_of(&self, site: &Site) -> Option<Role> {
        let Place { file, line, column, .. } = site.place;
        self.0.get(&(ptr::from_ref(file), line, column)).copied()
    }
}

impl Notes {
    /// Purpose: notes something that the team must fix.
    ///
    /// Contract: `gap : Notes, Kind, Spot, string, string -> ()`
    pub fn gap(&mut self, kind: Kind, spot: Spot, message: String, help: &str) {
        self.add(Status::Missing, kind, spot, message, help);
    }

    /// Purpose: notes something that only a person can judge.
    ///
    /// Contract: `look : Notes, Kind, Spot, string, string -> ()`
    pub fn look(&mut self, kind: Kind, spot: Spot, message: String, help: &str) {
        self.add(Status::Look, kind, spot, message, help);
    }

    /// Purpose: notes a finding under the item that is being checked.
    ///
    /// Contract: `add : Notes, Status, Kind, Spot, string, string -> ()`
    pub fn add(&mut self, status: Status, kind: Kind, spot: Spot, message: String, help: &str) {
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
            shown: String::new(),
            excerpt: place.excerpt(),
        });
    }
}
