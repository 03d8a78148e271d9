//! One `cargo test` in an exercise's folder, which can be waited for or abandoned.

use std::env;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use pegs::harness::child::Process;
use tempfile::TempDir;

use super::progress::{self, Fingerprint, Standing};
use crate::common::exercise::Exercise;
use crate::common::report::{Report, Status};

/// How many lines of the compiler's messages are shown. Later errors often follow from the first.
const COMPILER_LINES: usize = 80;

/// What the compiler says when a student reaches for a part of the library that was not given.
const OUT_OF_REACH: [&str; 2] = ["crate `pegs`", "gated behind"];

/// What to tell such a student, whom the compiler may have told to add a crate.
const NOT_GIVEN: &str = "It uses a part of the course's library that it is not given. Write that \
    part yourself,\nand leave Cargo.toml as it is, whatever the compiler suggests.\n";

/// A run is a `cargo test` that has been started, and the folder in which its output collects.
/// Dropping it ends whatever is still running.
pub struct Run {
    exercise: Exercise,
    files: Fingerprint,
    cargo: Process,
    output: TempDir,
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
    let once = || Run::start(exercise, cargo_test(exercise))?.finish();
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

impl Run {
    /// Purpose: starts to check `exercise`, in such a way that the run can be abandoned. It does
    /// not hear Ctrl-C, so the caller must listen for that. Only the simplest failure is explained,
    /// so that later ones do not push it off the screen.
    ///
    /// Contract: `in_background : Exercise -> Result<Run>`
    pub fn in_background(exercise: &Exercise) -> Result<Run> {
        let mut command = cargo_test(exercise);
        command.args(["--", "--explain-first"]);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Run::start(exercise, command)
    }

    /// Purpose: starts `command`, which checks `exercise`.
    ///
    /// Contract: `start : Exercise, Command -> Result<Run>`
    fn start(exercise: &Exercise, mut command: Command) -> Result<Run> {
        let files = progress::fingerprint(exercise)?;
        let output = TempDir::new().context("could not make a temporary folder")?;
        command.env("PEGS_REPORT", output.path().join("report"));
        command.stdout(File::create(output.path().join("out"))?);
        command.stderr(File::create(output.path().join("err"))?);
        let cargo = command.spawn().context(
            "could not start cargo, which checks the exercises. See book/src/start/setup.md",
        )?;
        Ok(Run { exercise: exercise.clone(), files, cargo: Process(cargo), output })
    }

    /// Purpose: tells whether the result is ready.
    ///
    /// Contract: `is_over : Run -> Result<boolean>`
    pub fn is_over(&mut self) -> Result<bool> {
        Ok(self.cargo.0.try_wait()?.is_some())
    }

    /// Purpose: waits for the result, and remembers it if the same files would give it again.
    ///
    /// Contract: `finish : Run -> Result<Finished>`
    pub fn finish(mut self) -> Result<Finished> {
        let succeeded = self.cargo.0.wait()?.success();
        let text = compiler_messages(&self.printed("err")?) + &self.printed("out")?;
        let path = self.output.path().join("report");
        if !path.exists() {
            let name = &self.exercise.name;
            let mut advice =
                format!("\n{name} could not be checked. Start with the first error above.\n");
            if OUT_OF_REACH.iter().any(|words| text.contains(words)) {
                advice += NOT_GIVEN;
            }
            return Ok(Finished { standing: Standing::Broken, text: text + &advice });
        }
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
    /// Contract: `printed : Run, string -> Result<string>`
    fn printed(&self, stream: &str) -> Result<String> {
        Ok(String::from_utf8_lossy(&fs::read(self.output.path().join(stream))?).into_owned())
    }
}

/// Purpose: keeps the first of the compiler's messages in `printed`, and drops cargo's remark that
/// a test failed, which the checks say better.
///
/// Contract: `compiler_messages : string -> string`
fn compiler_messages(printed: &str) -> String {
    let mut lines = printed.lines().take_while(|line| !line.contains("test failed, to rerun"));
    let shown: String =
        lines.by_ref().take(COMPILER_LINES).map(|line| format!("{line}\n")).collect();
    if shown.lines().count() == COMPILER_LINES && lines.next().is_some() {
        return shown + "\x1b[0m... and more, which `cargo test` in the exercise's folder shows.\n";
    }
    shown
}
