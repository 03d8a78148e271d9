//! Asking the player what to do next.

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result};

use crate::common::terminal::{print, say};

/// What is said to a player who leaves.
pub const GOODBYE: &str = "Thanks for playing.";

/// The most bytes of a line that are looked at.
const LONGEST_LINE: u64 = 200;

/// A request is what a player can type at the prompt.
pub enum Request {
    /// Take back the last move.
    Undo,
    /// Take back every move.
    Restart,
    /// Show one move that leads to a win.
    Hint,
    /// Show all the moves to a win.
    Solve,
    /// List the legal moves.
    Moves,
    /// Draw the board again.
    Look,
    /// Explain what can be typed.
    Help,
    /// Leave. The end of the input means the same.
    Quit,
    /// Anything else, which may be a move or a hole.
    Other(String),
}

/// Purpose: shows a prompt for `what`, and waits for the player's answer.
///
/// Contract: `ask : string -> Result<Request>`
pub fn ask(what: &str) -> Result<Request> {
    print(&format!("{what}> "))?;
    let Some(line) = next_line().context("could not read standard input")? else {
        say("")?;
        return Ok(Request::Quit);
    };
    if !io::stdin().is_terminal() {
        // A terminal shows what is typed. Piped answers need showing, to make a whole transcript.
        say(&line)?;
    }
    Ok(match line.to_lowercase().trim_end_matches(['.', '!']) {
        "u" | "undo" | "back" => Request::Undo,
        "r" | "restart" | "reset" => Request::Restart,
        "h" | "hint" => Request::Hint,
        "s" | "solve" | "solution" => Request::Solve,
        "m" | "moves" => Request::Moves,
        "" | "board" => Request::Look,
        "?" | "help" => Request::Help,
        "q" | "quit" | "exit" => Request::Quit,
        _ => Request::Other(line),
    })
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
