//! What `cargo test` runs in this folder: it checks each exercise, and says how each one stands.

use std::path::PathBuf;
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
    let names = names()?;
    let mut unfinished = Vec::new();
    let mut is_past_warm_ups = false;
    for name in &names {
        let standing = standing(name)?;
        println!("{name:<22} {}", words(standing));
        if standing != Standing::Done {
            unfinished.push((name, standing));
        }
        is_past_warm_ups |= !name.starts_with('w') && standing != Standing::NotStarted;
    }
    println!("\n{} of {} done.", names.len() - unfinished.len(), names.len());
    unfinished.sort_by_key(|&(name, standing)| {
        is_past_warm_ups && name.starts_with('w') && standing == Standing::NotStarted
    });
    let Some((next, _)) = unfinished.first() else { return Ok(ExitCode::SUCCESS) };
    println!("Next: open exercises/{next}/src/lib.rs, and run `cargo test` in exercises/{next}.\n");
    // This is the status of a failed test. Cargo reports any other as a crash.
    Ok(ExitCode::from(101))
}

/// Purpose: lists the exercises that are to be finished, in the order of the manifest.
///
/// Contract: `names : -> io::Result<(listof string)>`
fn names() -> io::Result<Vec<String>> {
    let manifest = fs::read_to_string("Cargo.toml")?;
    let quoted = manifest.split('"').skip(1).step_by(2);
    let counts = |name: &&str| *name != "scratch" && stub(name).is_file();
    Ok(quoted.filter(counts).map(String::from).collect())
}

/// Purpose: gives the path of the file that the exercise `name` was handed out with.
///
/// Contract: `stub : string -> PathBuf`
fn stub(name: &str) -> PathBuf {
    let chosen = PathBuf::from("project/assignment/stub.rs");
    match name {
        "project" if chosen.exists() => chosen,
        "project" => PathBuf::from("../src/assignments/triangle/stub.rs"),
        _ => PathBuf::from(format!(".originals/{name}.rs")),
    }
}

/// Purpose: finds out how the exercise in the folder `name` stands.
///
/// Contract: `standing : string -> io::Result<Standing>`
fn standing(name: &str) -> io::Result<Standing> {
    let stub = fs::read(stub(name)).ok();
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
