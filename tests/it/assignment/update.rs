//! `pegs update` replaces the course's files, and never the student's.

use std::fs;
use std::path::Path;
use std::process::Command;

use pretty_assertions::assert_eq;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::{assert_ran, hand_out, pegs_in, texts, write};
use crate::common::root;

const FIRST: &str = "exercises/01_sum_colours/src/lib.rs";
const PROJECT: &str = "exercises/project/src/lib.rs";
const NEWER: &str = "exercises/saved/newer/exercises/a/src/lib.rs";

/// Writes a tiny handout of `files` into `folder`, with a listing in format 1.
fn tiny(folder: &Path, files: &[(&str, &str)]) {
    let mut listing = "version = 1\n\n[files]\n".to_string();
    for (name, text) in [("book/book.toml", ""), ("exercises/Cargo.toml", "")].iter().chain(files) {
        write(folder, name, text);
        let digest: String =
            Sha256::digest(text)[..8].iter().map(|it| format!("{it:02x}")).collect();
        listing += &format!("{name:?} = {digest:?}\n");
    }
    write(folder, ".handout.toml", &listing);
}

/// A folder with a student's copy, `mine`, in which work has begun, and a newer handout, `new`.
fn begun() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    let (mine, new) = (home.path().join("mine"), home.path().join("new"));
    let stubs =
        |text| ["a", "b", "gone"].map(|name| (format!("exercises/{name}/src/lib.rs"), text));
    let (old_stubs, new_stubs) = (stubs("stub 1\n"), stubs("stub 2\n"));
    let mut old = vec![(FIRST, "same\n"), ("src/old/a.rs", "1"), ("src/b.rs", "1"), ("z.md", "1")];
    old.extend(old_stubs.iter().map(|(name, text)| (name.as_str(), *text)));
    tiny(&mine, &old);
    let mut newer = vec![(FIRST, "same\n"), ("src/b.rs", "2"), ("src/c/d.rs", "2"), ("z.md", "2")];
    newer.extend(new_stubs[..2].iter().map(|(name, text)| (name.as_str(), *text)));
    tiny(&new, &newer);
    for name in [FIRST, "exercises/a/src/lib.rs", "exercises/gone/src/lib.rs", "src/b.rs", "notes"]
    {
        write(&mine, name, "mine");
    }
    // An editor has changed the line endings, which is not work.
    write(&mine, "exercises/b/src/lib.rs", "stub 1\r\n");
    home
}

#[test]
fn work_stays_and_a_changed_stub_goes_where_git_does_not_look() {
    let home = begun();
    let mine = home.path().join("mine");
    let said = [NEWER, "saved as exercises/saved/update-1/src/b.rs"];
    assert_ran(&pegs_in(&mine, "update ../new"), 0, &said);
    let mut files = texts(&mine);
    files.retain(|name, _| !name.ends_with(".toml"));
    assert_eq!(
        Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), text.as_str()))),
        [
            (FIRST, "mine"),
            ("exercises/a/src/lib.rs", "mine"),
            ("exercises/b/src/lib.rs", "stub 2\n"),
            ("exercises/gone/src/lib.rs", "mine"),
            (NEWER, "stub 2\n"),
            ("exercises/saved/update-1/src/b.rs", "mine"),
            ("notes", "mine"),
            ("src/b.rs", "2"),
            ("src/c/d.rs", "2"),
            ("z.md", "2"),
        ]
    );
    assert!(!mine.join("src/old").exists());
    assert_ran(&pegs_in(&mine, "update ../new"), 0, &["up to date"]);
}

#[test]
fn a_second_run_finishes_an_update_that_stopped_anywhere() {
    let whole = begun();
    assert_ran(&pegs_in(&whole.path().join("mine"), "update ../new"), 0, &[]);
    for blocked in [NEWER, "exercises/saved/update-1/src/b.rs", "src/c/d.rs"] {
        let home = begun();
        let mine = home.path().join("mine");
        fs::create_dir_all(mine.join(blocked)).unwrap();
        assert_ran(&pegs_in(&mine, "update ../new"), 2, &["run the same command again", blocked]);
        fs::remove_dir(mine.join(blocked)).unwrap();
        assert_ran(&pegs_in(&mine, "update ../new"), 0, &[]);
        assert_eq!(texts(&mine), texts(&whole.path().join("mine")), "stopped at {blocked}");
    }
}

