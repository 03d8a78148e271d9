//! An assignment's judge, compiled into the library that designs are linked to.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::rows::NEXT;
use crate::harness::judge::serve::BETWEEN;
use crate::harness::referee::{self, JUDGING};
use crate::harness::{Compiler, Referee, child, folder};

/// The file of the compiled library.
const COMPILED: &str = "libpegs_design.rlib";

/// The file beside it that holds the assignment's wishes and boards.
const CHOSEN: &str = "boards.txt";

/// The library's own files. The others are those of every judge.
pub const SOURCES: [(&str, &str); 6] = [
    ("rows.rs", include_str!("rows.rs")),
    ("inside/mod.rs", include_str!("inside/mod.rs")),
    ("inside/boards.rs", include_str!("inside/boards.rs")),
    ("inside/team.rs", include_str!("inside/team.rs")),
    ("inside/tries.rs", include_str!("inside/tries.rs")),
    ("inside/wishes.rs", include_str!("inside/wishes.rs")),
];

/// A library is one assignment's judge, compiled, with the boards that it has chosen.
pub struct Library {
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
    /// Purpose: opens the library of `referee`, which `compiler` makes once for each `version`.
    ///
    /// Contract: `open : Compiler, Referee, string -> io::Result<Library>`
    pub fn open(compiler: &Compiler, referee: &Referee, version: &str) -> io::Result<Library> {
        let folder =
            folder::kept(&compiler.cache, "design", &version, |it| make(compiler, referee, it))?;
        let chosen = fs::read_to_string(folder.join(CHOSEN))?;
        let (counts, boards) = chosen.split_once(NEXT).unwrap_or_default();
        let counts = counts.split_whitespace().map(Into::into).collect();
        let boards = Vec::from_iter(boards.split_terminator(NEXT).map(String::from));
        let notation = boards.first().and_then(|record| record.split(BETWEEN).nth(1));
        let goal = notation.and_then(|it| it.split_once(' ')).unwrap_or_default().1.into();
        let cases = boards.iter().filter(|record| !record.ends_with(BETWEEN)).cloned().collect();
        Ok(Library { folder, counts, goal, boards, cases })
    }
}

/// Purpose: has `compiler` make the library of `referee` in the folder `kept`, and choose its boards
/// from the cases that students see. No design is ever near the others.
///
/// Contract: `make : Compiler, Referee, Path -> io::Result<()>`
fn make(compiler: &Compiler, referee: &Referee, kept: &Path) -> io::Result<()> {
    let space = compiler.workspace(None)?;
    for (path, text) in SOURCES {
        space.folder.put(path, text)?;
    }
    let here = &space.folder.0;
    referee::make(
        &space,
        &referee.judge,
        "mod rows; mod inside; pub use inside::*;",
        &here.join(COMPILED),
    )?;
    space.make("fn main() { pegs_design::choose() }", &here.join("choose"), &[&link(here)])?;
    let run = child::run(space.command("choose", None), JUDGING, &referee.seen.text)?;
    if !run.succeeded {
        let (file, how) = (&referee.judge.file, run.limit.map_or("", |stop| stop.name()));
        return Err(io::Error::other(format!("{file} failed: {how}{}", run.transcript.rest())));
    }
    let records = run.transcript.messages.into_iter().map(|message| message.text + NEXT);
    fs::write(kept.join(CHOSEN), String::from_iter(records))?;
    fs::rename(here.join(COMPILED), kept.join(COMPILED))
}

/// Purpose: gives the option that links a program to the library in `folder`.
///
/// Contract: `link : Path -> string`
pub fn link(folder: &Path) -> String {
    format!("--extern=pegs_design={}", folder.join(COMPILED).display())
}
