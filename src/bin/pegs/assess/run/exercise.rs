//! Trying one student's file against the checks of an exercise, as the instructor's checkout has
//! them. Cargo builds the course's libraries once, and never sees a submission.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, path};

use anyhow::{Context, Result, bail, ensure};
use pegs::harness::{Compiler, Folder, Limits, Stop, Workspace, child};
use serde::Deserialize;

use super::{Results, constants};
use crate::assess::cache;
use crate::common::exercise::Exercise;
use crate::common::report::{Line, Report, Status};

/// The megabytes that an exercise's checks may use: those of one check, and room for the rest.
const CHECKING: u64 = 512;

/// An exercise runner is all that is needed to check some exercises.
pub struct ExerciseRunner {
    /// The checks of each.
    pub checks: Vec<Checks>,
    compiler: Compiler,
    limits: Limits,
    results: Results,
}

/// Checks are those of one exercise, with the libraries that they need.
pub struct Checks {
    /// The name of the exercise's folder.
    pub name: String,
    /// The file that was handed out.
    pub stub: String,
    /// The name of its crate.
    package: String,
    /// The text of `checks.rs`.
    text: String,
    /// The compiled libraries.
    libraries: Folder,
    /// The options that give the student's file its libraries.
    given: Vec<String>,
    /// The options that give the checks theirs.
    kept_back: Vec<String>,
    /// The fingerprint of the checks and the libraries.
    version: String,
}

/// An artifact is the message in which cargo says what it has built of one target.
#[derive(Deserialize)]
struct Artifact {
    target: Target,
    /// Cargo may keep a library's description apart from its code, so there may be two.
    filenames: Vec<PathBuf>,
}

/// A target is one crate of a package.
#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

/// Lines are the result of each check, or why there are none.
pub type Lines = Result<Vec<Line>, Stop>;

impl ExerciseRunner {
    /// Purpose: gets `compiler` ready to check `exercises` within `limits`, unless they are among
    /// the `results`, and proves that the checks of each can be passed.
    ///
    /// Contract: `new : (listof Exercise), Limits, Compiler, Results -> Result<ExerciseRunner>`
    pub fn new(
        exercises: &[Exercise],
        limits: Limits,
        compiler: Compiler,
        results: Results,
    ) -> Result<ExerciseRunner> {
        let mut runner = ExerciseRunner { checks: Vec::new(), compiler, limits, results };
        for exercise in exercises {
            let checks = Checks::new(exercise, &runner.compiler, &runner.results.cache.0)
                .and_then(|checks| runner.prove(exercise, &checks).map(|()| checks));
            let why = || format!("nothing was graded: the checks of {} do not work", exercise.name);
            runner.checks.push(checks.with_context(why)?);
        }
        Ok(runner)
    }

    /// Purpose: gives what `checks` make of `source`, and tells whether they had to be run now.
    ///
    /// Contract: `lines : ExerciseRunner, Checks, string -> Result<(Lines, boolean)>`
    pub fn lines(&self, checks: &Checks, source: &str) -> Result<(Lines, bool)> {
        self.results.once(&(&checks.version, source), || self.run(checks, source))
    }

    /// Purpose: tells whether `source`, for which `checks` gave these `lines`, has done no more
    /// than a constant does.
    ///
    /// Contract: `is_lazy : ExerciseRunner, Checks, string, (listof Line) -> Result<boolean>`
    pub fn is_lazy(&self, checks: &Checks, source: &str, lines: &[Line]) -> Result<bool> {
        let passes = |line: &Line| line.status == Status::Passed;
        if lines.iter().all(passes) || !lines.iter().any(passes) {
            return Ok(false);
        }
        for answer in constants::lazy_answers(&checks.stub) {
            if let (Ok(free), _) = self.lines(checks, &answer)?
                && lines.iter().zip(&free).all(|(line, free)| passes(free) || !passes(line))
            {
                return Ok(true);
            }
        }
        Ok(constants::is_constant(&checks.stub, source))
    }

