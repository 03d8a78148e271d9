//! Putting questions to an assignment's judge. Its side is in `judge::serve`.

pub mod cases;
#[cfg(feature = "review")]
mod claims;
pub mod misread;
pub mod positions;
#[path = "../../assignments/triangle/judge.rs"]
mod triangle;

use std::env;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use super::compiler::file_of;
use super::judge::serve::{self, BETWEEN};
use super::stop::opening;
use super::{Compiler, Folder, Workspace, child, folder};
use crate::limits::Limits;

/// The source of the default assignment's judge.
pub const TRIANGLE_JUDGE: &str = include_str!("../../assignments/triangle/judge.rs");

/// The default assignment's cases.
pub const TRIANGLE_CASES: &str = include_str!("../../assignments/triangle/cases.txt");

/// What a judge may use on one list of questions.
pub const JUDGING: Limits = Limits { seconds: 120.0, megabytes: 2048 };

/// A referee is a judge that is ready for questions. It is compiled when the first is asked.
#[derive(Clone)]
pub struct Referee {
    /// The source of the judge.
    pub judge: Document,
    /// The cases that students see.
    pub seen: Document,
    /// A name that changes whenever the judge does, or the library that it may use.
    pub(super) version: String,
    /// The folder in which its program is kept, and its solutions of the seen cases.
    cache: PathBuf,
    /// That folder, unless one was given.
    _scratch: Option<Arc<Folder>>,
}

/// A reply is the parts of what the judge says to one question, or its refusal.
type Reply = Result<Vec<String>, String>;

impl Referee {
    /// Purpose: gets `judge` ready for an assignment whose students have `seen` some cases. What
    /// makes it quicker the next time is kept in any `cache`.
    ///
    /// Contract: `new : Document, Document, Path or false -> io::Result<Referee>`
    pub fn new(judge: Document, seen: Document, cache: Option<&Path>) -> io::Result<Referee> {
        let scratch = cache.is_none().then(|| Folder::new(&env::temp_dir(), 0o700)).transpose()?;
        let cache = scratch.as_ref().map(|it| &*it.0).or(cache).map(Into::into).unwrap_or_default();
        let version = folder::digest(&(env!("CARGO_PKG_VERSION"), LIBRARY, &judge.text));
        Ok(Referee { judge, seen, version, cache, _scratch: scratch.map(Arc::new) })
    }

    /// Purpose: gives the judge's reply to each of `questions`.
    ///
    /// Contract: `ask : Referee, (listof string) -> io::Result<(listof Reply)>`
    fn ask(&self, questions: impl IntoIterator<Item = String>) -> io::Result<Vec<Reply>> {
        Ok(self.replies(&Vec::from_iter(questions))?.iter().map(|it| parts(it)).collect())
    }

    /// Purpose: gives the parts of the judge's reply to one `question`. A refusal is an error.
    ///
    /// Contract: `ask_one : Referee, string -> io::Result<(listof string)>`
    fn ask_one(&self, question: String) -> io::Result<Vec<String>> {
        self.ask([question])?.swap_remove(0).map_err(io::Error::other)
    }

    /// Purpose: gives the judge's reply to each of `questions`, and keeps them for the next time.
    ///
    /// Contract: `recall : Referee, (listof string) -> io::Result<(listof Reply)>`
    fn recall(&self, questions: Vec<String>) -> io::Result<Vec<Reply>> {
        let note =
            |it: &Path| fs::write(it.join("note"), self.replies(&questions)?.join("\0") + "\0");
        let kept = folder::kept(&self.cache, "cases", &(&self.version, &questions), note)?;
        let noted = fs::read_to_string(kept.join("note")).unwrap_or_default();
        if noted.matches('\0').count() != questions.len() {
            return self.ask(questions);
        }
        Ok(noted.split_terminator('\0').map(parts).collect())
    }

    /// Purpose: has the judge reply to each of `questions`. The default assignment's needs no
    /// program, being part of this library.
    ///
    /// Contract: `replies : Referee, (listof string) -> io::Result<(listof string)>`
    fn replies(&self, questions: &[String]) -> io::Result<Vec<String>> {
        if questions.is_empty() || self.judge.text.lines().eq(TRIANGLE_JUDGE.lines()) {
            return Ok(questions.iter().map(|it| serve::reply::<triangle::Rules>(it)).collect());
        }
        let kept = folder::kept(&self.cache, "judge", &self.version, |kept| {
            let compiler = Compiler::find(&self.cache)?;
            make(&compiler.workspace(None)?, &self.judge, MAIN, &kept.join("ask"))
        })?;
        let command = Command::new(kept.join(file_of("ask")));
        let run = child::run(command, JUDGING, &questions.join("\n"))?;
        if let Some(fatal) = questions.get(run.transcript.messages.len()) {
            let (file, case) = (&self.judge.file, fatal.split(BETWEEN).nth(1).unwrap_or_default());
            let how = run.limit.map_or(opening(&run.transcript.rest()), |it| it.name().into());
            return Err(io::Error::other(format!("{file} failed on the case {case}: {how}")));
        }
        Ok(run.transcript.messages.into_iter().map(|message| message.text).collect())
    }
}

