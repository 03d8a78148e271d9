//! Getting an assignment ready for a command: its judge, its cases, and what runs code for it.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::Result;
use pegs::harness::design::Designer;
use pegs::harness::{Case, Compiler, Document, Referee, Runner};

use super::assignment::{Assignment, IN_COURSE};
use super::checkout::Checkout;
use super::sandbox::Sandbox;
use super::text;

/// The file of an assignment that holds its judge.
pub const JUDGE: &str = "judge.rs";

/// Where a students' copy keeps that file, out of their way.
pub const HIDDEN_JUDGE: &str = "exercises/.judge/judge.rs";

/// The file of the cases that students see.
pub const CASES: &str = "cases.txt";

/// The file of the cases that they do not see.
pub const UNSEEN_CASES: &str = "staff/cases.txt";

/// A trust is how far a design's code may be run.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    /// As any program of the user's own.
    Own,
    /// Only in this sandbox.
    Within(Sandbox),
    /// Not at all, since there is no sandbox.
    #[cfg(feature = "instructor")]
    Nothing,
}

impl Assignment {
    /// Purpose: gets the assignment's judge ready for questions.
    ///
    /// Contract: `referee : Assignment -> Result<Referee>`
    pub fn referee(&self) -> Result<Referee> {
        let document =
            |name| anyhow::Ok(Document { file: self.path_of(name), text: self.text(name)? });
        let judge = match &self.folder {
            Some(folder) if folder.ends_with(IN_COURSE) && !self.files.contains_key(JUDGE) => {
                let hidden = folder.ancestors().nth(3).unwrap_or(folder).join(HIDDEN_JUDGE);
                Document::new(&hidden.to_string_lossy(), &text::read_text(&hidden, 1 << 20)?)
            }
            _ => document(JUDGE)?,
        };
        Ok(Referee::new(judge, document(CASES)?, cache().as_deref())?)
    }

    /// Purpose: has `referee` list the cases that earn marks: the unseen ones if there are any.
    ///
    /// Contract: `graded : Assignment, Referee -> Result<(listof Case)>`
    pub fn graded(&self, referee: &Referee) -> Result<Vec<Case>> {
        let file = if self.files.contains_key(UNSEEN_CASES) { UNSEEN_CASES } else { CASES };
        Ok(referee.cases(&self.path_of(file), &self.text(file)?)?)
    }

    /// Purpose: gets ready to run one's own project, with no sandbox.
    ///
    /// Contract: `runner : Assignment -> Result<Runner>`
    pub fn runner(&self) -> Result<Runner> {
        let (compiler, limits) = (Compiler::find(&env::temp_dir())?, self.brief.limits.at_home()?);
        Ok(Runner::new(compiler, self.referee()?, &self.brief.function, limits)?)
    }
}

/// Purpose: gets ready for the designs of `assignment`, which are run as far as `trust` goes.
///
/// Contract: `designer : Assignment, Trust -> Result<Designer>`
pub fn designer(assignment: &Assignment, trust: Trust) -> Result<Designer> {
    // Nothing is kept that other people's code has been free to change.
    let found = match cache().filter(|_| trust != Trust::Within(Sandbox::Absent)) {
        Some(cache) => Compiler::keeping(&cache, trust == Trust::Own),
        None => Compiler::find(&env::temp_dir()),
    };
    let (found, brief) = (found.map_err(|error| error.to_string()), assignment.brief);
    let compiler = match trust {
        Trust::Own => found,
        Trust::Within(sandbox) => found.map(|it| sandbox.confine(it, brief.limits.megabytes)),
        #[cfg(feature = "instructor")]
        Trust::Nothing => Err("there is no sandbox on this computer".into()),
    };
    Ok(Designer::new(brief, assignment.referee()?, compiler))
}

/// Purpose: gives the folder in which compiled judges are kept, among what cargo has built. There is
/// none outside the course, or if the course's folder belongs to someone else.
///
/// Contract: `cache : -> PathBuf or false`
fn cache() -> Option<PathBuf> {
    let folder = Checkout::default().find().ok()?.join("target/judges");
    fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(&folder)).ok().map(|_| folder)
}
