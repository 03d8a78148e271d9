//! Everything that a command tells its user: results, errors, progress and the exit status.

use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use pegs::draw::text::Ink;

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
    write_out(&harmless(text, Ink::Colour))
}

/// Purpose: wipes the terminal, and puts the cursor at its top.
///
/// Contract: `clear : -> Result<()>`
pub fn clear() -> Result<()> {
    write_out("\x1b[2J\x1b[H")
}

/// Purpose: writes `text` to standard output with all its control characters.
///
/// Contract: `write_out : string -> Result<()>`
fn write_out(text: &str) -> Result<()> {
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
    let _: io::Result<()> = writeln!(anstream::stderr(), "{}", harmless(text, Ink::Colour));
}

/// Purpose: reports `error`, with its causes, on standard error.
///
/// Contract: `complain : anyhow::Error -> ()`
pub fn complain(error: &anyhow::Error) {
    note(&format!("\x1b[1;31merror:\x1b[0m {}", harmless(&format!("{error:#}"), Ink::Plain)));
}

/// Purpose: makes a bar for work of `steps` steps. It shows only on a terminal.
///
/// Contract: `progress_bar : number -> Result<ProgressBar>`
pub fn progress_bar(steps: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{elapsed:>3} [{bar:24}] {wide_msg}")?;
    Ok(ProgressBar::new(steps).with_style(style.progress_chars("=> ")))
}

/// Purpose: spells out, as JSON does, each character of `text` that a terminal would obey, since
/// it may come from a user's file. Tabs and line breaks stay, and colours if `ink` has them.
///
/// Contract: `harmless : string, Ink -> string`
pub fn harmless(text: &str, ink: Ink) -> String {
    let (mut shown, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.find(|c: char| c.is_control() && c != '\n' && c != '\t') {
        shown += &rest[..at];
        rest = &rest[at..];
        if let Some(colour) = opening_colour(rest) {
            shown += if ink == Ink::Colour { colour } else { "" };
            rest = &rest[colour.len()..];
        } else if let Some(control) = rest.chars().next() {
            if !rest.starts_with("\r\n") {
                shown += &format!("\\u{:04x}", u32::from(control));
            }
            rest = &rest[control.len_utf8()..];
        }
    }
    shown + rest
}

/// Purpose: finds the order to change colour with which `text` opens, unless it would hide words.
///
/// Contract: `opening_colour : string -> string or false`
fn opening_colour(text: &str) -> Option<&str> {
    let after = text.strip_prefix("\x1b[")?;
    let (numbers, end) = after.split_at(after.find(|c: char| !c.is_ascii_digit() && c != ';')?);
    // What follows 38 or 48 only says which colour.
    let mut styles = numbers.split(';').take_while(|&style| style != "38" && style != "48");
    let hides = styles.any(|style| style.parse() == Ok(8));
    (end.starts_with('m') && !hides).then(|| &text[..numbers.len() + 3])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_layout_and_colours_are_obeyed() {
        let text = "\x1b[1;31ma\x1b[0m\t\u{9b}2J\x1b[2J\x1b]0;b\x07\x1b[1;8m\rc\r\né\x1b[";
        let spelt = "\t\\u009b2J\\u001b[2J\\u001b]0;b\\u0007\\u001b[1;8m\\u000dc\né\\u001b[";
        assert_eq!(harmless(text, Ink::Colour), format!("\x1b[1;31ma\x1b[0m{spelt}"));
        assert_eq!(harmless(text, Ink::Plain), format!("a{spelt}"));
    }
}
