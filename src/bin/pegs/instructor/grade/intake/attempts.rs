//! Making one submission of all the files and folders that one owner has in a download.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::label::{Label, is_code, stem};
use super::parts::Part;
use super::receipts;
use super::submission::{Origin, Submission};
use crate::assess::work::paths::top_of;
use crate::assess::work::tree::{Kind, Node};
use crate::assess::work::unpack;

/// Purpose: reads the `parts` of one owner as though they stood in one folder. Of two files with one
/// name, that of an earlier attempt is left out. If it is not known to be earlier, it gets a new name.
///
/// Contract: `read : (listof Part) -> Submission`
///
/// Requires: there is at least one part.
pub fn read(mut parts: Vec<Part>) -> Submission {
    let lost = receipts::blackboard(&mut parts);
    parts.sort_by_key(|part| Reverse(part.label.order));
    let (mut files, mut holders, mut notes) = (Vec::new(), BTreeMap::new(), Vec::new());
    for (place, part @ Part { name, label, nodes }) in (1..).zip(&parts) {
        for Node { path, kind } in nodes.iter().filter(|node| !matches!(node.kind, Kind::Folder)) {
            let path = format!("{}{}", label.file, &path[top_of(path).len()..]);
            let mut path = path.trim_start_matches('/').to_string();
            let top = top_of(&path).to_string();
            let holder = *holders.entry(top.clone()).or_insert(part);
            if label.handed_in.is_some_and(|time| Some(time) < holder.label.handed_in) {
                continue;
            } else if holder.name != *name {
                path.insert_str(stem(&top).len(), &format!(" ({place})"));
                let new = top_of(&path);
                if holders.insert(new.into(), part).is_none() && is_code(&top) {
                    notes.push(format!("Two files are called {top}. {name} is read as {new}."));
                }
            }
            files.push(Node { path, kind: kind.clone() });
        }
    }
    let mut work = unpack::work(files);
    let with_code = work.sources.keys().map(|path| &holders[top_of(path)].label);
    let last = with_code.min_by_key(|label| Reverse(label.order)).unwrap_or(&parts[0].label);
    if last.handed_in < parts[0].label.handed_in {
        notes.push("The last attempt holds no Rust, so an earlier one was graded.".into());
    }
    work.notes.extend(notes);
    work.unread.extend(lost.into_iter().chain(unordered(&parts)));
    work.order = holders.iter().map(|(top, part)| (top.clone(), part.label.order)).collect();
    work.is_one_attempt = matches!(last.origin, Origin::Canvas(_));
    let Label { owner, origin, people, handed_in, late, .. } = last.clone();
    let parts = parts.iter().map(|part| part.name.clone()).collect();
    Submission { name: owner.clone(), owner, origin, people, parts, handed_in, late, work }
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
