//! Running a program of `#[test]`s, and reading what Rust's test harness says.
//!
//! Each test has a process to itself, so none can stop another, whatever its name.

use std::collections::BTreeMap;
use std::io;
use std::process::Command;

use super::child::{self, Execution};
use super::stop::opening;
use super::{Stop, Workspace, examples};
use crate::limits::Limits;

/// How many tests of one program are run.
const MOST: usize = 500;

/// How many short turns make up the time limit.
const TURNS: usize = 20;

/// How many tests that are slow may each have the whole time limit. More of them share that time.
const SLOW_TESTS: f64 = 2.0;

/// A test is one `#[test]` or doc example of the student's, and how it ended.
#[derive(Clone, Default)]
pub struct Test {
    /// What the student knows it as.
    pub name: String,
    /// Whether it is a doc example.
    pub is_example: bool,
    /// Why it did not pass, or `None` if it did.
    pub stop: Option<Stop>,
    /// What it printed.
    pub printed: String,
    /// The program that holds it, unless it did not compile, and its name there.
    pub(super) place: Option<(String, String)>,
}

/// A suite is all the tests of a crate, compiled in a workspace and not yet run.
pub struct Suite<'a> {
    pub(super) space: &'a Workspace<'a>,
    /// The tests. Those that did not compile have their stop already.
    pub tests: Vec<Test>,
    /// The program that can call a project's `answer`, or why there is none.
    pub caller: Result<String, Stop>,
}

