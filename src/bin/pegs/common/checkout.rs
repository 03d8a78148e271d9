//! Finding the course's own files, which an installed `pegs` does not carry with it.

use std::env;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// Where a students' copy has its book, built.
pub const SITE: &str = "book/html";

/// The page of the book that sets the assignment.
pub const ASSIGNMENT_PAGE: &str = "book/src/start/assignment.md";

/// The option of every command that needs the book or the exercises.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct Checkout {
    /// The course's top folder [default: the one that you are in]
    #[arg(long, value_name = "DIR")]
    course: Option<PathBuf>,
}

impl Checkout {
    /// Purpose: gives the course's top folder: the one named, or else the term's, or else the
    /// nearest one above the current folder or above this program.
    ///
    /// Contract: `find : Checkout -> Result<PathBuf>`
    pub fn find(&self) -> Result<PathBuf> {
        if let Some(named) = &self.course {
            ensure!(
                is_course(named),
                "{} is not the course: give --course the folder that holds book and exercises",
                named.display()
            );
            return Ok(path::absolute(named)?);
        }
        #[cfg(feature = "instructor")]
        if let Some(course) =
            super::settings::Settings::of_term()?.course.filter(|it| is_course(it))
        {
            return Ok(path::absolute(course)?);
        }
        let starts = [env::current_dir(), env::current_exe()];
        let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
        folders.find(|folder| is_course(folder)).map(Path::to_path_buf).context(
            "this command needs the course's book and exercises, and they are not here. \
             Run it inside your copy of the course, or name that folder with --course DIR",
        )
    }
}

/// Purpose: tells whether `folder` holds the book and the exercises.
///
/// Contract: `is_course : Path -> boolean`
fn is_course(folder: &Path) -> bool {
    folder.join("book/book.toml").is_file() && folder.join("exercises/Cargo.toml").is_file()
}