    /// Purpose: checks that the model answer to `exercise` passes all its `checks`. Where the
    /// course has none, it checks that their libraries can be linked.
    ///
    /// Contract: `prove : ExerciseRunner, Exercise, Checks -> Result<()>`
    fn prove(&self, exercise: &Exercise, checks: &Checks) -> Result<()> {
        let file = exercise.course().join(format!("exercises/solutions/{}.rs", exercise.name));
        let model = fs::read_to_string(&file).ok();
        let proof = || {
            let Some(model) = &model else {
                let space = self.compiler.workspace(Some(&checks.libraries.0))?;
                space.folder.put("main.rs", "extern crate support; fn main() {}")?;
                let options = [&checks.given[..], &checks.kept_back].concat();
                let linked = space.compile("main.rs", "main", &options)?;
                return linked.or_else(|stop| bail!("{}", stop.words()));
            };
            let failure = match self.run(checks, model)? {
                Ok(lines) => {
                    lines.into_iter().find(|it| it.status != Status::Passed).map(|it| it.message)
                }
                Err(stop) => Some(stop.to_string()),
            };
            failure
                .map_or(Ok(()), |why| bail!("the model answer, {}, fails:\n{why}", file.display()))
        };
        self.results.once(&("proof", &checks.version, &model), proof).map(drop)
    }

    /// Purpose: builds `checks` around `source`, and runs them.
    ///
    /// Contract: `run : ExerciseRunner, Checks, string -> Result<Lines>`
    fn run(&self, checks: &Checks, source: &str) -> Result<Lines> {
        let space = self.compiler.workspace(Some(&checks.libraries.0))?;
        if let Err(stop) = checks.compile(&space, source)? {
            return Ok(Err(stop));
        }
        let file = space.folder.put("report.json", "")?;
        let mut command = space.command("checks", Some(&file));
        command.args(["--checks-only", "--test-threads=1"]).env("PEGS_REPORT", &file);
        command.env("PEGS_TIME_LIMIT", self.limits.seconds.to_string());
        // Each check has limits of its own, and they run one at a time.
        let all = Limits { seconds: 30.0 * self.limits.seconds, megabytes: CHECKING };
        let run = child::run(command, all, "")?;
        match Report::read(&file) {
            Ok(report) if run.limit.is_none() && !report.checks.is_empty() => Ok(Ok(report.checks)),
            _ if let Some(fault) = run.transcript.messages.front() => bail!("{}", fault.text),
            _ => Ok(space.prove().map(|()| Err(run.stop()))?),
        }
    }
}

impl Checks {
    /// Purpose: has cargo build what `exercise` depends on in `cache`, with `compiler`'s own Rust,
    /// and copies that to where submissions can read it.
    ///
    /// Contract: `new : Exercise, Compiler, Path -> Result<Checks>`
    fn new(exercise: &Exercise, compiler: &Compiler, cache: &Path) -> Result<Checks> {
        let read = |file| fs::read_to_string(exercise.folder.join(file)).context(file);
        let (manifest, text) = (read("Cargo.toml")?.parse::<toml::Table>()?, read("checks.rs")?);
        let package = manifest.get("package").and_then(|it| it.get("name")?.as_str());
        let package = package.context("its manifest names no package")?.replace('-', "_");
        let (built, complaint) = build(exercise, compiler, &cache.join("build"))?;
        let (libraries, mut copies) = (compiler.workspace(None)?.folder, Vec::new());
        let mut version = cache::fingerprint(&text);
        for (name, file) in built.into_iter().filter(|(name, _)| *name != package) {
            let bytes = fs::read(&file)?;
            version += &cache::digest(&bytes);
            copies.push((
                name,
                libraries.put(&file.file_name().unwrap_or_default().to_string_lossy(), bytes)?,
            ));
        }
        let options = |section| {
            let search = format!("-Ldependency={}", libraries.0.display());
            let named = externs(&manifest, section, &copies).context(complaint.clone())?;
            anyhow::Ok([vec![search, "-Cdebug-assertions=on".into()], named].concat())
        };
        let (given, kept_back) = (options("dependencies")?, options("dev-dependencies")?);
        let (name, stub) = (exercise.name.clone(), fs::read_to_string(exercise.stub())?);
        Ok(Checks { name, stub, package, text, libraries, given, kept_back, version })
    }

