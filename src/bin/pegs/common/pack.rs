//! A copy of the course that gives no answer away, for students or for an autograder.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};
use zip::write::{SimpleFileOptions, ZipWriter};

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
const LEFT_OUT: [&str; 4] = ["target", ".DS_Store", "staff", "instructor/assignment"];

/// Purpose: gathers what is needed to build `pegs`, the book and the exercises of the course at
/// `top`. An exercise's stub stands in for any work on it.
///
/// Contract: `course : Path -> Result<Files>`
pub fn course(top: &Path) -> Result<Files> {
    let mut files = Files::new();
    for part in PACKED.split_whitespace() {
        files.extend(below(top, part)?);
    }
    for exercise in exercise::all(top)? {
        let folder = format!("exercises/{}", exercise.name);
        for name in OF_AN_EXERCISE {
            files.extend(below(top, &format!("{folder}/{name}"))?);
        }
        files.insert(format!("{folder}/src/lib.rs"), read(&exercise.stub())?);
    }
    let manifest = String::from_utf8(read(&top.join("Cargo.toml"))?)?;
    files.insert("Cargo.toml".into(), without_staff(&manifest).into());
    Ok(files)
}

/// Purpose: reads the file or folder `part` of the folder `top`, if it is there, but for what is
/// left out. Any assignment other than the one in `src` is left out too.
///
/// Contract: `below : Path, string -> Result<Files>`
pub fn below(top: &Path, part: &str) -> Result<Files> {
    let is_wanted = |entry: &DirEntry| {
        let path = entry.path();
        let is_assignment = path.join("assignment.toml").exists();
        !LEFT_OUT.iter().any(|end| path.ends_with(end))
            && (!is_assignment || path.ends_with("src/assignments/triangle"))
    };
    let mut files = Files::new();
    if top.join(part).exists() {
        for entry in WalkDir::new(top.join(part)).into_iter().filter_entry(is_wanted) {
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

/// Purpose: makes a zip of `files`, in which the scripts can be run.
///
/// Contract: `zip : Files -> Result<(listof byte)>`
pub fn zip(files: &Files) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let mode = if bytes.starts_with(b"#!/") { 0o755 } else { 0o644 };
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
