//! The files and folders at the top of a download, each with its label. They are labelled together,
//! since one name alone can look like a service's by chance.

use std::collections::HashSet;

use super::label::{self, Label, is_code, stem};
use super::submission::{Origin, Person};
use crate::assess::work::paths::is_rust;
use crate::assess::work::tree::{Kind, Node};
use crate::common::names;

/// A part is one file or folder at the top of a download, with everything in it.
pub struct Part {
    /// What its name says.
    pub label: Label,
    /// The file, or what the folder holds.
    pub nodes: Vec<Node>,
    /// Who handed it in, where a receipt lists them.
    pub people: Vec<Person>,
}

impl Part {
    /// Purpose: gives the name that it has in the download.
    ///
    /// Contract: `name : Part -> string`
    pub fn name(&self) -> &str {
        &self.nodes[0].path[0]
    }

    /// Purpose: tells whether it is a folder.
    ///
    /// Contract: `is_folder : Part -> boolean`
    pub fn is_folder(&self) -> bool {
        self.nodes.iter().any(|node| node.kind == Kind::Folder || node.path.len() > 1)
    }

    /// Purpose: tells whether a service gave it its name.
    ///
    /// Contract: `is_stamped : Part -> boolean`
    pub fn is_stamped(&self) -> bool {
        self.label.origin != Origin::Named
    }

    /// Purpose: tells whether it is someone's work, and not a file that lay beside that.
    ///
    /// Contract: `is_work : Part -> boolean`
    pub fn is_work(&self) -> bool {
        self.name() != ".." && (self.is_stamped() || is_code(self.name()) || self.is_folder())
    }
}

/// Purpose: sorts `nodes`, which are in order, by the top file or folder that holds each. One that
/// is hidden is a tool's, unless it holds code or the roster `knows` its name.
///
/// Contract: `of : (listof Node), (string -> boolean) -> (listof Part)`
pub fn of(nodes: &[Node], knows: &dyn Fn(&str) -> bool) -> Vec<Part> {
    let part = |nodes: &[Node]| {
        let mut nodes = nodes.to_vec();
        nodes.iter_mut().for_each(|node| node.path[0] = names::tidy(&node.path[0]));
        Part { label: Label::default(), nodes, people: Vec::new() }
    };
    let mut parts = Vec::from_iter(nodes.chunk_by(|a, b| a.path[0] == b.path[0]).map(part));
    parts.retain(|part| {
        let has_code = || part.nodes.iter().flat_map(|node| &node.path).any(|name| is_code(name));
        !part.name().starts_with('.') || has_code() || knows(part.name())
    });
    let canvas = |part: &Part| label::canvas(part.name(), knows).filter(|_| !part.is_folder());
    let is_chance = is_by_chance(&Vec::from_iter(parts.iter().filter_map(canvas)), knows);
    let is_form = is_form(&parts);
    for part in &mut parts {
        let (name, is_folder) = (part.name(), part.is_folder());
        let owner = if is_folder { name } else { stem(name) };
        part.label = (label::moodle(name).or_else(|| label::blackboard(name)))
            .or_else(|| label::brightspace(name, is_folder))
            .or_else(|| canvas(part).filter(|_| !is_chance))
            .or_else(|| from_form(name).filter(|_| is_form))
            .unwrap_or_else(|| Label::new(owner, Origin::Named, name));
    }
    join_copies(&mut parts);
    parts
}

/// Purpose: tells whether `labels` only look like Canvas's. So it is if they give most files the
/// number of another, or a whole download to one student whom the roster never `knows`, as
/// `lab_3_17_red.rs` and `lab_3_18_blue.rs` would.
///
/// Contract: `is_by_chance : (listof Label), (string -> boolean) -> boolean`
fn is_by_chance(labels: &[Label], knows: &dyn Fn(&str) -> bool) -> bool {
    let numbered = || labels.iter().filter(|label| label.order > 0);
    let uploads: HashSet<_> = numbered().map(|it| (&it.owner, &it.origin, it.order)).collect();
    let students: HashSet<_> = labels.iter().map(|label| &label.origin).collect();
    // A student's own files are called such things as `lib.rs` and `14_is_legal.rs`.
    let is_usual = |it: &Label| {
        ["lib.rs", "main.rs"].contains(&&*it.file) || it.file.starts_with(char::is_numeric)
    };
    let is_known =
        |it: &Label| matches!(&it.origin, Origin::Canvas(id) if id.len() > 2 && knows(id));
    let are_teams = labels.iter().filter(|it| is_code(&it.file)).count() > 1
        && !labels.iter().any(|it| is_usual(it) || is_known(it));
    (1..=numbered().count() / 2).contains(&uploads.len()) || (students.len() == 1 && are_teams)
}

/// Purpose: tells whether `parts` are a form's uploads, such as `lib - Full Name.rs`. Some file must
/// be a crate's root, or else `Red - final.rs` and `Blue - final.rs` would seem to have one owner.
///
/// Contract: `is_form : (listof Part) -> boolean`
fn is_form(parts: &[Part]) -> bool {
    let is_root = |name: &str| name.starts_with("lib - ") || name.starts_with("main - ");
    parts.iter().all(|it| !it.is_folder() && (it.name().contains(" - ") || !is_code(it.name())))
        && parts.iter().any(|it| is_root(it.name()) && is_rust(it.name()))
}

/// Purpose: cuts `name` at the last ` - `, after which a form puts the student's.
///
/// Contract: `from_form : string -> Label or false`
fn from_form(name: &str) -> Option<Label> {
    let (own, signature) = stem(name).rsplit_once(" - ")?;
    let (owner, order) = copy_of(signature).unwrap_or((signature, 0));
    let file = format!("{own}{}", &name[stem(name).len()..]);
    Some(Label { order, ..Label::new(owner, Origin::Form, &file) })
}

/// Purpose: gives `Team 1 (2)` to `Team 1` as later work, if there is a `Team 1` among `parts`.
///
/// Contract: `join_copies : (listof Part) -> ()`
fn join_copies(parts: &mut [Part]) {
    let owners: HashSet<String> =
        parts.iter().filter(|part| part.is_work()).map(|part| part.label.owner.clone()).collect();
    for Part { label, .. } in parts.iter_mut().filter(|part| !part.is_stamped()) {
        if let Some((original, copy)) = copy_of(&label.owner).filter(|it| owners.contains(it.0)) {
            (label.owner, label.order) = (original.into(), copy);
        }
    }
}

/// Purpose: splits an `owner` like `Team 1 (2)`, as a browser names a second download, into the
/// name and the number.
///
/// Contract: `copy_of : string -> (string, number) or false`
fn copy_of(owner: &str) -> Option<(&str, u64)> {
    let (original, copy) = owner.strip_suffix(')')?.rsplit_once('(')?;
    Some((original.trim_end(), copy.parse().ok().filter(|&copy| copy < 100)?))
}
