//! Trying one student's file against the checks of an exercise, as the instructor's checkout has
//! them. Cargo builds the course's libraries once, and never sees a submission.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use pegs::harness::{Compiler, Folder, Limits, Stop, child};
use pegs::rust;
use serde_json::Value;

use super::cache::Cache;
use super::plan::Remark;
use super::running::stopped_dead;
use super::work::pick;
use super::work::tree::{file_name, is_in};
use super::{Verdict, Work, fingerprint};
use crate::common::CheckStatus::Passed;
use crate::common::exercise::{self, CheckResult, Number};
use crate::common::originals::digest;
use crate::common::{CheckReport, Exercise};

/// The megabytes that an exercise's checks may use: those of one check, and room for the rest.
const CHECKING: u64 = 512;

/// What a stub has in place of an answer.
const TODO: &str = "todo!()";

/// The laziest things to put there. The default value is `false`, 0, `None` or an empty list.
const LAZY: [&str; 3] = [TODO, "Default::default()", "true"];

/// Checks are those of one exercise, with the libraries that they need.
pub struct Checks {
    pub name: String,
    pub stub: String,
    /// The fingerprint of the checks and the libraries.
    pub version: String,
    package: String,
    text: String,
    libraries: Folder,
    /// The options that give the student's file its libraries.
    given: Vec<String>,
    /// The options that give the checks theirs, which are more.
    all: Vec<String>,
    seconds: f64,
}

impl Checks {
    /// Purpose: gets the checks of `exercise` ready for `compiler` and `limits`, and proves that they
    /// can be passed, unless `cache` has the proof.
    ///
    /// Contract: `new : Exercise, Compiler, Limits, Cache -> Result<Checks>`
    pub fn new(
        exercise: &Exercise,
        compiler: &Compiler,
        limits: Limits,
        cache: &Cache,
    ) -> Result<Checks> {
        let why = || format!("nothing was graded: the checks of {} do not work", exercise.name);
        let checks = Checks::built(exercise, compiler, limits, &cache.folder).with_context(why)?;
        let file = exercise.course().join(format!("exercises/solutions/{}.rs", exercise.name));
        let model = fs::read_to_string(&file).ok();
        let prove = || checks.prove(&file, model.as_deref(), compiler);
        cache.once(&("proof", &checks.version, &model), prove).with_context(why)?;
        Ok(checks)
    }

    /// Purpose: has cargo build what `exercise` depends on in `cache`, with `compiler`'s own Rust,
    /// and copies that to where submissions can read it.
    ///
    /// Contract: `built : Exercise, Compiler, Limits, Path -> Result<Checks>`
    fn built(
        exercise: &Exercise,
        compiler: &Compiler,
        limits: Limits,
        cache: &Path,
    ) -> Result<Checks> {
        let read = |file| fs::read_to_string(exercise.folder.join(file)).context(file);
        let (manifest, text) = (read("Cargo.toml")?.parse::<toml::Table>()?, read("checks.rs")?);
        let package = manifest.get("package").and_then(|it| it.get("name")?.as_str());
        let package = package.context("its manifest names no package")?.replace('-', "_");
        let (built, complaint) = build(exercise, compiler, &cache.join("build"))?;
        let (libraries, mut links) = (compiler.workspace(None)?.folder, Vec::new());
        let mut version = fingerprint(&text);
        for (name, file) in built.into_iter().filter(|(name, _)| *name != package) {
            let bytes = fs::read(&file)?;
            version += &digest(&bytes);
            let copy =
                libraries.put(&file.file_name().unwrap_or_default().to_string_lossy(), bytes)?;
            links.push(format!("--extern={name}={}", copy.display()));
        }
        let with = |mut options: Vec<String>, section| {
            for (name, _) in
                manifest.get(section).and_then(|it| it.as_table()).into_iter().flatten()
            {
                let start = format!("--extern={}=", name.replace('-', "_"));
                let own = Vec::from_iter(links.iter().filter(|it| it.starts_with(&start)).cloned());
                ensure!(!own.is_empty(), "cargo did not build {name}:\n{complaint}");
                options.extend(own);
            }
            Ok(options)
        };
        let search = format!("-Ldependency={}", libraries.0.display());
        let given = with(vec![search, "-Cdebug-assertions=on".into()], "dependencies")?;
        let all = with(given.clone(), "dev-dependencies")?;
        let (name, stub) = (exercise.name.clone(), fs::read_to_string(exercise.stub())?);
        Ok(Checks {
            name,
            stub,
            version,
            package,
            text,
            libraries,
            given,
            all,
            seconds: limits.seconds,
        })
    }

