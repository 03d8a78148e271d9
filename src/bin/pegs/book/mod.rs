//! `pegs book`: builds the book, and serves the stock `mdbook` as its preprocessor.

pub mod chapter;
pub mod definition;
mod drawing;
mod figure;
mod glossary;
mod include;
mod question;
mod stepper;

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use mdbook_driver::MDBook;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext, book};

use crate::common::checkout::Checkout;
use crate::common::output;
use crate::common::terminal::{self, Status};

/// What `pegs book --help` shows below the options.
const EXAMPLES: &str = "\
Examples:
  pegs book --open          build the book, and read it in your browser
  pegs book --out site      build it into a folder that any web server can host";

/// The options of `pegs book`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Book {
    /// A new or empty folder for the book, or one that holds an earlier build [default: book/book]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Open the book in your browser
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    checkout: Checkout,
    /// Act as mdBook's preprocessor, from standard input to standard output
    #[arg(long, hide = true, exclusive = true)]
    preprocess: bool,
}

impl Book {
    /// Purpose: builds the book, and says where to read it.
    ///
    /// Contract: `run : Book -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        if self.preprocess {
            return preprocess();
        }
        let source = self.checkout.find()?.join("book");
        let usual = source.join("book");
        let out = self.out.map_or(Ok(usual.clone()), path::absolute)?;
        // mdBook empties the folder that it builds in, so it never gets the user's.
        let scratch = tempfile::tempdir().context("could not make a temporary folder")?;
        build(&source, scratch.path())?;
        let is_stock_build = out == usual && out.join("toc.html").exists();
        output::publish("book", scratch.path(), &out, is_stock_build)?;
        let front = out.join("index.html");
        terminal::say(&format!("The book is built. Read it at {}", front.display()))?;
        if self.open && open::that_detached(&front).is_err() {
            terminal::note("No browser could be started, so open that file in one yourself.");
        }
        Ok(Status::Done)
    }
}

/// Purpose: turns the book in the folder `source` into web pages in the folder `out`.
///
/// Contract: `build : Path, Path -> Result<()>`
fn build(source: &Path, out: &Path) -> Result<()> {
    let mut book = MDBook::load(source)
        .with_context(|| format!("could not read the book in {}", source.display()))?;
    book.config.build.build_dir = out.to_path_buf();
    book.with_preprocessor(Expander).build()
}

/// Purpose: reads a book from the stock `mdbook`, and hands it back with its chapters expanded.
///
/// Contract: `preprocess : -> Result<Status>`
fn preprocess() -> Result<Status> {
    let (context, book) = mdbook_preprocessor::parse_input(io::stdin().lock())?;
    terminal::print(&serde_json::to_string(&Expander.run(&context, book)?)?)?;
    Ok(Status::Done)
}

/// The expander is the preprocessor that `book.toml` calls `pegs`.
struct Expander;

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
        let mut faults = Vec::new();
        book.for_each_chapter_mut(|chapter| {
            let Some(name) = &chapter.source_path else { return };
            let file = context.config.book.src.join(name);
            let mut source = Path::new("book").join(&file);
            // A chapter may stand for a page that is kept elsewhere, as an assignment's handout is.
            let directive = chapter.content.trim().strip_prefix("{{#page ");
            if let Some(page) = directive.and_then(|rest| rest.strip_suffix("}}")) {
                source = page.into();
                match fs::read_to_string(course.join(&source)) {
                    Ok(text) => chapter.content = text,
                    Err(error) => return faults.push(format!("{}: {error}", source.display())),
                }
            }
            let (text, found) =
                chapter::expand(&chapter.content, &context.root.join(&file), &course);
            chapter.content = text;
            for (line, error) in found {
                faults.push(format!("{}:{line}: {error:#}", source.display()));
            }
        });
        ensure!(faults.is_empty(), "the book was not built. Fix these:\n{}", faults.join("\n"));
        glossary::share_terms(&mut book);
        Ok(book)
    }
}
