//! `pegs reset`: starting an exercise afresh, without losing what was there.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Choice;
use crate::common::exercise::Exercise;
use crate::common::terminal::{self, Status};

/// The options of `pegs reset`.
#[derive(clap::Args)]
#[command(after_help = "Example:
  pegs reset 14    copy your work to exercises/saved, and restore the file as it was handed out")]
pub struct Reset {
    #[command(flatten)]
    choice: Choice,
}

impl Reset {
    /// Purpose: saves a copy of the student's file, and then puts the stub in its place.
    ///
    /// Contract: `run : Reset -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let exercise = self.choice.require()?;
        let (name, file, stub) = (&exercise.name, exercise.file(), exercise.stub());
        if exercise.is_untouched() {
            terminal::say(&format!("{name} is already as it was handed out."))?;
            return Ok(Status::Done);
        }
        let fresh = fs::read(&stub).with_context(|| {
            format!("nothing was changed, as {} cannot be read", stub.display())
        })?;
        if file.exists() {
            let copy =
                save(&exercise).context("nothing was changed, as your work could not be saved")?;
            terminal::say(&format!("Your work is saved in {}", copy.display()))?;
        }
        fs::create_dir_all(exercise.folder.join("src"))
            .and_then(|()| fs::write(&file, fresh))
            .with_context(|| format!("could not write {}", file.display()))?;
        terminal::say(&format!("exercises/{name}/src/lib.rs is now as it was handed out."))?;
        Ok(Status::Done)
    }
}

/// Purpose: copies the student's file to a name in `exercises/saved` that no earlier copy has.
///
/// Contract: `save : Exercise -> io::Result<PathBuf>`
fn save(exercise: &Exercise) -> io::Result<PathBuf> {
    let work = fs::read(exercise.file())?;
    let folder = exercise.folder.with_file_name("saved");
    fs::create_dir_all(&folder)?;
    let mut number = 1;
    loop {
        let path = folder.join(format!("{}-{number}.rs", exercise.name));
        match File::create_new(&path) {
            Ok(mut copy) => {
                return copy.write_all(&work).and_then(|()| copy.sync_all()).map(|()| path);
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
        }
    }
}
