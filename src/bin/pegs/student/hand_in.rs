//! `pegs hand-in`: packing the project, and trying the grader on the very file that is handed in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::assess::plan::rounded;
use crate::assess::preview::preview;
use crate::common::assignment::AssignmentOption;
use crate::common::checkout::Checkout;
use crate::common::exercise;
use crate::common::output::{self, Output};
use crate::common::terminal::{self, Status};

/// What a project's folder holds that is not the team's work.
const NOT_WORK: [&str; 4] = ["assignment", "checks.rs", "hints.md", "target"];

/// How the names end of editors' backups, of newer stubs, and of earlier packs.
const LEFT_OVER: [&str; 5] = ["~", ".bak", ".orig", ".new", ".zip"];

/// The options of `pegs hand-in`.
#[derive(clap::Args)]
#[command(after_help = "Example:
  pegs hand-in --out project.zip

Exit status: 0 if the grader gives it every point, and 1 if not. It is packed in both cases.")]
pub struct HandIn {
    /// The file to write, which is the one that you upload
    #[arg(long, value_name = "ZIP", default_value = "project.zip")]
    out: PathBuf,
    #[command(flatten)]
    assignment: AssignmentOption,
    #[command(flatten)]
    checkout: Checkout,
}

impl HandIn {
    /// Purpose: packs the project, and shows what the grader makes of the pack.
    ///
    /// Contract: `run : HandIn -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let project = exercise::named(&self.checkout.find()?, "project")?;
        let assignment = self.assignment.open(&self.checkout)?;
        let out = self.out.display();
        ensure!(
            self.out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")),
            "the grader knows a pack by its name, so end it in .zip, as in --out project.zip"
        );
        ensure!(
            project.file().is_file(),
            "there is nothing to hand in, as exercises/project/src/lib.rs is missing. Put your \
             work there"
        );
        let files = work(&project.folder)?;
        Output::Zip("hand-in").write(&self.out, "--out", &output::zipped("hand-in", &files)?)?;
        let names: String = files.iter().map(|(name, _)| format!("  {name}\n")).collect();
        terminal::say(&format!("Packed in {out}:\n{names}"))?;
        terminal::note("Trying the grader on it ...");
        let preview = preview(&assignment, &[&self.out])
            .with_context(|| format!("{out} is packed, but the grader could not be tried on it"))?
            .swap_remove(0);
        let earned: f64 = preview.points.iter().map(|(_, earned, _)| earned).sum();
        let worth: f64 = preview.points.iter().map(|(_, _, worth)| worth).sum();
        terminal::say(&format!(
            "{}\nThe grader gives it {} of {worth}. That is not your mark: a person judges the review,\n\
             and your instructor may use other cases and points.\n\n\
             Nothing has been sent. Upload {out} where your instructor says. If you change your \
             work, pack it again.",
            preview.text,
            rounded(earned)
        ))?;
        Ok(if earned < worth { Status::Failed } else { Status::Done })
    }
}

/// Purpose: gives the name in the pack, and the contents, of each of the team's files in `folder`.
///
/// Contract: `work : Path -> Result<(listof (string, (listof byte)))>`
fn work(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let is_work = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_given = entry.depth() == 1 && NOT_WORK.contains(&&*name);
        !(is_given || name.starts_with('.') || LEFT_OVER.iter().any(|end| name.ends_with(end)))
    };
    let mut files = Vec::new();
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(is_work) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            let unread = || format!("could not read {}", path.display());
            files.push((format!("project/{name}"), fs::read(&path).with_context(unread)?));
        }
    }
    Ok(files)
}