/// Purpose: writes on one line the question that has these `parts`, the first being its verb.
///
/// Contract: `question : (listof string) -> string`
fn question<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(parts.into_iter().map(|it| it.replace(char::is_control, " "))).join(BETWEEN)
}

/// Purpose: gives the parts of the judge's `reply`, or its refusal.
///
/// Contract: `parts : string -> Reply`
fn parts(reply: &str) -> Reply {
    let mut parts = reply.split(BETWEEN).map(String::from);
    if parts.next().as_deref() == Some("ok") { Ok(parts.collect()) } else { Err(parts.collect()) }
}

/// Pairs each path below `src` with the text of its file.
macro_rules! embedded {
    ($($path:literal)*) => { [$(($path, include_str!(concat!("../../", $path)))),*] };
}

/// The files of the library that a judge is compiled with.
pub const LIBRARY: &[(&str, &str)] = &embedded!(
    "course/mod.rs" "course/grid.rs" "course/search.rs"
    "course/peg/mod.rs" "course/peg/board.rs" "course/peg/examples.rs" "course/peg/game.rs"
    "course/peg/holes.rs" "course/peg/illegal.rs" "course/peg/moves.rs" "course/peg/rating.rs"
    "course/peg/shapes.rs" "course/peg/solitaire.rs"
    "course/chess/mod.rs" "course/chess/board.rs" "course/chess/captures.rs" "course/chess/game.rs"
    "course/chess/generate.rs" "course/chess/illegal.rs"
    "solver/draw/text.rs" "solver/draw/svg/mod.rs" "solver/draw/svg/art.rs" "solver/draw/svg/scene.rs"
    "harness/child/transcript.rs" "harness/judge/mod.rs" "harness/judge/claims.rs"
    "harness/judge/fault.rs" "harness/judge/misreading.rs" "harness/judge/numbers.rs"
    "harness/judge/rules.rs" "harness/judge/serve.rs" "harness/judge/jumps.rs"
);

/// The top of a judge's crate. Its modules are private, so only what is used is compiled.
const TOP: &str = r#"
    extern crate self as pegs;
    mod course;
    use course::*;
    #[path = "solver/draw"] mod draw { pub mod text; pub mod svg; }
    #[path = "harness/judge/mod.rs"] mod harness;
    #[path = "harness/child/transcript.rs"] mod transcript;
    mod judge;"#;

/// What makes that a program, which replies to each line of its input.
const MAIN: &str = "fn main() {
    for question in std::io::read_to_string(std::io::stdin()).unwrap().lines() {
        transcript::tell(&harness::serve::reply::<judge::Rules>(question));
    }
}";

/// A document is one file of an assignment.
#[derive(Clone, Hash)]
pub struct Document {
    /// What errors call it.
    pub file: String,
    /// What it says.
    pub text: String,
}

impl Document {
    /// Purpose: makes the document that has `text`, and which errors call `file`.
    ///
    /// Contract: `new : string, string -> Document`
    pub fn new(file: &str, text: &str) -> Document {
        Document { file: file.into(), text: text.into() }
    }
}

/// Purpose: compiles `judge` in `space`, with `more` at the top of its crate, into the file `made`.
///
/// Contract: `make : Workspace, Document, string, Path -> io::Result<()>`
pub fn make(space: &Workspace, judge: &Document, more: &str, made: &Path) -> io::Result<()> {
    for (path, text) in LIBRARY.iter().chain(&[("judge.rs", judge.text.as_str())]) {
        space.folder.put(path, text)?;
    }
    // Its program must outlast an update of Rust, so that carries its own standard library.
    let options = ["-Copt-level=1", "-Cprefer-dynamic=no", "--crate-name=pegs_design"];
    space.make(&format!("{TOP}\n{more}"), made, &options).map_err(|error| {
        let said = error.to_string().replace("--> judge.rs", &format!("--> {}", judge.file));
        io::Error::other(format!("{} does not compile:\n{said}", judge.file))
    })
}
