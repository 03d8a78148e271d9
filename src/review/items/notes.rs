//! What the checks write down as they go.

use crate::review::source::Location;
use crate::review::{Brief, Finding, Item, Kind, Status};

/// Notes are the findings so far, with the item that is being checked.
pub struct Notes {
    pub brief: &'static Brief,
    /// The item to which new findings belong.
    pub item: Item,
    pub findings: Vec<Finding>,
}

/// An about is the name of the definition that a finding is about, and the place to point at.
type About<'a> = (&'a str, Location<'a>);

impl Notes {
    /// Purpose: notes a finding under the item that is being checked.
    ///
    /// Contract: `add : Notes, Status, Kind, About, string, string -> ()`
    pub fn add(&mut self, status: Status, kind: Kind, about: About, message: String, help: &str) {
        let (subject, place) = about;
        self.findings.push(Finding {
            item: self.item,
            status,
            kind,
            subject: subject.to_string(),
            file: place.file.module.path.clone(),
            line: place.line,
            column: place.column,
            message,
            help: help.to_string(),
            shown: String::new(),
            excerpt: place.excerpt(),
        });
    }

    /// Purpose: tells whether a gap has been noted in the definition called `subject`.
    ///
    /// Contract: `has_gap : Notes, string -> boolean`
    pub fn has_gap(&self, subject: &str) -> bool {
        self.findings.iter().any(|it| it.status == Status::Missing && it.subject == subject)
    }
}
