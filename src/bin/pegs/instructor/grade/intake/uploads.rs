//! The files and folders at the top of a download, each with its stamp. They are read together,
//! since one name alone can look like a service's by chance.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use super::stamps::Stamp;
use super::submission::Knows;
use super::{GAPS, Origin};
use crate::assess::work::tree::{self, Content, Node, archive_stem, is_rust, top_of};
use crate::common::names;

/// The file in which Gradescope lists who handed in each submission.
pub const METADATA: &str = "submission_metadata.yml";

/// How many folders and archives may lie around a class.
const MOST_WRAPPERS: usize = 8;

/// An upload is one file or folder at the top of a download, with everything in it.
pub struct Upload {
    pub name: String,
    pub stamp: Stamp,
    pub is_folder: bool,
    /// The file, or what the folder holds.
    pub nodes: Vec<Node>,
}

impl Upload {
    /// Purpose: tells whether a service gave it its name.
    ///
    /// Contract: `is_stamped : Upload -> boolean`
    fn is_stamped(&self) -> bool {
        self.stamp.submission.origin != Origin::Named
    }

    /// Purpose: tells whether it is someone's work, and not a file that lay beside that.
    ///
    /// Contract: `is_work : Upload -> boolean`
    pub fn is_work(&self) -> bool {
        self.name != ".." && (self.is_stamped() || is_code(&self.name) || self.is_folder)
    }
}

/// Purpose: tells whether the file `name` is Rust, or an archive that may hold some.
///
/// Contract: `is_code : string -> boolean`
pub fn is_code(name: &str) -> bool {
    is_rust(name) || archive_stem(name).is_some()
}

/// Purpose: gives the file `name` without its ending, such as `.rs` or `.tar.gz`.
///
/// Contract: `stem : string -> string`
pub fn stem(name: &str) -> &str {
    archive_stem(name).or_else(|| Some(name.rsplit_once('.')?.0)).unwrap_or(name)
}

/// Purpose: lists the uploads of the download at `path`, at the first level that has a name which a
/// service made, or which the roster `knows`. If none has, only an archive's folders are looked in.
///
/// Contract: `open : Path, Knows -> Result<(listof Upload)>`
pub fn open(path: &Path, knows: Knows) -> Result<Vec<Upload>> {
    let below = |Node { path, content }: &Node| {
        Some(Node { path: path.split_once('/')?.1.into(), content: content.clone() })
    };
    let inside = |level: &Vec<Upload>| {
        let nodes = match &names::only(level.iter().filter(|it| it.is_work()))?.nodes[..] {
            [Node { content: Content::OnDisk(archive), .. }] => tree::open(archive).ok()?,
            nodes => nodes.iter().filter_map(below).collect(),
        };
        Some(level_of(&nodes, knows)).filter(|level| !level.is_empty())
    };
    let top = level_of(&tree::open(path)?, knows);
    let mut levels = Vec::from_iter(std::iter::successors(Some(top), inside).take(MOST_WRAPPERS));
    let is_known = |it: &Upload| {
        it.name == METADATA || it.is_work() && (it.is_stamped() || knows(&it.stamp.submission))
    };
    let found = levels.iter().position(|level| level.iter().any(is_known));
    let is_crate = |all: &Vec<Upload>| all.iter().any(|it| it.name == "src" || it.name == "lib.rs");
    let packed = levels[1..].iter().take_while(|all| !path.is_dir() && !is_crate(all)).count();
    levels.truncate(found.unwrap_or(packed) + 1);
    let mut uploads = levels.pop().unwrap_or_default();
    uploads.extend(levels.into_iter().flatten().filter(|it| !it.is_work()));
    Ok(uploads)
}

