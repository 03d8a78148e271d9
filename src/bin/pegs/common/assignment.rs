//! Which assignment a command is about, and that assignment's files.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use pegs::harness::design::Designer;
use pegs::harness::{Case, Compiler, Document, Referee, Runner};
use pegs::review::Brief;

use super::{Checkout, Files, Sandbox, exercise::IN_COURSE, files};

/// The name of the file that holds an assignment's brief.
pub const BRIEF: &str = "assignment.toml";

/// The files of the default assignment, which `pegs` carries with it.
const EMBEDDED: &[(&str, &str)] = &[
    (BRIEF, Brief::DEFAULT),
    ("cases.txt", pegs::harness::TRIANGLE_CASES),
    ("judge.rs", pegs::harness::TRIANGLE_JUDGE),
    ("handout.md", include_str!("../../../assignments/triangle/handout.md")),
    ("hints.md", include_str!("../../../assignments/triangle/hints.md")),
    ("stub.rs", include_str!("../../../assignments/triangle/stub.rs")),
    #[cfg(feature = "staff")]
    ("staff/guide.toml", include_str!("../../../assignments/triangle/staff/guide.toml")),
    #[cfg(feature = "staff")]
    ("staff/solution.rs", include_str!("../../../assignments/triangle/staff/solution.rs")),
];

/// The file of an assignment that holds its judge.
pub const JUDGE: &str = "judge.rs";

/// Where a students' copy keeps that file, out of their way.
pub const HIDDEN_JUDGE: &str = "exercises/.judge/judge.rs";

/// The file of the cases that students see.
pub const CASES: &str = "cases.txt";

/// The file of the cases that they do not see.
pub const UNSEEN_CASES: &str = "staff/cases.txt";

/// The option of every command that is about an assignment.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct AssignmentOption {
    /// The assignment's folder [default: the term's, the one in your copy of the course, or the triangle]
    #[arg(long, value_name = "DIR")]
    pub assignment: Option<PathBuf>,
}

/// An assignment is a brief, with the other files of its folder.
#[derive(Clone, Debug)]
pub struct Assignment {
    /// What its `assignment.toml` says.
    pub brief: &'static Brief,
    /// Its folder, unless it is the one that `pegs` carries.
    pub folder: Option<PathBuf>,
    /// Every file, by its path from the folder with `/` between the parts.
    pub files: Files,
}

impl AssignmentOption {
    /// Purpose: reads the assignment that was named, or else the term's, or else that of the course
    /// at `checkout`, or else the default one.
    ///
    /// Contract: `open : AssignmentOption, Checkout -> Result<Assignment>`
    pub fn open(&self, checkout: &Checkout) -> Result<Assignment> {
        let of_course = || checkout.find().ok().map(|course| course.join(IN_COURSE));
        let named = self.assignment.clone();
        #[cfg(feature = "instructor")]
        let named =
            if named.is_some() { named } else { super::settings::Settings::of_term()?.assignment };
        match named.or_else(|| of_course().filter(|folder| folder.is_dir())) {
            Some(folder) => Assignment::read(&folder),
            None => Ok(Assignment::embedded()),
        }
    }

    /// Purpose: reads the assignment that the source at `path` answers. The book's samples and the
    /// exercises other than the project are about the default one, in every copy of the course.
    ///
    /// Contract: `open_for : AssignmentOption, Path -> Result<Assignment>`
    pub fn open_for(&self, path: &Path) -> Result<Assignment> {
        let checkout = Checkout::default();
        let course = checkout.find().ok().and_then(|course| course.canonicalize().ok());
        let is_in = |folder: &str| {
            let both = path.canonicalize().ok().zip(course.as_ref());
            both.is_some_and(|(path, course)| path.starts_with(course.join(folder)))
        };
        let is_lesson = is_in("book") || is_in("exercises") && !is_in("exercises/project");
        if is_lesson && self.assignment.is_none() {
            return Ok(Assignment::embedded());
        }
        self.open(&checkout)
    }
}

impl Assignment {
    /// Purpose: gives the default assignment.
    ///
    /// Contract: `embedded : -> Assignment`
    pub fn embedded() -> Assignment {
        let files = EMBEDDED.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        Assignment { brief: Brief::standard(), folder: None, files }
    }

    /// Purpose: reads the assignment in `folder`, without its hidden files and its `target`.
    ///
    /// Contract: `read : Path -> Result<Assignment>`
    pub fn read(folder: &Path) -> Result<Assignment> {
        ensure!(
            folder.join(BRIEF).is_file(),
            "{} is not an assignment: name the folder that holds {BRIEF}",
            folder.display()
        );
        let files =
            files::below(folder, "", |it| !files::is_hidden(it) && !it.ends_with("target"))?;
        let mut found = Assignment { brief: Brief::standard(), folder: Some(folder.into()), files };
        found.brief = Brief::parse(&found.path_of(BRIEF), &found.text(BRIEF)?)?;
        Ok(found)
    }

    /// Purpose: gives the text of the file called `name`, such as `staff/solution.rs`.
    ///
    /// Contract: `text : Assignment, string -> Result<string>`
    pub fn text(&self, name: &str) -> Result<String> {
        let path = self.path_of(name);
        let bytes = self.files.get(name).with_context(|| format!("the assignment lacks {path}"))?;
        super::files::decode(bytes).with_context(|| format!("could not read {path}"))
    }

    /// Purpose: gives the path by which a message calls the file `name`.
    ///
    /// Contract: `path_of : Assignment, string -> string`
    pub fn path_of(&self, name: &str) -> String {
        self.folder.as_deref().unwrap_or(Path::new("")).join(name).display().to_string()
    }

    /// Purpose: gets the assignment's judge ready for questions.
    ///
    /// Contract: `referee : Assignment -> Result<Referee>`
    pub fn referee(&self) -> Result<Referee> {
        let document =
            |name| anyhow::Ok(Document { file: self.path_of(name), text: self.text(name)? });
        let judge = match &self.folder {
            Some(folder) if folder.ends_with(IN_COURSE) && !self.files.contains_key(JUDGE) => {
                let hidden = folder.ancestors().nth(3).unwrap_or(folder).join(HIDDEN_JUDGE);
                Document::new(&hidden.to_string_lossy(), &files::read_text(&hidden, 1 << 20)?)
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
