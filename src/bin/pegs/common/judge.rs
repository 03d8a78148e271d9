//! An assignment's judge and its cases, made ready for a command to use.

use std::ops::Deref;
use std::path::Path;
use std::{env, fs};

use anyhow::Result;
use pegs::harness::{self, Attempt, Case, Cause, Compiler, Limits, Runner, Source};
use tempfile::TempDir;

use super::assignment::{Assignment, IN_COURSE};
use super::text;

/// The file of an assignment that holds its judge.
pub const JUDGE: &str = "judge.rs";

/// Where a students' copy keeps that file, out of their way.
pub const HIDDEN_JUDGE: &str = "exercises/.judge/judge.rs";

/// The file of the cases that students see.
pub const CASES: &str = "cases.txt";

/// The file of the cases that they do not see.
pub const UNSEEN_CASES: &str = "staff/cases.txt";

/// A referee is the judge of one assignment, ready for questions.
pub struct Referee {
    judge: harness::Referee,
    assignment: Assignment,
    /// Where the judge's program lies, unless it is kept among what cargo has built.
    _folder: TempDir,
}

impl Referee {
    /// Purpose: gets the judge of `assignment` ready, which may mean compiling it.
    ///
    /// Contract: `of : Assignment -> Result<Referee>`
    pub fn of(assignment: &Assignment) -> Result<Referee> {
        let folder = TempDir::new()?;
        let in_course = assignment.folder.as_ref().filter(|it| it.ends_with(IN_COURSE));
        let built = in_course.map(|it| it.join("../../target/judges"));
        let cache = built.filter(|it| fs::create_dir_all(it).is_ok());
        let (file, text) = source(assignment)?;
        let judge = harness::Referee::new(&file, &text, cache.as_deref().unwrap_or(folder.path()))?;
        Ok(Referee { judge, assignment: assignment.clone(), _folder: folder })
    }

    /// Purpose: lists the cases that students see.
    ///
    /// Contract: `samples : Referee -> Result<(listof Case)>`
    pub fn samples(&self) -> Result<Vec<Case>> {
        self.read(CASES)
    }

    /// Purpose: lists the cases that earn marks: the unseen ones if there are any.
    ///
    /// Contract: `graded : Referee -> Result<(listof Case)>`
    pub fn graded(&self) -> Result<Vec<Case>> {
        let has_unseen = self.assignment.files.contains_key(UNSEEN_CASES);
        if has_unseen { self.read(UNSEEN_CASES) } else { self.samples() }
    }

    /// Purpose: tries the `answer` of the project in `folder` on `cases`, with no sandbox.
    ///
    /// Contract: `run : Referee, Path, (listof Case) -> Result<(listof Attempt)>`
    pub fn run(&self, folder: &Path, cases: &[Case]) -> Result<Vec<Attempt>> {
        Ok(self.runner()?.attempts(&Source::read("project", folder)?, self, cases)?)
    }

    /// Purpose: finds what lies behind the wrong answers of the project in `folder` to the cases
    /// that students see, with no sandbox.
    ///
    /// Contract: `cause : Referee, Path -> Result<Cause or false>`
    pub fn cause(&self, folder: &Path) -> Result<Option<Cause>> {
        Ok(self.runner()?.cause(&Source::read("project", folder)?, self, &self.samples()?)?)
    }

    /// Purpose: gets ready to run one's own project.
    ///
    /// Contract: `runner : Referee -> Result<Runner>`
    fn runner(&self) -> Result<Runner> {
        let brief = self.assignment.brief;
        let limits = Limits { seconds: brief.limits.seconds, megabytes: brief.limits.megabytes };
        Ok(Runner::new(Compiler::find(&env::temp_dir())?, &brief.function, limits.at_home()?)?)
    }

    /// Purpose: lists the cases in the assignment's `file`.
    ///
    /// Contract: `read : Referee, string -> Result<(listof Case)>`
    fn read(&self, file: &str) -> Result<Vec<Case>> {
        Ok(self.cases(&self.assignment.path_of(file), &self.assignment.text(file)?)?)
    }
}

/// Purpose: gives the path and the text of the judge of `assignment`.
///
/// Contract: `source : Assignment -> Result<(string, string)>`
pub fn source(assignment: &Assignment) -> Result<(String, String)> {
    let in_course = assignment.folder.as_ref().filter(|it| it.ends_with(IN_COURSE));
    Ok(match in_course.filter(|_| !assignment.files.contains_key(JUDGE)) {
        Some(folder) => {
            let hidden = folder.ancestors().nth(3).unwrap_or(folder).join(HIDDEN_JUDGE);
            (hidden.display().to_string(), text::read_text(&hidden, 1 << 20)?)
        }
        None => (assignment.path_of(JUDGE), assignment.text(JUDGE)?),
    })
}

impl Deref for Referee {
    type Target = harness::Referee;

    /// Purpose: gives the judge itself, which reads a case, replays moves and finds faults.
    ///
    /// Contract: `deref : Referee -> harness::Referee`
    fn deref(&self) -> &harness::Referee {
        &self.judge
    }
}