/// Purpose: sorts `nodes`, which are in order, by the top file or folder that holds each. One that
/// is hidden is a tool's, unless it holds code or the roster `knows` its name.
///
/// Contract: `level_of : (listof Node), Knows -> (listof Upload)`
fn level_of(nodes: &[Node], knows: Knows) -> Vec<Upload> {
    let mut uploads = Vec::new();
    for nodes in nodes.chunk_by(|a, b| top_of(&a.path) == top_of(&b.path)) {
        let name = names::tidy(top_of(&nodes[0].path));
        let is_folder =
            nodes.iter().any(|it| matches!(it.content, Content::Folder) || it.path.contains('/'));
        let stamp = Stamp::new(if is_folder { &name } else { stem(&name) }, Origin::Named, &name);
        let has_code = nodes.iter().any(|node| is_code(&node.path));
        if !name.starts_with('.') || has_code || knows(&stamp.submission) {
            uploads.push(Upload { name, stamp, is_folder, nodes: nodes.into() });
        }
    }
    let stamp =
        |it: &Upload| Stamp::on(&(it.name.clone() + if it.is_folder { "/" } else { "" }), knows);
    let stamps = Vec::from_iter(uploads.iter().map(stamp));
    let (is_canvas, is_form) = (!is_by_chance(&stamps, knows), is_form(&uploads));
    for (upload, stamp) in uploads.iter_mut().zip(stamps) {
        let Some(stamp) = stamp else { continue };
        match stamp.submission.origin {
            Origin::Canvas(_) if !is_canvas => {}
            Origin::Form if !is_form => {}
            _ => upload.stamp = stamp,
        }
    }
    compare_owners(&mut uploads);
    uploads
}

/// Purpose: tells whether some of `stamps` only look like Canvas's. So it is if they give most files
/// the number of another, or a whole download to one student whom the roster never `knows`, as
/// `lab_3_17_red.rs` and `lab_3_18_blue.rs` would.
///
/// Contract: `is_by_chance : (listof (Stamp or false)), Knows -> boolean`
fn is_by_chance(stamps: &[Option<Stamp>], knows: Knows) -> bool {
    let all =
        stamps.iter().flatten().filter(|it| matches!(it.submission.origin, Origin::Canvas(_)));
    let numbered = all.clone().filter(|it| it.order > 0);
    let numbered = numbered.map(|it| (&it.submission.owner, &it.submission.origin, it.order));
    let distinct = BTreeSet::from_iter(numbered.clone()).len();
    let students = BTreeSet::from_iter(all.clone().map(|it| &it.submission.origin));
    // A student's own files are called such things as `lib.rs` and `14_is_legal.rs`.
    let is_students = |Stamp { file, submission, .. }: &Stamp| {
        let has_id = matches!(&submission.origin, Origin::Canvas(id) if id.len() > 2);
        ["lib.rs", "main.rs"].contains(&file.as_str())
            || file.starts_with(char::is_numeric)
            || has_id && knows(submission)
    };
    let are_teams =
        all.clone().filter(|it| is_code(&it.file)).count() > 1 && !all.clone().any(is_students);
    (1..=numbered.count() / 2).contains(&distinct) || (students.len() == 1 && are_teams)
}

/// Purpose: tells whether `uploads` are a form's, such as `lib - Full Name.rs`. Some file must be a
/// crate's root, or else `Red - final.rs` and `Blue - final.rs` would seem to have one owner.
///
/// Contract: `is_form : (listof Upload) -> boolean`
fn is_form(uploads: &[Upload]) -> bool {
    let is_root = |name: &str| name.starts_with("lib - ") || name.starts_with("main - ");
    uploads.iter().all(|it| !it.is_folder && (it.name.contains(" - ") || !is_code(&it.name)))
        && uploads.iter().any(|it| is_root(&it.name) && is_rust(&it.name))
}

/// Purpose: notes in each of `uploads` the words that nearly all their owners' names have. It gives
/// `Team 1 (2)`, as a browser names a second download, to any `Team 1` as later work.
///
/// Contract: `compare_owners : (listof Upload) -> ()`
fn compare_owners(uploads: &mut [Upload]) {
    let works = uploads.iter().filter(|it| it.is_work());
    let owners = BTreeSet::from_iter(works.map(|it| it.stamp.submission.owner.clone()));
    let mut counts = BTreeMap::<String, usize>::new();
    for word in owners.iter().flat_map(|it| BTreeSet::from_iter(it.split(GAPS).map(names::key))) {
        *counts.entry(word).or_default() += 1;
    }
    counts.retain(|_, &mut count| count > 1 && 5 * count >= 4 * owners.len());
    for Upload { stamp: Stamp { submission, order, .. }, .. } in uploads {
        submission.usual_words = counts.keys().cloned().collect();
        if let Some((original, copy)) =
            submission.name.strip_suffix(')').and_then(|it| it.rsplit_once('('))
            && let Ok(copy @ ..100) = copy.parse()
            && submission.origin == Origin::Named
            && owners.contains(original.trim_end())
        {
            (submission.owner, *order) = (original.trim_end().into(), copy);
            submission.name = submission.owner.clone();
        }
    }
}
