//! `pegs handout`: the students' copy of the course, with one assignment and no answers.

pub mod pages;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jiff::Timestamp;
use jiff::civil::Date;
use pegs::review::Brief;

use super::pack::{self, SUMMARY, text_of};
use super::seal;
use super::term::grading::Grading;
use super::term::label;
use crate::assess::Criterion;
use crate::book;
use crate::book::chapter::{self, Material};
use crate::common::assignment::{BRIEF, CASES, HIDDEN_JUDGE, JUDGE};
use crate::common::exercise::{ASSIGNMENT_PAGE, IN_COURSE, SITE};
use crate::common::originals::{self, LISTING, MADE};
use crate::common::{
    Assignment, AssignmentOption, Checkout, Deadline, Files, Listing, Output, Settings, Stage,
    Status, files, output, read_date, terminal,
};

/// The files of an assignment that students are given, besides its pictures.
pub const GIVEN: [&str; 6] = [BRIEF, "handout.md", "stub.rs", "hints.md", JUDGE, CASES];

/// The endings of the pictures that an assignment's handout may show.
const PICTURES: [&str; 3] = [".svg", ".png", ".jpg"];

/// The files that a students' copy has of its own, and their text.
const OWN: [(&str, &str); 3] = [
    ("README.md", include_str!("students-readme.md")),
    ("exercises/project/.gitignore", include_str!("project-gitignore.txt")),
    ("src/chapters.rs", "//! Your copy has no tests of the book.\n"),
];

/// What the assignment's page says first, if the assignment is not the triangle.
const NOT_THE_TRIANGLE: &str = "\
This page sets **your project**. The chapters and the other exercises solve a different problem,
[the worked example](example.md).\n\n";

/// How the triangle's handout then begins.
const WORKED_EXAMPLE: &str = "# The worked example\n
**This is not your project.** Yours is in [The assignment](assignment.md). This is the problem that the
chapters solve, as it was set to another class.\n\n";

/// The options of `pegs handout`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs handout --out pegs.zip                             in a term, with its project and deadlines
  pegs handout --out ../for-students                      outside one: a folder, with the triangle
  pegs handout --out ../pegs.zip --assignment ../autumn   a zip, with another assignment
  pegs handout --out ../pegs.zip --review-due 2030-10-18 --product-due 2030-11-15")]
pub struct Handout {
    /// A new or empty folder, or a file whose name ends in .zip
    #[arg(long, value_name = "DIR|ZIP")]
    out: PathBuf,
    #[command(flatten)]
    assignment: AssignmentOption,
    /// The last day for the design review, such as 2030-10-18 [default: the term's]
    #[arg(long, value_name = "DATE", value_parser = read_date)]
    review_due: Option<Date>,
    /// The last day for the product, or its last minute: "2030-11-15 17:00" [default: the term's]
    #[arg(long, value_name = "DATE")]
    product_due: Option<Deadline>,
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
        let Handout { out, assignment, review_due, product_due, notes, checkout } = self;
        let (assignment, stage) = (assignment.assignment, Some(Stage::Product));
        let given =
            Settings { assignment, review_due, product_due, notes, stage, ..Settings::default() };
        let grading = Grading::new(given.in_term()?, &checkout)?;
        let (course, assignment) = (checkout.find()?, &grading.plan.assignment);
        label::check_replacing(assignment, &out, &format!("{IN_COURSE}/{BRIEF}"))?;
        let material = Material { course: &course, assignment };
        check_page(&assignment.text("handout.md")?, &assignment.path_of("handout.md"), material)?;
        let mut notes = String::new();
        if let Some(file) = &grading.settings.notes {
            notes = files::read_text(file, 1 << 20)?;
            check_page(&notes, &file.display().to_string(), material)?;
        }
        let mut files = pack::course(&course)?;
        pack::drop_feature(&mut files, "instructor", "cli");
        files.extend(OWN.map(|(name, text)| (name.into(), text.into())));
        let mut sources = pages::withhold(&mut files, assignment.brief);
        sources.extend(files::below(&course, "book/theme", |it| !files::is_hidden(it))?);
        set(&mut files, assignment, &this_term(&grading, &notes))?;
        pages::for_students(&mut files);
        add_made(&mut files, &sources, assignment)?;
        write(files, &out)?;
        let (out, title) = (out.display(), &assignment.brief.title);
        terminal::say(&format!("Wrote the students' copy to {out}. Its project is: {title}."))?;
        for name in pack::strays(&course)? {
            terminal::say(&format!("Left out {name}, which neither the code nor the book uses."))?;
        }
        if grading.review_due.is_none() && grading.late.due.is_none() {
            terminal::say(
                "Its book has no deadlines. To add them, give --review-due and --product-due.",
            )?;
        }
        Ok(Status::Done)
    }
}

/// Purpose: makes sure that a book with `material` can show `page`, which is the file `name`.
///
/// Contract: `check_page : string, string, Material -> Result<()>`
pub fn check_page(page: &str, name: &str, material: Material) -> Result<()> {
    chapter::expand(page, name, &material.course.join(ASSIGNMENT_PAGE), material).map(drop)
}

