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
fn work_stays_and_a_changed_stub_goes_beside_it() {
    let home = begun();
    let mine = home.path().join("mine");
    let said = ["exercises/a/src/lib.rs.new", "saved as exercises/saved/update-1/src/b.rs"];
    assert_ran(&pegs_in(&mine, "update ../new"), 0, &said);
    let mut files = texts(&mine);
    files.retain(|name, _| !name.ends_with(".toml"));
    assert_eq!(
        Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), text.as_str()))),
        [
            (FIRST, "mine"),
            ("exercises/a/src/lib.rs", "mine"),
            ("exercises/a/src/lib.rs.new", "stub 2\n"),
            ("exercises/b/src/lib.rs", "stub 2\n"),
            ("exercises/gone/src/lib.rs", "mine"),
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
    for blocked in ["exercises/a/src/lib.rs.new", "exercises/saved/update-1/src/b.rs", "src/c/d.rs"]
    {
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

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_copy_of_the_release_becomes_the_handout_with_the_work_in_it() {
    let archive = Command::new("git").args(["archive", "a9470c7"]).current_dir(root()).output();
    let Some(archive) = archive.ok().filter(|it| it.status.success()) else {
        return eprintln!("skipped: this copy of the course lacks the release's history");
    };
    let home = tempfile::tempdir().unwrap();
    let mine = home.path().join("mine");
    tar::Archive::new(&archive.stdout[..]).unpack(&mine).unwrap();
    let work = [FIRST, PROJECT, "exercises/project/src/board.rs", "exercises/saved/project-1.rs"];
    work.iter().for_each(|name| write(&mine, name, "mine"));
    assert_ran(&hand_out(home.path(), "--out new"), 0, &[]);
    assert_ran(&pegs_in(&home.path().join("new"), "update . --course ../mine"), 0, &["Updated"]);

    let (mut files, mut expected) = (texts(&mine), texts(&home.path().join("new")));
    for name in work {
        let stub = expected.insert(name.into(), "mine".into());
        assert!(files.remove(&format!("{name}.new")).is_none_or(|new| Some(new) == stub));
    }
    expected.remove(".pegs-handout");
    assert_eq!(Vec::from_iter(files.keys()), Vec::from_iter(expected.keys()));
    assert!(files == expected);
}
