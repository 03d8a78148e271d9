//! The course without its answers, for an autograder or as the start of a students' copy.
//!
//! A file is packed only if the course is known to need it: the compiler reads it, or the book
//! names it. So whatever else an instructor keeps in the clone stays there, wherever it lies.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use pegs::rust;

use crate::common::exercise;
use crate::common::files::{self, Files};

/// The book's table of contents.
pub const SUMMARY: &str = "book/src/SUMMARY.md";

/// The files that are packed by name.
const NAMED: &str = "\
    .gitattributes .gitignore .rustfmt.toml .vscode/settings.json Cargo.lock LICENSE \
    book/book.toml book/samples/greedy.rs exercises/.gitignore exercises/.originals/SHA256SUMS \
    exercises/Cargo.lock exercises/Cargo.toml exercises/README.md exercises/all.rs \
    exercises/support/Cargo.toml";

/// The files that an exercise may have, besides its stub.
const OF_AN_EXERCISE: [&str; 4] = ["Cargo.toml", "build.rs", "checks.rs", "hints.md"];

/// The folders in which the course's code and pages are looked for.
const SEARCHED: [&str; 4] = ["src", "exercises/support/src", "book/samples", "book/src"];

/// The files at which the compiler starts.
const ROOTS: [&str; 3] = ["src/lib.rs", "src/bin/pegs/main.rs", "exercises/support/src/lib.rs"];

/// The ends of the paths that are never read: the README's picture, solutions, and all that needs
/// the feature `staff`.
const LEFT_OUT: [&str; 7] = [
    ".DS_Store",
    "book/src/images/jump.svg",
    "staff",
    "book/samples/queens",
    "bin/pegs/book",
    "instructor/assignment",
    "instructor/handout",
];

/// Texts are the text of each file, under its path.
type Texts = BTreeMap<String, String>;

/// Purpose: gathers the exercises and the pages of the course at `top`, and what is needed to build
/// its `pegs` with the feature `instructor`. An exercise's stub stands in for any work on it.
///
/// Contract: `course : Path -> Result<Files>`
pub fn course(top: &Path) -> Result<Files> {
    let mut packed = searched(top)?;
    let text = |(name, bytes): (&String, &Vec<u8>)| (name.clone(), text_of(bytes));
    let texts: Texts = packed.iter().map(text).collect();
    let known = &compiled(&texts) | &in_book(&texts);
    packed.retain(|name, _| known.contains(name));
    for name in NAMED.split_whitespace() {
        packed.extend(files::below(top, name, |_| true)?);
    }
    for exercise in exercise::all(top)? {
        let name = &exercise.name;
        let own = OF_AN_EXERCISE.map(|file| format!("exercises/{name}/{file}"));
        for path in own.into_iter().chain([format!("exercises/.originals/{name}.rs")]) {
            packed.extend(files::below(top, &path, |_| true)?);
        }
        packed.insert(format!("exercises/{name}/src/lib.rs"), files::read(&exercise.stub())?);
    }
    packed.insert("Cargo.toml".into(), manifest(top, "instructor")?.into());
    Ok(packed)
}

/// Purpose: reads whatever lies among the code and the pages of the course at `top`.
///
/// Contract: `searched : Path -> Result<Files>`
pub fn searched(top: &Path) -> Result<Files> {
    let is_read = |path: &Path| !LEFT_OUT.iter().any(|end| path.ends_with(end));
    let mut found = Files::new();
    for folder in SEARCHED {
        found.extend(files::below(top, folder, is_read)?);
    }
    Ok(found)
}

/// Purpose: gives the manifest of the course at `top` with `feature` as its default, and without
/// the tests and the benchmark, whose files are not packed.
///
/// Contract: `manifest : Path, string -> Result<string>`
pub fn manifest(top: &Path, feature: &str) -> Result<String> {
    let mut is_kept = true;
    let mut kept = String::new();
    for line in text_of(&files::read(&top.join("Cargo.toml"))?).lines() {
        if line.starts_with('[') {
            is_kept = !["[[test]]", "[[bench]]"].contains(&line);
        }
        if line.starts_with("default = ") {
            kept += &format!("default = [\"{feature}\"]\n");
        } else if is_kept {
            kept += &format!("{line}\n");
        }
    }
    Ok(kept)
}

/// Purpose: reads the `bytes` of one of the course's own files as text.
///
/// Contract: `text_of : (listof byte) -> string`
pub fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Purpose: lists the modules among `texts`, and the files that those include.
///
/// Contract: `compiled : Texts -> (setof string)`
fn compiled(texts: &Texts) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for module in ROOTS.iter().flat_map(|root| rust::modules(root, texts)) {
        found.insert(module.to_string());
        found.extend(rust::included(&texts[module]).iter().map(|path| beside(module, path)));
    }
    found
}

/// Purpose: lists the book's table of contents, its pages, and the files that those name.
///
/// Contract: `in_book : Texts -> (setof string)`
fn in_book(texts: &Texts) -> BTreeSet<String> {
    let pages = named_by(SUMMARY, texts);
    let others = pages.iter().flat_map(|page| named_by(page, texts));
    others.chain(pages.iter().cloned()).chain([SUMMARY.into()]).collect()
}

/// Purpose: lists the book's files among `texts` that `page` names, by a path from itself or from
/// the top of the course.
///
/// Contract: `named_by : string, Texts -> (listof string)`
fn named_by(page: &str, texts: &Texts) -> Vec<String> {
    let is_gap = |sign: char| sign.is_whitespace() || "()\"`:{}#".contains(sign);
    let words = texts.get(page).into_iter().flat_map(|text| text.split(is_gap));
    let paths = words.filter(|word| word.contains('.'));
    let paths = paths.flat_map(|path| [beside(page, path), path.trim_start_matches('/').into()]);
    paths.filter(|path| path.starts_with("book/") && texts.contains_key(path)).collect()
}

/// Purpose: follows `path` from the folder that `file` is in.
///
/// Contract: `beside : string, string -> string`
pub fn beside(file: &str, path: &str) -> String {
    let mut parts: Vec<&str> = file.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
