//! Trying one student's file against the checks of an exercise, as the instructor's checkout has
//! them. Cargo builds the course's libraries once, and never sees a submission.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::watch::Ending;
use super::{Desk, Stop, Workshop, opening, permit, program, run};
use crate::common::exercise::Exercise;
use crate::common::report::{Line, Report};
use crate::instructor::grade::store;

/// A checker is all that is needed to check one exercise.
pub struct Checker {
    /// The name of the exercise's folder.
    pub name: String,
    /// The file that was handed out.
    pub stub: String,
    /// The name of its crate.
    package: String,
    /// The text of its checks.
    checks: String,
    /// The compiled libraries that it needs.
    libraries: TempDir,
    /// The options that give the student's file its libraries.
    given: Vec<String>,
    /// The options that give the checks theirs.
    kept_back: Vec<String>,
    /// The fingerprint of the checks and the libraries.
    version: String,
}

/// An outcome is the result of each check, or why there are none.
pub type Outcome = Result<Vec<Line>, Stop>;

impl Checker {
    /// Purpose: has cargo build what `exercise` depends on, and copies that into `workshop`.
    ///
    /// Contract: `new : Workshop, Exercise -> Result<Checker>`
    pub fn new(workshop: &Workshop, exercise: &Exercise) -> Result<Checker> {
        let read = |file| fs::read_to_string(exercise.folder.join(file)).context(file);
        let (manifest, checks) = (read("Cargo.toml")?.parse::<toml::Table>()?, read("checks.rs")?);
        let package = manifest.get("package").and_then(|it| it.get("name")?.as_str());
        let package = package.context("its manifest names no package")?.replace('-', "_");
        let libraries = workshop.folder()?;
        let (built, complaint) = build(exercise, &workshop.cache.0.join("build"))?;
        let (mut copies, mut version) = (BTreeMap::new(), store::fingerprint(&checks));
        for (name, file) in built.into_iter().filter(|(name, _)| *name != package) {
            let copy = libraries.path().join(file.file_name().unwrap_or_default());
            fs::copy(&file, &copy)?;
            permit(&copy, 0o644)?;
            version += &store::digest(&fs::read(&copy)?);
            copies.insert(name, copy);
        }
        permit(libraries.path(), 0o755)?;
        let options = |section| {
            let search = format!("-Ldependency={}", libraries.path().display());
            let named = externs(&manifest, section, &copies).context(complaint.clone())?;
            anyhow::Ok([vec![search], named].concat())
        };
        let (given, kept_back) = (options("dependencies")?, options("dev-dependencies")?);
        let (name, stub) = (exercise.name.clone(), fs::read_to_string(exercise.stub())?);
        Ok(Checker { name, stub, package, checks, libraries, given, kept_back, version })
    }

    /// Purpose: gives the outcome of the student's `source`, and tells whether it was run now.
    ///
    /// Contract: `outcome : Checker, Workshop, string -> Result<(Outcome, boolean)>`
    pub fn outcome(&self, workshop: &Workshop, source: &str) -> Result<(Outcome, bool)> {
        workshop.once(&(&self.version, source), || {
            let mut desk = workshop.desk(self.libraries.path())?;
            desk.flags.push("-Cdebug-assertions=on".into());
            match self.compile(&desk, source)? {
                Ok(()) => check(&desk),
                Err(stop) => Ok(Err(stop)),
            }
        })
    }

    /// Purpose: builds the checks around `source` on `desk`. Unsafe code is refused, since it could
    /// run before the checks do.
    ///
    /// Contract: `compile : Checker, Desk, string -> Result<Result<(), Stop>>`
    fn compile(&self, desk: &Desk, source: &str) -> Result<Result<(), Stop>> {
        let (package, library) = (&self.package, format!("lib{}.rlib", self.package));
        desk.put("src/lib.rs", source.as_bytes())?;
        let own = format!("--crate-type=rlib --crate-name={package} -Copt-level=1 -Funsafe-code");
        let options = [own.split(' ').map(String::from).collect(), self.given.clone()].concat();
        if let Err(stop) = desk.compile("src/lib.rs", &library, &options)? {
            return Ok(Err(stop));
        }
        desk.put("checks.rs", self.checks.as_bytes())?;
        let linked = ["--cfg=test".into(), format!("--extern={package}={library}")];
        let options = [&linked, &self.given[..], &self.kept_back].concat();
        desk.compile("checks.rs", &program("checks"), &options)
    }
}

/// Purpose: runs the checks on `desk`. They go by the clock, so if one ran out of time without
/// having had that time, as on a busy machine, all are run again with longer.
///
/// Contract: `check : Desk -> Result<Outcome>`
fn check(desk: &Desk) -> Result<Outcome> {
    let seconds = desk.workshop.seconds.ceil();
    let mut patience = seconds;
    loop {
        let file = desk.put("report.json", b"")?;
        let mut checks = desk.command(program("checks").as_ref(), Some(&file));
        checks.arg("--checks-only").env("PEGS_REPORT", &file);
        checks.env("PEGS_TIME_LIMIT", patience.min(3600.0).to_string());
        let run = run(checks, 20.0 * seconds)?;
        let ended = matches!(run.ending, Ending::Exited(it) if matches!(it.code(), Some(0 | 101)));
        let Some(report) = Report::read(&file).ok().filter(|it| ended && !it.checks.is_empty())
        else {
            return Ok(Err(Stop::of(&run)));
        };
        let late = report.checks.iter().any(|line| line.status == "timeout");
        if !late || run.seconds >= 0.8 * seconds || patience > 10.0 * seconds {
            return Ok(Ok(report.checks));
        }
        patience *= 4.0;
    }
}

/// Purpose: builds the libraries of `exercise` in the folder `target`. It gives the file of each,
/// and cargo's complaints. The instructor's own attempt at the exercise need not compile.
///
/// Contract: `build : Exercise, Path -> Result<(BTreeMap<string, PathBuf>, string)>`
fn build(exercise: &Exercise, target: &Path) -> Result<(BTreeMap<String, PathBuf>, String)> {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--tests", "--keep-going", "--message-format=json-render-diagnostics"]);
    cargo.arg("--quiet").arg("--target-dir").arg(std::path::absolute(target)?);
    let output = cargo.current_dir(&exercise.folder).output().context("could not run cargo")?;
    ensure!(!super::is_interrupted(), "interrupted");
    let library = |line: &str| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        let mut files = message["filenames"].as_array()?.iter().filter_map(|it| it.as_str());
        let file = files.find(|file| file.ends_with(".rlib"))?;
        Some((message["target"]["name"].as_str()?.to_string(), file.into()))
    };
    let built = String::from_utf8_lossy(&output.stdout).lines().filter_map(library).collect();
    Ok((built, opening(&String::from_utf8_lossy(&output.stderr))))
}

/// Purpose: gives the options that link each crate in a `section` of `manifest` to its file.
///
/// Contract: `externs : toml::Table, string, BTreeMap<string, PathBuf> -> Result<(listof string)>`
fn externs(
    manifest: &toml::Table,
    section: &str,
    files: &BTreeMap<String, PathBuf>,
) -> Result<Vec<String>> {
    let names = manifest.get(section).and_then(toml::Value::as_table).into_iter().flatten();
    let option = |name: String| match files.get(&name) {
        Some(file) => Ok(format!("--extern={name}={}", file.display())),
        None => bail!("cargo did not build {name}"),
    };
    names.map(|(name, _)| option(name.replace('-', "_"))).collect()
}
