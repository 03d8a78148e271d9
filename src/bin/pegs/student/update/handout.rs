//! Reading a handout, from a folder or a zip, before anything is changed.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::assess::work::paths::file_name;
use crate::assess::work::tree::{self, MOST_PACKED};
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
    let (nodes, mut room) = (tree::open(path).with_context(unread)?, MOST_PACKED);
    let listings = nodes.iter().filter(|node| file_name(&node.path) == LISTING);
    let listed = listings.min_by_key(|node| node.path.len()).with_context(|| {
        format!(
            "{place} is not a handout, since it has no {LISTING}. Name the zip that your \
             instructor gave you, or the folder that you unpacked from it"
        )
    })?;
    let top = &listed.path[..listed.path.len() - LISTING.len()];
    let mut contents = |name: &str| {
        let found = nodes.iter().find(|node| node.path.strip_prefix(top) == Some(name));
        let found = found.with_context(|| format!("{place} lacks {name}. Download it again"))?;
        let bytes = found.read(room).with_context(unread)?;
        room -= bytes.len() as u64;
        anyhow::Ok(bytes)
    };
    let listing = Listing::parse(&contents(LISTING)?)
        .with_context(|| format!("could not read the {LISTING} in {place}"))?;
    listing.files.into_keys().map(|name| contents(&name).map(|bytes| (name, bytes))).collect()
}
