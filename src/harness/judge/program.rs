//! Compiling an instructor's `judge.rs`, with as much of the library as a judge may use.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use crate::harness::compiler::Compiler;

/// Pairs each path below `src` with the text of its file.
macro_rules! embedded {
    ($($path:literal)*) => { [$(($path, include_str!(concat!("../../", $path)))),*] };
}

/// The files of the library that go into a judge's program.
pub const LIBRARY: &[(&str, &str)] = &embedded!(
    "course/mod.rs" "course/grid.rs" "course/search.rs"
    "course/peg/mod.rs" "course/peg/board.rs" "course/peg/examples.rs" "course/peg/game.rs"
    "course/peg/holes.rs" "course/peg/illegal.rs" "course/peg/moves.rs" "course/peg/rating.rs"
    "course/peg/shapes.rs" "course/peg/solitaire.rs"
    "course/chess/mod.rs" "course/chess/board.rs" "course/chess/captures.rs" "course/chess/game.rs"
    "course/chess/generate.rs" "course/chess/illegal.rs"
    "solver/draw/text.rs" "solver/draw/svg/mod.rs" "solver/draw/svg/art.rs"
    "solver/draw/svg/ground.rs" "solver/draw/svg/letters.rs" "solver/draw/svg/scene.rs"
    "harness/judge/misreading.rs" "harness/judge/rules.rs" "harness/judge/serve.rs"
    "harness/child/transcript.rs"
);

/// The top of a judge's program, which replies to each line of its input.
const MAIN: &str = r#"
    extern crate self as pegs;
    mod course;
    pub use course::*;
    #[path = "solver/draw"] pub mod draw { pub mod text; pub mod svg; }
    #[path = "harness/judge"] pub mod harness {
        mod misreading; mod rules; mod serve;
        pub use {misreading::*, rules::*, serve::*};
    }
    #[path = "harness/child/transcript.rs"] mod transcript;
    mod judge;
    fn main() {
        for question in std::io::read_to_string(std::io::stdin()).unwrap().lines() {
            transcript::tell(&harness::reply::<judge::Rules>(question));
        }
    }"#;

/// Purpose: gives the program of the judge whose source is `text`, and which errors call `file`.
/// It is compiled into the folder `cache`, unless it is there already.
///
/// Contract: `build : string, string, Path -> io::Result<PathBuf>`
pub fn build(file: &str, text: &str, cache: &Path) -> io::Result<PathBuf> {
    let suffix = env::consts::EXE_SUFFIX;
    let program = cache.join(format!("judge-{}{suffix}", version(&(file, text))));
    if program.exists() {
        return Ok(program);
    }
    let compiler = Compiler::find(cache)?;
    let space = compiler.workspace(None)?;
    for (path, text) in LIBRARY.iter().chain(&[("main.rs", MAIN), ("judge.rs", text)]) {
        space.folder.put(path, text)?;
    }
    // It must outlast an update of Rust, so it carries its own standard library.
    let options = ["-Copt-level=1", "-Cprefer-dynamic=no"].map(String::from);
    if let Err(stop) = space.compile("main.rs", "judge", &options)? {
        let said = stop.words().replace("--> judge.rs", &format!("--> {file}"));
        return Err(io::Error::other(format!("{file} does not compile:\n{said}")));
    }
    fs::rename(space.folder.0.join(format!("judge{suffix}")), &program)?;
    Ok(program)
}

/// Purpose: gives a name that changes whenever `judge` does, or the library that it may use.
///
/// Contract: `version : Hash -> string`
pub fn version(judge: &impl Hash) -> String {
    let mut digest = DefaultHasher::new();
    (LIBRARY, MAIN, judge).hash(&mut digest);
    format!("{:016x}", digest.finish())
}
