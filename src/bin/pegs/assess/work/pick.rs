//! Finding the project among all the Rust files of a submission.

use std::cmp::Reverse;
use std::collections::HashSet;

use pegs::harness::Source;
use pegs::rust;

use super::paths::{file_name, is_in};
use super::versions::{self, Headway};
use super::{Sources, Work, file_names_in};
use crate::common::roots;

/// How many files are tried as the root of the project.
const MOST_ROOTS: usize = 100;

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
        let (headway, written) = versions::headway(&texts(path), function);
        let shape = (name != "lib.rs", top.matches('/').count(), name != "main.rs");
        (headway, versions::age(work, path, !has_manifest), Reverse(written), shape)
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
