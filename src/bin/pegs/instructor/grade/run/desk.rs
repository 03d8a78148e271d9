//! The folder in which one piece of work is compiled and run.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::sandbox::View;
use super::watch::Ending;
use super::{COMPILING, Stop, Workshop, not_an_option, opening, permit, program, run};

/// A desk is a folder in which one piece of work is built. No other desk can be seen from it.
pub(super) struct Desk<'a> {
    /// The workshop in which it stands.
    pub workshop: &'a Workshop,
    /// Its folder, which is deleted afterwards.
    pub folder: TempDir,
    /// The course's compiled libraries, which can be read from it but not changed.
    pub libraries: &'a Path,
    /// The options of every compilation here.
    pub flags: Vec<String>,
}

impl Desk<'_> {
    /// Purpose: writes `bytes` to the file `name` on the desk, and gives its whole path.
    ///
    /// Contract: `put : Desk, string, (listof byte) -> Result<PathBuf>`
    pub fn put(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let is_plain = |part| matches!(part, Component::Normal(_));
        ensure!(Path::new(name).components().all(is_plain), "{name} is no name for a file");
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("could not copy {name}"))?;
        let mut below = path.ancestors().take_while(|&place| place != self.folder.path());
        below.try_for_each(|place| permit(place, 0o777))?;
        Ok(path)
    }

    /// Purpose: compiles the crate that starts at `root` into the file `made`, with `options`.
    ///
    /// Contract: `compile : Desk, string, string, (listof string) -> Result<Result<(), Stop>>`
    pub fn compile(&self, root: &str, made: &str, options: &[String]) -> Result<Result<(), Stop>> {
        let mut rustc = self.command(&self.tool("rustc"), Some(self.folder.path()));
        rustc.arg("-Awarnings").args(&self.flags).args(options).args([
            "-o",
            made,
            "--",
            &not_an_option(root),
        ]);
        let run = run(rustc, COMPILING)?;
        ensure!(!run.output.contains("(os error 28)"), "the disk is full");
        Ok(match run.ending {
            _ if run.succeeded() => Ok(()),
            Ending::Exited(_) => Err(Stop::Uncompiled(opening(&run.output))),
            _ => Err(Stop::Uncompiled("The compiler ran out of time or memory.".into())),
        })
    }

    /// Purpose: makes the command that runs `program` here, with leave to change only `writable`.
    ///
    /// Contract: `command : Desk, Path, Path or false -> Command`
    pub fn command(&self, program: &Path, writable: Option<&Path>) -> Command {
        let (here, workshop) = (self.folder.path(), self.workshop);
        let tools = [self.tool("rustc"), self.tool("rustdoc"), workshop.toolchain.join("lib")];
        let view = View {
            readable: tools.into_iter().chain([self.libraries.into(), here.into()]).collect(),
            writable: writable.into_iter().map(PathBuf::from).collect(),
        };
        let mut command = workshop.sandbox.command(&here.join(program), here, &view);
        command.env("RUST_BACKTRACE", "0");
        command
    }

    /// Purpose: gives the path of the program `name` that came with Rust.
    ///
    /// Contract: `tool : Desk, string -> PathBuf`
    pub fn tool(&self, name: &str) -> PathBuf {
        self.workshop.toolchain.join("bin").join(program(name))
    }
}
