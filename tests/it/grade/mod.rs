//! `pegs grade` and `pegs gradescope`, run on classes that each test makes up.
#![cfg(feature = "cli")]

mod desk;
mod downloads;
mod exercises;
mod gradebooks;
mod gradescope;
mod late;
mod projects;
mod records;
mod running;
mod sandbox;
mod services;
mod similar;
mod slips;
#[cfg(feature = "instructor")]
mod spellings;
mod term;
mod verdicts;

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::PathBuf;
use std::sync::LazyLock;

use tempfile::TempDir;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::common::{Ran, pegs, root, run};

/// A design review that earns all 30 points.
const SOUND: &str = include_str!("fixtures/design.rs");

/// The same, less its termination argument, which earns 24.
static FLAWED: LazyLock<String> = LazyLock::new(|| SOUND.replace("/// Termination:", "// "));

/// Whether code can be run in a sandbox on this machine.
static HAS_SANDBOX: LazyLock<bool> = LazyLock::new(|| {
    let ran = Class::with(&[("in/a.rs", "")]).try_grade(&[]);
    let refused = ran.err.contains("there is no sandbox here");
    assert!(!refused || std::env::var_os("PEGS_REQUIRE_SANDBOX").is_none(), "{}", ran.err);
    !refused
});

/// A scratch folder, with the submissions in `in` and the results in `out`.
struct Class(TempDir);

impl Class {
    fn with(files: &[(&str, &str)]) -> Class {
        let class = Class(TempDir::new().unwrap());
        files.iter().for_each(|(path, text)| class.put(path, text));
        class
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn put(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// A page, with the escapes that are only noise undone.
    fn page(&self, path: &str) -> String {
        self.read(&format!("out/{path}.html")).replace("&#x2f;", "/").replace("&#x27;", "'")
    }

    fn pegs(&self, arguments: &[&str]) -> Ran {
        run(pegs(arguments).current_dir(self.0.path()).env("INSTRUCTORS_SECRET", "swordfish"))
    }

    fn try_grade(&self, options: &[&str]) -> Ran {
        self.pegs(&[&["grade", "in", "--out", "out"], options].concat())
    }

    /// Grades by running code, in a sandbox wherever there is one.
    #[track_caller]
    fn grade(&self, options: &[&str]) -> String {
        let waiver: &[&str] = if *HAS_SANDBOX { &[] } else { &["--no-sandbox"] };
        succeeded(self.try_grade(&[options, waiver].concat()))
    }

    #[track_caller]
    fn review(&self, options: &[&str]) -> String {
        succeeded(self.try_grade(&[options, &["--stage", "review"]].concat()))
    }

    /// Checks that grading the reviews is refused with a message that says `expected`.
    #[track_caller]
    fn refuses(&self, options: &[&str], expected: &str) {
        let ran = self.try_grade(&[options, &["--stage", "review"]].concat());
        assert!(ran.status == 2 && ran.err.contains(expected), "wanted {expected:?} in {ran:?}");
    }

    /// The column `title` of `grades.csv`, by student.
    fn column(&self, title: &str) -> BTreeMap<String, String> {
        let mut table = csv::Reader::from_path(self.path("out/grades.csv")).unwrap();
        let rows = table.deserialize().map(Result::<BTreeMap<String, String>, _>::unwrap);
        rows.map(|row| (row["student"].clone(), row[title].clone())).collect()
    }

    /// Each student who has a total, and that total, as in `a=30`.
    fn totals(&self) -> Vec<String> {
        let marked = self.column("total").into_iter().filter(|(_, total)| !total.is_empty());
        marked.map(|(student, total)| format!("{student}={total}")).collect()
    }
}

#[track_caller]
fn succeeded(ran: Ran) -> String {
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.out
}

#[track_caller]
fn says(text: &str, expected: &str) {
    assert!(text.contains(expected), "wanted {expected:?} in:\n{text}");
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Says that a test is skipped, in a way that `cargo test` does not hide.
fn skip(why: &str) {
    io::stderr().write_all(format!("skipped a test of the grader: {why}\n").as_bytes()).unwrap();
}

/// The solution to `exercise`, unless the instructor has deleted the solutions.
fn solution(exercise: &str) -> Option<String> {
    let found = fs::read_to_string(root().join(match exercise {
        "project" => "src/assignments/triangle/staff/solution.rs".into(),
        _ => format!("exercises/solutions/{exercise}.rs"),
    }));
    found.inspect_err(|_| skip("exercises/solutions has been deleted")).ok()
}
