//! From a download, as it comes, to a list of submissions.

mod label;
pub mod pick;
mod tree;
mod unpack;

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::common::names;
use label::Label;
pub use label::Origin;
use tree::{Entry, Kind, Tree};
pub use unpack::Sources;
use unpack::{Haul, has_extension};

/// A submission is all that one student or team handed in.
#[derive(Clone)]
pub struct Submission {
    /// Whose it is, as the download spells it. No other submission has this name.
    pub name: String,
    /// Its owner's name, which others may share.
    pub owner: String,
    /// Where it came from.
    pub origin: Origin,
    /// The names of its files and folders in the download.
    pub parts: Vec<String>,
    /// Its Rust files.
    pub sources: Sources,
    /// When each of the top files and folders of `sources` came: later work has a higher number.
    pub order: BTreeMap<String, u64>,
    /// What a person should know about it.
    pub notes: Vec<String>,
}

/// A part is one file or folder at the top of a download, with everything in it.
struct Part {
    /// What its name says.
    label: Label,
    /// The file, or what the folder holds.
    entries: Vec<Entry>,
}

/// Purpose: reads the submissions in the folder or zip at `path`, and lists what else is there.
///
/// Contract: `download : Path -> Result<((listof Submission), (listof string))>`
pub fn download(path: &Path) -> Result<(Vec<Submission>, Vec<String>)> {
    let name = path.display();
    let (mut tree, entries) = open(path).with_context(|| {
        format!("could not read {name}, which should be a folder or a zip of submissions")
    })?;
    ensure!(
        !entries.iter().any(|entry| entry.path == ["src", "lib.rs"]),
        "{name} is one team's crate. Name the folder that holds a folder for each team"
    );
    let (mut parts, strays): (Vec<Part>, Vec<Part>) = parts(&entries).partition(is_work);
    ensure!(!parts.is_empty(), "{name} holds no folder, .rs file or zip to grade");
    join_copies(&mut parts);
    let mut owners: BTreeMap<_, Vec<Part>> = BTreeMap::new();
    for part in parts {
        let Label { owner, origin, .. } = &part.label;
        owners.entry((origin.clone(), owner.to_lowercase())).or_default().push(part);
    }
    let mut all: Vec<_> = owners.into_values().map(|parts| read(&mut tree, parts)).collect();
    tell_apart(&mut all);
    Ok((all, strays.iter().map(|part| part.entries[0].path[0].clone()).collect()))
}

/// Purpose: reads everything in `folder` as the work of one team.
///
/// Contract: `single : Path -> Result<Submission>`
pub fn single(folder: &Path) -> Result<Submission> {
    let mut tree = Tree::Folder(folder.into());
    let label = Label::of("submission", true);
    let within =
        |entry: Entry| Entry { path: [vec![label.file.clone()], entry.path].concat(), ..entry };
    let top = Entry { path: Vec::new(), kind: Kind::Folder };
    let entries = [top].into_iter().chain(tree.entries()?).map(within).collect();
    Ok(read(&mut tree, vec![Part { label, entries }]))
}

/// Purpose: opens the download at `path`, and looks inside any folder or zip that only wraps it.
///
/// Contract: `open : Path -> Result<(Tree, (listof Entry))>`
fn open(path: &Path) -> Result<(Tree, Vec<Entry>)> {
    let zipped = !path.is_dir();
    let tree = if zipped { Tree::zip(File::open(path)?)? } else { Tree::Folder(path.into()) };
    let mut entries = tree.entries()?;
    if let [Entry { kind: Kind::OnDisk(file), .. }] = entries.as_slice()
        && let Ok(inner) = open(file)
        && is_from_a_service(&inner.1)
    {
        return Ok(inner);
    }
    if names::only(parts(&entries)).is_some() && !is_from_a_service(&entries) {
        let inner = entries.iter().filter(|entry| entry.path.len() > 1);
        let inner = inner.map(|it| Entry { path: it.path[1..].into(), kind: it.kind.clone() });
        let inner: Vec<Entry> = inner.collect();
        let is_crate = inner.iter().any(|it| ["src", "lib.rs"].contains(&it.path[0].as_str()));
        if is_from_a_service(&inner) || (zipped && !is_crate && !inner.is_empty()) {
            entries = inner;
        }
    }
    Ok((tree, entries))
}