#[test]
fn a_handout_that_is_not_whole_changes_nothing() {
    let home = begun();
    let (mine, before) = (home.path().join("mine"), texts(&home.path().join("mine")));
    write(home.path(), "outside/.handout.toml", "version = 1\n[files]\n\"../x\" = \"\"");
    write(home.path(), "later/.handout.toml", "version = 2");
    fs::remove_file(home.path().join("new/z.md")).unwrap();
    for (handout, complaint) in [
        ("../new", "lacks z.md"),
        ("../new/src", "not a handout"),
        ("../new/src/b.rs", "as a zip"),
        ("../nowhere", "nothing called"),
        ("../outside", "not a path inside the course"),
        ("../later", "a newer pegs"),
        (".", "--course"),
    ] {
        assert_ran(&pegs_in(&mine, &format!("update {handout}")), 2, &[complaint]);
    }
    assert_eq!(texts(&mine), before);
}

/// Writes a tiny handout into `folder`, made at the moment `made`, of the assignment `id`.
fn dated(folder: &Path, made: &str, id: &str, page: &str, cases: &str) {
    let brief = format!("id = {id:?}");
    tiny(
        folder,
        &[
            (".handout-made", made),
            ("book/src/start/assignment.md", page),
            ("exercises/.judge/judge.rs", made),
            ("exercises/project/assignment/assignment.toml", &brief),
            ("exercises/project/assignment/cases.txt", cases),
        ],
    );
}

#[test]
fn a_changed_rule_case_or_deadline_is_shown() {
    let home = tempfile::tempdir().unwrap();
    let mine = home.path().join("mine");
    dated(&mine, "1", "a", "# Title\nDue on Monday.\nJump once.", "oox\nxoo");
    dated(&home.path().join("new"), "2", "a", "# Title\nDue on Friday.\nJump twice.", "oox\nooxo");
    let ran = pegs_in(&mine, "update ../new");
    assert_ran(&ran, 0, &["was: Due on Monday.", "now: Due on Friday.", "now: Jump twice."]);
    assert_ran(&ran, 0, &["was: xoo\n  now: ooxo", "judges your project has changed"]);
    assert!(!ran.out.contains("Title") && !ran.out.contains("points"), "{}", ran.out);
    assert!(!pegs_in(&mine, "update ../new").out.contains("changed"));
}

#[test]
fn an_older_handout_or_another_assignments_is_taken_only_on_purpose() {
    let home = tempfile::tempdir().unwrap();
    let mine = home.path().join("mine");
    dated(&mine, "10", "a", "", "");
    dated(&home.path().join("older"), "9", "a", "", "");
    dated(&home.path().join("other"), "11", "b", "", "");
    tiny(&home.path().join("undated"), &[]);
    let before = texts(&mine);
    for (handout, why) in [("older", "is older"), ("undated", "is older"), ("other", "sets \"b\"")]
    {
        assert_ran(&pegs_in(&mine, &format!("update ../{handout}")), 2, &[why, "--anyway"]);
    }
    assert_eq!(texts(&mine), before);
    assert_ran(&pegs_in(&mine, "update ../other --anyway"), 0, &["now: id = \"b\""]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_clone_of_either_release_becomes_the_handout_with_the_work_in_it() {
    let home = tempfile::tempdir().unwrap();
    assert_ran(&hand_out(home.path(), "--out new"), 0, &[]);
    let mut expected = texts(&home.path().join("new"));
    // A clone's settings may be its user's, so they stay.
    let is_setting = |name: &str| name.ends_with(".gitignore") || name.starts_with(".vscode/");
    expected.retain(|name, _| name != ".pegs-handout" && !is_setting(name));
    let work = [FIRST, PROJECT, "exercises/project/src/board.rs", "exercises/saved/project-1.rs"];
    expected.extend(work.map(|name| (name.into(), "mine".into())));
    for release in ["a9470c7", "90f5203"] {
        let archive = Command::new("git").args(["archive", release]).current_dir(root()).output();
        let Some(archive) = archive.ok().filter(|it| it.status.success()) else {
            return eprintln!("skipped: this copy of the course lacks the releases' history");
        };
        let mine = home.path().join(release);
        tar::Archive::new(&archive.stdout[..]).unpack(&mine).unwrap();
        work.iter().chain(&["src/lib.rs"]).for_each(|name| write(&mine, name, "mine"));
        let words = format!("update . --course ../{release}");
        assert_ran(&pegs_in(&home.path().join("new"), &words), 0, &["Updated"]);

        let files = texts(&mine);
        assert_eq!(files["exercises/saved/update-1/src/lib.rs"], "mine");
        for (name, text) in &expected {
            assert!(files.get(name) == Some(text), "{name} differs in {release}");
        }
        let mut code = files.keys().filter(|name| name.starts_with("src/"));
        assert_eq!(code.find(|name| !expected.contains_key(*name)), None);
    }
}
