//! Trying one team's finished project: compile it, ask for its answers, and run its tests.

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::answers::{self, Reply};
use super::tests::{self, Test};
use super::{Stop, Workshop, program};
use crate::instructor::grade::gather::pick::Crate;

/// What stands in for `pretty_assertions`, the one crate that a team's tests may use.
const ASSERTIONS: &str = "pub use std::{assert_eq, assert_eq as assert_str_eq, assert_ne};";

/// A trial is all that was learnt by running a project.
#[derive(Serialize, Deserialize)]
pub struct Trial {
    /// What `answer` gave for each start.
    pub replies: Vec<Reply>,
    /// How each of the team's tests ended, or why none was run.
    pub tests: Result<Vec<Test>, Stop>,
}

/// A rig is a workshop that is ready for projects.
pub struct Rig {
    /// The driver, and the library that their tests may use.
    libraries: TempDir,
    /// Where they are run.
    workshop: Workshop,
}

impl Rig {
    /// Purpose: readies `workshop`, and proves that it can build and run a program, so that a
    /// broken compiler is never blamed on a team.
    ///
    /// Contract: `new : Workshop -> Result<Rig>`
    pub fn new(workshop: Workshop) -> Result<Rig> {
        let nothing = workshop.folder()?;
        let desk = workshop.desk(nothing.path())?;
        let is_built = |built| match built {
            Err(Stop::Uncompiled(why)) => {
                bail!("rustc does not work here, so nothing was graded:\n{why}")
            }
            _ => Ok(()),
        };
        for (name, source) in [("pretty_assertions", ASSERTIONS), ("driver", answers::DRIVER)] {
            let (file, library) = (format!("{name}.rs"), format!("lib{name}.rlib"));
            desk.put(&file, source.as_bytes())?;
            is_built(desk.compile(&file, &library, &["--crate-type=rlib".into()])?)?;
            super::permit(&desk.folder.path().join(library), 0o644)?;
        }
        desk.put("empty.rs", b"fn main() {}")?;
        is_built(desk.compile("empty.rs", &program("empty"), &[])?)?;
        let trial = super::run(desk.command(program("empty").as_ref(), None), super::COMPILING)?;
        ensure!(
            trial.succeeded(),
            "no program can run here, so nothing was graded: {}",
            trial.output
        );
        let libraries = desk.folder;
        super::permit(libraries.path(), 0o755)?;
        Ok(Rig { libraries, workshop })
    }

    /// Purpose: gives the trial of `work`, and tells whether it had to be run now.
    ///
    /// Contract: `trial : Rig, Crate -> Result<(Trial, boolean)>`
    pub fn trial(&self, work: &Crate) -> Result<(Trial, bool)> {
        self.workshop.once(work, || self.try_now(work))
    }

    /// Purpose: compiles `work` with optimisation and runs it, until the first limit is reached.
    ///
    /// Contract: `try_now : Rig, Crate -> Result<Trial>`
    fn try_now(&self, work: &Crate) -> Result<Trial> {
        let mut desk = self.workshop.desk(self.libraries.path())?;
        // These are slow to compile, so they are on only where they could make a difference.
        let asserts = work.sources.values().any(|text| text.contains("debug_assert"));
        desk.flags.push(format!("-Cdebug-assertions={asserts}"));
        for (path, text) in &work.sources {
            desk.put(path, text.as_bytes())?;
        }
        let options =
            ["--crate-type=rlib", "--crate-name=project", "-Copt-level=1"].map(Into::into);
        if let Err(stop) = desk.compile(&work.root, "libproject.rlib", &options)? {
            let replies = vec![Err(stop.clone()); answers::starts().len()];
            return Ok(Trial { replies, tests: Err(stop) });
        }
        let replies = answers::ask(&desk)?;
        if replies.iter().any(|reply| reply.as_ref().is_err_and(Stop::is_limit)) {
            return Ok(Trial { replies, tests: Err(Stop::NotTried) });
        }
        Ok(Trial { replies, tests: Ok(tests::try_all(&desk, work)?) })
    }
}
