//! Imports run down the floors, the course code stays plain, and there is one binary.

use std::collections::BTreeSet;
use std::fs;

use pretty_assertions::assert_eq;

use super::files_in;
use crate::common::root;

/// The library's modules and their floors. `review` knows no puzzle: it uses only `spelling`.
const FLOORS: [(&str, u8); 8] = [
    ("spelling", 0),
    ("grid", 1),
    ("search", 1),
    ("peg", 2),
    ("chess", 2),
    ("draw", 3),
    ("read", 3),
    ("fast", 3),
];

fn floor(module: &str) -> Option<u8> {
    FLOORS.iter().find(|(name, _)| *name == module).map(|&(_, floor)| floor)
}

/// Each library file, as its module, how many levels below the crate it is, and its code without
/// comments.
fn library() -> Vec<(String, usize, String)> {
    let describe = |file: std::path::PathBuf| {
        let path = file.strip_prefix(root().join("src")).unwrap().with_extension("");
        let is_room = |part: &&std::ffi::OsStr| *part == "course" || *part == "solver";
        let module = path.iter().find(|part| !is_room(part)).unwrap().to_str().unwrap().to_string();
        let depth = path.iter().filter(|&part| part != "mod").count();
        let text = fs::read_to_string(&file).unwrap();
        let code: Vec<_> =
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        (module, depth, code.join("\n"))
    };
    let sources =
        files_in("src").into_iter().filter(|file| file.extension() == Some("rs".as_ref()));
    let is_library = |(module, ..): &(String, _, _)| {
        !["assignments", "bin", "lib", "chapters", "mod"].contains(&module.as_str())
    };
    sources.map(describe).filter(is_library).collect()
}

/// The top-level modules that `code`, `depth` levels below the crate, names.
fn imports(code: &str, depth: usize) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for path in code.replace(&"super::".repeat(depth), "crate::").split("crate::").skip(1) {
        let names =
            if path.starts_with('{') { path.split(';').next() } else { path.split(':').next() };
        let words = names.unwrap().split(|c: char| !c.is_alphanumeric() && c != '_');
        let modules = words.filter(|&word| floor(word).is_some() || word == "review");
        found.extend(
            modules.take(if path.starts_with('{') { usize::MAX } else { 1 }).map(String::from),
        );
    }
    found
}

#[test]
fn an_import_is_noticed_however_it_is_spelled() {
    let code =
        "use crate::fast::solve; use crate::{chess, peg::Board}; super::super::read::board()";
    assert_eq!(Vec::from_iter(imports(code, 2)), ["chess", "fast", "peg", "read"]);
}

#[test]
fn imports_run_down_the_floors() {
    for (module, depth, code) in library() {
        assert!(floor(&module).is_some() || module == "review", "give {module} a floor");
        for used in imports(&code, depth).iter().filter(|&used| *used != module) {
            let is_lower = floor(used).is_some() && floor(used) < floor(&module).or(Some(1));
            assert!(is_lower, "{module} imports {used}, which is not on a lower floor");
        }
    }
}

#[test]
fn the_library_does_no_input_or_output() {
    for (module, _, code) in library() {
        for banned in ["std::fs", "std::io", "std::env", "std::process", "std::net"] {
            assert!(!code.contains(banned), "{module} uses {banned}");
        }
    }
}

#[test]
fn the_course_code_has_no_bit_tricks_or_macros_of_its_own() {
    for (module, _, code) in library() {
        for banned in [" << ", " >> ", " ^ ", " & ", "macro_rules!"] {
            assert!(
                !matches!(floor(&module), Some(1 | 2)) || !code.contains(banned),
                "{module} has {banned}"
            );
        }
    }
}

#[test]
fn no_other_manifest_has_a_binary_for_cargo_install_to_trip_over() {
    let files = ["book", "exercises", "tests"].into_iter().flat_map(files_in);
    for manifest in files.filter(|file| file.ends_with("Cargo.toml")) {
        let declares_one = fs::read_to_string(&manifest).unwrap().contains("[[bin]]");
        assert!(!declares_one, "{} has a binary target", manifest.display());
    }
}
