//! The list of the files in a students' copy, by which `pegs update` tells the course's files from
//! the student's.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Files, originals};

/// Where a students' copy keeps its listing.
pub const LISTING: &str = ".handout.toml";

/// Where it says when it was made, in milliseconds since 1970. This is no part of the listing, which
/// the `pegs` of an earlier copy must be able to read.
pub const MADE: &str = ".handout-made";

/// A listing says which files were handed out, and what each of them held.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Listing {
    version: u32,
    /// The start of each file's digest, under the file's path from the top of the course.
    pub files: BTreeMap<String, String>,
}

impl Listing {
    /// Purpose: lists `files`, as they are.
    ///
    /// Contract: `of : Files -> Listing`
    pub fn of(files: &Files) -> Listing {
        let files = files.iter().map(|(name, bytes)| (name.clone(), digest(bytes))).collect();
        Listing { version: 1, files }
    }

    /// Purpose: reads a listing from the `bytes` of its file.
    ///
    /// Contract: `parse : (listof byte) -> Result<Listing>`
    pub fn parse(bytes: &[u8]) -> Result<Listing> {
        let table: toml::Table = super::files::decode(bytes)?.parse()?;
        let version = table.get("version").and_then(toml::Value::as_integer);
        ensure!(version.context("it has no `version`")? == 1, "a newer pegs wrote it");
        let listing: Listing = table.try_into()?;
        let is_plain = |part: &str| !["", ".", ".."].contains(&part) && !part.contains(['\\', ':']);
        for name in listing.files.keys() {
            ensure!(name.split('/').all(is_plain), "{name:?} is not a path inside the course");
        }
        Ok(listing)
    }

    /// Purpose: gives the text of this listing's file.
    ///
    /// Contract: `text : Listing -> Result<string>`
    pub fn text(&self) -> Result<String> {
        Ok(format!("# `pegs update` needs this file as it is.\n{}", toml::to_string(self)?))
    }

    /// Purpose: tells whether the file `name` held `bytes` when it was handed out.
    ///
    /// Contract: `has : Listing, string, (listof byte) -> boolean`
    pub fn has(&self, name: &str, bytes: &[u8]) -> bool {
        self.files.get(name) == Some(&digest(bytes))
    }
}

/// Purpose: sums `bytes` up in 16 hexadecimal digits, whatever their line endings.
///
/// Contract: `digest : (listof byte) -> string`
fn digest(bytes: &[u8]) -> String {
    originals::digest(bytes)[..16].to_string()
}
