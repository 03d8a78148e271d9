//! What `pegs hand-in` packs, and what it refuses to.

use std::fs::File;

use super::scratch::{FIRST, RIGHT, Scratch, assert_says, first_with};
use crate::common::{pegs, run};

#[test]
fn the_exercises_that_are_begun_are_packed_without_the_project() {
    let scratch = Scratch::for_reading();
    let hand_in = || run(&mut scratch.inside("", pegs(&["hand-in", "--exercises"])));
    assert_says(&hand_in().err, &["you have begun no exercise"]);
    scratch.save(FIRST, &first_with(RIGHT));
    for name in ["w01_functions", "scratch", "project"] {
        scratch.save(name, "// Mine.");
    }
    assert_says(&hand_in().out, &["Upload exercises.zip"]);
    let file = File::open(scratch.top.join("exercises/exercises.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(file).unwrap();
    assert_eq!(zip.len(), 4, "each has its work and its manifest");
    for name in ["w01_functions", FIRST] {
        let packed = zip.by_name(&format!("exercises/{name}/src/lib.rs")).unwrap();
        let saved = std::fs::read_to_string(scratch.file(name)).unwrap();
        assert_eq!(std::io::read_to_string(packed).unwrap(), saved);
    }
}

#[test]
#[cfg(unix)]
fn a_link_that_leads_out_of_the_project_is_refused() {
    let (scratch, outside) = (Scratch::for_reading(), tempfile::tempdir().unwrap());
    let (link, diary) = (scratch.top.join("exercises/project/notes"), outside.path().join("diary"));
    std::fs::write(&diary, "private").unwrap();
    for target in [&diary, outside.path()] {
        std::os::unix::fs::symlink(target, &link).unwrap();
        let ran = run(&mut scratch.inside("", pegs(&["hand-in"])));
        std::fs::remove_file(&link).unwrap();
        assert_says(&ran.err, &["exercises/project/notes is a link"]);
        assert!(!scratch.top.join("exercises/project.zip").exists());
    }
}
