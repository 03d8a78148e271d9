//! What must be true of every exercise. `PEGS_EXERCISE=14,15` narrows the proof to a few.

use std::process::Command;
use std::sync::Mutex;
use std::{env, thread};

use pretty_assertions::assert_eq;
use serde::Deserialize;

use super::scratch::{Scratch, names, part, read, solution, stub};
use crate::common::{Ran, root, run};

/// The commit of the first release.
const RELEASE: &str = "a9470c7";

/// The typical wrong answers to one exercise.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mistakes {
    wrong: Vec<Wrong>,
}

/// A wrong answer is the solution with one piece replaced, and what the failure must say of it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wrong {
    mistake: String,
    replace: String,
    with: String,
    says: String,
}

/// The exercises to prove.
fn chosen() -> Vec<String> {
    let wanted = env::var("PEGS_EXERCISE").unwrap_or_default();
    let mut names = names();
    names.retain(|name| wanted.split(',').any(|start| name.starts_with(start)));
    assert!(!names.is_empty(), "no exercise's folder begins with {wanted:?}");
    names
}

/// Fails with all that `ran` printed, unless what is `claimed` `holds`.
fn require(holds: bool, claimed: &str, ran: &Ran) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("{claimed}, but:\n{}{}", ran.err, ran.out)) }
}

/// The manifest of the exercise `name`.
fn manifest(name: &str) -> toml::Table {
    read(&format!("exercises/{name}/Cargo.toml")).parse().unwrap()
}

/// What the compiler must say of the stub of `name`, if that is handed out with an error to fix.
fn planted_error(name: &str) -> Option<String> {
    Some(manifest(name)["package"].get("metadata")?["stub"]["error"].as_str()?.to_string())
}

/// Whether `ran` failed for want of work: a check failed, or checks.rs missed the student's names.
fn lacks_the_work(ran: &Ran) -> bool {
    let codes: Vec<&str> = ran.err.split("error[").skip(1).map(|rest| &rest[..5]).collect();
    let is_missing_name =
        |code: &&str| ["E0412", "E0422", "E0425", "E0432", "E0433"].contains(code);
    let misses_names = ran.err.contains("checks.rs:") && codes.first().is_some_and(is_missing_name);
    ran.status != 0 && (ran.out.contains(" passed. ") || misses_names)
}

/// The solution of `name` that the first release had, if this clone's history reaches back to it.
fn released_solution(name: &str) -> Option<String> {
    let file = format!("{RELEASE}:exercises/solutions/{name}.rs");
    let shown = Command::new("git").args(["show", &file]).current_dir(root()).output().ok()?;
    shown.status.success().then(|| String::from_utf8(shown.stdout).unwrap())
}

/// Tries the stub, an empty file, the solutions and each wrong answer of the exercise `name`.
fn prove(scratch: &Scratch, name: &str) -> Result<(), String> {
    let ran = scratch.check(name, &stub(name));
    if let Some(error) = planted_error(name) {
        let is_planted = ran.err.contains(&error) && ran.err.contains("lib.rs:");
        require(is_planted, &format!("the compiler must refuse the stub with {error}"), &ran)?;
    } else {
        let is_clean = ran.out.contains(" passed. ") && !ran.err.contains("warning");
        require(is_clean, "the stub must compile without a warning", &ran)?;
    }
    if name == "scratch" {
        return require(ran.status == 0, "the scratch exercise must pass", &ran);
    }
    require(ran.status != 0, "the stub must fail", &ran)?;
    let ran = scratch.check(name, "");
    require(lacks_the_work(&ran), "an empty file must fail for what it lacks", &ran)?;

    let Some(solution) = solution(name) else { return Ok(()) };
    let listed = read(&part(name, "exercises/solutions/NAME.toml", "staff/wrong.toml"));
    let mistakes: Mistakes = toml::from_str(&listed).map_err(|error| error.to_string())?;
    if mistakes.wrong.is_empty() {
        return Err("there must be a wrong answer".into());
    }
    for Wrong { mistake, replace, with, says } in &mistakes.wrong {
        if solution.matches(replace).count() != 1 {
            return Err(format!("the solution must hold {replace:?} exactly once"));
        }
        let ran = scratch.check(name, &solution.replace(replace, with));
        let is_explained = ran.status != 0 && (ran.out.contains(says) || ran.err.contains(says));
        require(is_explained, &format!("one that {mistake} must fail with {says:?}"), &ran)?;
    }
    if let Some(released) = released_solution(name).filter(|released| *released != solution) {
        scratch.save(name, &released);
        let ran = run(&mut scratch.cargo_test(name));
        require(ran.status == 0, "work that was finished with the release must pass", &ran)?;
    }
    scratch.save(name, &solution);
    let ran = run(&mut scratch.cargo_test(name));
    let passes = ran.status == 0 && ran.out.contains("Done!") && !ran.err.contains("warning");
    require(passes, "the solution must pass without a warning", &ran)
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn stubs_fail_solutions_pass_and_wrong_answers_are_explained() {
    let scratch = Scratch::take();
    let waiting = Mutex::new(chosen().into_iter());
    let next = || waiting.lock().unwrap().next();
    let faults = Mutex::new(Vec::new());
    // Cargo compiles for one worker at a time. Meanwhile the others start up, or run checks.
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                while let Some(name) = next() {
                    if let Err(fault) = prove(&scratch, &name) {
                        faults.lock().unwrap().push(format!("{name}: {fault}"));
                    }
                }
            });
        }
    });
    let faults = faults.into_inner().unwrap();
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

