//! The files and folders at the top of a download, each with its label. They are labelled together,
//! since one name alone can look like a service's by chance.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;

use super::label::{self, Label, is_code, stem};
use super::submission::Origin;
use crate::assess::work::paths::{is_rust, top_of};
use crate::assess::work::tree::{self, Kind, Node};
use crate::common::names;

/// The file in which Gradescope lists who handed in each submission.
pub const METADATA: &str = "submission_metadata.yml";

/// How many folders and archives may lie around a class.
const MOST_WRAPPERS: usize = 8;

/// A part is one file or folder at the top of a download, with everything in it.
pub struct Part {
    /// The name that it has in the download.
    pub name: String,
    /// What that says.
    pub label: Label,
    /// The file, or what the folder holds.
    pub nodes: Vec<Node>,
}

impl Part {
    /// Purpose: tells whether it is a folder.
    ///
    /// Contract: `is_folder : Part -> boolean`
    pub fn is_folder(&self) -> bool {
        self.nodes.iter().any(|node| matches!(node.kind, Kind::Folder) || node.path.contains('/'))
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
        self.name != ".." && (self.is_stamped() || is_code(&self.name) || self.is_folder())
    }
}

/// Purpose: lists the parts of the download at `path`, at the first level that has a name which a
/// service made, or which the roster `knows`. If none has, only an archive's folders are looked in.
///
/// Contract: `open : Path, (string -> boolean) -> Result<(listof Part)>`
pub fn open(path: &Path, knows: &dyn Fn(&str) -> bool) -> Result<Vec<Part>> {
    let below = |Node { path, kind }: &Node| {
        Some(Node { path: path.split_once('/')?.1.into(), kind: kind.clone() })
    };
    let inside = |parts: &Vec<Part>| {
        let nodes = match &names::only(parts.iter().filter(|part| part.is_work()))?.nodes[..] {
            [Node { kind: Kind::OnDisk(archive), .. }] => tree::open(archive).ok()?,
            nodes => nodes.iter().filter_map(below).collect(),
        };
        Some(of(&nodes, knows)).filter(|parts| !parts.is_empty())
    };
    let top = of(&tree::open(path)?, knows);
    let mut levels = Vec::from_iter(std::iter::successors(Some(top), inside).take(MOST_WRAPPERS));
    let is_known = |it: &Part| it.is_work() && (it.is_stamped() || knows(&it.label.owner));
    let found =
        levels.iter().position(|all| all.iter().any(|it| is_known(it) || it.name == METADATA));
    let is_crate = |all: &Vec<Part>| all.iter().any(|it| it.name == "src" || it.name == "lib.rs");
    let packed = levels[1..].iter().take_while(|all| !path.is_dir() && !is_crate(all)).count();
    levels.truncate(found.unwrap_or(packed) + 1);
    let mut parts = levels.pop().unwrap_or_default();
    parts.extend(levels.into_iter().flatten().filter(|part| !part.is_work()));
    Ok(parts)
}

/// Purpose: sorts `nodes`, which are in order, by the top file or folder that holds each. One that
/// is hidden is a tool's, unless it holds code or the roster `knows` its name.
///
/// Contract: `of : (listof Node), (string -> boolean) -> (listof Part)`
fn of(nodes: &[Node], knows: &dyn Fn(&str) -> bool) -> Vec<Part> {
    let mut parts = Vec::new();
    for nodes in nodes.chunk_by(|a, b| top_of(&a.path) == top_of(&b.path)) {
        let name = names::tidy(top_of(&nodes[0].path));
        if !name.starts_with('.') || nodes.iter().any(|node| is_code(&node.path)) || knows(&name) {
            parts.push(Part { name, label: Label::default(), nodes: nodes.into() });
        }
    }
    let canvas = |part: &Part| label::canvas(&part.name, knows).filter(|_| !part.is_folder());
    let is_chance = is_by_chance(&Vec::from_iter(parts.iter().filter_map(canvas)), knows);
    let is_form = is_form(&parts);
    for part in &mut parts {
        let (name, is_folder) = (part.name.as_str(), part.is_folder());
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
    parts.iter().all(|it| !it.is_folder() && (it.name.contains(" - ") || !is_code(&it.name)))
        && parts.iter().any(|it| is_root(&it.name) && is_rust(&it.name))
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
