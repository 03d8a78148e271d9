//! Running a team's own tests and doc examples, and reading what Rust's test harness says of them.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::watch::Run;
use super::{Desk, Stop, not_an_option, opening, program, run};
use crate::instructor::grade::gather::pick::Crate;

/// Seconds added for doc examples, which `rustdoc` compiles and runs in one go.
const COMPILING_EXAMPLES: f64 = 10.0;
/// How many times the tests of one file are started again after one of them crashes.
const RESTARTS: usize = 20;

/// A test is one `#[test]` or doc example of the team's, and how it ended.
#[derive(Serialize, Deserialize)]
pub struct Test {
    /// What the harness calls it.
    pub name: String,
    /// Why it did not pass, or `None` if it did.
    pub stop: Option<Stop>,
}

/// Purpose: runs all the tests of `work`, which lies compiled on `desk`, up to the first limit.
/// They may know the crate by whatever name the team's manifest gave it.
///
/// Contract: `try_all : Desk, Crate -> Result<(listof Test)>`
pub(super) fn try_all(desk: &Desk, work: &Crate) -> Result<Vec<Test>> {
    let tests = try_as(desk, work, "project")?;
    match tests.iter().find_map(unknown_crate) {
        Some(name) if !reached_a_limit(&tests) => try_as(desk, work, name),
        _ => Ok(tests),
    }
}

/// Purpose: gives the name of the crate that the compiler could not find for `test`, if that is why
/// it failed.
///
/// Contract: `unknown_crate : Test -> string or false`
fn unknown_crate(test: &Test) -> Option<&str> {
    let (Stop::Uncompiled(said) | Stop::Panicked(said)) = test.stop.as_ref()? else { return None };
    let (name, _) = said.split_once("unlinked crate `")?.1.split_once('`')?;
    let is_plain = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    is_plain.then_some(name)
}

/// Purpose: runs the tests of `work` on `desk`, which may call it `project` or `alias`.
///
/// Contract: `try_as : Desk, Crate, string -> Result<(listof Test)>`
fn try_as(desk: &Desk, work: &Crate, alias: &str) -> Result<Vec<Test>> {
    let options = options(desk, alias);
    let mentions = |sign: &str| work.sources.values().any(|text| text.contains(sign));
    let inside = mentions("test]").then_some(work.root.as_str());
    let (mut tests, mut seconds) = (Vec::new(), desk.workshop.seconds);
    for file in inside.into_iter().chain(work.test_files()) {
        tests.extend(try_file(desk, file, &options, &mut seconds)?);
        if reached_a_limit(&tests) {
            return Ok(tests);
        }
    }
    if mentions("```") || mentions("~~~") {
        tests.extend(try_examples(desk, &work.root, &options, seconds)?);
    }
    Ok(tests)
}

/// Purpose: compiles and runs the `#[test]`s that start at `file`, taking their time off `seconds`.
///
/// Contract: `try_file : Desk, string, (listof string), number -> Result<(listof Test)>`
fn try_file(desk: &Desk, file: &str, options: &[String], seconds: &mut f64) -> Result<Vec<Test>> {
    let made = program("pegs-tests");
    if let Err(stop) = desk.compile(file, &made, options)? {
        return Ok(vec![Test { name: format!("the tests of {file}"), stop: Some(stop) }]);
    }
    let mut tests: Vec<Test> = Vec::new();
    for restarts in 0..=RESTARTS {
        let mut harness = desk.command(made.as_ref(), None);
        harness.args(["--test-threads=1", "--color=never", "--exact"]);
        harness.args(tests.iter().flat_map(|test| ["--skip", &test.name]));
        harness.env("RUST_MIN_STACK", (16 << 20).to_string());
        let run = run(harness, *seconds)?;
        *seconds -= run.seconds;
        let (more, left) = read(&run);
        tests.extend(more);
        if left == 0 || reached_a_limit(&tests) || restarts == RESTARTS {
            tests.extend(untried(left));
            break;
        }
    }
    Ok(tests)
}

