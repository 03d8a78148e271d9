//! `pegs handout`: the students' copy of the course, with one assignment and no answers.

mod pages;
mod samples;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use jiff::civil::Date;
use pegs::review::Brief;

use crate::book::chapter;
use crate::common::assignment::{Assignment, AssignmentOption, BRIEF, IN_COURSE};
use crate::common::checkout::Checkout;
use crate::common::judge::{CASES, JUDGE};
use crate::common::listing::{LISTING, Listing};
use crate::common::output::{self, Output};
use crate::common::pack::{self, Files};
use crate::common::terminal::{self, Status};
use crate::common::{originals, text};

/// What `pegs handout --help` shows below the options.
const EXAMPLES: &str = "\
Examples:
  pegs handout --out ../for-students                      a folder, with the triangle as the project
  pegs handout --out ../pegs.zip --assignment ../autumn   a zip, with another assignment
  pegs handout --out ../pegs.zip --review-due 2030-10-18 --product-due 2030-11-15";

/// The files of an assignment that students are given, besides its pictures.
pub const GIVEN: [&str; 6] = [BRIEF, "handout.md", "stub.rs", "hints.md", JUDGE, CASES];

/// The endings of the pictures that an assignment's handout may show.
const PICTURES: [&str; 3] = [".svg", ".png", ".jpg"];

/// The page of the book that sets the assignment.
const PAGE: &str = "book/src/start/assignment.md";

/// What that page says first, if the assignment is not the triangle.
const NOT_THE_TRIANGLE: &str = "\
This page sets **your project**. The chapters and the other exercises solve a different problem,
[the worked example](example.md). Where they speak of \"the assignment\", they mean that one.\n\n";

/// How the triangle's handout then begins.
const WORKED_EXAMPLE: &str = "# The worked example\n
**This is not your project.** Yours is in [The assignment](assignment.md). This is the problem that the
chapters solve, as it was set to another class.\n";

/// The options of `pegs handout`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Handout {
    /// A new or empty folder, or a file whose name ends in .zip
    #[arg(long, value_name = "DIR|ZIP")]
    out: PathBuf,
    #[command(flatten)]
    assignment: AssignmentOption,
    /// The last day for the design review, such as 2030-10-18
    #[arg(long, value_name = "DATE")]
    review_due: Option<Date>,
    /// The last day for the product
    #[arg(long, value_name = "DATE")]
    product_due: Option<Date>,
    /// Markdown to show below the deadlines, such as where to hand in and what help is allowed
    #[arg(long, value_name = "FILE")]
    notes: Option<PathBuf>,
    #[command(flatten)]
    checkout: Checkout,
}

impl Handout {
    /// Purpose: writes the students' copy, and says what it sets.
    ///
    /// Contract: `run : Handout -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let (course, assignment) = (self.checkout.find()?, self.assignment.open(&self.checkout)?);
        let term = self.term(&course)?;
        let mut files = pack::course(&course)?;
        files.retain(|name, _| !(name.starts_with("book/src/") && pages::is_for_staff(name)));
        files.insert("src/chapters.rs".into(), "//! Your copy has no tests of the book.\n".into());
        samples::withhold(&mut files, assignment.brief, &course)?;
        check_page(&assignment.text("handout.md")?, &assignment.path_of("handout.md"), &course)?;
        set(&mut files, &assignment, &term)?;
        for (_, page) in files.iter_mut().filter(|(name, _)| name.ends_with(".md")) {
            *page = pages::for_students(&String::from_utf8_lossy(page)).into();
        }
        write(&files, &self.out)?;
        let (out, title) = (self.out.display(), &assignment.brief.title);
        terminal::say(&format!("Wrote the students' copy to {out}. Its project is: {title}."))?;
        if self.review_due.is_none() && self.product_due.is_none() {
            terminal::say(
                "Its book has no deadlines. To add them, give --review-due and --product-due.",
            )?;
        }
        Ok(Status::Done)
    }

    /// Purpose: gives the section of Markdown that has the term's deadlines and notes, if it has any.
    ///
    /// Contract: `term : Handout, Path -> Result<string>`
    fn term(&self, course: &Path) -> Result<String> {
        if let (Some(review), Some(product)) = (self.review_due, self.product_due) {
            ensure!(review <= product, "the review comes first, but --review-due is the later day");
        }
        let mut section = String::new();
        for (stage, day) in [("design review", self.review_due), ("product", self.product_due)] {
            if let Some(day) = day {
                let words = day.strftime("%A %-d %B %Y");
                section += &format!("- **The {stage}** is due on {words} ({day}).\n");
            }
        }
        if let Some(file) = &self.notes {
            let notes = text::read_text(file, 1 << 20)?;
            check_page(&notes, &file.display().to_string(), course)?;
            section += &format!("\n{}\n", notes.trim());
        }
        Ok(if section.is_empty() { section } else { format!("## This term\n\n{section}\n") })
    }
}

