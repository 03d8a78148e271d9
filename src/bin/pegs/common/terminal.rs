//! Everything that a command tells its user: results, errors, progress and the exit status.

use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

/// A status is how a command ended. Scripts rely on the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The board is solved, or the work is complete.
    Done = 0,
    /// The board is proved unsolvable, or the work is incomplete.
    Failed = 1,
    /// The input or the usage is wrong.
    BadInput = 2,
    /// The limits were reached before an answer was.
    Undecided = 3,
}

/// Purpose: writes `text` to standard output, dropping its colours where they are not wanted, as in
/// a file or under `NO_COLOR`. A reader that has left, as `head` does, is no error.
///
/// Contract: `print : string -> Result<()>`
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("could not write to standard output"),
    }
}

/// Purpose: writes `text` and a line break to standard output, as [`print()`] does.
///
/// Contract: `say : string -> Result<()>`
pub fn say(text: &str) -> Result<()> {
    print(&format!("{text}\n"))
}

/// Purpose: writes a remark to standard error, where it stays out of a script's way.
///
/// Contract: `note : string -> ()`
pub fn note(text: &str) {
    // If standard error is closed, there is nowhere left to report that.
    let _: io::Result<()> = writeln!(anstream::stderr(), "{text}");
}

/// Purpose: reports `error`, with its causes, on standard error.
///
/// Contract: `complain : anyhow::Error -> ()`
pub fn complain(error: &anyhow::Error) {
    note(&format!("\x1b[1;31merror:\x1b[0m {error:#}"));
}

/// Purpose: makes a bar for work of `steps` steps. It shows only on a terminal.
///
/// Contract: `progress_bar : number -> Result<ProgressBar>`
pub fn progress_bar(steps: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{elapsed:>3} [{bar:24}] {wide_msg}")?;
    Ok(ProgressBar::new(steps).with_style(style.progress_chars("=> ")))
}
