//! The project's own code keeps the rules that it teaches.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use pegs::review::{Role, Scope};
use pretty_assertions::assert_eq;

use super::check;
use crate::common::root;

/// Lists every Rust file below `folder`, whether or not a module declares it.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let walk = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let paths = walk.filter_entry(|entry| entry.file_name() != "target");
    let paths = paths.map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

/// Describes each contract, purpose and data definition in `files` that is not as it should be.
fn faults(files: &[PathBuf]) -> String {
    let name =
        |file: &PathBuf| file.strip_prefix(root()).unwrap().to_string_lossy().replace('\\', "/");
    let mut names: Vec<String> = files.iter().map(name).collect();
    // A crate's root must come before its modules.
    names.sort_by_key(|name| !name.ends_with("/lib.rs") && !name.ends_with("/main.rs"));
    let load = |path: &str| Ok(fs::read_to_string(root().join(path)).ok());
    let roots: Vec<&str> = names.iter().map(String::as_str).collect();
    let report = check(&roots, load, Scope::Contracts).unwrap_or_else(|why| panic!("{why}"));
    let silent =
        report.definitions.iter().filter(|d| d.role == Role::OtherData && d.purpose.is_none());
    let silent =
        silent.map(|d| format!("{}:{}: `{}` has no data definition\n", d.file, d.line, d.name));
    report.findings().iter().map(|finding| format!("{finding}\n\n")).chain(silent).collect()
}

#[test]
fn every_function_in_src_has_a_purpose_and_a_contract_that_agrees() {
    let mut files = sources(&root().join("src"));
    // A stub has gaps on purpose.
    files.retain(|file| !file.ends_with("stub.rs"));
    assert!(files.len() > 50);
    assert_eq!(faults(&files), "");
}

#[test]
fn so_has_every_function_that_supports_the_exercises() {
    let files = sources(&root().join("exercises/support"));
    assert!(!files.is_empty());
    assert_eq!(faults(&files) + &faults(&[root().join("exercises/all.rs")]), "");
}

#[test]
fn so_has_every_solution() {
    let folder = root().join("exercises/solutions");
    if !folder.is_dir() {
        // The test runner hides `eprintln!`, but not this.
        return writeln!(io::stderr(), "skipped: exercises/solutions is not here").unwrap();
    }
    // The sample class, in a folder below, has gaps on purpose.
    let mut files = sources(&folder);
    files.retain(|file| !file.starts_with(folder.join("class")));
    assert!(!files.is_empty());
    assert_eq!(files.chunks(1).map(faults).collect::<String>(), "");
}