/// Purpose: makes sure that the book of `course` can show `page`, which is the file `name`.
///
/// Contract: `check_page : string, string, Path -> Result<()>`
pub fn check_page(page: &str, name: &str, course: &Path) -> Result<()> {
    match chapter::expand(page, &course.join(PAGE), course).1.first() {
        Some((line, fault)) => bail!("{name}:{line}: {fault:#}"),
        None => Ok(()),
    }
}

/// Purpose: makes `assignment` the project of the course in `files`, and shows its handout in the
/// book, with `term` as its first section.
///
/// Contract: `set : Files, Assignment, string -> Result<()>`
fn set(files: &mut Files, assignment: &Assignment, term: &str) -> Result<()> {
    for name in GIVEN {
        files.insert(format!("{IN_COURSE}/{name}"), assignment.text(name)?.into());
    }
    for (name, bytes) in &assignment.files {
        if !name.contains('/') && PICTURES.iter().any(|ending| name.ends_with(ending)) {
            files.insert(format!("book/src/start/{name}"), bytes.clone());
        }
    }
    files.insert("exercises/project/src/lib.rs".into(), assignment.text("stub.rs")?.into());
    let mut page = assignment.text("handout.md")?;
    let first_section = page.find("\n## ").map_or(page.len(), |at| at + 1);
    page.insert_str(first_section, term);
    if assignment.brief.id != Brief::standard().id {
        page.insert_str(first_section, NOT_THE_TRIANGLE);
        add_worked_example(files)?;
    }
    files.insert(PAGE.into(), page.into());
    let readme = files.entry("README.md".into()).or_default();
    *readme =
        String::from_utf8_lossy(readme).replace("src/assignments/triangle/handout.md", PAGE).into();
    Ok(())
}

/// Purpose: gives the triangle's handout a page of its own, in the book among `files`.
///
/// Contract: `add_worked_example : Files -> Result<()>`
fn add_worked_example(files: &mut Files) -> Result<()> {
    let handout = Assignment::embedded().text("handout.md")?;
    let (start, end) = (handout.find("\n## The game"), handout.find("\nWrite the review as Rust"));
    let problem = &handout[start.unwrap_or(0)..end.unwrap_or(handout.len())];
    files.insert("book/src/start/example.md".into(), format!("{WORKED_EXAMPLE}{problem}").into());
    let summary = files.get_mut("book/src/SUMMARY.md").context("the book has no SUMMARY.md")?;
    let entries = "(start/assignment.md)\n- [The worked example](start/example.md)";
    *summary = String::from_utf8_lossy(summary).replace("(start/assignment.md)", entries).into();
    Ok(())
}

/// Purpose: writes `files` to the folder or zip `out`, with their originals and their listing.
///
/// Contract: `write : Files, Path -> Result<()>`
fn write(files: &Files, out: &Path) -> Result<()> {
    let draft = tempfile::tempdir().context("could not make a temporary folder")?;
    for (name, bytes) in files {
        output::replace(&draft.path().join(name), bytes)?;
    }
    originals::seal_with_copies(draft.path())?;
    let listing = Listing::of(&pack::below(draft.path(), "", |_| true)?);
    output::replace(&draft.path().join(LISTING), listing.text()?.as_bytes())?;
    if out.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("zip")) {
        return output::publish("handout", draft.path(), out, false);
    }
    let files = pack::below(draft.path(), "", |_| true)?.into_iter();
    let files: Vec<_> = files.map(|(name, bytes)| (format!("pegs/{name}"), bytes)).collect();
    Output::Zip("handout").write(out, "--out", &output::zipped("handout", &files)?)
}
