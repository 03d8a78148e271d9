//! Compiling an instructor's `judge.rs`, with as much of the library as a judge may use.

use std::io;
use std::path::Path;

use crate::harness::Workspace;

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
pub const MAIN: &str = "fn main() {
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
