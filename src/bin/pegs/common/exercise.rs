//! Finding the course's own files, which an installed `pegs` does not carry with it: the checkout,
//! its exercises, and the files that belong to each.

use std::env;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::{files, output, terminal};

/// The file that lists the exercises, from the top of the course.
const MANIFEST: &str = "exercises/Cargo.toml";

/// Where a students' copy of the course keeps its assignment.
pub const IN_COURSE: &str = "exercises/project/assignment";

/// Where a students' copy has its book, built.
pub const SITE: &str = "book/html";

/// The page of the book that sets the assignment.
pub const ASSIGNMENT_PAGE: &str = "book/src/start/assignment.md";

/// An exercise is a folder of `exercises` that the manifest there lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The folder's name, such as `14_is_legal` or `project`.
    pub name: String,
    pub folder: PathBuf,
}

/// A number is what an exercise is called for short: `14`, the warm-up `w3`, or the problem `d2`.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Number {
    /// The letter of its series, if that has one.
    pub series: Option<char>,
    /// Its place in that series.
    pub place: u32,
}

impl Number {
    /// Purpose: reads the number with which `name` begins, if it has one.
    ///
    /// Contract: `of : string -> Number or false`
    pub fn of(name: &str) -> Option<Number> {
        let start = name.split('_').next()?.to_ascii_lowercase();
        let series = start.chars().next().filter(char::is_ascii_alphabetic);
        Some(Number { series, place: start[usize::from(series.is_some())..].parse().ok()? })
    }
}

/// Purpose: lists the exercises of the `course`, in the order in which they are done.
///
/// Contract: `all : Path -> Result<(listof Exercise)>`
pub fn all(course: &Path) -> Result<Vec<Exercise>> {
    let (top, names) = (course.join("exercises"), members(course)?);
    let listed = names.into_iter().map(|name| Exercise { folder: top.join(&name), name });
    // `cargo new` adds its package to the list, and that is no exercise.
    let is_exercise =
        |one: &Exercise| one.stub().is_file() || one.folder.join("checks.rs").is_file();
    let found = Vec::from_iter(listed.filter(is_exercise));
    ensure!(
        !found.is_empty(),
        "{} names no exercises. If the course is older than this pegs, bring it up to date with \
         `git pull` or `pegs update`, which keep your work",
        course.join(MANIFEST).display()
    );
    Ok(found)
}

/// Purpose: lists the folders of `exercises` that the manifest of `course` names, in its order.
///
/// Contract: `members : Path -> Result<(listof string)>`
fn members(course: &Path) -> Result<Vec<String>> {
    let path = course.join(MANIFEST);
    let unreadable = || format!("could not read the list of exercises in {}", path.display());
    let manifest: toml::Table =
        files::decode(&files::read(&path)?)?.parse().with_context(unreadable)?;
    let members =
        manifest.get("workspace").and_then(|it| it.get("members")?.clone().try_into().ok());
    members.with_context(unreadable)
}

/// Purpose: takes out of the manifest of `course` each package that `cargo new` added and that has
/// since been deleted, and says so. Cargo builds nothing while one is listed.
///
/// Contract: `unlist_deleted : Path -> Result<()>`
pub fn unlist_deleted(course: &Path) -> Result<()> {
    let (exercises, path) = (all(course)?, course.join(MANIFEST));
    for name in members(course)? {
        let is_given = name == "support" || exercises.iter().any(|one| one.name == name);
        if !is_given && !path.with_file_name(&name).join("Cargo.toml").exists() {
            let (text, quoted) = (fs::read_to_string(&path)?, format!("\"{name}\""));
            let text = text.replacen(&format!("{quoted},"), &quoted, 1).replacen(&quoted, "", 1);
            output::replace(&path, text.as_bytes())?;
            terminal::note(&format!("exercises/{name} is gone, so {MANIFEST} no longer lists it."));
        }
    }
    Ok(())
}

/// Purpose: finds the exercise that `word` names: by its number, its name, or its folder's path.
///
/// Contract: `named : Path, string -> Result<Exercise>`
pub fn named(course: &Path, word: &str) -> Result<Exercise> {
    let all = all(course)?;
    let by_path = || containing(&all, Path::new(word));
    let by_name =
        word.rsplit(['/', '\\']).find_map(|part| all.iter().find(|one| one.is_called(part)));
    by_name.or_else(by_path).cloned().with_context(|| {
        format!(
            "there is no exercise {word:?}. Give its number or its folder, such as 1 or \
             01_sum_colours; `pegs list` shows all that exercises/Cargo.toml lists"
        )
    })
}

/// Purpose: finds the one of `exercises` in whose folder `path` lies.
///
/// Contract: `containing : (listof Exercise), Path -> Exercise or false`
pub fn containing<'a>(exercises: &'a [Exercise], path: &Path) -> Option<&'a Exercise> {
    let path = path.canonicalize().ok()?;
    exercises.iter().find(|one| one.folder.canonicalize().is_ok_and(|top| path.starts_with(top)))
}

impl Exercise {
    /// Purpose: gives the top folder of the course that this exercise is in.
    ///
    /// Contract: `course : Exercise -> Path`
    pub fn course(&self) -> &Path {
        self.folder.ancestors().nth(2).unwrap_or(&self.folder)
    }

    /// Purpose: gives the path of the file that the student edits.
    ///
    /// Contract: `file : Exercise -> PathBuf`
    pub fn file(&self) -> PathBuf {
        self.folder.join("src").join("lib.rs")
    }