/// Purpose: runs the examples in the doc comments of the crate that starts at `root`.
///
/// Contract: `try_examples : Desk, string, (listof string), number -> Result<(listof Test)>`
fn try_examples(desk: &Desk, root: &str, options: &[String], seconds: f64) -> Result<Vec<Test>> {
    let mut rustdoc = desk.command(&desk.tool("rustdoc"), None);
    rustdoc.args(&desk.flags).args(options);
    rustdoc.args(["--test-args=--test-threads=1 --color=never", &not_an_option(root)]);
    let (mut tests, left) = read(&run(rustdoc, seconds + COMPILING_EXAMPLES)?);
    tests.extend(untried(left));
    Ok(tests)
}

/// Purpose: gives the options with which tests on `desk` are compiled, if the crate has an `alias`.
///
/// Contract: `options : Desk, string -> (listof string)`
fn options(desk: &Desk, alias: &str) -> Vec<String> {
    let assertions = desk.libraries.join("libpretty_assertions.rlib");
    vec![
        "--test".into(),
        "--crate-name=project".into(),
        "--extern=project=libproject.rlib".into(),
        format!("--extern={alias}=libproject.rlib"),
        format!("--extern=pretty_assertions={}", assertions.display()),
    ]
}

/// Purpose: lists the tests that `run` reports on, and counts those that it announced but never
/// began. A test that begins and has no result is the one that stopped the harness.
///
/// Contract: `read : Run -> ((listof Test), number)`
fn read(run: &Run) -> (Vec<Test>, usize) {
    let (mut tests, mut left) = (Vec::new(), 0_usize);
    for line in run.output.lines() {
        if let Some(count) = line.strip_prefix("running ").and_then(|rest| rest.split_once(" test"))
        {
            left = count.0.parse().unwrap_or(0).min(1000);
        } else if left > 0
            && let Some((name, result)) =
                line.strip_prefix("test ").and_then(|it| it.split_once(" ... "))
        {
            left -= 1;
            let name = name.trim_end_matches(" - should panic");
            let stop = match result {
                "ok" => None,
                "FAILED" => Some(Stop::Panicked(failure(&run.output, name))),
                _ if result.starts_with("ignored") || name.ends_with(" - compile") => continue,
                _ => Some(Stop::of(run)),
            };
            tests.push(Test { name: name.into(), stop });
        }
    }
    if !run.succeeded() && tests.iter().all(|test| test.stop.is_none()) {
        tests.push(Test { name: "the tests as a whole".into(), stop: Some(Stop::of(run)) });
    }
    (tests, left)
}

/// Purpose: finds what the harness's `output` says about the failure of the test `name`.
///
/// Contract: `failure : string, string -> string`
fn failure(output: &str, name: &str) -> String {
    let (_, rest) = output.split_once(&format!("---- {name} stdout ----")).unwrap_or_default();
    let is_end = |line: &&str| line.starts_with("---- ") || *line == "failures:";
    let lines = rest.lines().take_while(|line| !is_end(line));
    opening(
        &lines.filter(|line| !line.starts_with("note: run with")).collect::<Vec<_>>().join("\n"),
    )
}

/// Purpose: stands in for `count` tests that were never reached.
///
/// Contract: `untried : number -> (listof Test)`
fn untried(count: usize) -> impl Iterator<Item = Test> {
    (0..count).map(|_| Test { name: "a later test".into(), stop: Some(Stop::NotTried) })
}

/// Purpose: tells whether one of `tests` ran out of time or memory.
///
/// Contract: `reached_a_limit : (listof Test) -> boolean`
fn reached_a_limit(tests: &[Test]) -> bool {
    tests.iter().any(|test| test.stop.as_ref().is_some_and(Stop::is_limit))
}
