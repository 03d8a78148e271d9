//! Finding a class inside the folders and archives that only enclose it.

use std::fs::File;
use std::path::Path;

use anyhow::Result;

use super::parts::{self, Part};
use super::receipts::METADATA;
use crate::assess::work::tree::{Kind, MOST_PACKED, Node, Tree};
use crate::common::names;

/// How many folders may lie around a class.
const MOST_WRAPPERS: usize = 8;

/// A level is what lies at one depth of a download.
pub struct Level {
    /// Where its files can be read.
    pub tree: Tree,
    /// Its files and folders, and any files that lie beside the folders around them.
    pub parts: Vec<Part>,
}

/// Purpose: opens the folder or archive at `path`, at the first level that has a name which a
/// service made, or which the roster `knows`. If none has, only an archive's folders are looked in.
///
/// Contract: `open : Path, (string -> boolean) -> Result<Level>`
pub fn open(path: &Path, knows: &dyn Fn(&str) -> bool) -> Result<Level> {
    let tree = match path.is_dir() {
        true => Tree::Folder(path.into()),
        false => Tree::archive(Box::new(File::open(path)?), &mut { MOST_PACKED })?,
    };
    let inside = |parts: &Vec<Part>| {
        let below = wrapper(parts)?.nodes.iter().filter(|node| node.path.len() > 1);
        let nodes = below.map(|node| Node { path: node.path[1..].into(), kind: node.kind.clone() });
        Some(parts::of(&Vec::from_iter(nodes), knows)).filter(|parts| !parts.is_empty())
    };
    let top = parts::of(&tree.nodes()?, knows);
    let mut levels = Vec::from_iter(std::iter::successors(Some(top), inside).take(MOST_WRAPPERS));
    let is_class = |parts: &Vec<Part>| {
        let is_known = |it: &Part| it.is_work() && knows(&it.label.owner);
        parts.iter().any(|it| it.is_stamped() || it.name() == METADATA || is_known(it))
    };
    let found = levels.iter().position(is_class);
    if found.is_none()
        && let Some(part) = levels.last().and_then(|parts| wrapper(parts))
        && let [Node { kind: Kind::OnDisk(file), .. }] = &part.nodes[..]
        && let Some(inner) = open(file, knows).ok().filter(|inner| is_class(&inner.parts))
    {
        return Ok(inner);
    }
    let is_crate =
        |parts: &Vec<Part>| parts.iter().any(|it| ["src", "lib.rs"].contains(&it.name()));
    let packed = levels[1..].iter().take_while(|parts| !path.is_dir() && !is_crate(parts)).count();
    levels.truncate(found.unwrap_or(packed) + 1);
    let mut parts = levels.pop().unwrap_or_default();
    parts.extend(levels.into_iter().flatten().filter(|part| !part.is_work()));
    Ok(Level { tree, parts })
}

/// Purpose: gives the only one of `parts` that could be work, if there is just one.
///
/// Contract: `wrapper : (listof Part) -> Part or false`
fn wrapper(parts: &[Part]) -> Option<&Part> {
    names::only(parts.iter().filter(|part| part.is_work()))
}
