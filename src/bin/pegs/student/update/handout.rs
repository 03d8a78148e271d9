//! Reading a handout, from a folder or a zip, before anything is changed.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::assess::work::tree::{MOST_PACKED, Tree};
use crate::common::files::Files;
use crate::common::listing::{LISTING, Listing};

/// Purpose: gives the files that the handout at `path` lists.
///
/// Contract: `read : Path -> Result<Files>`
pub fn read(path: &Path) -> Result<Files> {
    let place = path.display();
    ensure!(path.exists(), "there is nothing called {place}. Name the new handout's zip or folder");
    let unread =
        || format!("could not read {place} as a zip. Check its name, or download it again");
    let mut room = MOST_PACKED;
    let mut tree = match path.is_dir() {
        true => Tree::Folder(path.into()),
        false => Tree::archive(Box::new(File::open(path)?), &mut room).with_context(unread)?,
    };
    let nodes = tree.nodes().with_context(unread)?;
    let listings = nodes.iter().filter(|node| node.path.last().is_some_and(|name| name == LISTING));
    let listed = listings.min_by_key(|node| node.path.len()).with_context(|| {
        format!(
            "{place} is not a handout, since it has no {LISTING}. Name the zip that your \
             instructor gave you, or the folder that you unpacked from it"
        )
    })?;
    let top = &listed.path[..listed.path.len() - 1];
    let mut contents = |name: &str| {
        let path = Vec::from_iter(top.iter().cloned().chain(name.split('/').map(String::from)));
        let found = nodes.binary_search_by(|node| node.path.cmp(&path)).ok();
        let found = found.with_context(|| format!("{place} lacks {name}. Download it again"))?;
        let mut bytes = Vec::new();
        room -= tree.open(&nodes[found])?.take(room).read_to_end(&mut bytes).with_context(unread)?
            as u64;
        ensure!(room > 0, "{place} is far larger than a handout");
        Ok(bytes)
    };
    let listing = Listing::parse(&contents(LISTING)?)
        .with_context(|| format!("could not read the {LISTING} in {place}"))?;
    listing.files.into_keys().map(|name| contents(&name).map(|bytes| (name, bytes))).collect()
}