    /// Purpose: makes sure that the `model` answer, from `file`, passes. Where the course has none,
    /// it makes sure that `compiler` can link the libraries.
    ///
    /// Contract: `prove : Checks, Path, string or false, Compiler -> Result<()>`
    fn prove(&self, file: &Path, model: Option<&str>, compiler: &Compiler) -> Result<()> {
        let Some(model) = model else {
            let space = compiler.workspace(Some(&self.libraries.0))?;
            space.folder.put("main.rs", "extern crate support; fn main() {}")?;
            let linked = space.compile("main.rs", "main", &self.all)?;
            return linked.or_else(|stop| bail!("{}", stop.words()));
        };
        let failure = match self.run(model, compiler)? {
            Ok(lines) => lines.into_iter().find(|it| it.status != Passed).map(|it| it.message),
            Err(stop) => Some(stop.to_string()),
        };
        failure.map_or(Ok(()), |why| bail!("the model answer, {}, fails:\n{why}", file.display()))
    }

    /// Purpose: gives `source` the share of the checks that it passes under `compiler`, or nothing
    /// if it has done no more than a constant does. What constants do is kept in `cache`.
    ///
    /// Contract: `verdict : Checks, string, Compiler, Cache -> Result<Verdict>`
    pub fn verdict(&self, source: &str, compiler: &Compiler, cache: &Cache) -> Result<Verdict> {
        let lines = match self.run(source, compiler)? {
            Ok(lines) => lines,
            Err(stop) => return Ok(stopped_dead(&stop)),
        };
        let remark =
            |it: &CheckResult| Remark::new(&format!("{}: {}", self.name, it.name), "", &it.message);
        let remarks = Vec::from_iter(lines.iter().filter(|it| it.status != Passed).map(remark));
        let passed = lines.len() - remarks.len();
        let mut summary = format!("{passed} of {} checks pass.", lines.len());
        let mut share = passed as f64 / lines.len() as f64;
        let is_matched_by = |lazy: &&str| {
            let answer = self.stub.replace(TODO, lazy);
            let run = || Ok(self.run(&answer, compiler)?.unwrap_or_default());
            let free: Vec<CheckResult> = cache.once(&("lazy", &self.version, &answer), run)?;
            let is_free = |line: &CheckResult| {
                free.iter().any(|it| it.name == line.name && it.status == Passed)
            };
            anyhow::Ok(lines.iter().filter(|it| it.status == Passed).all(is_free))
        };
        if (1..lines.len()).contains(&passed)
            && (is_constant(&self.stub, source)
                || LAZY.iter().map(is_matched_by).collect::<Result<Vec<_>>>()?.contains(&true))
        {
            share = 0.0;
            summary += " A constant, or the file as it was handed out, passes those, so they earn nothing.";
        }
        Ok(Verdict { share, summary, remarks, ..Verdict::default() })
    }

