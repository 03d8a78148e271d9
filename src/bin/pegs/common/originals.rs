//! The exercises' files as they were handed out.
//!
//! `exercises/.originals/SHA256SUMS` has the digest of each. Only bytes with that digest count as
//! an original, wherever they are found: in `.originals`, or in the history of the clone.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use sha2::{Digest, Sha256};

use super::exercise::Exercise;
use super::judge::HIDDEN_JUDGE;

/// Where the digests are, from the top of the course.
pub const SUMS: &str = "exercises/.originals/SHA256SUMS";

/// An original is one file of an exercise, as it was handed out.
pub struct Original {
    /// The top folder of the course.
    top: PathBuf,
    /// The file's path from there, with `/` between its parts.
    pub name: String,
    /// The digest of what it held.
    digest: String,
}

/// Purpose: lists the originals of `exercise`: its stub, its files outside `src`, and any judge.
///
/// Contract: `of : Exercise -> (listof Original)`
pub fn of(exercise: &Exercise) -> Vec<Original> {
    let top = exercise.course().to_path_buf();
    let sums = fs::read_to_string(top.join(SUMS)).unwrap_or_default();
    let belongs = |name: &str| {
        let path = top.join(name);
        let is_judge = exercise.name == "project" && name == HIDDEN_JUDGE;
        let is_own = path.starts_with(&exercise.folder) || path == exercise.stub() || is_judge;
        is_own && !name.contains("..")
    };
    let lines =
        sums.trim_start_matches('\u{feff}').lines().filter_map(|line| line.trim().split_once("  "));
    lines
        .filter(|(_, name)| belongs(name))
        .map(|(digest, name)| Original {
            top: top.clone(),
            name: name.into(),
            digest: digest.into(),
        })
        .collect()
}

/// Purpose: gives the path in `.originals` for a copy of the file `name`. A stub is its own copy.
///
/// Contract: `copy_of : string -> string`
pub fn copy_of(name: &str) -> String {
    let inside = name.trim_start_matches("exercises/").trim_start_matches(".originals/");
    format!("exercises/.originals/{inside}")
}

impl Original {
    /// Purpose: gives the place at which this file was handed out.
    ///
    /// Contract: `path : Original -> PathBuf`
    pub fn path(&self) -> PathBuf {
        self.top.join(&self.name)
    }

    /// Purpose: tells whether `file` holds just what this original held.
    ///
    /// Contract: `is_in : Original, Path -> boolean`
    pub fn is_in(&self, file: &Path) -> bool {
        fs::read(file).is_ok_and(|bytes| digest(&bytes) == self.digest)
    }

    /// Purpose: gives what this original held, if a true copy of it can still be found.
    ///
    /// Contract: `bytes : Original -> (listof number) or false`
    pub fn bytes(&self) -> Option<Vec<u8>> {
        let is_true = |bytes: &Vec<u8>| digest(bytes) == self.digest;
        let mut copies =
            [self.path(), self.top.join(copy_of(&self.name))].into_iter().flat_map(fs::read);
        copies.find(is_true).or_else(|| {
            let commits = self.git(&["log", "--all", "--format=%H", "--", &self.name])?;
            let version = |commit| self.git(&["show", &format!("{commit}:./{}", self.name)]);
            String::from_utf8_lossy(&commits).lines().filter_map(version).find(is_true)
        })
    }

    /// Purpose: gives what git prints when it is given `arguments`, if it is there and succeeds.
    ///
    /// Contract: `git : Original, (listof string) -> (listof number) or false`
    fn git(&self, arguments: &[&str]) -> Option<Vec<u8>> {
        let output = Command::new("git").args(arguments).current_dir(&self.top).output().ok()?;
        output.status.success().then_some(output.stdout)
    }
}

/// Purpose: gives the SHA-256 of `bytes`, whichever line endings an editor has given them.
///
/// Contract: `digest : (listof number) -> string`
pub fn digest(bytes: &[u8]) -> String {
    let plain: Vec<u8> = bytes.iter().copied().filter(|&byte| byte != b'\r').collect();
    Sha256::digest(plain).iter().map(|byte| format!("{byte:02x}")).collect()
}
