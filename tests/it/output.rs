//! No command replaces a file of the user's, and each replaces its own, even one of the release.

use std::fs;
use std::io::Write;
use std::path::Path;

use tempfile::TempDir;

use crate::common::{Ran, pegs, root, run};

/// Runs the command `line` in `folder`, beside a class of one team.
fn run_in(folder: &Path, line: &str) -> Ran {
    fs::create_dir_all(folder.join("class")).unwrap();
    fs::write(folder.join("class/a.rs"), "// Not begun.").unwrap();
    let mut command = pegs(&line.split(' ').collect::<Vec<_>>());
    if line.starts_with("gradescope") {
        command.arg("--course").arg(root());
    }
    run(command.current_dir(folder))
}

/// Runs the command `line` where the file `name` holds `old`, and tells whether it was replaced.
fn replaces(line: &str, name: &str, old: &[u8]) -> bool {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join(name);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, old).unwrap();
    let ran = run_in(folder.path(), line);
    let is_kept = fs::read(file).unwrap() == old;
    // A team's page takes another name. Any other output is refused, and says why.
    assert_eq!(is_kept && !name.contains("teams/"), ran.err.contains("already exists"), "{ran:?}");
    !is_kept
}

fn zip_of(names: &[&str]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for name in names {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(b"old").unwrap();
    }
    zip.finish().unwrap().into_inner()
}

const GRADE: &str = "grade class --stage review --out out";

#[test]
fn a_file_of_the_users_is_kept() {
    for name in ["grades.csv", "gradebook.csv", "index.html", "teams/a.html"] {
        assert!(!replaces(GRADE, &format!("out/{name}"), b"mine"), "{name}");
    }
    assert!(!replaces("review class/a.rs --html a.html", "a.html", b"mine"));
    let chapter = br#"<!DOCTYPE HTML><h1>Watching</h1><div class="pegs-player">"#;
    assert!(!replaces("solve oox --html a.html", "a.html", chapter));
    assert!(!replaces(
        "solve oox --html a.html",
        "a.html",
        b"<!doctype html>\n<!-- Written by pegs review. -->"
    ));
    let own = zip_of(&["setup.sh", "run_autograder"]);
    assert!(!replaces("gradescope --out a.zip", "a.zip", &own));
}

#[test]
fn a_second_sheet_replaces_the_first_and_leaves_no_draft() {
    let folder = TempDir::new().unwrap();
    run_in(folder.path(), "review class/a.rs --html new/a.html --team First");
    run_in(folder.path(), "review class/a.rs --html new/a.html --team Second");
    assert!(fs::read_to_string(folder.path().join("new/a.html")).unwrap().contains("Second"));
    assert_eq!(fs::read_dir(folder.path().join("new")).unwrap().count(), 1);
}
