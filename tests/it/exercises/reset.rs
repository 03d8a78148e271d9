//! `pegs reset` restores only true originals, and loses nothing.

use std::fs;
use std::process::Command;

use pretty_assertions::assert_eq;

use super::scratch::{FIRST, Scratch, assert_says, read, stub};
use crate::common::{Ran, pegs, run};

const CHECKS: &str = "exercises/01_sum_colours/checks.rs";
const MANIFEST: &str = "exercises/01_sum_colours/Cargo.toml";
const STUB: &str = "exercises/.originals/01_sum_colours.rs";
const WORK: &str = "exercises/01_sum_colours/src/lib.rs";

/// Resets the first exercise, out of sight of the repository that the copy lies in.
fn reset(scratch: &Scratch, options: &[&str]) -> Ran {
    let mut command = scratch.inside("", pegs(&["reset", "1"]));
    run(command.args(options).env("GIT_CEILING_DIRECTORIES", scratch.top.parent().unwrap()))
}

fn text(scratch: &Scratch, path: &str) -> String {
    fs::read_to_string(scratch.top.join(path)).unwrap()
}

/// Commits the first exercise as it is, and tells whether git is there to do it.
fn commit(scratch: &Scratch) -> bool {
    let steps = [
        "init -q".to_string(),
        format!("add {STUB} exercises/{FIRST}"),
        "-c user.name=Student -c user.email=s@example.org commit -q --no-gpg-sign -m work".into(),
    ];
    steps.iter().all(|step| {
        let ran = Command::new("git").args(step.split(' ')).current_dir(&scratch.top).output();
        ran.inspect(|ran| assert!(ran.status.success(), "{ran:?}")).is_ok()
    })
}

#[test]
fn every_earlier_attempt_is_kept() {
    let scratch = Scratch::for_reading();
    let saved = |number| scratch.top.join(format!("exercises/saved/{FIRST}-{number}.rs"));
    let attempts: [&[u8]; 2] = [b"my work\r\n", b"not \xff text"];
    for (number, work) in (1..).zip(attempts) {
        fs::write(scratch.file(FIRST), work).unwrap();
        assert_says(&reset(&scratch, &[]).out, &[&format!("{FIRST}-{number}.rs")]);
        assert_eq!(text(&scratch, WORK), stub(FIRST));
    }
    assert_eq!([1, 2].map(|number| fs::read(saved(number)).unwrap()), attempts);
    assert_says(&reset(&scratch, &[]).out, &["already"]);

    fs::remove_dir_all(scratch.file(FIRST).parent().unwrap()).unwrap();
    assert_eq!(reset(&scratch, &[]).status, 0);
    assert_eq!(text(&scratch, WORK), stub(FIRST));
    assert!(!saved(3).exists());
}

#[test]
fn nothing_changes_unless_it_can_be_saved_and_its_original_is_true() {
    let scratch = Scratch::for_reading();
    scratch.save(FIRST, "my work");
    fs::write(scratch.top.join("exercises/saved"), "a file in the way").unwrap();
    assert_says(&reset(&scratch, &[]).err, &["nothing was changed"]);
    fs::remove_file(scratch.top.join("exercises/saved")).unwrap();

    fs::write(scratch.top.join(STUB), "edited by mistake").unwrap();
    let ran = reset(&scratch, &[]);
    assert_says(&ran.err, &["has been edited", &format!("Take {STUB} from a new copy")]);
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));

    fs::write(scratch.top.join("exercises/.originals/SHA256SUMS"), "").unwrap();
    assert_says(&reset(&scratch, &[]).err, &["nothing was changed", "SHA256SUMS"]);
    assert_eq!(text(&scratch, WORK), "my work");
}

#[test]
fn the_given_files_come_back_from_the_history_even_after_their_edits_are_committed() {
    let scratch = Scratch::for_reading();
    if !commit(&scratch) {
        return;
    }
    for path in [CHECKS, MANIFEST, STUB, WORK] {
        fs::write(scratch.top.join(path), format!("my {path}")).unwrap();
    }
    commit(&scratch);
    assert_eq!(reset(&scratch, &["--keep-work"]).status, 0);
    for path in [CHECKS, MANIFEST, STUB] {
        assert_eq!(text(&scratch, path), read(path));
        let copy = format!("exercises/saved/{FIRST}-1-{}", path.rsplit('/').next().unwrap());
        assert_eq!(text(&scratch, &copy), format!("my {path}"));
    }
    assert_eq!(text(&scratch, WORK), format!("my {WORK}"));

    fs::remove_dir_all(scratch.top.join("exercises").join(FIRST)).unwrap();
    assert_eq!(reset(&scratch, &[]).status, 0);
    assert_eq!([text(&scratch, CHECKS), text(&scratch, WORK)], [read(CHECKS), stub(FIRST)]);
}
