//! `pegs hand-in`: packing a student's work, and trying the grader on the very file that is handed in.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use crate::assess::preview::preview;
use crate::assess::total;
use crate::common::{
    AssignmentOption, Checkout, Exercise, Output, Sandbox, Status, exercise, files, output,
    terminal,
};

/// What a project's folder holds that is not the team's work.
const NOT_WORK: [&str; 4] = ["assignment", "checks.rs", "hints.md", "target"];

/// How the names end of editors' backups, of newer stubs, and of earlier packs.
const LEFT_OVER: [&str; 5] = ["~", ".bak", ".orig", ".new", ".zip"];

/// The options of `pegs hand-in`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs hand-in --out project.zip    your team's project
  pegs hand-in --exercises          your own exercises, as exercises.zip

Exit status: 0 if the grader gives the project every point, and 1 if not. It is packed in both cases.")]
pub struct HandIn {
    /// The file to write, which is the one that you upload [default: project.zip or exercises.zip]
    #[arg(long, value_name = "ZIP")]
    out: Option<PathBuf>,
    /// Pack the exercises that you have begun, and not the project
    #[arg(long)]
    exercises: bool,
    #[command(flatten)]
    assignment: AssignmentOption,
    #[command(flatten)]
    checkout: Checkout,
}

impl HandIn {
    /// Purpose: packs the project or the exercises, and says what to do with the pack.
    ///
    /// Contract: `run : HandIn -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let usual = if self.exercises { "exercises.zip" } else { "project.zip" };
        let (course, out) = (self.checkout.find()?, self.out.as_deref().unwrap_or(usual.as_ref()));
        ensure!(
            out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")),
            "the grader knows a pack by its name, so end it in .zip, as in --out {usual}"
        );
        let status = if self.exercises {
            pack_exercises(&course, out)?
        } else {
            self.project(&course, out)?
        };
        terminal::say(&format!(
            "Nothing has been sent. Upload {} where your instructor says. If you change your work, \
             pack it again.",
            out.display()
        ))?;
        Ok(status)
    }

    /// Purpose: packs the project of `course` as `zip`, and shows what the grader makes of that.
    ///
    /// Contract: `project : HandIn, Path, Path -> Result<Status>`
    fn project(&self, course: &Path, zip: &Path) -> Result<Status> {
        let project = exercise::named(course, "project")?;
        let (assignment, out) = (self.assignment.open(&self.checkout)?, zip.display());
        ensure!(
            project.file().is_file(),
            "there is nothing to hand in, as exercises/project/src/lib.rs is missing. Put your \
             work there"
        );
        pack(&[project], "", zip)?;
        terminal::note("Trying the grader on it ...");
        let preview = preview(&assignment, &[zip], Sandbox::Absent)
            .with_context(|| format!("{out} is packed, but the grader could not be tried on it"))?
            .swap_remove(0);
        let (earned, worth) = (total(preview.points.into_values()), preview.possible);
        terminal::say(&format!(
            "{}\nThe grader gives it {earned} of {worth}. That is not your mark: a person judges the review,\n\
             and your instructor may use other cases and points.\n",
            preview.text
        ))?;
        Ok(if earned < worth { Status::Failed } else { Status::Done })
    }
}

/// Purpose: packs each exercise of `course` that has been begun, as `zip`.
///
/// Contract: `pack_exercises : Path, Path -> Result<Status>`
fn pack_exercises(course: &Path, zip: &Path) -> Result<Status> {
    let mut begun = exercise::all(course)?;
    begun.retain(|one| one.counts() && one.name != "project");
    begun.retain(|one| one.file().is_file() && !one.is_untouched());
    ensure!(!begun.is_empty(), "there is nothing to hand in, as you have begun no exercise");
    pack(&begun, "exercises/", zip)?;
    terminal::say("`pegs list` shows which of them are done.")?;
    Ok(Status::Done)
}

/// Purpose: packs the work in each of `exercises` as `zip`, with `top` before each name, and lists
/// the files. It refuses a link, since that could hand in anything.
///
/// Contract: `pack : (listof Exercise), string, Path -> Result<()>`
fn pack(exercises: &[Exercise], top: &str, zip: &Path) -> Result<()> {
    let mut packed = Vec::new();
    for Exercise { name, folder } in exercises {
        let is_work = |path: &Path| {
            let is_given = NOT_WORK.iter().any(|given| path == folder.join(given));
            let is_left_over = LEFT_OVER.iter().any(|end| path.to_string_lossy().ends_with(end));
            !(is_given || is_left_over || files::is_hidden(path))
        };
        let walk =
            WalkDir::new(folder).min_depth(1).into_iter().filter_entry(|it| is_work(it.path()));
        if let Some(link) = walk.flatten().find(|entry| entry.path_is_symlink()) {
            let link = link.path().display();
            bail!("nothing was packed, as {link} is a link. Remove it, or put a copy in its place");
        }
        let found = files::below(folder, "", is_work)?.into_iter();
        packed.extend(found.map(|(file, bytes)| (format!("{top}{name}/{file}"), bytes)));
    }
    Output::Zip("hand-in").write(zip, "--out", &output::zipped("hand-in", &packed)?)?;
    let names: String = packed.iter().map(|(name, _)| format!("  {name}\n")).collect();
    terminal::say(&format!("Packed in {}:\n{names}", zip.display()))
}
