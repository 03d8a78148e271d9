//! What the checks write down as they go.

use crate::review::source::Place;
use crate::review::{Brief, Finding, Item, Kind, Status};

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
