//! Finding the exercises, and the files that belong to each.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// An exercise is a folder of `exercises` that has checks in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The folder's name, such as `14_is_legal` or `project`.
    pub name: String,
    /// Where the folder is.
    pub folder: PathBuf,
}

/// Purpose: lists the exercises of the `course`, in order, with the project last.
///
/// Contract: `all : Path -> Result<(listof Exercise)>`
pub fn all(course: &Path) -> Result<Vec<Exercise>> {
    let top = course.join("exercises");
    let mut found = Vec::new();
    for entry in fs::read_dir(&top).with_context(|| format!("could not read {}", top.display()))? {
        let entry = entry?;
        if entry.path().join("checks.rs").is_file() {
            let name = entry.file_name().to_string_lossy().into_owned();
            found.push(Exercise { name, folder: entry.path() });
        }
    }
    ensure!(!found.is_empty(), "there are no exercises in {}", top.display());
    found.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(found)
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
            "there is no exercise {word:?}. Give its number or its folder, such as 1 or {}; \
             `pegs list` shows them all",
            all[0].name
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
        self.folder.with_file_name(".originals").join(format!("{}.rs", self.name))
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

    /// Purpose: lists the exercise's hints, from the gentlest.
    ///
    /// Contract: `hints : Exercise -> Result<(listof string)>`
    pub fn hints(&self) -> Result<Vec<String>> {
        let path = self.folder.join("hints.md");
        let text = fs::read_to_string(&path)
            .with_context(|| format!("could not read {}", path.display()))?;
        let sections = text.split("## Hint").skip(1).filter_map(|section| section.split_once('\n'));
        Ok(sections.map(|(_, hint)| hint.trim().to_string()).collect())
    }

    /// Purpose: tells whether `word` is this exercise's number, its title, or both together.
    ///
    /// Contract: `is_called : Exercise, string -> boolean`
    fn is_called(&self, word: &str) -> bool {
        let (number, title) = self.name.split_once('_').unwrap_or((&self.name, &self.name));
        word.eq_ignore_ascii_case(&self.name)
            || word.eq_ignore_ascii_case(title)
            || word.trim_start_matches('0') == number.trim_start_matches('0')
    }
}