    /// Purpose: gives the path of the pristine copy of that file.
    ///
    /// Contract: `stub : Exercise -> PathBuf`
    pub fn stub(&self) -> PathBuf {
        self.course().join(self.stub_name())
    }

    /// Purpose: names that copy by its path from the top of the course.
    ///
    /// Contract: `stub_name : Exercise -> string`
    pub fn stub_name(&self) -> String {
        match self.name.as_str() {
            "project" => format!("{}/stub.rs", self.given()),
            name => format!("exercises/.originals/{name}.rs"),
        }
    }

    /// Purpose: names the folder that has the hints. The project's is that of its assignment: the
    /// one that the course was handed out with, or else the triangle.
    ///
    /// Contract: `given : Exercise -> string`
    pub fn given(&self) -> String {
        match self.name.as_str() {
            "project" if self.course().join(IN_COURSE).is_dir() => IN_COURSE.into(),
            "project" => "src/assignments/triangle".into(),
            name => format!("exercises/{name}"),
        }
    }

    /// Purpose: tells whether the student's file is exactly as it was handed out.
    ///
    /// Contract: `is_untouched : Exercise -> boolean`
    pub fn is_untouched(&self) -> bool {
        fs::read(self.stub()).is_ok_and(|stub| fs::read(self.file()).is_ok_and(|file| file == stub))
    }

    /// Purpose: says in one line what the exercise is about, if its manifest does.
    ///
    /// Contract: `description : Exercise -> string or false`
    pub fn description(&self) -> Option<String> {
        let manifest = fs::read_to_string(self.folder.join("Cargo.toml")).ok()?;
        let manifest: toml::Table = manifest.parse().ok()?;
        Some(manifest.get("package")?.get("description")?.as_str()?.to_string())
    }

    /// Purpose: tells whether this is work to finish, which the scratch exercise is not.
    ///
    /// Contract: `counts : Exercise -> boolean`
    pub fn counts(&self) -> bool {
        self.name != "scratch"
    }

    /// Purpose: tells whether this is one of the warm-ups, which come before exercise 1.
    ///
    /// Contract: `is_warm_up : Exercise -> boolean`
    pub fn is_warm_up(&self) -> bool {
        Number::of(&self.name).is_some_and(|number| number.series == Some('w'))
    }

    /// Purpose: tells whether `word` is this exercise's number, its title, or both together.
    ///
    /// Contract: `is_called : Exercise, string -> boolean`
    fn is_called(&self, word: &str) -> bool {
        let title = self.name.split_once('_').map_or(&*self.name, |(_, title)| title);
        let number = Number::of(word).filter(|_| !word.contains('_'));
        word.eq_ignore_ascii_case(&self.name)
            || word.eq_ignore_ascii_case(title)
            || number.is_some_and(|it| Some(it) == Number::of(&self.name))
    }
}

/// A report is the results of one run of an exercise's checks.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct CheckReport {
    format: u32,
    /// The results, in the order in which they are shown.
    pub checks: Vec<CheckResult>,
}

/// A check result is that of one check, test or example.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct CheckResult {
    pub name: String,
    pub status: CheckStatus,
    /// The explanation of a failure, with its boards drawn in plain text.
    pub message: String,
}

/// A status is how a check ended, as far as a command needs to know.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CheckStatus {
    Passed,
    Timeout,
    /// It failed in any other way.
    #[serde(other)]
    Failed,
}

impl CheckReport {
    /// Purpose: loads the report that the checks left at `path`.
    ///
    /// Contract: `read : Path -> Result<CheckReport>`
    pub fn read(path: &Path) -> Result<CheckReport> {
        let unreadable = || format!("could not read the checks' report {}", path.display());
        let report: CheckReport = serde_json::from_slice(&fs::read(path).with_context(unreadable)?)
            .with_context(unreadable)?;
        ensure!(report.format == 1, "these exercises need a newer pegs: install it again");
        Ok(report)
    }
}

/// The option of every command that needs the book or the exercises.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct Checkout {
    /// The course's top folder [default: the one that you are in]
    #[arg(long, value_name = "DIR")]
    course: Option<PathBuf>,
}

impl Checkout {
    /// Purpose: gives the course's top folder: the one named, or else the term's, or else the
    /// nearest one above the current folder or above this program.
    ///
    /// Contract: `find : Checkout -> Result<PathBuf>`
    pub fn find(&self) -> Result<PathBuf> {
        if let Some(named) = &self.course {
            ensure!(
                is_course(named),
                "{} is not the course: give --course the folder that holds book and exercises",
                named.display()
            );
            return Ok(path::absolute(named)?);
        }
        #[cfg(feature = "instructor")]
        if let Some(course) =
            super::settings::Settings::of_term()?.course.filter(|it| is_course(it))
        {
            return Ok(path::absolute(course)?);
        }
        let starts = [env::current_dir(), env::current_exe()];
        let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
        folders.find(|folder| is_course(folder)).map(Path::to_path_buf).context(
            "this command needs the course's book and exercises, and they are not here. \
             Run it inside your copy of the course, or name that folder with --course DIR",
        )
    }
}

/// Purpose: tells whether `folder` holds the book and the exercises.
///
/// Contract: `is_course : Path -> boolean`
fn is_course(folder: &Path) -> bool {
    folder.join("book/book.toml").is_file() && folder.join("exercises/Cargo.toml").is_file()
}
