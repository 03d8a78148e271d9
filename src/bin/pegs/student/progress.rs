//! How far a student is with an exercise, by one `cargo test` that can be waited for or abandoned.
//!
//! Nothing records that an exercise is done. A result is remembered only with a digest of every
//! file that it came from, and is worked out again as soon as one of them differs.

use std::env;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anstream::adapter::strip_str;
use anyhow::{Context, Result};
use pegs::harness::advice;
use pegs::harness::child::Process;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use crate::common::{CheckReport, CheckStatus, Exercise, exercise, originals, output};

/// How many lines of the compiler's messages are shown. Later errors often follow from the first.
const COMPILER_LINES: usize = 80;

/// A checking is a `cargo test` that has been started, and the folder in which its output collects.
/// Dropping it ends whatever is still running.
pub struct Checking {
    exercise: Exercise,
    /// Its fingerprint when the run began.
    files: u64,
    cargo: Process,
    output: TempDir,
    is_watched: bool,
}

impl Checking {
    /// Purpose: starts to check `exercise`. A run that `is_watched` can be abandoned, and does not
    /// hear Ctrl-C, so the caller must listen for that. It explains only the simplest failure, so
    /// that later ones do not push that off the screen.
    ///
    /// Contract: `start : Exercise, boolean -> Result<Checking>`
    pub fn start(exercise: &Exercise, is_watched: bool) -> Result<Checking> {
        exercise::unlist_deleted(exercise.course())?;
        let files = fingerprint(exercise);
        let output = TempDir::new().context("could not make a temporary folder")?;
        let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        command.args(["test", "--quiet", "--color=always"]).current_dir(&exercise.folder);
        command.env("CLICOLOR_FORCE", "1").env("PEGS_REPORT", output.path().join("report"));
        command.stdin(Stdio::null()).stdout(File::create(output.path().join("out"))?);
        command.stderr(File::create(output.path().join("err"))?);
        if is_watched {
            command.args(["--", "--explain-first"]);
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
        }
        let cargo = command.spawn().map(Process).context(
            "could not start cargo, which checks the exercises. See book/src/start/setup.md",
        )?;
        Ok(Checking { exercise: exercise.clone(), files, cargo, output, is_watched })
    }

    /// Purpose: tells whether `finish` would end at once, with a result or with an error.
    ///
    /// Contract: `is_over : Checking -> boolean`
    pub fn is_over(&mut self) -> bool {
        !matches!(self.cargo.0.try_wait(), Ok(None))
    }

    /// Purpose: waits for the result and the words to show, and remembers a result that is sure.
    ///
    /// Contract: `finish : Checking -> Result<(Progress, string)>`
    pub fn finish(mut self) -> Result<(Progress, String)> {
        let succeeded = self.cargo.0.wait()?.success();
        let printed = |stream: &str| {
            let bytes = fs::read(self.output.path().join(stream))?;
            anyhow::Ok(String::from_utf8_lossy(&bytes).into_owned())
        };
        let text = compiler_messages(&printed("err")?, self.is_watched) + &printed("out")?;
        let warnings = warnings(&self.exercise);
        let path = self.output.path().join("report");
        if !path.exists() {
            let text = format!("{text}\n{}\n{warnings}", what_next(&self.exercise, &text));
            return Ok((Progress::Broken, text));
        }
        let report = CheckReport::read(&path)?;
        let of = report.checks.len();
        let passed = report.checks.iter().filter(|it| it.status == CheckStatus::Passed).count();
        let progress = if succeeded { Progress::Done } else { Progress::Failing { passed, of } };
        // A time-out may be the fault of a busy computer.
        let is_sure = report.checks.iter().all(|line| line.status != CheckStatus::Timeout);
        if is_sure && fingerprint(&self.exercise) == self.files {
            remember(&self.exercise, self.files, progress);
        }
        Ok((progress, text + &warnings))
    }
}

/// Purpose: says what to do about `exercise`, which cargo refused with `messages`.
///
/// Contract: `what_next : Exercise, string -> string`
fn what_next(exercise: &Exercise, messages: &str) -> String {
    let name = &exercise.name;
    let messages = strip_str(messages).to_string();
    let member = messages.split("manifest for workspace member `").nth(1);
    let broken = member.and_then(|rest| Path::new(rest.split('`').next()?).file_name());
    if let Some(broken) = broken.map(|folder| folder.to_string_lossy()) {
        return format!(
            "No exercise can be checked while exercises/{broken} lacks a sound Cargo.toml.\n\
             `pegs reset {broken} --keep-work` restores that file, and keeps your work."
        );
    }
    if !exercise.file().is_file() {
        return format!(
            "exercises/{name}/src/lib.rs is missing. `pegs reset {name}` makes a new one."
        );
    }
    let has_support = fs::read_to_string(exercise.file()).is_ok_and(|it| it.contains("support::"));
    let advice = advice(&messages, has_support).map_or(String::new(), |it| format!("\n{it}"));
    format!("{name} could not be checked. Start with the first error above.{advice}")
}

