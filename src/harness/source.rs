//! A student's crate, as text.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use crate::rust;

/// A source is the files of one crate.
#[derive(Clone, Hash)]
pub struct Source {
    /// The name by which its tests and doc examples know it.
    pub name: String,
    /// The path of the file in which it starts.
    pub root: String,
    /// The text of each file, by its path from the crate's folder, with `/` between the parts.
    pub files: BTreeMap<String, String>,
}

impl Source {
    /// How many programs in the folder `tests` are run.
    pub const MOST_TEST_FILES: usize = 10;

    /// Purpose: reads the crate called `name` from `folder`: the text files in its `src` and
    /// `tests`, and those beside them that they name.
    ///
    /// Contract: `read : string, Path -> io::Result<Source>`
    pub fn read(name: &str, folder: &Path) -> io::Result<Source> {
        let mut source =
            Source { name: name.into(), root: "src/lib.rs".into(), files: BTreeMap::new() };
        source.add(folder, "src");
        source.add(folder, "tests");
        for entry in fs::read_dir(folder)?.flatten().filter(|entry| entry.path().is_file()) {
            let name = entry.file_name().to_string_lossy().into_owned();
            if source.mentions(&format!("{name}\"")) {
                source.add(folder, &name);
            }
        }
        if !source.files.contains_key(&source.root) {
            let root = folder.join(&source.root);
            return Err(io::Error::other(format!("could not read {}", root.display())));
        }
        Ok(source)
    }

    /// Purpose: takes in the text files at or below `path` in `folder`, but for hidden ones.
    ///
    /// Contract: `add : Source, Path, string -> ()`
    fn add(&mut self, folder: &Path, path: &str) {
        if let Ok(text) = fs::read_to_string(folder.join(path)) {
            self.files.insert(path.into(), text);
        }
        for entry in fs::read_dir(folder.join(path)).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.starts_with('.') {
                self.add(folder, &format!("{path}/{name}"));
            }
        }
    }

    /// Purpose: tells whether any of the files holds `sign`.
    ///
    /// Contract: `mentions : Source, string -> boolean`
    pub fn mentions(&self, sign: &str) -> bool {
        self.files.values().any(|text| text.contains(sign))
    }

    /// Purpose: lists the programs that are run from `tests`: each `NAME.rs` that holds a
    /// `#[test]`, and each `NAME/main.rs`.
    ///
    /// Contract: `test_files : Source -> (listof string)`
    pub fn test_files(&self) -> Vec<&str> {
        let is_test = |path: &&str| match path.split('/').collect::<Vec<_>>()[..] {
            ["tests", file] => {
                file.ends_with(".rs") && rust::tests_start(&self.files[*path]).is_some()
            }
            ["tests", _, "main.rs"] => true,
            _ => false,
        };
        self.files.keys().map(String::as_str).filter(is_test).take(Self::MOST_TEST_FILES).collect()
    }
}
