//! `pegs update`: taking a newer handout, and keeping the student's work.
//!
//! Each file is compared with the listing of what was handed out before. That listing is replaced
//! last, and every other step does no harm if it is done twice, so a second run finishes the job.

mod handout;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::common::checkout::Checkout;
use crate::common::listing::{LISTING, Listing};
use crate::common::pack::Files;
use crate::common::terminal::{self, Status};
use crate::common::{exercise, output};

/// What `pegs update --help` shows below the options.
const EXAMPLES: &str = "\
Examples:
  pegs update ../pegs-2.zip                    in your copy of the course, take a newer handout
  cargo run -- update . --course ../my-pegs    in the new handout, if your pegs has no `update`";

/// The options of `pegs update`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Update {
    /// The zip that your instructor gave you, or the folder that you unpacked from it
    handout: PathBuf,
    #[command(flatten)]
    checkout: Checkout,
}

/// A course is a student's copy, in the middle of an update.
struct Course {
    /// Its top folder.
    top: PathBuf,
    /// What it held when it was handed out, or last updated.
    listing: Listing,
    /// The paths of the files that have been written or removed so far.
    changed: Vec<String>,
}

impl Update {
    /// Purpose: makes the course's files those of the handout, and says what the student must know.
    ///
    /// Contract: `run : Update -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let (top, files) = (self.checkout.find()?, handout::read(&self.handout)?);
        ensure!(
            !top.canonicalize()?.starts_with(self.handout.canonicalize()?),
            "{} is the handout itself. Add --course DIR, to name the copy that has your work",
            top.display()
        );
        let mut course = Course { listing: handed_out(&top)?, top, changed: Vec::new() };
        course.take(&files).context(
            "the update is not finished, but your work is safe. \
             Fix the cause below, and run the same command again",
        )?;
        let top = course.top.display();
        terminal::say(&match course.changed.len() {
            0 => format!("{top} is up to date."),
            1 => format!("Updated 1 file in {top}. Your work is as you left it."),
            count => format!("Updated {count} files in {top}. Your work is as you left it."),
        })?;
        if course.changed.iter().any(|name| name.starts_with("src/") || name.starts_with("Cargo")) {
            terminal::say(
                "Install pegs again: run `cargo install --path . --locked --debug` there.",
            )?;
        }
        if !course.changed.is_empty() {
            terminal::say("To read the new book, run `cargo run -- book --open` in that folder.")?;
        }
        Ok(Status::Done)
    }
}

/// Purpose: gives the listing of the course at `top`. Of a clone, only the stubs are known.
///
/// Contract: `handed_out : Path -> Result<Listing>`
fn handed_out(top: &Path) -> Result<Listing> {
    let path = top.join(LISTING);
    if let Some(bytes) = contents(&path)? {
        return Listing::parse(&bytes).with_context(|| {
            format!("could not read {}. Delete it, and try again", path.display())
        });
    }
    if top.join("src/peg").is_dir() && !top.join("exercises/.originals").is_dir() {
        return Listing::parse(include_bytes!("version-0.1.toml"));
    }
    let stub = |exercise: exercise::Exercise| {
        Some((format!("exercises/{}/src/lib.rs", exercise.name), fs::read(exercise.stub()).ok()?))
    };
    Ok(Listing::of(&exercise::all(top)?.into_iter().filter_map(stub).collect()))
}

impl Course {
    /// Purpose: removes the course's files that are not among `files`, and puts those in place.
    ///
    /// Contract: `take : Course, Files -> Result<()>`
    fn take(&mut self, files: &Files) -> Result<()> {
        // A copy that came without a listing can't be recognised once it has begun to change.
        output::create(&self.top.join(LISTING), self.listing.text()?.as_bytes())?;
        for name in Vec::from_iter(self.listing.files.keys().cloned()) {
            if !files.contains_key(&name) {
                self.remove(&name)?;
            }
        }
        for (name, bytes) in files {
            self.put(name, bytes)?;
        }
        output::replace(&self.top.join(LISTING), Listing::of(files).text()?.as_bytes())
    }

    /// Purpose: removes the file `name` unless it holds work, and any folders that this empties.
    ///
    /// Contract: `remove : Course, string -> Result<()>`
    fn remove(&mut self, name: &str) -> Result<()> {
        let path = self.top.join(name);
        if let Some(present) = contents(&path)? {
            if !self.listing.has(name, &present) {
                if is_for_editing(name) {
                    return terminal::say(&format!("{name} is not in this handout. Yours stays."));
                }
                self.save(name, &present)?;
            }
            fs::remove_file(&path).with_context(|| format!("could not remove {name}"))?;
            self.changed.push(name.into());
        }
        for folder in path.ancestors().skip(1).take_while(|&folder| folder != self.top) {
            // This fails, as it should, if anything is left in the folder.
            let _ = fs::remove_dir(folder);
        }
        Ok(())
    }

    /// Purpose: makes the file `name` hold `bytes`. If it holds work, a change goes beside it.
    ///
    /// Contract: `put : Course, string, (listof byte) -> Result<()>`
    fn put(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let present = contents(&self.top.join(name))?;
        let is_begun = present.is_some_and(|old| old != bytes && !self.listing.has(name, &old));
        if !(is_begun && is_for_editing(name)) {
            self.write(name, name, bytes)
        } else if self.listing.has(name, bytes) {
            Ok(())
        } else {
            self.write(&format!("{name}.new"), name, bytes)?;
            terminal::say(&format!(
                "You have begun {name}, and the handout has a new version of it. Yours is kept, and \
                 the new one is {name}.new. Compare them, and copy what you need."
            ))
        }
    }

    /// Purpose: writes `bytes` to the file `name`. What was there is saved first, unless it is the
    /// file `listed` as that was handed out.
    ///
    /// Contract: `write : Course, string, string, (listof byte) -> Result<()>`
    fn write(&mut self, name: &str, listed: &str, bytes: &[u8]) -> Result<()> {
        match contents(&self.top.join(name))? {
            Some(present) if present == bytes => return Ok(()),
            Some(present) if !self.listing.has(listed, &present) => self.save(name, &present)?,
            _ => {}
        }
        self.changed.push(name.into());
        output::replace(&self.top.join(name), bytes)
    }

    /// Purpose: keeps `bytes`, which the file `name` holds, in `exercises/saved`, and says where.
    ///
    /// Contract: `save : Course, string, (listof byte) -> Result<()>`
    fn save(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let mut number = 1;
        loop {
            let copy = format!("exercises/saved/update-{number}/{name}");
            let path = self.top.join(&copy);
            if output::create(&path, bytes)? || contents(&path)?.is_some_and(|old| old == bytes) {
                return terminal::say(&format!(
                    "{name} is one of the course's files. Your version of it is saved as {copy}."
                ));
            }
            number += 1;
        }
    }
}

/// Purpose: tells whether students are meant to edit the file `name`: it is work, or a setting.
///
/// Contract: `is_for_editing : string -> boolean`
fn is_for_editing(name: &str) -> bool {
    match name.split('/').collect::<Vec<_>>()[..] {
        ["exercises", package, "src", ..] => package != "support",
        [".vscode", ..] | [.., ".gitignore"] => true,
        _ => false,
    }
}

/// Purpose: gives the bytes of the file at `path`, if there is one.
///
/// Contract: `contents : Path -> Result<(listof byte) or false>`
fn contents(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("could not read {}", path.display())),
    }
}
