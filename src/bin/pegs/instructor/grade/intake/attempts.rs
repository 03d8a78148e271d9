//! Making one submission of all the files and folders that one owner has in a download.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::label::{is_code, stem};
use super::parts::Part;
use super::receipts;
use super::submission::{Origin, Submission};
use crate::assess::work::paths::top_of;
use crate::assess::work::tree::{Kind, Tree};
use crate::assess::work::unpack::{self, File};

/// Purpose: reads the `parts` that one owner has in `tree`.
///
/// Contract: `read : Tree, (listof Part) -> Submission`
///
/// Requires: there is at least one part.
pub fn read(tree: &mut Tree, mut parts: Vec<Part>) -> Submission {
    let lost = receipts::blackboard(tree, &mut parts);
    parts.sort_by_key(|part| Reverse(part.label.order));
    let Layout { files, tops, notes } = lay_out(&parts);
    let mut work = unpack::work(tree, &files);
    let with_code: HashSet<&str> = work.sources.keys().map(|path| top_of(path)).collect();
    let latest = tops.iter().filter(|(top, _)| with_code.contains(top.as_str())).map(|(_, &at)| at);
    let last = &parts[latest.min().unwrap_or(0)];
    work.notes.extend(notes);
    if last.label.handed_in < parts[0].label.handed_in {
        work.notes.push("The last attempt holds no Rust, so an earlier one was graded.".into());
    }
    work.unread.extend(lost.into_iter().chain(unordered(&parts)));
    work.order = tops.into_iter().map(|(top, place)| (top, parts[place].label.order)).collect();
    work.is_one_attempt = matches!(last.label.origin, Origin::Canvas(_));
    Submission {
        name: last.label.owner.clone(),
        owner: last.label.owner.clone(),
        origin: last.label.origin.clone(),
        people: last.people.clone(),
        parts: parts.iter().map(|part| part.name().into()).collect(),
        handed_in: last.label.handed_in,
        late: last.label.late,
        work,
    }
}

/// Purpose: says why the attempts among `parts` can't be put in order, if they can't.
///
/// Contract: `unordered : (listof Part) -> string or false`
fn unordered(parts: &[Part]) -> Option<String> {
    let time = parts.iter().find_map(|part| part.label.unread_time.as_ref())?;
    parts.iter().any(|part| part.label.unread_time.as_ref() != Some(time)).then(|| {
        format!(
            "The date \"{time}\" can't be read, so the last attempt is not known. Download the \
             class in English, or delete the earlier attempts."
        )
    })
}

/// A layout is one owner's files, as they would stand in one folder.
#[derive(Default)]
struct Layout<'a> {
    /// Each file, and its path there.
    files: Vec<File<'a>>,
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
    for (place, part @ Part { label, nodes, .. }) in parts.iter().enumerate() {
        for node in nodes.iter().filter(|node| node.kind != Kind::Folder) {
            let path = [std::slice::from_ref(&label.file), &node.path[1..]].concat().join("/");
            let mut path = path.trim_start_matches('/').to_string();
            let top = top_of(&path).to_string();
            let holder = &parts[*layout.tops.entry(top.clone()).or_insert(place)];
            if holder.name() != part.name() {
                if label.handed_in.is_some_and(|time| Some(time) < holder.label.handed_in) {
                    continue;
                }
                let stem = stem(&top);
                let new = format!("{stem} ({}){}", place + 1, &top[stem.len()..]);
                path.replace_range(..top.len(), &new);
                if layout.tops.insert(new.clone(), place).is_none() && is_code(&top) {
                    let name = part.name();
                    layout
                        .notes
                        .push(format!("Two files are called {top}. {name} is read as {new}."));
                }
            }
            layout.files.push((node, path));
        }
    }
    layout
}
