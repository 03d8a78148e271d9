//! Asking the player what to do next.

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result};

use crate::common::terminal::{print, say};

/// The most bytes of a line that are looked at.
const LONGEST_LINE: u64 = 200;

/// Purpose: shows a prompt for `what` and gives the player's answer, unless that is to leave. The
/// end of the input means the same.
///
/// Contract: `ask : string -> Result<string or false>`
pub fn ask(what: &str) -> Result<Option<String>> {
    print(&format!("{what}> "))?;
    let line = next_line().context("could not read standard input")?;
    if line.is_none() || !io::stdin().is_terminal() {
        // A terminal shows what is typed. Piped answers need showing, to make a whole transcript.
        say(line.as_deref().unwrap_or_default())?;
    }
    let answer = line.map(|line| line.trim_end_matches(['.', '!']).to_string());
    let answer = answer.filter(|it| !["q", "quit", "exit"].contains(&it.to_lowercase().as_str()));
    if answer.is_none() {
        say("Thanks for playing.")?;
    }
    Ok(answer)
}

/// Purpose: gives the visible text of the next line of standard input, if there is one.
///
/// Contract: `next_line : -> Result<string or false>`
fn next_line() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let is_invisible = |c: char| c.is_control() || c == '\u{FEFF}';
    Ok(Some(String::from_utf8_lossy(&bytes).replace(is_invisible, " ").trim().to_string()))
}
