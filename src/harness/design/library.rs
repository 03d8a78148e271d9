//! An assignment's judge, compiled into the library that designs are linked to.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::rows::{BETWEEN, NEXT};
use super::task::{PROGRAM, Setback, Task};
use crate::harness::child::Limits;
use crate::harness::compiler::{Compiler, Folder};
use crate::harness::judge::program::LIBRARY;
use crate::harness::stop::Stop;

/// The file of the compiled library.
const COMPILED: &str = "libpegs_design.rlib";

/// The file beside it that holds the assignment's wishes and boards.
const CHOSEN: &str = "boards.txt";

/// The top of the library. It offers no more than a design needs, so little else is compiled.
const TOP: &str = r#"
    extern crate self as pegs;
    mod course;
    use course::*;
    #[path = "solver/draw"] mod draw { pub mod text; pub mod svg; }
    #[path = "harness/judge"] mod harness { mod misreading; mod rules; pub use {misreading::*, rules::*}; }
    #[path = "harness/child/transcript.rs"] mod transcript;
    mod judge;
    mod rows;
    mod inside;
    pub use inside::*;"#;

/// The library's own files. The others are those of every judge.
pub const SOURCES: [(&str, &str); 9] = [
    ("pegs_design.rs", TOP),
    ("main.rs", "fn main() { pegs_design::serve(|_, _, _| Vec::new()) }"),
    ("rows.rs", include_str!("rows.rs")),
    ("inside/mod.rs", include_str!("inside/mod.rs")),
    ("inside/boards.rs", include_str!("inside/boards.rs")),
    ("inside/given.rs", include_str!("inside/given.rs")),
    ("inside/team.rs", include_str!("inside/team.rs")),
    ("inside/tries.rs", include_str!("inside/tries.rs")),
    ("inside/wishes.rs", include_str!("inside/wishes.rs")),
];

/// A library is one assignment's judge, compiled, with the boards that it has chosen.
pub struct Library {
    /// The folder that holds it.
    pub folder: PathBuf,
    /// The wishes that the assignment adds, each of which counts something.
    pub counts: Vec<String>,
    /// The goal of one of its boards, in the handout's notation, or nothing if they have none.
    pub goal: String,
    /// The record of each board, smallest first. It starts with the board's drawing.
    pub boards: Vec<String>,
    /// The records of those boards that `answer` is asked about.
    pub cases: Vec<String>,
}

impl Library {
    /// Purpose: has `compiler` make the library of `judge`, and choose its boards from `cases`. It
    /// gives the folder that holds both.
    ///
    /// Contract: `make : Compiler, string, string -> io::Result<Folder>`
    pub fn make(compiler: &Compiler, judge: &str, cases: &str) -> io::Result<Folder> {
        let (space, folder) = (compiler.workspace(None)?, compiler.workspace(None)?.folder);
        for (path, text) in LIBRARY.iter().chain(&SOURCES).chain(&[("judge.rs", judge)]) {
            space.folder.put(path, text)?;
        }
        let broken = |stop: Stop| {
            io::Error::other(format!(
                "the assignment's judge failed. {}.\n{}",
                stop.name(),
                stop.words()
            ))
        };
        space.compile("pegs_design.rs", COMPILED, &["-Copt-level=1".into()])?.map_err(broken)?;
        space.compile("main.rs", PROGRAM, &options(&space.folder.0))?.map_err(broken)?;
        let lines = Vec::from_iter(cases.lines().map(|line| line.trim().into()));
        let task =
            Task::run(&space, &["choose"], &lines, Limits { seconds: 120.0, megabytes: 2048 })?;
        if let Some(Setback::Stopped { stop, .. }) = task.setback {
            return Err(broken(stop));
        }
        folder.put(COMPILED, fs::read(space.folder.0.join(COMPILED))?)?;
        folder.put(CHOSEN, task.replies.join(NEXT))?;
        Ok(folder)
    }

    /// Purpose: opens the library that was made in `folder`.
    ///
    /// Contract: `open : PathBuf -> io::Result<Library>`
    pub fn open(folder: PathBuf) -> io::Result<Library> {
        let chosen = fs::read_to_string(folder.join(CHOSEN))?;
        let mut replies = chosen.split(NEXT).map(String::from);
        let counts =
            replies.next().unwrap_or_default().split_whitespace().map(Into::into).collect();
        let boards: Vec<String> = replies.collect();
        let notation = boards.first().and_then(|record| record.split(BETWEEN).nth(1));
        let goal = notation.and_then(|it| it.split_once(' ')).unwrap_or_default().1.into();
        let cases = boards.iter().filter(|record| !record.ends_with(BETWEEN)).cloned().collect();
        Ok(Library { folder, counts, goal, boards, cases })
    }
}

/// Purpose: gives the options that link a design to the library in `folder`.
///
/// Contract: `options : Path -> (listof string)`
pub fn options(folder: &Path) -> Vec<String> {
    let link = format!("--extern=pegs_design={}", folder.join(COMPILED).display());
    vec![link, "--cap-lints=allow".into(), "--crate-name=project".into()]
}