    /// Purpose: builds the checks around `source` in `space`. Unsafe code is refused, since it
    /// could run before the checks do.
    ///
    /// Contract: `compile : Checks, Workspace, string -> Result<Result<(), Stop>>`
    fn compile(&self, space: &Workspace, source: &str) -> Result<Result<(), Stop>> {
        let (package, library) = (&self.package, format!("lib{}.rlib", self.package));
        space.folder.put("src/lib.rs", source)?;
        let own =
            [format!("--crate-name={package}"), "-Copt-level=1".into(), "-Funsafe-code".into()];
        if let Err(stop) =
            space.compile("src/lib.rs", &library, &[&own, &self.given[..]].concat())?
        {
            return Ok(Err(stop));
        }
        space.folder.put("checks.rs", &self.text)?;
        let linked = ["--cfg=test".into(), format!("--extern={package}={library}")];
        let options = [&linked, &self.given[..], &self.kept_back].concat();
        Ok(space.compile("checks.rs", "checks", &options)?)
    }
}

/// Purpose: builds the libraries of `exercise` in the folder `target`. It gives the files of each,
/// and cargo's complaints. The instructor's own attempt at the exercise need not compile.
///
/// Contract: `build : Exercise, Compiler, Path -> Result<((listof (string, PathBuf)), string)>`
fn build(
    exercise: &Exercise,
    compiler: &Compiler,
    target: &Path,
) -> Result<(Vec<(String, PathBuf)>, String)> {
    // The clone may ask rustup for another Rust, whose libraries this `compiler` could not read.
    let own = Some(compiler.tool("cargo")).filter(|cargo| cargo.exists());
    let mut cargo = Command::new(own.unwrap_or("cargo".into()));
    cargo.env("RUSTC", compiler.tool("rustc")).current_dir(&exercise.folder);
    cargo.args(["build", "--tests", "--keep-going", "--message-format=json-render-diagnostics"]);
    cargo.arg("--quiet").arg("--target-dir").arg(path::absolute(target)?);
    let output = cargo.output().context("could not run cargo")?;
    ensure!(!super::is_interrupted(), "interrupted");
    let complaint = String::from_utf8_lossy(&output.stderr).trim().into();
    let messages = output.stdout.split(|&byte| byte == b'\n');
    let mut libraries = Vec::new();
    for Artifact { target, filenames } in messages.flat_map(serde_json::from_slice) {
        // The compiler loads a library of macros, such as serde's, to read any library that used it.
        if target.kind.iter().any(|kind| ["lib", "rlib", "proc-macro"].contains(&kind.as_str())) {
            let name = target.name.replace('-', "_");
            libraries.extend(filenames.into_iter().map(|file| (name.clone(), file)));
        }
    }
    libraries.sort();
    Ok((libraries, complaint))
}

/// Purpose: gives the options that link each crate in a `section` of `manifest` to its `files`.
///
/// Contract: `externs : toml::Table, string, (listof (string, PathBuf)) -> Result<(listof string)>`
fn externs(
    manifest: &toml::Table,
    section: &str,
    files: &[(String, PathBuf)],
) -> Result<Vec<String>> {
    let mut options = Vec::new();
    for (name, _) in manifest.get(section).and_then(toml::Value::as_table).into_iter().flatten() {
        let name = name.replace('-', "_");
        let own: Vec<_> = files.iter().filter(|(library, _)| *library == name).collect();
        ensure!(!own.is_empty(), "cargo did not build {name}");
        options.extend(own.iter().map(|(_, file)| format!("--extern={name}={}", file.display())));
    }
    Ok(options)
}
