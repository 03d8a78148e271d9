//! Making one submission of all the files and folders that one owner has in a download.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::label::{self, Label, RECEIPT};
use super::receipts;
use super::submission::{Origin, Person, Submission};
use super::tree::{Entry, Kind, Tree};
use super::unpack::Haul;

/// A part is one file or folder at the top of a download, with everything in it.
pub struct Part {
    /// What its name says.
    pub label: Label,
    /// The file, or what the folder holds.
    pub entries: Vec<Entry>,
    /// Who handed it in, where the download lists them.
    pub people: Vec<Person>,
}

impl Part {
    /// Purpose: gives the name that it has in the download.
    ///
    /// Contract: `name : Part -> string`
    pub fn name(&self) -> &str {
        &self.entries[0].path[0]
    }

    /// Purpose: tells whether it is someone's work, and not a file that lay beside that.
    ///
    /// Contract: `is_work : Part -> boolean`
    pub fn is_work(&self) -> bool {
        let Label { origin, file, .. } = &self.label;
        file != ".."
            && (*origin != Origin::Named || label::is_code(file) || is_folder(&self.entries))
    }
}

/// Purpose: sorts `entries`, which are in order, by the top file or folder that holds each.
///
/// Contract: `of : (listof Entry) -> (listof Part)`
pub fn of(entries: &[Entry]) -> Vec<Part> {
    let groups: Vec<&[Entry]> = entries.chunk_by(|a, b| a.path[0] == b.path[0]).collect();
    let names = Vec::from_iter(groups.iter().map(|all| (all[0].path[0].as_str(), is_folder(all))));
    let part =
        |(label, all): (Label, &[Entry])| Part { label, entries: all.into(), people: vec![] };
    label::of_all(&names).into_iter().zip(groups).map(part).collect()
}

/// Purpose: tells whether the `entries` of one part make a folder.
///
/// Contract: `is_folder : (listof Entry) -> boolean`
fn is_folder(entries: &[Entry]) -> bool {
    entries.iter().any(|entry| entry.kind == Kind::Folder || entry.path.len() > 1)
}

/// Purpose: reads the `parts` that one owner has in `tree`.
///
/// Contract: `read : Tree, (listof Part) -> Submission`
///
/// Requires: there is at least one part.
pub fn read(tree: &mut Tree, mut parts: Vec<Part>) -> Submission {
    parts.sort_by_key(|part| Reverse(part.label.order));
    let Layout { files, tops, mut notes } = lay_out(&parts);
    let haul = Haul::of(tree, &files);
    notes.extend(haul.notes());
    let with_code: HashSet<&str> = haul.sources.keys().map(|path| top_of(path)).collect();
    let latest = tops.iter().filter(|(top, _)| with_code.contains(top.as_str())).map(|(_, &at)| at);
    let last = &parts[latest.min().unwrap_or(0)];
    let signer = parts.iter().find_map(|part| signer(tree, part));
    let owner = signer.as_ref().map_or(&last.label.owner, |person| &person.ids[0]).clone();
    Submission {
        name: owner.clone(),
        owner,
        origin: last.label.origin.clone(),
        people: signer.into_iter().chain(last.people.clone()).collect(),
        parts: parts.iter().map(|part| part.name().into()).collect(),
        order: tops.into_iter().map(|(top, place)| (top, parts[place].label.order)).collect(),
        handed_in: last.label.handed_in,
        late: last.label.late,
        notes,
        sources: haul.sources,
        texts: haul.texts,
    }
}

/// A layout is one owner's files, as they would stand in one folder.
#[derive(Default)]
struct Layout<'a> {
    /// Each file, and its path there.
    files: Vec<(&'a Entry, String)>,
    /// The place of the part from which each top file or folder comes.
    tops: BTreeMap<String, usize>,
    /// What a person should know about names that clash.
    notes: Vec<String>,
}

/// Purpose: lays out the files of `parts`, of which the latest is first. Of two with one name, that
/// of an earlier attempt is left out. If it is not known to be earlier, it gets a new name.
///
/// Contract: `lay_out : (listof Part) -> Layout`
fn lay_out(parts: &[Part]) -> Layout<'_> {
    let mut layout = Layout::default();
    for (place, part @ Part { label, entries, .. }) in parts.iter().enumerate() {
        for entry in entries.iter().filter(|entry| entry.kind != Kind::Folder) {
            let path = [std::slice::from_ref(&label.file), &entry.path[1..]].concat().join("/");
            let mut path = path.trim_start_matches('/').to_string();
            let top = top_of(&path).to_string();
            let holder = &parts[*layout.tops.entry(top.clone()).or_insert(place)];
            if holder.name() != part.name() {
                if label.handed_in.is_some_and(|time| Some(time) < holder.label.handed_in) {
                    continue;
                }
                let stem = label::stem(&top);
                let new = format!("{stem} ({}){}", place + 1, &top[stem.len()..]);
                path.replace_range(..top.len(), &new);
                if layout.tops.insert(new.clone(), place).is_none() && label::is_code(&top) {
                    let name = part.name();
                    layout
                        .notes
                        .push(format!("Two files are called {top}. {name} is read as {new}."));
                }
            }
            layout.files.push((entry, path));
        }
    }
    layout
}

/// Purpose: gives the first part of `path`.
///
/// Contract: `top_of : string -> string`
fn top_of(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

/// Purpose: gives the student whom `part` of `tree` names, if it is their receipt from Blackboard.
///
/// Contract: `signer : Tree, Part -> Person or false`
fn signer(tree: &mut Tree, part: &Part) -> Option<Person> {
    let Origin::Blackboard(title_and_login) = &part.label.origin else { return None };
    let receipt = part.entries.first().filter(|_| part.label.file == RECEIPT)?;
    let person = receipts::blackboard(tree.open(receipt).ok()?)?;
    title_and_login.ends_with(&format!("_{}", person.ids[0])).then_some(person)
}
