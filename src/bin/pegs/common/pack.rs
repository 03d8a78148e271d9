//! A copy of the course that gives no answer away, for students or for an autograder.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::exercise;

/// Files are the bytes of each file, under its path, which has `/` between its parts.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The parts of the course that are packed, besides the exercises' own folders. Nothing else is, so
/// marks or drafts that an instructor keeps in the clone stay there.
const PACKED: &str = "\
    .gitattributes .gitignore .rustfmt.toml .vscode Cargo.lock Cargo.toml LICENSE README.md src \
    book/book.toml book/samples book/src book/theme exercises/.gitignore exercises/.originals \
    exercises/Cargo.lock exercises/Cargo.toml exercises/README.md exercises/all.rs exercises/support";

/// The files of each exercise that are packed, besides its stub.
const OF_AN_EXERCISE: [&str; 3] = ["Cargo.toml", "checks.rs", "hints.md"];

/// The ends of the paths that are left out: what is built, and what the feature `staff` needs.
const LEFT_OUT: [&str; 5] =
    ["target", ".DS_Store", "staff", "instructor/assignment", "instructor/handout"];

/// Purpose: gathers what is needed to build `pegs`, the book and the exercises of the course at
/// `top`. An exercise's stub stands in for any work on it.
///
/// Contract: `course : Path -> Result<Files>`
pub fn course(top: &Path) -> Result<Files> {
    let mut files = Files::new();
    for part in PACKED.split_whitespace() {
        files.extend(below(top, part, is_packed)?);
    }
    for exercise in exercise::all(top)? {
        let folder = format!("exercises/{}", exercise.name);
        for name in OF_AN_EXERCISE {
            files.extend(below(top, &format!("{folder}/{name}"), is_packed)?);
        }
        files.insert(format!("{folder}/src/lib.rs"), read(&exercise.stub())?);
    }
    let manifest = String::from_utf8(read(&top.join("Cargo.toml"))?)?;
    files.insert("Cargo.toml".into(), without_staff(&manifest).into());
    Ok(files)
}

/// Purpose: tells whether the file or folder at `path` may be packed. An assignment that lies in
/// the course may not, unless it is the one that `pegs` is built with.
///
/// Contract: `is_packed : Path -> boolean`
fn is_packed(path: &Path) -> bool {
    let is_assignment = path.join("assignment.toml").exists();
    !LEFT_OUT.iter().any(|end| path.ends_with(end))
        && (!is_assignment || path.ends_with("src/assignments/triangle"))
}

/// Purpose: reads the file or folder `part` of the folder `top`, if it is there. It passes over
/// each file and folder that `is_wanted` refuses.
///
/// Contract: `below : Path, string, (Path -> boolean) -> Result<Files>`
pub fn below(top: &Path, part: &str, is_wanted: impl Fn(&Path) -> bool) -> Result<Files> {
    let mut files = Files::new();
    if top.join(part).exists() {
        let entries = WalkDir::new(top.join(part)).into_iter();
        for entry in entries.filter_entry(|entry| is_wanted(entry.path())) {
            let path = entry?.into_path();
            if path.is_file() {
                let name = path.strip_prefix(top)?.to_string_lossy().replace('\\', "/");
                files.insert(name, read(&path)?);
            }
        }
    }
    Ok(files)
}

/// Purpose: gives the bytes of the file at `path`, or an error that names it.
///
/// Contract: `read : Path -> Result<(listof byte)>`
fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("could not read {}", path.display()))
}

/// Purpose: gives the course's `manifest` with the feature `staff` off, and without the tests and
/// the benchmark, whose files are not packed.
///
/// Contract: `without_staff : string -> string`
fn without_staff(manifest: &str) -> String {
    let mut is_kept = true;
    let mut kept = String::new();
    for line in manifest.lines() {
        if line.starts_with('[') {
            is_kept = !["[[test]]", "[[bench]]"].contains(&line);
        }
        if line.starts_with("default = ") {
            kept += "default = [\"cli\"]\n";
        } else if is_kept {
            kept += &format!("{line}\n");
        }
    }
    kept
}
