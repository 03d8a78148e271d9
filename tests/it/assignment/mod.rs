//! Setting an assignment, handing the course out, and updating a student's copy.

mod brute;
mod check;
mod claims;
mod handout;
mod misread;
mod questions;
mod seeded;
mod term;
mod update;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::common::{Ran, pegs, root, run};

/// The text of every file below `folder`, by its path from there.
fn texts(folder: &Path) -> BTreeMap<String, String> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let file = |path: std::path::PathBuf| {
        let name = path.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
        (name, String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned())
    };
    paths.filter(|path| path.is_file()).map(file).collect()
}

/// Makes the file `name` of `folder` hold `text`.
fn write(folder: &Path, name: &str, text: &str) {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), text).unwrap();
}

/// Runs `pegs` in `folder`, with the arguments in `words`.
fn pegs_in(folder: &Path, words: &str) -> Ran {
    run(pegs(&[]).args(shlex::split(words).unwrap()).current_dir(folder))
}

/// Runs `pegs handout` in `folder`, on this repository.
fn hand_out(folder: &Path, words: &str) -> Ran {
    let mut command = pegs(&["handout", "--course"]);
    run(command.arg(root()).args(shlex::split(words).unwrap()).current_dir(folder))
}

/// Asserts that `ran` ended with `status`, and printed each of `pieces`.
#[track_caller]
fn assert_ran(ran: &Ran, status: i32, pieces: &[&str]) {
    let printed = format!("{}{}", ran.out, ran.err).replace('\\', "/");
    assert_eq!(ran.status, status, "{printed}");
    for piece in pieces {
        assert!(printed.contains(piece), "{piece:?} is not in:\n{printed}");
    }
}