impl Suite<'_> {
    /// Purpose: runs the tests within `limits`, and gives all but the ignored ones. An `option`,
    /// such as `--include-ignored`, is handed on to the test harness.
    ///
    /// Each has a short turn first, so that those which never end can be counted.
    ///
    /// Contract: `run : Suite, Limits, string or false -> io::Result<(listof Test)>`
    pub fn run(&self, limits: Limits, option: Option<&str>) -> io::Result<Vec<Test>> {
        let turn = |test: &Test, share: f64| {
            self.run_one(test, Limits { seconds: limits.seconds * share, ..limits }, option)
        };
        let is_late = |test: &Test| test.stop.as_ref().is_some_and(Stop::is_late);
        let mut tests = Vec::new();
        for test in &self.tests {
            tests.extend(turn(test, 1.0 / self.tests.len().max(TURNS) as f64)?);
        }
        let late = tests.iter().filter(|test| is_late(test)).count() as f64;
        for test in tests.iter_mut().filter(|test| is_late(test)) {
            if let Some(again) = turn(test, (SLOW_TESTS / late).min(1.0))? {
                *test = again;
            }
        }
        Ok(tests)
    }

    /// Purpose: tells whether all the tests pass when each program runs them in one process, within
    /// a short turn of `limits`. That is quicker than [`Suite::run`], but keeps nothing that they print.
    ///
    /// Contract: `pass_together : Suite, Limits -> io::Result<boolean>`
    pub fn pass_together(&self, limits: Limits) -> io::Result<bool> {
        for (program, names) in by_program(&self.tests) {
            let turn = Limits { seconds: limits.seconds / TURNS as f64, ..limits };
            let all = format!("test result: ok. {} passed", names.len());
            let run = child::run(command(self.space, program, names), turn, "")?;
            if !run.succeeded || !run.transcript.all().contains(&all) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Purpose: gives the tests without running them: all, or `only_ignored` ones.
    ///
    /// Contract: `listed : Suite, boolean -> io::Result<(listof Test)>`
    pub fn listed(self, only_ignored: bool) -> io::Result<Vec<Test>> {
        if !only_ignored {
            return Ok(self.tests);
        }
        let mut ignored = Vec::new();
        for test in self.tests {
            if let Some((program, name)) = &test.place
                && list(self.space, program, &["--ignored", "--exact", name])? != Ok(Vec::new())
            {
                ignored.push(test);
            }
        }
        Ok(ignored)
    }

    /// Purpose: runs `test` within `limits`, and gives how it ended unless it is ignored.
    ///
    /// Contract: `run_one : Suite, Test, Limits, string or false -> io::Result<Test or false>`
    fn run_one(
        &self,
        test: &Test,
        limits: Limits,
        option: Option<&str>,
    ) -> io::Result<Option<Test>> {
        let Some((program, name)) = &test.place else { return Ok(Some(test.clone())) };
        let mut command = command(self.space, program, [name.as_str()]);
        command.args(option);
        let run = child::run(command, limits, "")?;
        let output = examples::in_place(&run.transcript.all());
        if run.succeeded && output.contains("test result: ok. 0 passed") {
            return Ok(None);
        }
        let (stop, printed) = read(&run, &output);
        Ok(Some(Test { stop, printed: printed.trim_matches('\n').into(), ..test.clone() }))
    }
}

/// Purpose: gives the names, in each program, of those of `tests` that have not failed.
///
/// Contract: `by_program : (listof Test) -> BTreeMap<string, (listof string)>`
pub fn by_program(tests: &[Test]) -> BTreeMap<&str, Vec<&str>> {
    let mut programs = BTreeMap::<&str, Vec<&str>>::new();
    for (program, name) in tests.iter().filter(|it| it.stop.is_none()).flat_map(|it| &it.place) {
        programs.entry(program).or_default().push(name);
    }
    programs
}

/// Purpose: makes the command that runs the tests with these `names` in `program`, one by one.
///
/// Contract: `command : Workspace, string, (listof string) -> Command`
pub fn command<'a>(
    space: &Workspace,
    program: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Command {
    let mut command = space.command(program, None);
    command.args(["--exact", "--nocapture", "--test-threads=1", "--color=never"]).args(names);
    command.env("RUST_MIN_STACK", (16 << 20).to_string());
    command
}

/// Purpose: lists the names of the tests in `program` that `options` choose, or says how it stopped
/// before it could.
///
/// Contract: `list : Workspace, string, (listof string) -> io::Result<Result<(listof string), Stop>>`
pub fn list(
    space: &Workspace,
    program: &str,
    options: &[&str],
) -> io::Result<Result<Vec<String>, Stop>> {
    let mut command = space.command(program, None);
    command.arg("--list").args(options);
    let run = child::run(command, Limits { seconds: 10.0, megabytes: 512 }, "")?;
    if !run.succeeded {
        space.compiler.prove()?;
        return Ok(Err(run.stop()));
    }
    let listed = run.transcript.all();
    let names = listed.lines().filter_map(|line| line.strip_suffix(": test"));
    Ok(Ok(names.take(MOST).map(String::from).collect()))
}

/// Purpose: tells why the one test of `run` failed, if it did, and picks what the test itself
/// printed out of the whole `output`.
///
/// Contract: `read : Execution, string -> (Stop or false, string)`
fn read<'a>(run: &Execution, output: &'a str) -> (Option<Stop>, &'a str) {
    let own = output.split_once(" ... ").map_or(output, |(_, own)| own);
    if let Some((printed, _)) = own.rsplit_once("ok\n\ntest result: ok. 1 passed")
        && run.succeeded
    {
        return (None, printed);
    }
    let Some((own, _)) = own.rsplit_once("FAILED\n\nfailures:") else {
        return (Some(run.stop()), own);
    };
    let Some((before, panic)) = own.rsplit_once(" panicked at ") else {
        let why = match output.contains("did not panic") {
            true => "It is marked as one that should panic, and it did not.".into(),
            false => opening(own),
        };
        return (Some(Stop::Wrong(why)), "");
    };
    let (place, words) = panic.split_once(":\n").unwrap_or((panic, ""));
    let words = words.split("note: run with `RUST_BACKTRACE").next().unwrap_or(words);
    (Some(Stop::of_panic(place, words)), before.rsplit_once("\nthread '").map_or("", |it| it.0))
}