/// Purpose: tells whether `entries` are named as Canvas or Moodle names them.
///
/// Contract: `is_from_a_service : (listof Entry) -> boolean`
fn is_from_a_service(entries: &[Entry]) -> bool {
    parts(entries).any(|part| part.label.origin != Origin::Named)
}

/// Purpose: sorts `entries`, which are in order, by the top file or folder that holds each.
///
/// Contract: `parts : (listof Entry) -> (listof Part)`
fn parts(entries: &[Entry]) -> impl Iterator<Item = Part> {
    let groups = entries.chunk_by(|a, b| a.path[0] == b.path[0]);
    groups
        .map(|all| Part { label: Label::of(&all[0].path[0], is_folder(all)), entries: all.into() })
}

/// Purpose: tells whether the `entries` of one part make a folder.
///
/// Contract: `is_folder : (listof Entry) -> boolean`
fn is_folder(entries: &[Entry]) -> bool {
    entries.iter().any(|entry| entry.kind == Kind::Folder || entry.path.len() > 1)
}

/// Purpose: tells whether `part` is someone's submission, and not a file that lay beside them.
///
/// Contract: `is_work : Part -> boolean`
fn is_work(part: &Part) -> bool {
    let Label { origin, file, .. } = &part.label;
    let is_code = has_extension(file, "rs") || has_extension(file, "zip");
    file != ".." && (*origin != Origin::Named || is_code || is_folder(&part.entries))
}

/// Purpose: gives `Team 1 (2)` to `Team 1` as later work, if there is a `Team 1` among `parts`.
///
/// Contract: `join_copies : (listof Part) -> ()`
fn join_copies(parts: &mut [Part]) {
    let owners: Vec<String> = parts.iter().map(|part| part.label.owner.clone()).collect();
    for Part { label, .. } in parts.iter_mut().filter(|part| part.label.origin == Origin::Named) {
        if let Some((original, copy)) = label::copy_of(&label.owner)
            && owners.iter().any(|owner| owner == original)
        {
            (label.owner, label.order) = (original.into(), copy);
        }
    }
}

/// Purpose: reads the `parts` that one owner has in `tree`. Of two with one name, the later counts.
///
/// Contract: `read : Tree, (listof Part) -> Submission`
///
/// Requires: there is at least one part.
fn read(tree: &mut Tree, mut parts: Vec<Part>) -> Submission {
    parts.sort_by_key(|part| std::cmp::Reverse(part.label.order));
    let (mut haul, mut order) = (Haul::default(), BTreeMap::new());
    for Part { label, entries } in &parts {
        if label.order < *order.entry(label.file.clone()).or_insert(label.order) {
            continue;
        }
        for entry in entries {
            let path = [std::slice::from_ref(&label.file), &entry.path[1..]].concat().join("/");
            haul.take(tree, entry, path.trim_start_matches('/'), 0);
        }
    }
    let Label { owner, origin, late, .. } = &parts[0].label;
    Submission {
        name: owner.clone(),
        owner: owner.clone(),
        origin: origin.clone(),
        parts: parts.iter().map(|part| part.entries[0].path[0].clone()).collect(),
        notes: notes(&haul, *late),
        sources: haul.sources,
        order,
    }
}

/// Purpose: lists what a person should know about `haul`, and whether it was `late`.
///
/// Contract: `notes : Haul, boolean -> (listof string)`
fn notes(haul: &Haul, late: bool) -> Vec<String> {
    let mut notes = haul.refused.first.clone();
    if haul.refused.more > 0 {
        notes.push(format!("{} more files were not read.", haul.refused.more));
    }
    if haul.sources.is_empty() && !haul.others.first.is_empty() {
        let some = haul.others.first.join(", ");
        notes.push(format!("Only .rs files and zips are read, and it holds {some}."));
    }
    notes.extend(late.then(|| "Canvas marks it late. No points were taken off for that.".into()));
    notes
}

/// Purpose: adds its number to the name of each of `submissions` whose owner has a namesake.
///
/// Contract: `tell_apart : (listof Submission) -> ()`
fn tell_apart(submissions: &mut [Submission]) {
    let owners: Vec<String> = submissions.iter().map(|it| it.owner.to_lowercase()).collect();
    for (submission, owner) in submissions.iter_mut().zip(&owners) {
        if let Origin::Canvas(number) | Origin::Moodle(number) = &submission.origin
            && owners.iter().filter(|&other| other == owner).count() > 1
        {
            submission.name = format!("{} ({number})", submission.owner);
        }
    }
}