    /// Purpose: has `compiler` build the checks around `source`, and gives the result of each, or
    /// why there are none. Unsafe code is refused, since it could run before the checks do.
    ///
    /// Contract: `run : Checks, string, Compiler -> Result<Result<(listof CheckResult), Stop>>`
    fn run(&self, source: &str, compiler: &Compiler) -> Result<Result<Vec<CheckResult>, Stop>> {
        let (package, library) = (&self.package, format!("lib{}.rlib", self.package));
        let own = [&format!("--crate-name={package}"), "-Copt-level=1", "-Funsafe-code"];
        let linked = ["--cfg=test".into(), format!("--extern={package}={library}")];
        let space = compiler.workspace(Some(&self.libraries.0))?;
        for (file, text, made, options) in [
            ("src/lib.rs", source, &*library, [&own.map(String::from), &self.given[..]]),
            ("checks.rs", &self.text, "checks", [&linked, &self.all[..]]),
        ] {
            space.folder.put(file, text)?;
            if let Err(stop) = space.compile(file, made, &options.concat())? {
                return Ok(Err(stop));
            }
        }
        let file = space.folder.put("report.json", "")?;
        let mut command = space.command("checks", Some(&file));
        command.args(["--checks-only", "--test-threads=1"]).env("PEGS_REPORT", &file);
        command.env("PEGS_TIME_LIMIT", self.seconds.to_string());
        // Each check has limits of its own, and they run one at a time.
        let run =
            child::run(command, Limits { seconds: 30.0 * self.seconds, megabytes: CHECKING }, "")?;
        match CheckReport::read(&file) {
            Ok(report) if run.limit.is_none() && !report.checks.is_empty() => Ok(Ok(report.checks)),
            _ if let Some(fault) = run.transcript.messages.first() => bail!("{}", fault.text),
            _ => Ok(compiler.prove().map(|()| Err(run.stop()))?),
        }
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
    let mut libraries = Vec::new();
    for message in output.stdout.split(|&it| it == b'\n').flat_map(serde_json::from_slice::<Value>)
    {
        // The compiler loads a library of macros, such as serde's, to read any library that used it.
        if let Some("lib" | "rlib" | "proc-macro") = message["target"]["kind"][0].as_str() {
            let name = message["target"]["name"].as_str().unwrap_or_default().replace('-', "_");
            // Cargo may keep a library's description apart from its code, so there may be two.
            let files =
                message["filenames"].as_array().into_iter().flatten().flat_map(Value::as_str);
            libraries.extend(files.map(|file| (name.clone(), file.into())));
        }
    }
    libraries.sort();
    Ok((libraries, String::from_utf8_lossy(&output.stderr).trim().into()))
}

/// Purpose: tells whether all that `source` has written for the functions that `stub` leaves to
/// do is a constant of any sort: a body that mentions none of its arguments.
///
/// Contract: `is_constant : string, string -> boolean`
fn is_constant(stub: &str, source: &str) -> bool {
    let (mut to_do, mut written) = (rust::functions(stub), rust::functions(source));
    to_do.retain(|it| it.text.contains(TODO));
    written.retain(|it| !it.text.contains(TODO) && to_do.iter().any(|stub| stub.name == it.name));
    !written.is_empty() && written.iter().all(|it| ignores_its_arguments(it.text))
}

/// Purpose: tells whether `function` has arguments, and its body mentions none of them.
///
/// Contract: `ignores_its_arguments : string -> boolean`
fn ignores_its_arguments(function: &str) -> bool {
    let (header, body) = function.split_once('{').unwrap_or_default();
    let words = |text| str::split(text, |it: char| !it.is_alphanumeric() && it != '_');
    // Taking the names of types for arguments too would let `Cell::Wood` pass for work.
    let is_name = |word: &&str| word.starts_with(|it: char| it.is_lowercase() || it == '_');
    let inside = header.split_once('(').map_or("", |it| it.1).split("->").next().unwrap_or("");
    let arguments: Vec<&str> = words(inside).filter(is_name).collect();
    !arguments.is_empty() && !words(body).any(|word| arguments.contains(&word))
}

/// Purpose: finds in `work` the file for the exercise in `folder`: the latest that is called
/// `folder.rs`, or is a `lib.rs` inside `folder`. If that exercise is graded `alone`, a lone file
/// of any name is accepted.
///
/// Contract: `file_in : Work, string, boolean -> string or false`
pub fn file_in<'a>(work: &'a Work, folder: &str, alone: bool) -> Option<&'a str> {
    let all = &work.sources;
    let fits = |path: &&String| match file_name(path) {
        "lib.rs" => is_in(path, folder),
        name => name.strip_suffix(".rs") == Some(folder),
    };
    let found = all
        .keys()
        .filter(fits)
        .min_by_key(|path| (pick::age(work, path, false), file_name(path) != "lib.rs", path.len()));
    let lone = all.keys().next().filter(|_| alone && all.len() == 1);
    found.or(lone).map(|path| all[path].as_str())
}

/// Purpose: lists, in order, the exercises of `course` that `words` name or span. A span keeps to
/// one series, and `all` is the series that has numbers alone.
///
/// Contract: `spanned : Path, (listof string) -> Result<(listof Exercise)>`
pub fn spanned(course: &Path, words: &[String]) -> Result<Vec<Exercise>> {
    let end = |word: &str| {
        let name = exercise::named(course, word.trim())?.name;
        ensure!(name != "project", "to grade the project, leave --exercises out");
        Number::of(&name).with_context(|| format!("{name} has no number, so it cannot be graded"))
    };
    let plain = |place| Number { series: None, place };
    let mut spans = Vec::new();
    for word in words {
        let (first, last) = match word.split_once('-').unwrap_or((word, word)) {
            ("all", "all") => (plain(0), plain(u32::MAX)),
            (first, last) => (end(first)?, end(last)?),
        };
        ensure!(
            first.series == last.series,
            "{word} mixes two series: give each its span, as in w1-w5,1-12"
        );
        ensure!(first <= last, "{word} runs backwards: put the earlier exercise first");
        spans.push(first..=last);
    }
    let is_spanned = |number: Number| spans.iter().any(|span| span.contains(&number));
    let mut all = exercise::all(course)?;
    all.retain(|exercise| Number::of(&exercise.name).is_some_and(is_spanned));
    Ok(all)
}
