//! Finding the work to grade among all the Rust files of a submission.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Sources, Submission};

/// How many files in the folder `tests` are run.
const MOST_TEST_FILES: usize = 10;

/// A crate is one program's files, with paths from its own folder.
#[derive(Clone, serde::Serialize)]
pub struct Crate {
    /// The file in which it starts.
    pub root: String,
    /// All its files. Those below `tests/` are the team's own tests.
    pub sources: Sources,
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
        let is_test =
            |(path, text): &(&String, &String)| match path.split('/').collect::<Vec<_>>()[..] {
                ["tests", _] => text.contains("test]"),
                ["tests", _, "main.rs"] => true,
                _ => false,
            };
        self.sources.iter().filter(is_test).map(|(path, _)| path.as_str())
    }
}

/// Purpose: finds the project in `submission`, and tells of anything that was passed over.
///
/// Contract: `project : Submission -> (Crate, (listof string)) or false`
pub fn project(submission: &Submission) -> Option<(Crate, Vec<String>)> {
    let all = &submission.sources;
    let modules: HashSet<&str> = all.values().flat_map(|text| modules_of(text)).collect();
    let mut roots: Vec<&String> = all.keys().filter(|path| may_be_root(path, &modules)).collect();
    for (clone, project) in all.keys().filter_map(|path| Some((clone_around(all, path)?, path))) {
        roots.retain(|&path| path == project || !path.starts_with(clone));
    }
    let is_attempt = |path: &str| {
        let defines = |name| all[path].contains(&format!("fn {name}("));
        file_name(path) == "lib.rs" || defines("solitaire") || defines("answer")
    };
    roots.sort_by_cached_key(|&path| {
        let drafts = path.to_lowercase().matches("draft").count();
        let order = Reverse(order_of(submission, path));
        (!is_attempt(path), drafts, order, file_name(path) != "lib.rs", path.matches('/').count())
    });
    let (&root, rest) = roots.split_first()?;
    let rivals = rest.iter().filter(|&&path| is_attempt(path) && all[path] != all[root]);
    let rivals: Vec<&str> = rivals.map(|path| path.as_str()).take(3).collect();
    let (work, mut notes) = (crate_at(all, root, &modules), Vec::new());
    if !rivals.is_empty() {
        notes.push(format!(
            "There is more than one version: {root} was graded, and not {}. To grade another, \
             take this one out of the submission.",
            rivals.join(" or ")
        ));
    }
    if work.all_test_files().count() > MOST_TEST_FILES {
        notes.push(format!("Only the first {MOST_TEST_FILES} files in tests/ count."));
    }
    Some((work, notes))
}

/// Purpose: finds the student's file for the exercise in `folder`: the latest that is called
/// `folder.rs`, or is a `lib.rs` inside `folder`. If the exercise is the only one being graded, a
/// lone file of any name will do.
///
/// Contract: `exercise : Submission, string, boolean -> string or false`
pub fn exercise<'a>(submission: &'a Submission, folder: &str, alone: bool) -> Option<&'a str> {
    let all = &submission.sources;
    let fits = |path: &&String| match file_name(path) {
        "lib.rs" => is_in(path, folder),
        name => name.strip_suffix(".rs") == Some(folder),
    };
    let found = all.keys().filter(fits).filter(|path| !is_courses_own(path)).min_by_key(|path| {
        (Reverse(order_of(submission, path)), file_name(path) != "lib.rs", path.len())
    });
    let lone = all.keys().next().filter(|_| alone && all.len() == 1);
    found.or(lone).map(|path| all[path].as_str())
}

/// Purpose: collects from `all` the crate that starts at `root`, and its folder of tests. A file
/// of tests that was handed in loose, and is none of the `modules`, goes back into that folder.
///
/// Contract: `crate_at : Sources, string, (setof string) -> Crate`
fn crate_at(all: &Sources, root: &str, modules: &HashSet<&str>) -> Crate {
    let name = file_name(root);
    let folder = &root[..root.len() - name.len()];
    let (top, inner) = folder.strip_suffix("src/").map_or((folder, ""), |top| (top, "src/"));
    let within = |(path, text): (&String, &String)| {
        let path = path.strip_prefix(top)?;
        let wanted = path.starts_with(inner) || path.starts_with("tests/");
        let is_loose = path != name
            && !path.contains('/')
            && !modules.contains(path.trim_end_matches(".rs"))
            && text.contains("#[test]")
            && text.contains("project::");
        let folder = if is_loose { "tests/" } else { "" };
        wanted.then(|| (format!("{folder}{path}"), text.clone()))
    };
    Crate { root: format!("{inner}{name}"), sources: all.iter().filter_map(within).collect() }
}

/// Purpose: lists the names that `text` declares as modules with files of their own.
///
/// Contract: `modules_of : string -> (listof string)`
fn modules_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim_start().starts_with("//")).filter_map(|line| {
        let (name, _) = line.split_once("mod ")?.1.split_once(';')?;
        Some(name.trim())
    })
}

/// Purpose: tells whether a team's program could start at `path`, given all the `modules` in use.
///
/// Contract: `may_be_root : string, (setof string) -> boolean`
fn may_be_root(path: &str, modules: &HashSet<&str>) -> bool {
    let name = file_name(path);
    let stem = &name[..name.len() - ".rs".len()];
    let is_part = ["build", "checks", "mod"].contains(&stem) || modules.contains(stem);
    !is_courses_own(path) && (stem == "lib" || !(is_part || is_in(path, "tests")))
}

/// Purpose: tells whether `path` is a solution or a stub in a clone of the course.
///
/// Contract: `is_courses_own : string -> boolean`
fn is_courses_own(path: &str) -> bool {
    ["solutions", ".originals", "stubs"].iter().any(|it| is_in(path, &format!("exercises/{it}")))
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

/// Purpose: tells whether `path` leads through `folder`, zipped or not.
///
/// Contract: `is_in : string, string -> boolean`
fn is_in(path: &str, folder: &str) -> bool {
    format!("/{}", path.replace(".zip/", "/")).contains(&format!("/{folder}/"))
}

/// Purpose: gives the last part of `path`.
///
/// Contract: `file_name : string -> string`
fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Purpose: tells how late in `submission` the file at `path` came.
///
/// Contract: `order_of : Submission, string -> number`
fn order_of(submission: &Submission, path: &str) -> u64 {
    path.split('/').next().and_then(|top| submission.order.get(top)).copied().unwrap_or(0)
}
