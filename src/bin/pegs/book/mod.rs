//! Building the book with mdBook, and serving the stock `mdbook` as its preprocessor.

pub mod chapter;
pub mod definition;
mod figure;
mod stepper;

use std::path::{self, Path};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use mdbook_driver::MDBook;
use mdbook_preprocessor::book::{self, Book};
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use pegs::draw::player;
use serde_json::json;
use tempfile::TempDir;

use crate::common::{Assignment, Status, terminal};
use chapter::Material;

/// The folder of the glossary, from which its links start.
const FOLDER: &str = "reference";

/// Purpose: turns the book of `course`, which sets `assignment`, into web pages. They are in a new
/// folder, because mdBook empties the one that it builds in.
///
/// Contract: `build : Path, Assignment -> Result<TempDir>`
pub fn build(course: &Path, assignment: Assignment) -> Result<TempDir> {
    let source = course.join("book");
    let mut book = MDBook::load(&source)
        .with_context(|| format!("could not read the book in {}", source.display()))?;
    let site = tempfile::tempdir().context("could not make a temporary folder")?;
    book.config.build.build_dir = site.path().to_path_buf();
    book.with_preprocessor(Expander(assignment)).build()?;
    Ok(site)
}

/// Purpose: reads a book from the stock `mdbook`, and hands it back with its chapters expanded.
///
/// Contract: `preprocess : -> Result<Status>`
pub fn preprocess() -> Result<Status> {
    let (context, book) = mdbook_preprocessor::parse_input(io::stdin().lock())?;
    let expanded = Expander(Assignment::embedded()).run(&context, book)?;
    terminal::print(&serde_json::to_string(&expanded)?)?;
    Ok(Status::Done)
}

/// An expander is the preprocessor that `book.toml` calls `pegs`, with the assignment that is set.
struct Expander(Assignment);

impl Preprocessor for Expander {
    /// Purpose: tells mdBook which entry of `book.toml` this stands in for.
    ///
    /// Contract: `name : Expander -> string`
    fn name(&self) -> &str {
        "pegs"
    }

    /// Purpose: draws every board and fetches every definition, or reports all the faults at once.
    ///
    /// Contract: `run : Expander, PreprocessorContext, book::Book -> Result<book::Book>`
    fn run(&self, context: &PreprocessorContext, mut book: book::Book) -> Result<book::Book> {
        let course = path::absolute(&context.root)?.join("..");
        let material = Material { course: &course, assignment: &self.0 };
        let mut faults = Vec::new();
        book.for_each_chapter_mut(|chapter| {
            let Some(name) = &chapter.source_path else { return };
            let file = context.config.book.src.join(name);
            let mut name = format!("book/{}", file.display());
            // A chapter may stand for a page that is kept elsewhere, as an assignment's handout is.
            let directive = chapter.content.trim().strip_prefix("{{#page ");
            if let Some(page) = directive.and_then(|rest| rest.strip_suffix("}}")) {
                name = page.into();
                match fs::read_to_string(course.join(page)) {
                    Ok(text) => chapter.content = text,
                    Err(error) => return faults.push(format!("{name}: {error}")),
                }
            }
            match chapter::expand(&chapter.content, &name, &context.root.join(file), material) {
                Ok(text) => chapter.content = text,
                Err(error) => faults.push(error.to_string()),
            }
        });
        ensure!(faults.is_empty(), "the book was not built. Fix these:\n{}", faults.join("\n"));
        share_terms(&mut book);
        Ok(book)
    }
}

/// Purpose: adds the terms of the glossary to every chapter of `book`, as JSON for
/// `book/theme/search.js`.
///
/// Contract: `share_terms : Book -> ()`
fn share_terms(book: &mut Book) {
    let file = Path::new(FOLDER).join("glossary.md");
    let Some(glossary) = book.chapters().find(|it| it.path.as_ref() == Some(&file)) else { return };
    let terms: Vec<_> = glossary.content.lines().filter_map(term).collect();
    let data = format!("\n\n<div class=\"terms\">{}</div>\n", player::data(&json!(terms)));
    book.for_each_chapter_mut(|chapter| chapter.content += &data);
}

/// Purpose: reads the word in a `row` of the glossary, and its link from the top of the built book.
///
/// Contract: `term : string -> (string, string) or false`
fn term(row: &str) -> Option<(String, String)> {
    let (word, rest) = row.strip_prefix("| [")?.split_once("](")?;
    let (link, _) = rest.split_once(')')?;
    let link = link.strip_prefix("../").map_or_else(|| format!("{FOLDER}/{link}"), String::from);
    Some((word.replace('`', ""), link.replace(".md", ".html")))
}
