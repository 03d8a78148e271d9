//! The autograder, unpacked under a scratch root as Gradescope's specification lays it out.

use std::fs::File;

use pretty_assertions::assert_eq;

use super::{Class, says, succeeded};
use crate::common::root;

fn unpacked(options: &[&str]) -> Class {
    let class = Class::with(&[("rubric.toml", "version = 1\npoints.answer = 34\n")]);
    let make = ["gradescope", "--out", "a.zip", "--rubric", "rubric.toml", "--course"];
    succeeded(class.pegs(&[&make[..], &[root().to_str().unwrap()], options].concat()));
    let mut zip = zip::ZipArchive::new(File::open(class.path("a.zip")).unwrap()).unwrap();
    zip.extract(class.path("source")).unwrap();
    class
}

#[test]
fn the_zip_holds_the_scripts_and_the_source_but_no_solution() {
    let class = unpacked(&["--exercises", "1,14"]);
    for script in ["source/setup.sh", "source/run_autograder"] {
        says(&class.read(script), "--rubric rubric.toml --exercises '01_sum_colours,14_is_legal'");
    }
    let has = |path| class.path("source/course").join(path).exists();
    let paths =
        ["Cargo.lock", "exercises/project/checks.rs", "exercises/solutions", "tests", "target"];
    assert_eq!(paths.map(has), [true, true, false, false, false]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: .ci/run runs it"]
fn there_are_valid_results_whatever_happens() {
    let Some(right) = super::solution("project") else { return };
    let class = unpacked(&[]);
    let results = |source: &str| -> serde_json::Value {
        class.put("submission/lib.rs", source);
        // The limit is on each process, the grader included.
        let mut script = std::process::Command::new("bash");
        script
            .args(["-c", "ulimit -d 750000 && source/run_autograder"])
            .current_dir(class.path(""));
        assert!(script.env("AUTOGRADER_ROOT", class.path("")).output().unwrap().status.success());
        serde_json::from_str(&class.read("results/results.json")).unwrap()
    };
    let crashed = results(&right);
    assert_eq!(crashed["score"], 0);
    says(crashed["output"].as_str().unwrap(), "this is not your mark");

    // This stands in for setup.sh, which downloads Rust and builds pegs.
    std::fs::create_dir(class.path("source/bin")).unwrap();
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_pegs"), class.path("source/bin/pegs")).unwrap();
    let graded = results(&right);
    assert_eq!((&graded["score"], graded["tests"].as_array().unwrap().len()), (&94.0.into(), 8));
    let greedy = "let _all = std::hint::black_box(vec![0_u8; 600 << 20]); let moves = solitaire(";
    let graded = results(&right.replace("let moves = solitaire(", greedy));
    let answer = &graded["tests"][7];
    assert_eq!((&graded["score"], &answer["status"]), (&57.5.into(), &"failed".into()));
    says(answer["output"].as_str().unwrap(), "runs out of memory");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_assignment_goes_in_without_its_solution_and_its_unseen_cases_stay_unseen() {
    let queens = root().join("book/samples/queens");
    let class = unpacked(&["--assignment", queens.to_str().unwrap()]);
    let has = |path| class.path("source/assignment").join(path).exists();
    assert_eq!(["judge.rs", "staff/cases.txt", "staff/solution.rs"].map(has), [true, true, false]);
    assert!(!class.path("source/course/book/samples/queens").exists());
    class.put(
        "submission/lib.rs",
        "pub fn answer(size: usize) -> Option<Vec<usize>> { Some(vec![1; size]) }",
    );
    let options = ["--course", "source/course", "--assignment", "source/assignment"];
    succeeded(
        class
            .pegs(&[&["gradescope", "--run", ".", "--out", "results.json"], &options[..]].concat()),
    );
    let results = class.read("results.json");
    says(&results, "Right on 0 of 5 starts.\\nA move is illegal.");
    assert!(!results.contains("answer(5)"), "{results}");
}
