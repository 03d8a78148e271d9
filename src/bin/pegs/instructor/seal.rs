//! `pegs seal`: recording the exercises' files as the ones that `pegs reset` restores.

use std::path::Path;

use anyhow::Result;

use crate::common::checkout::Checkout;
use crate::common::exercise::{self, Exercise};
use crate::common::files::{self, Files};
use crate::common::judge::HIDDEN_JUDGE;
use crate::common::originals::{SUMS, digest};
use crate::common::output;
use crate::common::terminal::{self, Status};

/// The options of `pegs seal`.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegs seal")]
pub struct Seal {
    #[command(flatten)]
    checkout: Checkout,
}

impl Seal {
    /// Purpose: records the exercises' files, as they are, as the originals.
    ///
    /// Contract: `run : Seal -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        seal(&self.checkout.find()?)?;
        terminal::say(&format!("Wrote {SUMS}. Commit it with the exercises."))?;
        Ok(Status::Done)
    }
}

/// Purpose: records the exercises of `course` as the ones that are handed out, and gives their files.
///
/// Contract: `seal : Path -> Result<Files>`
pub fn seal(course: &Path) -> Result<Files> {
    let mut sealed = files::below(course, HIDDEN_JUDGE, |_| true)?;
    for exercise in exercise::all(course)? {
        sealed.extend(handed_out(&exercise)?);
    }
    let sums = sealed.iter().map(|(name, bytes)| format!("{}  {name}\n", digest(bytes)));
    output::replace(&course.join(SUMS), sums.collect::<String>().as_bytes())?;
    Ok(sealed)
}

/// Purpose: reads the files that `exercise` is handed out with: its stub, and those outside `src`.
///
/// Contract: `handed_out : Exercise -> Result<Files>`
fn handed_out(exercise: &Exercise) -> Result<Files> {
    let is_given = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !(name == "src" || name == "target" || name.starts_with('.'))
    };
    let (course, stub) = (exercise.course(), exercise.stub());
    let mut given = files::below(course, &format!("exercises/{}", exercise.name), is_given)?;
    let name = stub.strip_prefix(course)?.to_string_lossy().replace('\\', "/");
    given.insert(name, files::read(&stub)?);
    Ok(given)
}
