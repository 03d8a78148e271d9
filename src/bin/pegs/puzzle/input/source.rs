//! Where a user's drawing comes from: a file, standard input, or the argument itself.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, bail};
use pegs::read::{self, Reading};

use crate::common::terminal::note;
use crate::common::text::{read_text, text_of};

/// The most bytes that a file with a board in it may have.
const MAX_BOARD_BYTES: u64 = 4 << 20;

/// An input is the text that should be a drawing.
pub struct Input {
    /// All that was typed, or that the file holds.
    pub text: String,
    /// The name of the file, unless the text is the argument itself.
    file: Option<String>,
}

impl Input {
    /// Purpose: gets the text of standard input or of the file that `argument` names, or else itself.
    ///
    /// Contract: `of : string -> Result<Input>`
    pub fn of(argument: &str) -> Result<Input> {
        let (text, file) = if argument == "-" {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                note(&format!("Type the board, then press {end} on a new line."));
            }
            let name = "standard input";
            (text_of(io::stdin(), MAX_BOARD_BYTES).context(name)?, Some(name))
        } else if Path::new(argument).exists() {
            (read_text(Path::new(argument), MAX_BOARD_BYTES)?, Some(argument))
        } else {
            (argument.to_string(), None)
        };
        Ok(Input { text, file: file.map(String::from) })
    }

    /// Purpose: reads the drawing with `reader`, and tells the user of each guess that this took. A
    /// drawing's own `letters` tell it from the name of a missing file, which is refused with `advice`.
    ///
    /// Contract: `read : Input, (string -> Result<Reading<T>>), string, (-> string) -> Result<T>`
    pub fn read<T>(
        &self,
        reader: impl Fn(&str) -> Result<Reading<T>, read::Error>,
        letters: &str,
        advice: impl Fn() -> String,
    ) -> Result<T> {
        let text = &self.text;
        let is_foreign = |c: char| c.is_ascii_alphabetic() && !letters.contains(c);
        let is_drawn = !text.to_lowercase().contains(is_foreign)
            || text.ends_with([')', ']', '}'])
            || text.contains('\n');
        let reading = match &self.file {
            Some(file) => reader(text).context(file.clone())?,
            None if is_drawn => reader(text)?,
            None if has_rows(text) => {
                reader(text).context(format!("{text} is neither a file nor a drawing"))?
            }
            None => bail!("there is no file called {text}. {}", advice()),
        };
        reading.notes.iter().for_each(|remark| note(remark));
        Ok(reading.value)
    }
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
