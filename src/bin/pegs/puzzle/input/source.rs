//! Where a user's text comes from: a file, standard input, or the argument itself.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, bail};
use pegs::read::Reading;

use crate::common::terminal;
use crate::common::text::{read_text, text_of};

/// The most bytes that a file with a board in it may have.
const MAX_BOARD_BYTES: u64 = 4 << 20;

/// Purpose: reads with `reader` the drawing that `argument` is, or names the file of. A drawing's
/// own `letters` tell it from the name of a missing file, which is refused with `advice`. The user
/// is told of each guess that the reading took.
///
/// Contract: `drawing : string, string, (string -> Result<Reading<T>>), (-> string) -> Result<T>`
pub fn drawing<T>(
    argument: &str,
    letters: &str,
    reader: impl Fn(&str) -> Result<Reading<T>>,
    advice: impl Fn() -> String,
) -> Result<T> {
    let reader = |text: &str| {
        let reading = reader(text)?;
        reading.notes.iter().for_each(|remark| terminal::note(remark));
        anyhow::Ok(reading.value)
    };
    if let Some(text) = contents(argument)? {
        let name = if argument == "-" { "standard input" } else { argument };
        return reader(&text).context(name.to_string());
    }
    let is_foreign = |c: &char| c.is_ascii_alphabetic() && !letters.contains(*c);
    let foreign: BTreeSet<char> = argument.to_lowercase().chars().filter(is_foreign).collect();
    let is_list = argument.ends_with([')', ']', '}']);
    if foreign.is_empty() || is_list || argument.contains('\n') {
        reader(argument)
    } else if has_rows(argument) {
        reader(argument).with_context(|| format!("{argument} is neither a file nor a drawing"))
    } else {
        bail!("there is no file called {argument}. {}", advice())
    }
}

/// Purpose: gives the text of standard input or of a file, if `argument` names one of those.
///
/// Contract: `contents : string -> Result<string or false>`
pub fn contents(argument: &str) -> Result<Option<String>> {
    if argument != "-" {
        let file = Some(Path::new(argument)).filter(|file| file.exists());
        return file.map(|file| read_text(file, MAX_BOARD_BYTES)).transpose();
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        terminal::note(&format!("Type the board, then press {end} on a new line."));
    }
    text_of(io::stdin(), MAX_BOARD_BYTES).context("standard input").map(Some)
}

/// Purpose: tells whether the `/`s of `argument` seem to part rows, and not the folders of a path,
/// whose names have more different letters.
///
/// Contract: `has_rows : string -> boolean`
fn has_rows(argument: &str) -> bool {
    let placing = argument.split(" w ").next().unwrap_or(argument);
    let rows: Vec<&str> = placing.split('/').collect();
    let small: BTreeSet<char> = placing.chars().filter(char::is_ascii_lowercase).collect();
    let are_even = rows.len() > 2 && rows.iter().all(|row| row.len() == rows[0].len());
    rows.len() > 1 && (small.len() <= 3 || are_even)
}
