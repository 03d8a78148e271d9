//! One `cargo test` in an exercise's folder, which can be waited for or abandoned.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anstream::adapter::strip_str;
use anyhow::{Context, Result};
use pegs::harness::advice;
use pegs::harness::child::Process;
use tempfile::TempDir;

use super::progress::{self, Fingerprint, Standing};
use crate::common::exercise::{self, Exercise};
use crate::common::originals::{self, Original};
use crate::common::report::{Report, Status};

/// How many lines of the compiler's messages are shown. Later errors often follow from the first.
const COMPILER_LINES: usize = 80;

/// A checking is a `cargo test` that has been started, and the folder in which its output collects.
/// Dropping it ends whatever is still running.
pub struct Checking {
    exercise: Exercise,
    files: Fingerprint,
    cargo: Process,
    output: TempDir,
    /// Whether to show only the first failure or compile error.
    is_brief: bool,
}

/// A finished run is how the exercise stands, and what to show the student.
pub struct Finished {
    /// How the exercise stands.
    pub standing: Standing,
    /// The compiler's messages and the checks' results, in colour.
    pub text: String,
}

/// Purpose: checks `exercise`, and waits for the result.
///
/// Contract: `to_end : Exercise -> Result<Finished>`
pub fn to_end(exercise: &Exercise) -> Result<Finished> {
    let saved = || fs::metadata(exercise.file()).and_then(|file| file.modified()).ok();
    let once = || Checking::start(exercise, cargo_test(exercise))?.finish();
    let before = saved();
    let finished = once()?;
    if saved() == before { Ok(finished) } else { once() }
}

/// Purpose: makes the command that checks `exercise`.
///
/// Contract: `cargo_test : Exercise -> Command`
fn cargo_test(exercise: &Exercise) -> Command {
    let mut command = Command::new(env::var_os("CARGO").map_or("cargo".into(), PathBuf::from));
    command.args(["test", "--quiet", "--color=always"]).current_dir(&exercise.folder);
    command.env("CLICOLOR_FORCE", "1").stdin(Stdio::null());
    command
}

impl Checking {
    /// Purpose: starts to check `exercise`, in such a way that the run can be abandoned. It does
    /// not hear Ctrl-C, so the caller must listen for that. Only the simplest failure is explained,
    /// so that later ones do not push it off the screen.
    ///
    /// Contract: `in_background : Exercise -> Result<Checking>`
    pub fn in_background(exercise: &Exercise) -> Result<Checking> {
        let mut command = cargo_test(exercise);
        command.args(["--", "--explain-first"]);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(Checking { is_brief: true, ..Checking::start(exercise, command)? })
    }

    /// Purpose: starts `command`, which checks `exercise`.
    ///
    /// Contract: `start : Exercise, Command -> Result<Checking>`
    fn start(exercise: &Exercise, mut command: Command) -> Result<Checking> {
        exercise::unlist_deleted(exercise.course())?;
        let files = progress::fingerprint(exercise)?;
        let output = TempDir::new().context("could not make a temporary folder")?;
        command.env("PEGS_REPORT", output.path().join("report"));
        command.stdout(File::create(output.path().join("out"))?);
        command.stderr(File::create(output.path().join("err"))?);
        let cargo = command.spawn().context(
            "could not start cargo, which checks the exercises. See book/src/start/setup.md",
        )?;
        Ok(Checking {
            exercise: exercise.clone(),
            files,
            cargo: Process(cargo),
            output,
            is_brief: false,
        })
    }

    /// Purpose: tells whether the result is ready.
    ///
    /// Contract: `is_over : Checking -> Result<boolean>`
    pub fn is_over(&mut self) -> Result<bool> {
        Ok(self.cargo.0.try_wait()?.is_some())
    }

    /// Purpose: waits for the result, and remembers it if the same files would give it again.
    ///
    /// Contract: `finish : Checking -> Result<Finished>`
    pub fn finish(mut self) -> Result<Finished> {
        let succeeded = self.cargo.0.wait()?.success();
        let text =
            compiler_messages(&self.printed("err")?, self.is_brief) + &self.printed("out")?;
        let warnings = warnings(&self.exercise);
        let path = self.output.path().join("report");
        if !path.exists() {
            let text = format!("{text}\n{}\n{warnings}", what_next(&self.exercise, &text));
            return Ok(Finished { standing: Standing::Broken, text });
        }
        let text = text + &warnings;
        let report = Report::read(&path)?;
        let (passed, of) = (report.passed(), report.checks.len());
        let standing = if succeeded { Standing::Done } else { Standing::Failing { passed, of } };
        // A time-out may be the fault of a busy computer.
        let is_sure = report.checks.iter().all(|line| line.status != Status::Timeout);
        if is_sure && progress::fingerprint(&self.exercise)? == self.files {
            progress::remember(&self.exercise, &self.files, standing);
        }
        Ok(Finished { standing, text })
    }

    /// Purpose: gives all that was written to `stream`, which is `out` or `err`.
    ///
    /// Contract: `printed : Checking, string -> Result<string>`
    fn printed(&self, stream: &str) -> Result<String> {
        Ok(String::from_utf8_lossy(&fs::read(self.output.path().join(stream))?).into_owned())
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
    let originals = originals::of(exercise);
    let changed = originals.iter().filter(|original| !original.is_in(&original.path()));
    let warn = |original: &Original| {
        format!(
            "\x1b[1;33mwarning:\x1b[0m {} is not as it was handed out, and the grader uses its own.\n\
             `pegs reset {} --keep-work` restores it, and keeps your work.\n",
            original.name, exercise.name
        )
    };
    changed.map(warn).collect()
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
