//! Imports run one way, the course code stays plain, and there is one binary.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::files_in;
use super::imports::Crate;

/// Pairs of a module and something that it uses.
type Imports = BTreeSet<(String, String)>;

static LIBRARY: LazyLock<Imports> =
    LazyLock::new(|| Crate::read("src", &["bin", "assignments"]).imports());

static BINARY: LazyLock<Imports> = LazyLock::new(|| Crate::read("src/bin/pegs", &[]).imports());

/// Each part of the library, and the others that it may use.
const LIBRARY_PARTS: [(&str, &[&str]); 11] = [
    ("course::grid", &[]),
    ("course::search", &[]),
    ("course::peg", &["course::grid", "course::search"]),
    ("course::chess", &["course::grid", "course::search"]),
    ("limits", &[]),
    ("solver::draw", &["course"]),
    ("solver::read", &["course"]),
    ("solver::fast", &["course"]),
    ("rust", &[]),
    ("review", &["limits", "rust"]),
    ("harness", &["course", "solver::draw", "limits", "rust", "review"]),
];

/// The binary's folders. Each may use those before it.
const BINARY_PARTS: [&str; 7] =
    ["common", "puzzle", "review", "book", "assess", "student", "instructor"];

fn is_in(module: &str, part: &str) -> bool {
    format!("{module}::").starts_with(&format!("crate::{part}::"))
}

#[test]
fn a_part_of_the_library_uses_only_those_that_it_may() {
    let inner = LIBRARY.iter().filter(|(_, to)| to.starts_with("crate::"));
    for (from, to) in inner {
        let found = LIBRARY_PARTS.iter().find(|(part, _)| is_in(from, part));
        let (own, others) = found.unwrap_or_else(|| panic!("give {from} a place in the list"));
        assert!(is_in(to, own) || others.iter().any(|it| is_in(to, it)), "{from} uses {to}");
    }
}

#[test]
fn a_folder_of_the_binary_uses_only_those_before_it() {
    let place = |module: &str| BINARY_PARTS.iter().position(|part| is_in(module, part));
    for (from, to) in BINARY.iter().filter(|(from, to)| from != "crate" && to.starts_with("crate"))
    {
        assert!(place(to).is_some() && place(to) <= place(from), "{from} uses {to}");
        assert!(!(is_in(from, "instructor") && is_in(to, "student")), "{from} uses {to}");
    }
}

/// The imports that lie on a cycle, or between two: what is left once every module that uses none
/// of the rest, or that none of the rest uses, has been taken away.
fn in_cycles(imports: &Imports) -> Imports {
    let users: BTreeSet<&String> = imports.iter().map(|(from, _)| from).collect();
    let used: BTreeSet<&String> = imports.iter().map(|(_, to)| to).collect();
    let inner = imports.iter().filter(|(from, to)| used.contains(from) && users.contains(to));
    let inner: Imports = inner.cloned().collect();
    if inner.len() == imports.len() { inner } else { in_cycles(&inner) }
}

#[test]
fn a_long_cycle_is_noticed() {
    let imports = |pairs: &[&str]| -> Imports {
        pairs.iter().map(|pair| (pair[..1].into(), pair[1..].into())).collect()
    };
    assert_eq!(in_cycles(&imports(&["ab", "bc", "ac"])), imports(&[]));
    let cycle = ["bc", "cd", "de", "eb"];
    assert_eq!(in_cycles(&imports(&[&cycle[..], &["ab", "df"]].concat())), imports(&cycle));
}

#[test]
fn no_file_uses_itself_through_others() {
    let support = Crate::read("exercises/support/src", &[]).imports();
    for imports in [&*LIBRARY, &*BINARY, &support] {
        assert_eq!(in_cycles(imports), Imports::new());
    }
}

#[test]
fn only_the_harness_does_input_or_output() {
    for (from, to) in LIBRARY.iter().filter(|(from, _)| !is_in(from, "harness")) {
        let banned = ["std::fs", "std::io", "std::env", "std::process", "std::net", "std::os"];
        assert!(to != "std" && !banned.iter().any(|it| to.starts_with(it)), "{from} uses {to}");
    }
}

#[test]
fn the_course_code_has_no_bit_tricks_double_borrows_or_macros_of_its_own() {
    for file in files_in("src/course") {
        let text = fs::read_to_string(&file).unwrap();
        for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let banned = [" << ", " >> ", " ^ ", " & ", "macro_rules!", "|&&"];
            assert!(!banned.iter().any(|it| line.contains(it)), "{}: {line}", file.display());
        }
    }
}

/// Whether the package in `folder` declares a binary, or has one where cargo looks by itself.
fn has_binary(folder: &Path) -> bool {
    let manifest: toml::Table =
        fs::read_to_string(folder.join("Cargo.toml")).unwrap().parse().unwrap();
    manifest.contains_key("bin")
        || ["src/main.rs", "src/bin"].iter().any(|it| folder.join(it).exists())
}

#[test]
fn no_other_package_has_a_binary_for_cargo_install_to_trip_over() {
    let sample = tempfile::tempdir().unwrap();
    fs::create_dir(sample.path().join("src")).unwrap();
    fs::write(sample.path().join("Cargo.toml"), "").unwrap();
    assert!(!has_binary(sample.path()));
    fs::write(sample.path().join("src/main.rs"), "").unwrap();
    assert!(has_binary(sample.path()));

    let files = ["book", "exercises", "src", "tests"].into_iter().flat_map(files_in);
    for manifest in files.filter(|file| file.ends_with("Cargo.toml")) {
        assert!(!has_binary(manifest.parent().unwrap()), "{} has a binary", manifest.display());
    }
}
