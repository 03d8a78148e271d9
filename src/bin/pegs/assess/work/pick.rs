//! Finding the work to grade among all the Rust files of a submission.

use std::cmp::Reverse;
use std::collections::HashSet;

use pegs::rust;

use super::contents::{Sources, Work};
use super::paths::{file_name, is_in, is_rust};
use super::unpack::file_names_in;
use super::versions::{self, Progress};
use crate::common::roots;

/// How many files in the folder `tests` are run.
const MOST_TEST_FILES: usize = pegs::harness::Source::MOST_TEST_FILES;

/// How many files around a program are looked at, to see whether it is a crate's root.
const MOST_NEIGHBOURS: usize = 200;

/// How many files are tried as the root of the project.
const MOST_ROOTS: usize = 100;

/// A crate is one program's files, with paths from its own folder.
#[derive(Clone, serde::Serialize)]
pub struct Crate {
    /// The file in which it starts.
    pub root: String,
    /// All its files. Those below `tests/` are the team's own tests.
    pub sources: Sources,
    /// Its manifest, and the other text files that it names. They are no part of its fingerprint.
    #[serde(skip)]
    pub texts: Sources,
}

impl Crate {
    /// Purpose: lists the programs in the folder `tests` that are run.
    ///
    /// Contract: `test_files : Crate -> (listof string)`
    pub fn test_files(&self) -> impl Iterator<Item = &str> {
        self.all_test_files().take(MOST_TEST_FILES)
    }

    /// Purpose: lists each `tests/NAME.rs` that holds a `#[test]`, and each `tests/NAME/main.rs`.
    ///
    /// Contract: `all_test_files : Crate -> (listof string)`
    fn all_test_files(&self) -> impl Iterator<Item = &str> {
        let paths = Vec::from_iter(self.sources.keys().map(String::as_str));
        let is_test =
            |path: &&str| path.ends_with("/main.rs") || says(&self.sources[*path], ["test", "]"]);
        roots::programs(&paths, "tests/").into_iter().filter(is_test)
    }
}

/// Purpose: finds in `work` the project, whose reviewed function is called `function`, and
/// tells of anything that was not chosen.
///
/// Contract: `project : Work, string -> (Crate, (listof string)) or false`
pub fn project(work: &Work, function: &str) -> Option<(Crate, Vec<String>)> {
    let all = &work.sources;
    let declared = all.values().flat_map(|text| rust::declared(text));
    let modules = HashSet::from_iter(declared.map(|module| module.name.to_lowercase()));
    let mut starts: Vec<&String> = all.keys().filter(|path| may_be_root(path, &modules)).collect();
    for (clone, project) in all.keys().filter_map(|path| Some((clone_around(all, path)?, path))) {
        starts.retain(|&path| path == project || !path.starts_with(clone));
    }
    let mut notes = Vec::new();
    if starts.len() > MOST_ROOTS {
        starts.sort_by_key(|path| (file_name(path) != "lib.rs", path.len()));
        starts.truncate(MOST_ROOTS);
        notes.push(format!("The project was looked for in only {MOST_ROOTS} of the files."));
    }
    let texts =
        |root: &str| Vec::from_iter(rust::modules(root, all).iter().map(|&it| all[it].as_str()));
    let rank = |path: &'_ String| {
        let (top, manifest) = folder_around(work, path);
        let below = all.range(top.to_string()..).map_while(|(it, _)| it.strip_prefix(top));
        let usual =
            roots::roots(&Vec::from_iter(below.take(MOST_NEIGHBOURS)), manifest.unwrap_or(""));
        let place = usual.iter().position(|root| *root == &path[top.len()..]);
        let (progress, written) = versions::progress(&texts(path), function);
        let age = versions::age(work, path, manifest.is_none() || place.is_none());
        let shape =
            (file_name(path) != "lib.rs", top.matches('/').count(), place.unwrap_or(usual.len()));
        (progress, age, Reverse(written), shape)
    };
    let mut ranked: Vec<_> = starts.into_iter().map(|path| (rank(path), path.as_str())).collect();
    ranked.sort();
    let (&((progress, ..), root), rest) = ranked.split_first()?;
    let is_rival = |other: Progress, path: &str| {
        let is_attempt = other < Progress::Other || file_name(path) == "lib.rs";
        is_attempt && other == progress && texts(path) != texts(root)
    };
    let rivals = rest.iter().filter(|((other, ..), path)| is_rival(*other, path));
    let rivals: Vec<&str> = rivals.map(|&(_, path)| path).take(3).collect();
    let found = portable(crate_at(work, root, &modules));
    if !rivals.is_empty() {
        notes.push(format!(
            "There is more than one version: {root} was graded, and not {}.",
            rivals.join(" or ")
        ));
    }
    if found.all_test_files().count() > MOST_TEST_FILES {
        notes.push(format!("Only the first {MOST_TEST_FILES} files in tests/ count."));
    }
    Some((found, notes))
}

