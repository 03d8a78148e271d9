//! Reading a handout, and comparing it with the student's copy, before anything is changed.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::assess::work::tree::{self, MOST_PACKED, file_name};
use crate::common::assignment::{BRIEF, CASES, HIDDEN_JUDGE, IN_COURSE};
use crate::common::checkout::ASSIGNMENT_PAGE;
use crate::common::listing::{LISTING, MADE};
use crate::common::{Files, Listing};

/// The most lines that are shown of those that a file has lost, and of those that it has gained.
const MOST_LINES: usize = 12;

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

/// Purpose: refuses the handout `files` if it sets another assignment than the copy at `top` does,
/// or is an older one than `listing` describes.
///
/// Contract: `refuse_wrong : Path, Listing, Files -> Result<()>`
pub fn refuse_wrong(top: &Path, listing: &Listing, files: &Files) -> Result<()> {
    let advice = "Nothing was changed. If your instructor says to take it, add --anyway";
    let id = |text: String| Some(text.parse::<toml::Table>().ok()?.get("id")?.to_string());
    if let [Some(old), Some(new)] = versions(&format!("{IN_COURSE}/{BRIEF}"), top, files).map(id)
        && old != new
    {
        bail!("your project is the assignment {old}, but that handout sets {new}. {advice}");
    }
    let [old, new] = versions(MADE, top, files).map(|made| made.trim().parse::<u128>().ok());
    let is_same = listing.files.len() == files.len()
        && files.iter().all(|(name, bytes)| name == MADE || listing.has(name, bytes));
    if new < old && !is_same {
        bail!("that handout is older than the one that your copy has. {advice}");
    }
    Ok(())
}

/// Purpose: says how the handout `files` changes the project of the copy at `top`.
///
/// Contract: `changes : Path, Files -> string`
pub fn changes(top: &Path, files: &Files) -> String {
    let mut said = String::new();
    for (name, what) in [
        (ASSIGNMENT_PAGE.to_string(), "The assignment's page, with its rules and deadlines, has"),
        (format!("{IN_COURSE}/{BRIEF}"), "The assignment's examples, points or limits have"),
        (format!("{IN_COURSE}/{CASES}"), "The cases that your project is tried on have"),
    ] {
        let [old, new] = versions(&name, top, files);
        let lines = only_in(&old, &new, "was") + &only_in(&new, &old, "now");
        if !lines.is_empty() {
            said += &format!("{what} changed:\n{lines}\n");
        }
    }
    let [old, new] = versions(HIDDEN_JUDGE, top, files);
    if !old.lines().eq(new.lines()) {
        said += "The program that judges your project has changed. Run `pegs check project`.\n\n";
    }
    said
}

/// Purpose: shows the first few lines of `text` that `other` lacks, each after `label`.
///
/// Contract: `only_in : string, string, string -> string`
fn only_in(text: &str, other: &str, label: &str) -> String {
    let is_lacking = |line: &&str| !line.is_empty() && !other.lines().any(|known| known == *line);
    let lines: Vec<&str> = text.lines().filter(is_lacking).collect();
    let shown = lines.iter().take(MOST_LINES).map(|line| format!("  {label}: {line}\n"));
    let more = lines.len().saturating_sub(MOST_LINES);
    shown.chain((more > 0).then(|| format!("  {label}: ... and {more} more lines\n"))).collect()
}

/// Purpose: gives the text of the file `name` in the copy at `top`, and then in the handout `files`.
/// Either is empty if the file is not there.
///
/// Contract: `versions : string, Path, Files -> (listof string)`
fn versions(name: &str, top: &Path, files: &Files) -> [String; 2] {
    let both = [fs::read(top.join(name)).ok(), files.get(name).cloned()];
    both.map(|bytes| String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned())
}
