//! What every definition has, and how it appears in a report.

use std::cell::OnceCell;

use super::{Docs, Label, Passage, Place};
use crate::review::{Definition, Role};

/// A site is what every definition has: a name, a place, comments and code.
pub struct Site<'a> {
    /// Its own name.
    pub name: String,
    /// The type or trait that it belongs to.
    pub owner: Option<String>,
    /// The name of its module.
    pub module: String,
    /// Where its name is written.
    pub place: Place<'a>,
    /// Whether it is compiled only for tests.
    pub in_tests: bool,
    /// Its comments.
    pub docs: Docs<'a>,
    /// Its header, on one line.
    pub header: String,
    /// Its source.
    pub code: String,
    /// The part that it plays in the five items, once a check has found one.
    pub role: OnceCell<Role>,
}

impl Site<'_> {
    /// Purpose: gives the name with its owner's, as in `Board::new`.
    ///
    /// Contract: `title : Site -> string`
    pub fn title(&self) -> String {
        self.owner.as_ref().map_or(self.name.clone(), |owner| format!("{owner}::{}", self.name))
    }

    /// Purpose: notes that it plays `role`, unless it has one already.
    ///
    /// Contract: `plays : Site, Role -> ()`
    pub fn plays(&self, role: Role) {
        self.role.get_or_init(|| role);
    }

    /// Purpose: copies out what the team wrote here, for a report in which it plays `role`.
    ///
    /// Contract: `definition : Site, Role -> Definition`
    pub fn definition(&self, role: Role) -> Definition {
        let text = |label| self.docs.labelled(label).map(Passage::flowed);
        let purpose = if matches!(role, Role::Data | Role::OtherData) {
            self.docs.prose().map(Passage::flowed).reduce(|all, more| all + " " + &more)
        } else {
            self.docs.purpose().map(Passage::flowed)
        };
        Definition {
            name: self.title(),
            role,
            file: self.place.file.path.clone(),
            line: self.place.line,
            column: self.place.column,
            excerpt: self.place.excerpt(),
            header: self.header.clone(),
            code: self.code.clone(),
            comment: self.docs.written.clone(),
            purpose,
            contract: text(Label::Contract).map(|contract| contract.replace('`', "")),
            recipe: text(Label::Recipe),
            termination: text(Label::Termination),
        }
    }
}
