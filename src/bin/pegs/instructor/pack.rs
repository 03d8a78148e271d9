//! The course without its answers, for an autograder or as the start of a students' copy.
//!
//! A file is packed only if the course is known to need it: the compiler reads it, or the book
//! names it. So whatever else an instructor keeps in the clone stays there, wherever it lies.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use pegs::rust;

use crate::common::{Files, exercise, files};

/// The book's table of contents.
pub const SUMMARY: &str = "book/src/SUMMARY.md";

/// The one sample that no page names. The book's stepper shows it.
const GREEDY: &str = "book/samples/greedy.rs";

/// The files outside the searched folders that are packed, besides those of each exercise.
const NAMED: &str = "\
    .gitattributes .gitignore .rustfmt.toml .vscode/settings.json Cargo.lock Cargo.toml LICENSE \
    book/book.toml exercises/.gitignore exercises/.originals/SHA256SUMS exercises/Cargo.lock \
    exercises/Cargo.toml exercises/README.md exercises/all.rs exercises/support/Cargo.toml";

/// The files that an exercise may have, besides its stub.
const OF_AN_EXERCISE: [&str; 4] = ["Cargo.toml", "build.rs", "checks.rs", "hints.md"];

/// The folders in which the course's code and pages are looked for.
const SEARCHED: [&str; 4] = ["src", "exercises/support/src", "book/samples", "book/src"];

/// The files at which the compiler starts.
const ROOTS: [&str; 3] = ["src/lib.rs", "src/bin/pegs/main.rs", "exercises/support/src/lib.rs"];

/// The ends of the paths that are never read: the README's picture, solutions, and all that needs
/// the feature `staff`.
const LEFT_OUT: [&str; 7] = [
    "book/src/images/jump.svg",
    "staff",
    "book/samples/queens",
    "bin/pegs/book",
    "instructor/assignment",
    "instructor/handout",
    "instructor/seal.rs",
];

/// Texts are the text of each file, under its path.
type Texts = BTreeMap<String, String>;

/// Purpose: gathers the exercises and the pages of the course at `top`, and what is needed to build
/// its `pegs` with the feature `instructor`. An exercise's stub stands in for any work on it.
///
/// Contract: `course : Path -> Result<Files>`
pub fn course(top: &Path) -> Result<Files> {
    let mut packed = searched(top)?;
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
    drop_feature(&mut packed, "staff", "instructor");
    Ok(packed)
}

/// Purpose: lists the files among the code and the pages of the course at `top` that neither uses.
///
/// Contract: `strays : Path -> Result<(listof string)>`
#[cfg(feature = "staff")]
pub fn strays(top: &Path) -> Result<Vec<String>> {
    let found = searched(top)?;
    let used = used(&found);
    Ok(found.into_keys().filter(|name| !used.contains(name)).collect())
}

/// Purpose: reads whatever lies among the code and the pages of the course at `top`.
///
/// Contract: `searched : Path -> Result<Files>`
fn searched(top: &Path) -> Result<Files> {
    let is_read =
        |it: &Path| !files::is_hidden(it) && !LEFT_OUT.iter().any(|end| it.ends_with(end));
    let mut found = Files::new();
    for folder in SEARCHED {
        found.extend(files::below(top, folder, is_read)?);
    }
    Ok(found)
}

/// Purpose: takes out of `files` the modules that need `feature`, and whatever else in the searched
/// folders is not used. The manifest gets the default `remaining`, and loses its tests.
///
/// Contract: `drop_feature : Files, string, string -> ()`
pub fn drop_feature(files: &mut Files, feature: &str, remaining: &str) {
    let condition = format!("#[cfg(feature = \"{feature}\")]\n");
    for (name, bytes) in files.iter_mut() {
        let mut text = text_of(bytes).replace("\r\n", "\n");
        if name == "Cargo.toml" {
            let is_kept =
                |table: &&str| !table.starts_with("[[test]]") && !table.starts_with("[[bench]]");
            let [old, new] = [feature, remaining].map(|it| format!("default = [\"{it}\"]"));
            *bytes = String::from_iter(text.split_inclusive("\n\n").filter(is_kept))
                .replace(&old, &new)
                .into();
        } else if name.ends_with(".rs") && text.contains(&condition) {
            for rust::Declaration { name, .. } in rust::declared(&text.clone()) {
                text = text.replace(&format!("{condition}mod {name};\n"), "");
                text = text.replace(&format!("{condition}pub mod {name};\n"), "");
            }
            *bytes = text.into();
        }
    }
    let used = used(files);
    let is_searched =
        |name: &str| SEARCHED.iter().any(|folder| Path::new(name).starts_with(folder));
    files.retain(|name, _| !is_searched(name) || used.contains(name));
}

/// Purpose: reads the `bytes` of one of the course's own files as text.
///
/// Contract: `text_of : (listof byte) -> string`
pub fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Purpose: lists the modules among `files` and the files that those include, and the book's pages
/// and the files that those name.
///
/// Contract: `used : Files -> (setof string)`
fn used(files: &Files) -> BTreeSet<String> {
    let texts: Texts = files.iter().map(|(name, bytes)| (name.clone(), text_of(bytes))).collect();
    let mut found = BTreeSet::from([SUMMARY.into(), GREEDY.into()]);
    for module in ROOTS.iter().flat_map(|root| rust::modules(root, &texts)) {
        let included = rust::included(&texts[module]);
        found.extend(included.iter().filter_map(|path| rust::beside(module, path)));
        found.insert(module.into());
    }
    for page in named_by(SUMMARY, &texts) {
        found.extend(named_by(&page, &texts));
        found.insert(page);
    }
    found
}

/// Purpose: lists the book's files among `texts` that `page` names, by a path from itself or from
/// the top of the course.
///
/// Contract: `named_by : string, Texts -> (listof string)`
fn named_by(page: &str, texts: &Texts) -> Vec<String> {
    let is_gap = |sign: char| sign.is_whitespace() || "()\"`:{}#".contains(sign);
    let words = texts.get(page).into_iter().flat_map(|text| text.split(is_gap));
    let paths = words.filter(|word| word.contains('.'));
    let paths =
        paths.flat_map(|path| [rust::beside(page, path), rust::beside("", path.trim_matches('/'))]);
    paths.flatten().filter(|path| path.starts_with("book/") && texts.contains_key(path)).collect()
}