/// Purpose: finds the student's file for the exercise in `folder`: the latest that is called
/// `folder.rs`, or is a `lib.rs` inside `folder`. If the exercise is the only one being graded, a
/// lone file of any name is accepted.
///
/// Contract: `exercise : Work, string, boolean -> string or false`
pub fn exercise<'a>(work: &'a Work, folder: &str, alone: bool) -> Option<&'a str> {
    let all = &work.sources;
    let fits = |path: &&String| match file_name(path) {
        "lib.rs" => is_in(path, folder),
        name => name.strip_suffix(".rs") == Some(folder),
    };
    let found = all.keys().filter(fits).min_by_key(|path| {
        (versions::age(work, path, false), file_name(path) != "lib.rs", path.len())
    });
    let lone = all.keys().next().filter(|_| alone && all.len() == 1);
    found.or(lone).map(|path| all[path].as_str())
}

/// Purpose: gives the folder of the crate that starts at `root` in `work`, and its manifest.
///
/// Contract: `folder_around : Work, string -> (string, string or false)`
fn folder_around<'a>(work: &'a Work, root: &'a str) -> (&'a str, Option<&'a str>) {
    let manifest = |top: &str| work.texts.get(&format!("{top}Cargo.toml")).map(String::as_str);
    let mut above = root.rmatch_indices('/').map(|(at, _)| &root[..=at]).chain([""]);
    let folder = &root[..root.len() - file_name(root).len()];
    let usual = folder.strip_suffix("src/").filter(|top| top.is_empty() || top.ends_with('/'));
    let declares = |top: &&str| {
        manifest(top).is_some_and(|it| roots::declared(it).contains(&root[top.len()..].into()))
    };
    let top = usual.or_else(|| above.find(declares)).unwrap_or(folder);
    (top, manifest(top))
}

/// Purpose: collects from `work` the crate that starts at `root`, and its folder of tests.
/// Where files were handed in loose, they go back into `src` if they name a file above them, and into
/// `tests` if they are tests and none of the `modules`.
///
/// Contract: `crate_at : Work, string, (setof string) -> Crate`
fn crate_at(work: &Work, root: &str, modules: &HashSet<String>) -> Crate {
    let (top, _) = folder_around(work, root);
    let root = &root[top.len()..];
    let inner = root.find('/').map_or("", |at| &root[..=at]);
    let below = |all: &'_ Sources| -> Sources {
        all.iter()
            .filter_map(|(path, text)| Some((path.strip_prefix(top)?.into(), text.clone())))
            .collect()
    };
    let (mut sources, mut texts) = (below(&work.sources), below(&work.texts));
    sources.retain(|path, _| path.starts_with(inner) || path.starts_with("tests/"));
    let named: HashSet<String> = sources.values().flat_map(|text| file_names_in(text)).collect();
    texts.retain(|path, _| path == "Cargo.toml" || named.contains(&file_name(path).to_lowercase()));
    let included: HashSet<String> = sources.values().flat_map(|it| rust::included(it)).collect();
    let looks_up = |path: &String| included.contains(&format!("../{path}"));
    let src = if inner.is_empty() && texts.keys().any(looks_up) { "src/" } else { "" };
    let placed = |(path, text): (String, String)| {
        let is_test = path != root
            && !path.contains('/')
            && !modules.contains(path.to_lowercase().trim_end_matches(".rs"))
            && says(&text, ["test", "]"])
            && says(&text, ["project", "::"]);
        let folder = if path.starts_with("tests/") {
            ""
        } else if is_test {
            "tests/"
        } else {
            src
        };
        (format!("{folder}{path}"), text)
    };
    Crate {
        root: format!("{src}{root}"),
        sources: sources.into_iter().map(placed).collect(),
        texts,
    }
}

/// Purpose: gives the crate `found` with its files where its code looks for them, since Windows and
/// macOS open `Steps.rs` for `mod steps;`, and Linux does not.
///
/// Contract: `portable : Crate -> Crate`
fn portable(found: Crate) -> Crate {
    let roots = Vec::from_iter([found.root.as_str()].into_iter().chain(found.test_files()));
    let files = found.sources.clone().into_iter().chain(found.texts.clone()).collect();
    let is_source = |(path, _): &(String, String)| is_rust(path);
    let (sources, texts) = rust::portable(&roots, &files).into_iter().partition(is_source);
    Crate { root: found.root.clone(), sources, texts }
}

/// Purpose: tells whether a team's program could start at `path`, given all the `modules` in use.
///
/// Contract: `may_be_root : string, (setof string) -> boolean`
fn may_be_root(path: &str, modules: &HashSet<String>) -> bool {
    let name = file_name(path);
    let stem = &name[..name.len() - ".rs".len()];
    let is_part =
        ["build", "checks", "mod"].contains(&stem) || modules.contains(&stem.to_lowercase());
    stem == "lib" || !(is_part || is_in(path, "tests"))
}

/// Purpose: gives the folder of `all` that is a clone of the course, or of its exercises, if `path`
/// is where the project starts in one.
///
/// Contract: `clone_around : Sources, string -> string or false`
fn clone_around<'a>(all: &Sources, path: &'a str) -> Option<&'a str> {
    let exercises = path.strip_suffix("project/src/lib.rs")?;
    let has_support = all.contains_key(&format!("{exercises}support/src/lib.rs"));
    exercises.strip_suffix("exercises/").or(has_support.then_some(exercises))
}

/// Purpose: tells whether the code in `text` has the two `tokens` in a row.
///
/// Contract: `says : string, (listof string) -> boolean`
fn says(text: &str, tokens: [&str; 2]) -> bool {
    rust::code(text).windows(2).any(|pair| [pair[0].text, pair[1].text] == tokens)
}