#[test]
fn an_empty_file_is_not_excused_by_any_other_error() {
    let refused = |err: &str| lacks_the_work(&Ran { status: 101, out: "".into(), err: err.into() });
    assert!(refused("error[E0432]: unresolved import `is_legal::is_legal`\n --> x/checks.rs:5:5"));
    assert!(!refused("error[E0308]: mismatched types\n --> x/checks.rs:9:5"));
    assert!(!refused("error[E0432]: unresolved import\n --> support/src/lib.rs:5:5"));
    assert!(!refused("error: failed to parse manifest"));
}

#[test]
fn every_exercise_has_three_hints() {
    for name in chosen().into_iter().filter(|name| name != "scratch") {
        let hints = read(&part(&name, "exercises/NAME/hints.md", "hints.md"));
        let headings: Vec<&str> = hints.lines().filter(|line| line.starts_with("## ")).collect();
        assert_eq!(headings, ["## Hint 1", "## Hint 2", "## Hint 3"], "in {name}");
        assert!(
            hints.split("## Hint").skip(1).all(|hint| hint.len() > 40),
            "{name} has a bare hint"
        );
    }
}

#[test]
fn no_exercise_depends_on_another_or_on_the_library() {
    for name in chosen() {
        let manifest = manifest(&name);
        let crates =
            |table| manifest.get(table).and_then(toml::Value::as_table).into_iter().flatten();
        for (used, _) in crates("dependencies") {
            assert_eq!(used, "support", "in {name}");
        }
        for (used, how) in crates("dev-dependencies") {
            assert!(
                ["pegs", "pretty_assertions", "support"].contains(&used.as_str()),
                "{name}: {used}"
            );
            // Cargo would give these features to the student's code as well.
            let features = how.get("features").and_then(toml::Value::as_array);
            assert!(
                used != "support" || features.is_none_or(|names| *names == ["review".into()]),
                "{name}: features of support"
            );
        }
        for guarded in ["test", "doctest"] {
            assert_eq!(manifest["lib"][guarded].as_bool(), Some(false), "{guarded} in {name}");
        }
    }
}

#[test]
fn exercise_and_chapter_name_each_other() {
    let reference = read("book/src/reference/exercises.md");
    for name in chosen() {
        let stub = stub(&name);
        let chapter = stub.split_whitespace().find(|word| word.starts_with("book/src/"));
        let chapter = chapter.unwrap_or_else(|| panic!("{name} names no chapter"));
        let link = format!("reference/exercises.md#{name})");
        assert!(
            read(&part(&name, chapter.trim_end_matches(['.', ',']), "handout.md")).contains(&link),
            "{chapter} lacks {link}"
        );
        let is_heading = |line: &str| line.starts_with('#') && line.contains(&name);
        assert!(reference.lines().any(is_heading), "the list of exercises lacks {name}");
    }
}

#[test]
#[ignore = "true only until a student starts work: run it before handing the course out"]
fn the_exercises_are_handed_out_as_their_stubs() {
    for name in chosen() {
        assert_eq!(read(&format!("exercises/{name}/src/lib.rs")), stub(&name), "in {name}");
    }
    let sums = "exercises/.originals/SHA256SUMS";
    let sealed = std::fs::read_to_string(Scratch::for_reading().top.join(sums)).unwrap();
    assert_eq!(read(sums), sealed, "an exercise has changed: run `pegs seal`");
}
