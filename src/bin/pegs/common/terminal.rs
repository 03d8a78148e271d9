//! Everything that a command tells its user: results, errors, progress and the exit status.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path};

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

/// Purpose: writes `text` to standard output, made [`harmless`], and without colours where they are
/// not wanted, as in a file or under `NO_COLOR`. A reader that has left, as `head` does, is no error.
///
/// Contract: `print : string -> Result<()>`
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(harmless(text).as_bytes()).and_then(|()| out.flush()) {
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
    let _: io::Result<()> = writeln!(anstream::stderr(), "{}", harmless(text));
}

/// Purpose: reports `error`, with its causes, on standard error.
///
/// Contract: `complain : anyhow::Error -> ()`
pub fn complain(error: &anyhow::Error) {
    let plain = harmless(&format!("{error:#}")).into_owned();
    note(&format!("\x1b[1;31merror:\x1b[0m {}", anstream::adapter::strip_str(&plain)));
}

/// Purpose: shows `page` in the user's browser, or else asks them to.
///
/// Contract: `browse : Path -> ()`
pub fn browse(page: &Path) {
    if path::absolute(page).and_then(open::that_detached).is_err() {
        note("No browser could be started, so open that file in one yourself.");
    }
}

/// Purpose: makes a bar for work of `steps` steps. It shows only on a terminal.
///
/// Contract: `progress_bar : number -> Result<ProgressBar>`
pub fn progress_bar(steps: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{elapsed:>3} [{bar:24}] {wide_msg}")?;
    Ok(ProgressBar::new(steps).with_style(style.progress_chars("=> ")))
}

/// Purpose: spells out, as JSON does, each character of `text` that a terminal would obey, since
/// it may come from a user's file. Tabs, line breaks and colours stay.
///
/// Contract: `harmless : string -> string`
fn harmless(text: &str) -> Cow<'_, str> {
    // The longest answers are plain ASCII, which this finds out many bytes at a time.
    if text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\n')) {
        return text.into();
    }
    let (text, mut shown) = (text.replace("\r\n", "\n"), String::new());
    for (at, letter) in text.char_indices() {
        if !letter.is_control() || letter == '\n' || letter == '\t' || sets_colour(&text[at..]) {
            shown.push(letter);
        } else {
            shown += &format!("\\u{:04x}", u32::from(letter));
        }
    }
    shown.into()
}

/// Purpose: tells whether `text` opens with an order to change colour, which does not hide words.
///
/// Contract: `sets_colour : string -> boolean`
fn sets_colour(text: &str) -> bool {
    let Some(after) = text.strip_prefix("\x1b[") else { return false };
    let end = after.trim_start_matches(|it: char| it.is_ascii_digit() || it == ';');
    let styles = after[..after.len() - end.len()].split(';');
    // What follows 38 or 48 only says which colour.
    let mut styles = styles.take_while(|&style| style != "38" && style != "48");
    end.starts_with('m') && !styles.any(|style| style.parse() == Ok(8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_layout_and_colours_are_obeyed() {
        let text = "\x1b[1;31ma\x1b[0m\t\u{9b}2J\x1b[2J\x1b]0;b\x07\x1b[1;8m\rc\r\né\x1b[";
        let spelt = "\t\\u009b2J\\u001b[2J\\u001b]0;b\\u0007\\u001b[1;8m\\u000dc\né\\u001b[";
        assert_eq!(harmless(text), format!("\x1b[1;31ma\x1b[0m{spelt}"));
    }
}
