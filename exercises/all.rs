//! What `cargo test` runs in this folder: it checks each exercise, and says how each one stands.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

/// A standing is how far the work on one exercise has come.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// Its file is as it was handed out.
    NotStarted,
    /// It does not compile.
    Broken,
    /// It compiles, but something fails.
    Failing,
    /// Everything passes.
    Done,
}

/// Purpose: reports on every exercise, and succeeds only if all are done.
///
/// Contract: `main : -> io::Result<ExitCode>`
fn main() -> io::Result<ExitCode> {
    let names = names(&env::current_dir()?)?;
    let mut unfinished = Vec::new();
    for name in &names {
        let standing = standing(name)?;
        println!("{name:<22} {}", words(standing));
        if standing != Standing::Done {
            unfinished.push(name);
        }
    }
    println!("\n{} of {} done.", names.len() - unfinished.len(), names.len());
    let Some(next) = unfinished.first() else { return Ok(ExitCode::SUCCESS) };
    println!("Next: open exercises/{next}/src/lib.rs, and run `cargo test` in exercises/{next}.\n");
    // This is the status of a failed test. Cargo reports any other as a crash.
    Ok(ExitCode::from(101))
}

/// Purpose: lists the exercises' folders in `top`, in the order of the course.
///
/// Contract: `names : Path -> io::Result<(listof string)>`
fn names(top: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(top)? {
        let entry = entry?;
        if entry.path().join("checks.rs").is_file() {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();
    Ok(names)
}

/// Purpose: finds out how the exercise in the folder `name` stands.
///
/// Contract: `standing : string -> io::Result<Standing>`
fn standing(name: &str) -> io::Result<Standing> {
    let stub = fs::read(format!(".originals/{name}.rs")).ok();
    if stub.is_some() && stub == fs::read(format!("{name}/src/lib.rs")).ok() {
        return Ok(Standing::NotStarted);
    }
    Ok(if succeeds(name, &["test"])? {
        Standing::Done
    } else if succeeds(name, &["test", "--no-run"])? {
        Standing::Failing
    } else {
        Standing::Broken
    })
}

/// Purpose: tells whether cargo, given `arguments`, succeeds in `folder`.
///
/// Contract: `succeeds : string, (listof string) -> io::Result<boolean>`
fn succeeds(folder: &str, arguments: &[&str]) -> io::Result<bool> {
    let cargo = env::var_os("CARGO").map_or("cargo".into(), PathBuf::from);
    Ok(Command::new(cargo).args(arguments).current_dir(folder).output()?.status.success())
}

/// Purpose: names `standing` as the report does.
///
/// Contract: `words : Standing -> string`
fn words(standing: Standing) -> &'static str {
    match standing {
        Standing::NotStarted => "not started",
        Standing::Broken => "does not compile",
        Standing::Failing => "not passing yet",
        Standing::Done => "done",
    }
}
