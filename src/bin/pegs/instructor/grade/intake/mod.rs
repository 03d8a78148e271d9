//! From a download, as it comes, to a list of submissions.
//!
//! | Step | Module |
//! |---|---|
//! | List the files of a folder or an archive | `tree` |
//! | See whose each is | `label`, `receipts`, `groups` |
//! | Read one owner's files | `parts`, `unpack` |
//! | Find the work among them | `pick`, `progress`, `versions` |

pub mod groups;
mod label;
mod parts;
pub mod pick;
mod progress;
mod receipts;
mod submission;
mod tree;
mod unpack;
mod versions;

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use label::{Label, METADATA};
use parts::Part;
pub use submission::{Origin, Person, Submission};
use tree::{Entry, Kind, Tree};

/// The most bytes that are unpacked from a whole download that is a tar.
const LARGEST_TAR: u64 = 1 << 30;

/// Purpose: reads the submissions in the folder or archive at `path`, and lists what else is there.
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
    let (mut work, mut strays): (Vec<Part>, Vec<Part>) =
        parts::of(&entries).into_iter().partition(Part::is_work);
    ensure!(!work.is_empty(), "{name} holds no folder, .rs file or zip to grade");
    if let Some(list) = strays.iter().find(|part| part.name() == METADATA) {
        let receipts = tree.open(&list.entries[0]).and_then(receipts::gradescope);
        sign(&mut work, receipts.with_context(|| format!("could not read {METADATA} in {name}"))?);
    }
    let is_brightspaces = work.iter().any(|it| matches!(it.label.origin, Origin::Brightspace(_)));
    strays.retain(|it| it.name() != METADATA && !(is_brightspaces && it.name() == "index.html"));
    let mut owners: BTreeMap<_, Vec<Part>> = BTreeMap::new();
    for part in work {
        owners.entry((part.label.origin.clone(), part.label.owner.clone())).or_default().push(part);
    }
    let all = owners.into_values().map(|parts| parts::read(&mut tree, parts)).collect();
    let mut all = groups::join(all);
    tell_apart(&mut all);
    Ok((all, strays.iter().map(|part| part.name().into()).collect()))
}

/// Purpose: reads everything in `folder` as the work of one team.
///
/// Contract: `single : Path -> Result<Submission>`
pub fn single(folder: &Path) -> Result<Submission> {
    let mut tree = Tree::Folder(folder.into());
    let label = Label { owner: "submission".into(), file: "submission".into(), ..Label::default() };
    let within =
        |entry: Entry| Entry { path: [vec![label.file.clone()], entry.path].concat(), ..entry };
    let top = Entry { path: Vec::new(), kind: Kind::Folder };
    let entries = [top].into_iter().chain(tree.entries()?).map(within).collect();
    Ok(parts::read(&mut tree, vec![Part { label, entries, people: Vec::new() }]))
}

/// Purpose: opens the download at `path`, and looks inside any folder or archive that only wraps it.
///
/// Contract: `open : Path -> Result<(Tree, (listof Entry))>`
fn open(path: &Path) -> Result<(Tree, Vec<Entry>)> {
    let (is_packed, mut room) = (!path.is_dir(), LARGEST_TAR);
    let tree = match is_packed {
        true => Tree::archive(Box::new(File::open(path)?), &mut room)?,
        false => Tree::Folder(path.into()),
    };
    let mut entries = tree.entries()?;
    if let [Entry { kind: Kind::OnDisk(file), .. }] = entries.as_slice()
        && let Ok(inner) = open(file)
        && is_from_a_service(&inner.1)
    {
        return Ok(inner);
    }
    if parts::of(&entries).len() == 1 && !is_from_a_service(&entries) {
        let inner = entries.iter().filter(|entry| entry.path.len() > 1);
        let inner = inner.map(|it| Entry { path: it.path[1..].into(), kind: it.kind.clone() });
        let inner: Vec<Entry> = inner.collect();
        let is_crate = inner.iter().any(|it| ["src", "lib.rs"].contains(&it.path[0].as_str()));
        if is_from_a_service(&inner) || (is_packed && !is_crate && !inner.is_empty()) {
            entries = inner;
        }
    }
    Ok((tree, entries))
}

/// Purpose: tells whether `entries` are named as a service such as Canvas names them.
///
/// Contract: `is_from_a_service : (listof Entry) -> boolean`
fn is_from_a_service(entries: &[Entry]) -> bool {
    parts::of(entries).iter().any(|part| part.label.origin != Origin::Named)
}

/// Purpose: gives each of `parts` the owners and the time that its one of `receipts` states.
///
/// Contract: `sign : (listof Part), (mapof string Receipt) -> ()`
fn sign(parts: &mut [Part], mut receipts: HashMap<String, receipts::Receipt>) {
    for part in parts {
        let Some(receipt) = receipts.remove(part.name()) else { continue };
        let names = receipt.people.iter().map(|it| &*it.name).filter(|name| !name.is_empty());
        let owner = Vec::from_iter(names).join(" and ");
        if !owner.is_empty() {
            part.label.owner = owner;
        }
        receipt.handed_in.into_iter().for_each(|time| part.label.set_time(time));
        part.people = receipt.people;
    }
}

/// Purpose: adds its number to the name of each of `submissions` whose owner has a namesake.
///
/// Contract: `tell_apart : (listof Submission) -> ()`
fn tell_apart(submissions: &mut [Submission]) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    submissions.iter().for_each(|it| *counts.entry(it.owner.to_lowercase()).or_default() += 1);
    for submission in submissions.iter_mut().filter(|it| counts[&it.owner.to_lowercase()] > 1) {
        match &submission.origin {
            Origin::Named => {}
            Origin::Form => submission.name = format!("{} (form)", submission.owner),
            Origin::Canvas(number)
            | Origin::Moodle(number)
            | Origin::Blackboard(number)
            | Origin::Brightspace(number)
            | Origin::Gradescope(number) => {
                submission.name = format!("{} ({number})", submission.owner);
            }
        }
    }
}
