//! The course's files as they were handed out, by which `reset` and `update` tell them from work.
//!
//! `exercises/.originals/SHA256SUMS` has the digest of each exercise's files. Only bytes with that
//! digest count as an original, wherever they are found: in `.originals`, or in a clone's history.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::assignment::HIDDEN_JUDGE;
use super::{Exercise, Files};

/// Where the digests are, from the top of the course.
pub const SUMS: &str = "exercises/.originals/SHA256SUMS";

/// Where a students' copy keeps its listing.
pub const LISTING: &str = ".handout.toml";

/// Where it says when it was made, in milliseconds since 1970. This is no part of the listing, which
/// the `pegs` of an earlier copy must be able to read.
pub const MADE: &str = ".handout-made";

/// Digests are what some files held, each under its path from the top of the course.
pub type Digests = BTreeMap<String, String>;

/// Purpose: gives the digests of the originals of `exercise`: its stub, its files outside `src`,
/// and any judge.
///
/// Contract: `of : Exercise -> Digests`
pub fn of(exercise: &Exercise) -> Digests {
    let sums = fs::read_to_string(exercise.course().join(SUMS)).unwrap_or_default();
    let (folder, stub) = (format!("exercises/{}/", exercise.name), exercise.stub_name());
    let belongs = |&(_, name): &(&str, &str)| {
        let is_judge = exercise.name == "project" && name == HIDDEN_JUDGE;
        (name.starts_with(&folder) || name == stub || is_judge) && !name.contains("..")
    };
    let lines = sums.trim_start_matches('\u{feff}').lines();
    let own = lines.filter_map(|line| line.trim().split_once("  ")).filter(belongs);
    own.map(|(sum, name)| (name.into(), sum.into())).collect()
}

/// Purpose: gives the path in `.originals` for a copy of the file `name`. A stub is its own copy.
///
/// Contract: `copy_of : string -> string`
pub fn copy_of(name: &str) -> String {
    let inside = name.trim_start_matches("exercises/").trim_start_matches(".originals/");
    format!("exercises/.originals/{inside}")
}

/// Purpose: tells whether `file` holds just the bytes that have the digest `sum`.
///
/// Contract: `holds : Path, string -> boolean`
pub fn holds(file: &Path, sum: &str) -> bool {
    fs::read(file).is_ok_and(|bytes| digest(&bytes) == sum)
}

/// Purpose: finds what the file `name` of `course` held when it had the digest `sum`, if a true
/// copy of that is left.
///
/// Contract: `find : Path, string, string -> (listof byte) or false`
pub fn find(course: &Path, name: &str, sum: &str) -> Option<Vec<u8>> {
    let is_true = |bytes: &Vec<u8>| digest(bytes) == sum;
    let git = |words: &[&str]| Command::new("git").args(words).current_dir(course).output().ok();
    let mut copies = [course.join(name), course.join(copy_of(name))].into_iter().flat_map(fs::read);
    copies.find(is_true).or_else(|| {
        let commits = git(&["log", "--all", "--format=%H", "--", name])?.stdout;
        let version = |commit| Some(git(&["show", &format!("{commit}:./{name}")])?.stdout);
        String::from_utf8_lossy(&commits).lines().filter_map(version).find(is_true)
    })
}

/// Purpose: gives the SHA-256 of `bytes`, whichever line endings an editor has given them.
///
/// Contract: `digest : (listof number) -> string`
pub fn digest(bytes: &[u8]) -> String {
    let plain: Vec<u8> = bytes.iter().copied().filter(|&byte| byte != b'\r').collect();
    Sha256::digest(plain).iter().map(|byte| format!("{byte:02x}")).collect()
}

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
        let files =
            files.iter().map(|(name, bytes)| (name.clone(), digest(bytes)[..16].into())).collect();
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
        self.files.get(name).is_some_and(|start| *start == digest(bytes)[..16])
    }
}
