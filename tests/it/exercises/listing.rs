//! What counts as an exercise, for cargo, for an editor and for `pegs`.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use pretty_assertions::assert_eq;
use serde_json::Value;

use super::scratch::{FIRST, Scratch, assert_says, names, read};
use crate::common::{pegs, root, run};

/// The first file of each crate that cargo finds from `manifest`, asked as rust-analyzer asks it.
fn crate_roots(scratch: &Scratch, manifest: &str) -> Vec<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1", "--manifest-path", manifest]);
    let ran = run(cargo.current_dir(&scratch.top));
    let found: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}", ran.err));
    let packages = found["packages"].as_array().unwrap().iter();
    let targets = packages.flat_map(|package| package["targets"].as_array().unwrap());
    targets.map(|target| target["src_path"].as_str().unwrap().into()).collect()
}

#[test]
fn every_exercise_that_has_a_stub_is_listed() {
    let files = fs::read_dir(root().join("exercises/.originals")).unwrap();
    let files = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let stubs = files.filter_map(|file| file.strip_suffix(".rs").map(String::from));
    let stubs = stubs.chain(["project".into()]);
    assert_eq!(BTreeSet::from_iter(stubs), BTreeSet::from_iter(names()));
}

#[test]
fn an_editor_reaches_every_exercise_whatever_folders_a_student_adds() {
    let scratch = Scratch::for_reading();
    let list = || run(&mut scratch.inside("", pegs(&["list"]))).out;
    let before = list();
    let top = scratch.top.join("exercises");
    fs::create_dir_all(top.join("01_notes")).unwrap();
    for copy in ["01_sum_colours copy", "01_sum_colours_old"] {
        fs::create_dir_all(top.join(copy).join("src")).unwrap();
        for file in ["Cargo.toml", "checks.rs", "src/lib.rs"] {
            fs::copy(top.join(FIRST).join(file), top.join(copy).join(file)).unwrap();
        }
    }
    assert_says(&before, &[FIRST]);
    assert_eq!(list(), before);
    let in_copy = run(&mut scratch.inside("01_sum_colours_old/src", pegs(&["hint"])));
    assert_says(&in_copy.err, &["not one of the exercises"]);

    let settings: Value = serde_json::from_str(&read(".vscode/settings.json")).unwrap();
    let linked = settings["rust-analyzer.linkedProjects"].as_array().unwrap().iter();
    let reached: Vec<PathBuf> =
        linked.flat_map(|manifest| crate_roots(&scratch, manifest.as_str().unwrap())).collect();
    for name in names() {
        let file = format!("exercises/{name}/src/lib.rs");
        assert!(reached.iter().any(|path| path.ends_with(&file)), "{file} is out of reach");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_package_that_cargo_new_made_may_be_deleted() {
    let scratch = Scratch::take();
    let mut cargo = scratch.inside("", Command::new(env!("CARGO")));
    assert_eq!(run(cargo.args(["new", "--vcs=none", "mine"])).status, 0);
    let manifest = || fs::read_to_string(scratch.top.join("exercises/Cargo.toml")).unwrap();
    let check = || run(&mut scratch.inside("", pegs(&["check", "1"])));
    assert_says(&check().out, &["to do"]);
    assert_says(&manifest(), &["\"mine\""]);
    fs::remove_dir_all(scratch.top.join("exercises/mine")).unwrap();
    let ran = check();
    assert_says(&(ran.err + &ran.out), &["exercises/mine is gone", "to do"]);
    assert_eq!(manifest().parse::<toml::Table>(), read("exercises/Cargo.toml").parse());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_span_keeps_to_its_series_and_all_is_the_numbered_exercises() {
    let scratch = Scratch::take();
    // An autograder's script names each exercise that the words choose.
    let labels = |words: &str| {
        let mut command = scratch.inside("", pegs(&["gradescope", "--out", "g.zip"]));
        if run(command.args(["--exercises", words])).status != 0 {
            return None;
        }
        let file = fs::File::open(scratch.top.join("exercises/g.zip")).unwrap();
        let mut zip = zip::ZipArchive::new(file).unwrap();
        let script = std::io::read_to_string(zip.by_name("run_autograder").unwrap()).unwrap();
        let chosen = names().into_iter().filter(|name| {
            script.contains(&format!("{name},")) || script.contains(&format!("{name}'"))
        });
        Some(chosen.map(|name| name.split('_').next().unwrap().to_string()).collect::<Vec<_>>())
    };
    let numbers = |last| Some(Vec::from_iter((1..=last).map(|number| format!("{number:02}"))));
    assert_eq!((labels("1-12"), labels("all")), (numbers(12), numbers(34)));
    assert_eq!(labels("2,w9-w10").unwrap(), ["w09", "w10", "02"]);
    assert_eq!((labels("w1-3"), labels("scratch")), (None, None));
}
