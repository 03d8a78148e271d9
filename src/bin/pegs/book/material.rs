//! What a chapter may draw on, besides its own words.

use std::path::Path;

use anyhow::{Context, Result};
use pegs::review::{Brief, Item};

use crate::common::assignment::Assignment;

/// Material is the course whose code a chapter quotes, and the assignment that the book sets.
#[derive(Clone, Copy)]
pub struct Material<'a> {
    /// The course's top folder.
    pub course: &'a Path,
    /// The students' project.
    pub assignment: &'a Assignment,
}

impl Material<'_> {
    /// Purpose: gives the section that `{{#this-term key}}` stands for, on how the project differs
    /// from the worked example. It is empty if the two are the same.
    ///
    /// Contract: `this_term : Material, string -> Result<string>`
    pub fn this_term(self, key: &str) -> Result<String> {
        let items = Vec::from_iter(Item::FIVE.into_iter().chain([Item::Rest]));
        let item = items.iter().find(|item| item.key() == key).with_context(|| {
            let keys = Vec::from_iter(items.iter().map(|item| item.key()));
            format!("#this-term does not know {key}: write one of {}", keys.join(", "))
        })?;
        let brief = self.assignment.brief;
        if brief.id == Brief::standard().id {
            return Ok(String::new());
        }
        let note = brief.notes.get(item.key()).map_or("", |note| note.trim());
        Ok(format!(
            "## In your project\n\nThis chapter is about the worked example. Your project has other \
             rules, which are in [The assignment](../start/assignment.md).\n\n{note}"
        ))
    }
}