/// Purpose: names, on a line each, the files of `exercise` that were changed though they are not
/// the student's to edit.
///
/// Contract: `warnings : Exercise -> string`
fn warnings(exercise: &Exercise) -> String {
    let mut changed = originals::of(exercise);
    changed.retain(|name, sum| !originals::holds(&exercise.course().join(name), sum));
    let warn = |name: String| {
        format!(
            "\x1b[1;33mwarning:\x1b[0m {name} is not as it was handed out, and the grader uses its own.\n\
             `pegs reset {} --keep-work` restores it, and keeps your work.\n",
            exercise.name
        )
    };
    changed.into_keys().map(warn).collect()
}

/// Purpose: keeps the first of the compiler's messages in `printed`, and only one error if it
/// `is_brief`. It drops cargo's remark that a test failed, which the checks say better.
///
/// Contract: `compiler_messages : string, boolean -> string`
fn compiler_messages(printed: &str, is_brief: bool) -> String {
    let is_error = |line: &str| strip_str(line).to_string().starts_with("error");
    let lines = printed.lines().take_while(|line| !line.contains("test failed, to rerun"));
    let lines: Vec<&str> = lines.collect();
    let errors: Vec<usize> = (0..lines.len()).filter(|&at| is_error(lines[at])).collect();
    // The last of these is cargo's own summary.
    let end = if is_brief && errors.len() > 2 { errors[1] } else { lines.len() };
    let end = end.min(COMPILER_LINES);
    let shown: String = lines[..end].iter().map(|line| format!("{line}\n")).collect();
    if end < lines.len() {
        return shown + "\x1b[0m... and more, which `cargo test` in the exercise's folder shows.\n";
    }
    shown
}

/// Progress is how far the work on one exercise has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Progress {
    /// Its file is as it was handed out.
    NotStarted,
    /// It does not compile.
    Broken,
    /// It compiles, and so many of its checks, tests and examples pass, but not all.
    Failing { passed: usize, of: usize },
    /// All of them pass.
    Done,
}

impl Progress {
    /// Purpose: puts this progress in words, coloured and padded for a table.
    ///
    /// Contract: `label : Progress -> string`
    pub fn label(self) -> String {
        let (style, words) = match self {
            Progress::NotStarted => (2, "not started".to_string()),
            Progress::Broken => (31, "does not compile".to_string()),
            Progress::Failing { passed, of } => (33, format!("{passed} of {of} passed")),
            Progress::Done => (32, "done".to_string()),
        };
        format!("\x1b[{style}m{words:<16}\x1b[0m")
    }
}

/// Purpose: gives a number that changes whenever the code or the manifest of `exercise` is saved.
///
/// Contract: `stamp : Exercise -> number`
pub fn stamp(exercise: &Exercise) -> u64 {
    let mut digest = DefaultHasher::new();
    for path in files_in(&exercise.folder, &["rs", "toml"]) {
        let date = fs::metadata(&path).and_then(|file| file.modified()).ok();
        // Some drives keep dates only to the second, so the text counts too.
        (date, fs::read(&path).ok(), path.file_name()).hash(&mut digest);
    }
    digest.finish()
}

/// Purpose: digests the stamp of `exercise`, and the dates and sizes of all the other files on which
/// its result depends. To read all of those would slow every save.
///
/// Contract: `fingerprint : Exercise -> number`
pub fn fingerprint(exercise: &Exercise) -> u64 {
    let mut digest = DefaultHasher::new();
    stamp(exercise).hash(&mut digest);
    for part in [".", "../Cargo.toml", "../.judge", "../support", "../../src"] {
        for path in files_in(&exercise.folder.join(part), &["rs", "toml", "txt"]) {
            fs::metadata(path)
                .map(|file| (file.len(), file.modified().ok()))
                .ok()
                .hash(&mut digest);
        }
    }
    digest.finish()
}

/// Purpose: lists the files at or below `top` that have one of these `endings`. It passes over what
/// is hidden, what cargo has built, and the source of this command.
///
/// Contract: `files_in : Path, (listof string) -> (listof PathBuf)`
fn files_in(top: &Path, endings: &[&str]) -> Vec<PathBuf> {
    let is_read = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "target" || name == "bin")
    };
    let has_ending =
        |path: &PathBuf| endings.iter().any(|it| path.extension() == Some(it.as_ref()));
    let entries = WalkDir::new(top).sort_by_file_name().into_iter().filter_entry(is_read);
    entries.flatten().map(DirEntry::into_path).filter(has_ending).collect()
}

/// Purpose: notes that `exercise` has made `progress` while its files have the fingerprint `files`.
///
/// Contract: `remember : Exercise, number, Progress -> ()`
pub fn remember(exercise: &Exercise, files: u64, progress: Progress) {
    // If the note cannot be written, the only loss is the time to run the checks again.
    let _ = output::replace(&memo(exercise), json!([files, progress]).to_string().as_bytes());
}

/// Purpose: gives the progress that was noted of `exercise`, if its files are still the same.
///
/// Contract: `recall : Exercise -> Progress or false`
pub fn recall(exercise: &Exercise) -> Option<Progress> {
    let note = fs::read(memo(exercise)).ok()?;
    let (files, progress): (u64, Progress) = serde_json::from_slice(&note).ok()?;
    (files == fingerprint(exercise)).then_some(progress)
}

/// Purpose: gives the path of the note on `exercise`, among the files that cargo builds.
///
/// Contract: `memo : Exercise -> PathBuf`
fn memo(exercise: &Exercise) -> PathBuf {
    exercise.folder.with_file_name("target").join("progress").join(&exercise.name)
}
