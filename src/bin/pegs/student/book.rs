//! `pegs book`: reading the book, which a students' copy has ready and a clone must build.

use std::path::{self, PathBuf};

use anyhow::Result;

use crate::common::exercise::SITE;
use crate::common::{Checkout, Status, files, output, terminal};

/// The options of `pegs book`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs book --open          read the book in your browser
  pegs book --out site      put it in a folder that any web server can host")]
pub struct Book {
    /// A new or empty folder for the book, or one that this command has filled before
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Open the book in your browser
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    checkout: Checkout,
    /// Act as mdBook's preprocessor, from standard input to standard output
    #[cfg(feature = "staff")]
    #[arg(long, hide = true, exclusive = true)]
    preprocess: bool,
}

impl Book {
    /// Purpose: gets the book ready, and says where to read it.
    ///
    /// Contract: `run : Book -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        #[cfg(feature = "staff")]
        if self.preprocess {
            return crate::book::preprocess();
        }
        let course = self.checkout.find()?;
        let (ready, out) = (course.join(SITE), self.out.map(path::absolute).transpose()?);
        let site = match out {
            #[cfg(feature = "staff")]
            _ if !ready.is_dir() => built(&course, out)?,
            #[cfg(not(feature = "staff"))]
            _ if !ready.is_dir() => anyhow::bail!(
                "{} is missing. `pegs update`, with the handout that you were given, puts it back. \
                 In a clone of the course, run `cargo run -- book --open`",
                ready.display()
            ),
            Some(out) => {
                output::publish("book", &files::below(&ready, "", |_| true)?, &out, false)?;
                out
            }
            None => ready,
        };
        let front = site.join("index.html");
        terminal::say(&format!("The book is built. Read it at {}", front.display()))?;
        if self.open {
            terminal::browse(&front);
        }
        Ok(Status::Done)
    }
}

/// Purpose: builds the book of the clone `course`, in `out` or else in `book/book`, and gives that
/// folder.
///
/// Contract: `built : Path, PathBuf or false -> Result<PathBuf>`
#[cfg(feature = "staff")]
fn built(course: &path::Path, out: Option<PathBuf>) -> Result<PathBuf> {
    let usual = course.join("book/book");
    let out = out.unwrap_or(usual.clone());
    let site = crate::book::build(course, crate::common::assignment::Assignment::embedded())?;
    let is_stock_build = out == usual && out.join("toc.html").exists();
    output::publish("book", &files::below(site.path(), "", |_| true)?, &out, is_stock_build)?;
    Ok(out)
}
