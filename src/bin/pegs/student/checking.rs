//! One `cargo test` in an exercise's folder, which can be waited for or abandoned.

use std::env;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use anstream::adapter::strip_str;
use anyhow::{Context, Result};
use pegs::harness::advice;
use pegs::harness::child::Process;
use tempfile::TempDir;

use super::progress::{self, Progress};
use crate::common::{CheckReport, CheckStatus, Exercise, exercise, originals};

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
        let files = progress::fingerprint(exercise);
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
        let (passed, of) = (report.passed(), report.checks.len());
        let progress = if succeeded { Progress::Done } else { Progress::Failing { passed, of } };
        // A time-out may be the fault of a busy computer.
        let is_sure = report.checks.iter().all(|line| line.status != CheckStatus::Timeout);
        if is_sure && progress::fingerprint(&self.exercise) == self.files {
            progress::remember(&self.exercise, self.files, progress);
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
