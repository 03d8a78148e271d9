//! Finding the project among all the Rust files of a submission, and its latest version.

use std::cmp::Reverse;
use std::collections::HashSet;

use pegs::harness::Source;
use pegs::rust;

use super::file_names_in;
use super::tree::{file_name, is_in, top_of};
use crate::assess::{Sources, Work};
use crate::common::roots;

/// How many files are tried as the root of the project.
const MOST_ROOTS: usize = 100;

/// Words that mark work which has been put aside.
const PUT_ASIDE: [&str; 5] = ["old", "backup", "bak", "saved", "stub"];

/// Purpose: finds in `work` the project, whose reviewed function is called `function`, and
/// tells of anything that was not chosen.
///
/// Contract: `project : Work, string -> (Source, (listof string)) or false`
pub fn project(work: &Work, function: &str) -> Option<(Source, Vec<String>)> {
    let (all, mut notes) = (&work.sources, Vec::new());
    let mut starts = starts(all);
    if starts.len() > MOST_ROOTS {
        starts.sort_by_key(|path| (file_name(path) != "lib.rs", path.len()));
        starts.truncate(MOST_ROOTS);
        notes.push(format!("The project was looked for in only {MOST_ROOTS} of the files."));
    }
    let texts =
        |root: &str| Vec::from_iter(rust::modules(root, all).iter().map(|&it| all[it].as_str()));
    let rank = |path: &str| {
        let ((top, has_manifest), name) = (folder_around(work, path), file_name(path));
        let (headway, written) = headway(&texts(path), function);
        let shape = (name != "lib.rs", top.matches('/').count(), name != "main.rs");
        (headway, age(work, path, !has_manifest), Reverse(written), shape)
    };
    let mut ranked = Vec::from_iter(starts.into_iter().map(|path| (rank(path), path)));
    ranked.sort();
    let (&((headway, ..), root), rest) = ranked.split_first()?;
    let equals = rest.iter().filter(|((other, ..), _)| *other == headway).map(|&(_, path)| path);
    let is_rival = |path: &&str| {
        (headway < Headway::Other || file_name(path) == "lib.rs") && texts(path) != texts(root)
    };
    let rivals = Vec::from_iter(equals.filter(is_rival).take(3)).join(" or ");
    if !rivals.is_empty() {
        notes.push(format!("There is more than one version: {root} was graded, and not {rivals}."));
    }
    let (found, most) = (crate_at(work, root), Source::MOST_TEST_FILES);
    let paths = Vec::from_iter(found.files.keys().map(String::as_str));
    if found.test_files().len() == most && roots::programs(&paths, "tests/").len() > most {
        notes.push(format!("Only the first {most} files in tests/ count."));
    }
    Some((found, notes))
}

/// Purpose: lists the paths of `all` at which a team's program could start. In a copy of the course,
/// or of its exercises, only the project's can be.
///
/// Contract: `starts : Sources -> (listof string)`
fn starts(all: &Sources) -> Vec<&str> {
    let declared = all.values().flat_map(|text| rust::declared(text));
    let modules: HashSet<String> = declared.map(|module| module.name.to_lowercase()).collect();
    let may_be_root = |path: &&str| {
        let name = file_name(path);
        let stem = &name[..name.len() - ".rs".len()];
        let is_part =
            ["build", "checks", "mod"].contains(&stem) || modules.contains(&stem.to_lowercase());
        stem == "lib" || !(is_part || is_in(path, "tests"))
    };
    let mut starts = Vec::from_iter(all.keys().map(String::as_str).filter(may_be_root));
    for project in all.keys() {
        let Some(exercises) = project.strip_suffix("project/src/lib.rs") else { continue };
        let has_support = all.contains_key(&format!("{exercises}support/src/lib.rs"));
        if let Some(copy) =
            exercises.strip_suffix("exercises/").or(has_support.then_some(exercises))
        {
            starts.retain(|path| path == project || !path.starts_with(copy));
        }
    }
    starts
}

/// Purpose: gives the folder of the crate that starts at `root` in `work`, and tells whether a
/// manifest there leads cargo to that file.
///
/// Contract: `folder_around : Work, string -> (string, boolean)`
fn folder_around<'a>(work: &Work, root: &'a str) -> (&'a str, bool) {
    let leads_there = |top: &&str| {
        let (manifest, inner) = (work.texts.get(&format!("{top}Cargo.toml")), &root[top.len()..]);
        let is_usual = ["src/lib.rs", "src/main.rs", "lib.rs", "main.rs"].contains(&inner);
        manifest.is_some_and(|it| is_usual || roots::declared(it).contains(&inner.into()))
    };
    let mut above = root.rmatch_indices('/').map(|(at, _)| &root[..=at]).chain([""]);
    let folder = &root[..root.len() - file_name(root).len()];
    let usual = folder.strip_suffix("src/").filter(|top| top.is_empty() || top.ends_with('/'));
    let top = usual.or_else(|| above.find(leads_there)).unwrap_or(folder);
    (top, leads_there(&top))
}

