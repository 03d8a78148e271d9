//! The autograder, unpacked under a scratch root as Gradescope's specification lays it out.

use std::fs::File;

use pretty_assertions::assert_eq;
use serde_json::json;

use super::{Class, SOUND, says, succeeded};
use crate::common::{Ran, pegs, root, run};

fn make(class: &Class, options: &[&str]) -> Ran {
    let make = ["gradescope", "--out", "a.zip", "--rubric", "rubric.toml", "--course"];
    class.pegs(&[&make[..], &[root().to_str().unwrap()], options].concat())
}

fn unpacked(options: &[&str]) -> Class {
    unpack(Class::with(&[("rubric.toml", "version = 1\npoints.answer = 34\n")]), options)
}

fn unpack(class: Class, options: &[&str]) -> Class {
    succeeded(make(&class, options));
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
    let wrong = "pub fn answer(size: usize) -> Option<Vec<usize>> { Some(vec![1; size]) }";
    let results = |source: &str| report(&class, "product", source.as_bytes(), "").to_string();
    let shown = results(wrong);
    ["Right on 0 of", "These starts are not shown"].iter().for_each(|part| says(&shown, part));
    assert!(!shown.contains("answer(5)"), "{shown}");
    says(&results(&format!("{wrong}\nconst N: u8 = true;")), "mismatched types");
}

/// What the autograder in `class` reports on `source` at `stage`, given `metadata`.
fn report(class: &Class, stage: &str, source: &[u8], metadata: &str) -> serde_json::Value {
    class.put("submission/lib.rs", source);
    class.put("submission_metadata.json", metadata);
    let options = ["--run", "..", "--out", "../results.json", "--stage", stage];
    let files = ["--course", "course", "--assignment", "assignment", "--rubric", "rubric.toml"];
    let mut command = pegs(&[&["gradescope"][..], &options, &files].concat());
    succeeded(run(command.current_dir(class.path("source"))));
    serde_json::from_str(&class.read("results.json")).unwrap()
}

#[test]
fn late_work_loses_points_by_the_deadlines_own_zone_unless_it_had_an_extension() {
    let late = "version = 1\n[late]\ndue = 2030-11-15 17:00:00\nper_day = '10%'\n";
    let class = Class::with(&[("rubric.toml", late)]);
    says(&make(&class, &["--stage", "review"]).err, "the late rule needs the time zone");
    let class = unpack(class, &["--stage", "review", "--time-zone", "Asia/Tokyo"]);
    let due = |day| json!({ "assignment": { "due_date": format!("2030-11-{day}T08:00:00Z") } });
    for (time, own_day, score) in [("00:00", 15, 30.0), ("00:01", 15, 27.0), ("00:01", 16, 30.0)] {
        let mut metadata = due(15);
        metadata["created_at"] = format!("2030-11-15T{time}:00.000000-08:00").into();
        metadata["users"] = json!([due(15), due(own_day)]);
        let result = report(&class, "review", SOUND.as_bytes(), &metadata.to_string());
        assert_eq!(result["score"], score, "{result}");
        assert_eq!(result["output"].to_string().contains("1 day late"), score < 30.0);
    }
}

#[test]
fn work_that_is_unread_or_for_another_assignment_is_told_why_it_has_no_mark() {
    let class = unpacked(&["--stage", "review"]);
    for (start, why) in [
        (&b"// \xc9quipe\n"[..], "line 1 has a character that is not in UTF-8"),
        (b"//! Assignment: spring\n", "it is for the assignment `spring`"),
    ] {
        let output =
            report(&class, "review", &[start, SOUND.as_bytes()].concat(), "")["output"].to_string();
        ["This is not your mark", why].iter().for_each(|part| says(&output, part));
    }
}

#[test]
fn a_terms_zip_has_its_deadline_and_no_stray_file_and_is_not_replaced_by_the_triangles() {
    let class = Class::with(&[("rubric.toml", "version = 1\n")]);
    let dates = ["--review-due=2030-10-18", "--product-due=2030-11-15", "--time-zone=Asia/Tokyo"];
    succeeded(class.pegs(&[&["term", "new", "term", "--seed=1"][..], &dates].concat()));
    class.put("term/assignment/answers.rs", "");
    let mut command = pegs(&["gradescope", "--out", "../a.zip", "--stage", "review", "--course"]);
    succeeded(run(command.arg(root()).current_dir(class.path("term"))));
    let mut zip = zip::ZipArchive::new(File::open(class.path("a.zip")).unwrap()).unwrap();
    zip.extract(class.path("source")).unwrap();
    let has = |path| class.path("source/assignment").join(path).exists();
    assert_eq!(["judge.rs", "answers.rs", "staff"].map(has), [true, false, false]);
    ["2030-11-15", "Asia/Tokyo"].iter().for_each(|it| says(&class.read("source/term.toml"), it));
    says(&make(&class, &[]).err, "this would replace it");
}
