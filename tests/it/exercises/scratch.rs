//! A copy of the course to work on, kept between runs so that little has to be compiled again.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use walkdir::WalkDir;

use crate::common::{Ran, pegs, root, run};

/// The copy, which one test has to itself for as long as it holds this.
pub struct Scratch {
    pub top: PathBuf,
    _lock: File,
}

impl Scratch {
    /// Waits for the copy, and makes it a fresh clone of the course.
    pub fn take() -> Scratch {
        Scratch::at("exercises")
    }

    /// Waits for a second fresh copy, for tests that compile nothing and need not wait long.
    pub fn for_reading() -> Scratch {
        Scratch::at("reading")
    }

    fn at(folder: &str) -> Scratch {
        let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
        fs::create_dir_all(&home).unwrap();
        let lock = File::create(home.join("lock")).unwrap();
        lock.lock().unwrap();
        let top = home.join("course");
        let wanted = pristine();
        let _: io::Result<()> = fs::remove_dir_all(top.join(".git"));
        let _: io::Result<()> = fs::remove_dir_all(top.join("exercises/saved"));
        for stale in Vec::from_iter(files(&top, "").filter(|path| !wanted.contains_key(path))) {
            fs::remove_file(top.join(&stale)).unwrap();
            // A folder that is left empty would still be in the way of the test that made it.
            for folder in stale.ancestors().skip(1) {
                let _: io::Result<()> = fs::remove_dir(top.join(folder));
            }
        }
        for (path, bytes) in &wanted {
            update(&top.join(path), bytes);
        }
        assert_eq!(run(pegs(&["seal"]).current_dir(&top)).status, 0);
        Scratch { top, _lock: lock }
    }

    /// The file that a student edits in the exercise `name`.
    pub fn file(&self, name: &str) -> PathBuf {
        self.top.join("exercises").join(name).join("src/lib.rs")
    }

    /// Saves `source` as the student's work on the exercise `name`.
    pub fn save(&self, name: &str, source: &str) {
        update(&self.file(name), source.as_bytes());
    }

    /// The settings for work in the copy: offline, plain, and with time to spare on a busy machine.
    pub fn variables(&self) -> [(&str, PathBuf); 5] {
        [
            ("CARGO_TARGET_DIR", self.top.join("exercises/target")),
            ("CARGO_NET_OFFLINE", "true".into()),
            ("CARGO_TERM_COLOR", "never".into()),
            ("NO_COLOR", "1".into()),
            ("PEGS_TIME_LIMIT", "60".into()),
        ]
    }

    /// Makes `command` run in `exercises/FOLDER`, with those settings.
    pub fn inside(&self, folder: &str, mut command: Command) -> Command {
        command.current_dir(self.top.join("exercises").join(folder)).envs(self.variables());
        command
    }

    /// `cargo test` in `exercises/FOLDER`, ready to be run.
    pub fn cargo_test(&self, folder: &str) -> Command {
        let mut command = self.inside(folder, Command::new(env!("CARGO")));
        command.arg("test");
        command
    }

    /// How many programs that were compiled in the copy are still running. Only Linux will say.
    pub fn running(&self) -> usize {
        let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
        let top = self.top.canonicalize().unwrap();
        let is_ours = |process: &fs::DirEntry| {
            let link = |name| fs::read_link(process.path().join(name)).unwrap_or_default();
            link("exe").starts_with(&top)
                || link("exe").ends_with("rust_out") && link("cwd").starts_with(&top)
        };
        processes.filter(is_ours).count()
    }

    /// Runs the checks of the exercise `name` on `source`, without its own tests and examples.
    pub fn check(&self, name: &str, source: &str) -> Ran {
        self.save(name, source);
        run(self.cargo_test(name).args(["--", "--checks-only"]))
    }
}

/// The folders of all the exercises, in order.
pub fn names() -> Vec<String> {
    let manifest: toml::Table = read("exercises/Cargo.toml").parse().unwrap();
    let members = manifest["workspace"]["members"].as_array().unwrap().iter();
    let members = members.map(|name| name.as_str().unwrap().to_string());
    members.filter(|name| name != "support").collect()
}

/// The text of a file, given its path from the top of the repository.
pub fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The exercise `name` as it is handed out.
pub fn stub(name: &str) -> String {
    read(&part(name, "exercises/.originals/NAME.rs", "stub.rs"))
}

/// The path of one part of the exercise `name`. The project's parts are in its assignment's folder.
pub fn part(name: &str, usual: &str, of_project: &str) -> String {
    match name {
        "project" => format!("src/assignments/triangle/{of_project}"),
        _ => usual.replace("NAME", name),
    }
}

/// The first exercise, on which the guard and the commands are tried.
pub const FIRST: &str = "01_sum_colours";

/// A right body for its second case.
pub const RIGHT: &str = "add_colours(*first, sum_colours(rest))";

/// The first exercise, with `body` as its case for a list that is not empty.
pub fn first_with(body: &str) -> String {
    stub(FIRST).replace("[] => todo!()", "[] => BLACK").replace("=> todo!()", &format!("=> {body}"))
}

/// Asserts that `text` holds each of `pieces`.
#[track_caller]
pub fn assert_says(text: &str, pieces: &[&str]) {
    for piece in pieces {
        assert!(text.contains(piece), "{piece:?} is not in:\n{text}");
    }
}

/// The solution of the exercise `name`, unless an instructor has deleted the solutions.
pub fn solution(name: &str) -> Option<String> {
    if root().join("exercises/solutions").is_dir() {
        return Some(read(&part(name, "exercises/solutions/NAME.rs", "staff/solution.rs")));
    }
    // The test harness would hide `eprintln!`.
    let remark = format!("skipped: the solution of {name}, as exercises/solutions is gone\n");
    io::stderr().write_all(remark.as_bytes()).unwrap();
    None
}

/// Every file of a fresh clone that the exercises need, with the stubs in place of students' work.
fn pristine() -> BTreeMap<PathBuf, Vec<u8>> {
    let names = names();
    let is_students = |path: &PathBuf| {
        path.starts_with("exercises/saved")
            || names.iter().any(|name| path.starts_with(format!("exercises/{name}/src")))
    };
    let parts = ["Cargo.toml", "book/book.toml", "src", "exercises"];
    let paths = parts.iter().flat_map(|part| files(root(), part)).filter(|path| !is_students(path));
    let mut wanted: BTreeMap<_, _> =
        paths.map(|path| (path.clone(), fs::read(root().join(path)).unwrap())).collect();
    for name in &names {
        wanted.insert(format!("exercises/{name}/src/lib.rs").into(), stub(name).into_bytes());
    }
    wanted
}

/// The files in `top/part` that are not cargo's, by their paths from `top`.
fn files(top: &Path, part: &str) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(top.join(part)).into_iter();
    let entries = entries.filter_entry(|entry| entry.file_name() != "target").flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(move |entry| entry.path().strip_prefix(top).unwrap().to_path_buf())
}

/// Writes `bytes` to `path` unless it holds them already, so that cargo sees no needless change.
fn update(path: &Path, bytes: &[u8]) {
    if fs::read(path).ok().as_deref() != Some(bytes) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}