/// Purpose: collects from `work` the crate that starts at `root`, with its tests and the text files
/// that it names, each where its code looks for it.
///
/// Contract: `crate_at : Work, string -> Source`
///
/// Files that were handed in loose go back into `src` if they include a file above them, and into
/// `tests` if they test the crate from outside.
fn crate_at(work: &Work, root: &str) -> Source {
    let (top, _) = folder_around(work, root);
    let below = |all: &Sources| -> Sources {
        let inside = |(path, text): (&String, _)| Some((path.strip_prefix(top)?.into(), text));
        all.iter().map(|(path, text)| (path, text.clone())).filter_map(inside).collect()
    };
    let (root, mut sources, mut files) =
        (&root[top.len()..], below(&work.sources), below(&work.texts));
    let inner = root.find('/').map_or("", |at| &root[..=at]);
    sources.retain(|path, _| path.starts_with(inner) || path.starts_with("tests/"));
    let named: HashSet<String> = sources.values().flat_map(|text| file_names_in(text)).collect();
    files.retain(|path, _| path == "Cargo.toml" || named.contains(&file_name(path).to_lowercase()));
    let mut included = sources.values().flat_map(|text| rust::included(text));
    let looks_up =
        included.any(|it| it.strip_prefix("../").is_some_and(|it| files.contains_key(it)));
    let src = if inner.is_empty() && looks_up { "src/" } else { "" };
    let modules = rust::modules(root, &sources);
    for (path, text) in &sources {
        let is_apart = !path.contains('/') && !modules.contains(&path.as_str());
        let is_test = is_apart && text.contains("project::") && rust::tests_start(text).is_some();
        let folder = match () {
            _ if path.starts_with("tests/") => "",
            _ if is_test => "tests/",
            _ => src,
        };
        files.insert(format!("{folder}{path}"), text.clone());
    }
    let found = Source { name: "project".into(), root: format!("{src}{root}"), files };
    // Windows and macOS open `Steps.rs` for `mod steps;`, and Linux does not.
    let files = rust::portable(&[vec![&*found.root], found.test_files()].concat(), &found.files);
    Source { files, ..found }
}

/// A headway is how far a program has got, with the furthest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Headway {
    /// The reviewed function, or `answer`, is written.
    Begun,
    /// One of them is there, as in the stub.
    Stub,
    /// Neither is there, but there are other functions.
    Other,
    /// There are no functions.
    Blank,
}

/// Purpose: tells how far the program in `texts` has got, and how many of `function` and `answer`
/// it has written.
///
/// Contract: `headway : (listof string), string -> (Headway, number)`
fn headway(texts: &[&str], function: &str) -> (Headway, usize) {
    let all = Vec::from_iter(texts.iter().flat_map(|text| rust::functions(text)));
    let named = |name| all.iter().find(|it| it.name == name);
    let (reviewed, answer) = (named(function), named("answer"));
    // The stub has most of `answer`.
    let is_whole = |it: &rust::Declaration| rust::code(it.text).iter().all(|it| it.text != "todo");
    let written = usize::from(reviewed.is_some_and(|it| !it.is_stub))
        + usize::from(answer.is_some_and(is_whole));
    let headway = match () {
        _ if written > 0 => Headway::Begun,
        _ if reviewed.or(answer).is_some() => Headway::Stub,
        _ if !all.is_empty() => Headway::Other,
        _ => Headway::Blank,
    };
    (headway, written)
}

/// An age sorts the versions of one piece of work, with the one that should be graded first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Age {
    /// How often the path says that it is a draft, or has been put aside.
    drafts: usize,
    /// Its attempt, where the download has several.
    attempt: Reverse<u64>,
    /// Whether it lies loose, and not in a crate with a manifest.
    is_loose: bool,
    /// The version that the path names.
    version: Reverse<(bool, u64)>,
    /// Its place among files that were handed in together.
    upload: Reverse<u64>,
}

/// Purpose: gives the age of the file at `path` in `work`.
///
/// Contract: `age : Work, string, boolean -> Age`
pub fn age(work: &Work, path: &str, is_loose: bool) -> Age {
    let lower = path.to_lowercase();
    let words = lower.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let words = Vec::from_iter(words);
    let is_draft = |word: &&&str| word.contains("draft") || PUT_ASIDE.contains(word);
    let order = work.order.get(top_of(path)).copied().unwrap_or(0);
    Age {
        drafts: words.iter().filter(is_draft).count(),
        attempt: Reverse(if work.is_one_attempt { 0 } else { order }),
        is_loose,
        version: Reverse(version(&words)),
        upload: Reverse(order),
    }
}

/// Purpose: tells whether the `words` of a path say `final`, and ranks a number such as that of `v2`
/// or `version 2`. A path without one comes between `v1` and `v2`.
///
/// Contract: `version : (listof string) -> (boolean, number)`
fn version(words: &[&str]) -> (bool, u64) {
    let number_at = |place: usize| {
        let rest = ["version", "final", "v"].iter().find_map(|it| words[place].strip_prefix(it))?;
        let digits = if rest.is_empty() { words.get(place + 1)? } else { rest };
        digits.parse::<u32>().ok()
    };
    let number = (0..words.len()).filter_map(number_at).next_back();
    (words.iter().any(|it| it.starts_with("final")), number.map_or(3, |it| 2 * u64::from(it)))
}