/// Purpose: gives the section of Markdown that has the deadlines of `grading`, whatever its rubric
/// changes in the assignment, and the instructor's `notes`. It is empty if there are none of these.
///
/// Contract: `this_term : Grading, string -> string`
fn this_term(grading: &Grading, notes: &str) -> String {
    let (plan, zone) = (&grading.plan, grading.settings.time_zone.as_deref().unwrap_or("UTC"));
    let in_words = |day: Date| day.strftime("%A %-d %B %Y").to_string();
    let mut text = String::new();
    if let Some(day) = grading.review_due {
        text += &format!("- **The design review** is due on {} ({day}).\n", in_words(day));
    }
    if let Some(due) = grading.late.due {
        let day = in_words(due.0.date());
        text += &format!("- **The product** is due on {day} ({due}, {zone} time).\n");
    }
    let brief = plan.assignment.brief;
    let worth =
        |key: &str| plan.criteria.iter().find(|it| it.key == key).map_or(0.0, |it| it.worth);
    if brief.points.iter().any(|(key, &usual)| worth(key) != usual) {
        let row = |it: &Criterion| format!("  - {}: {}\n", it.title, it.worth);
        text += "- **The points** are these, in place of those below:\n";
        text.extend(plan.criteria.iter().map(row));
    }
    if plan.limits.seconds != brief.limits.seconds {
        let seconds = plan.limits.seconds;
        text += &format!(
            "- **The time limit** in grading is {seconds} seconds, whatever it is below.\n"
        );
    }
    if text.is_empty() && notes.trim().is_empty() {
        return text;
    }
    format!("## This term\n\n{text}\n{}\n\n", notes.trim())
}

/// Purpose: makes `assignment` the project of the course in `files`, and shows its handout in the
/// book, with `term` as its first section.
///
/// Contract: `set : Files, Assignment, string -> Result<()>`
fn set(files: &mut Files, assignment: &Assignment, term: &str) -> Result<()> {
    for name in GIVEN {
        // The judge has the project's helpers written out, so it lies out of a student's way.
        let path = if name == JUDGE { HIDDEN_JUDGE.into() } else { format!("{IN_COURSE}/{name}") };
        files.insert(path, assignment.text(name)?.into());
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
    files.insert(ASSIGNMENT_PAGE.into(), page.into());
    Ok(())
}

/// Purpose: gives the triangle's handout a page of its own, in the book among `files`.
///
/// Contract: `add_worked_example : Files -> Result<()>`
fn add_worked_example(files: &mut Files) -> Result<()> {
    let problem = pages::quote("handout.md", "## The game", "### Writing it down")?;
    files.insert("book/src/start/example.md".into(), format!("{WORKED_EXAMPLE}{problem}\n").into());
    let summary = files.get_mut(SUMMARY).context("the book has no SUMMARY.md")?;
    let entries = "(start/assignment.md)\n- [The worked example](start/example.md)";
    *summary = text_of(summary).replace("(start/assignment.md)", entries).into();
    Ok(())
}

/// Purpose: adds to `files` what is made from them: the originals of their exercises, and their book.
/// That sets `assignment`, and draws on `sources` that are not handed out.
///
/// Contract: `add_made : Files, Files, Assignment -> Result<()>`
fn add_made(files: &mut Files, sources: &Files, assignment: &Assignment) -> Result<()> {
    let draft = tempfile::tempdir().context("could not make a temporary folder")?;
    for (name, bytes) in files.iter().chain(sources) {
        output::replace(&draft.path().join(name), bytes)?;
    }
    let site = files::below(book::build(draft.path(), assignment.clone())?.path(), "", |_| true)?;
    files.extend(site.into_iter().map(|(name, bytes)| (format!("{SITE}/{name}"), bytes)));
    // `pegs` knows the course's top folder by this file.
    let settings = "# The book is built. Open html/index.html in your browser.\n";
    files.insert("book/book.toml".into(), settings.into());
    // A copy has no history in which `pegs reset` could find the originals.
    let given = seal::handed_out(draft.path())?;
    files.insert(originals::SUMS.into(), seal::sums(&given).into());
    files.extend(given.into_iter().map(|(name, bytes)| (originals::copy_of(&name), bytes)));
    Ok(())
}

/// Purpose: writes `files` to the folder or zip `out`, with their date and their listing.
///
/// Contract: `write : Files, Path -> Result<()>`
fn write(mut files: Files, out: &Path) -> Result<()> {
    files.insert(MADE.into(), format!("{}\n", Timestamp::now().as_millisecond()).into());
    files.insert(LISTING.into(), Listing::of(&files).text()?.into());
    if out.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("zip")) {
        return output::publish("handout", &files, out, false);
    }
    let all =
        Vec::from_iter(files.into_iter().map(|(name, bytes)| (format!("pegs/{name}"), bytes)));
    Output::Zip("handout").write(out, "--out", &output::zipped("handout", &all)?)
}
