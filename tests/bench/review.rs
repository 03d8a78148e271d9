//! How long `pegs review` takes, from starting the program to its exit.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

const RUNS: usize = 41;

/// The time within which a review must be done.
const TARGET: Duration = Duration::from_millis(50);

pub fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let sheet = scratch.path().join("sheet.html").display().to_string();
    let (file, modules) = ("tests/it/review/sound/lists.rs", "tests/it/review/sound/modules");
    println!("| Review | Median of {RUNS} | Slowest | Under {TARGET:?} |\n|---|---:|---:|---|");
    for (name, arguments) in [
        ("One file", &[file][..]),
        ("Four modules", &[modules]),
        ("One file, with the sheet", &[file, "--html", &sheet]),
        ("`--contracts` on `src/course/peg`", &["src/course/peg", "--contracts"]),
    ] {
        let mut times = (0..RUNS).map(|_| time(arguments)).collect::<Result<Vec<_>>>()?;
        times.sort();
        let (median, slowest) = (times[RUNS / 2], times[RUNS - 1]);
        let verdict = if median < TARGET { "yes" } else { "NO" };
        println!("| {name} | {median:.1?} | {slowest:.1?} | {verdict} |");
    }
    Ok(())
}

/// Times one review, which must find nothing missing.
fn time(arguments: &[&str]) -> Result<Duration> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegs"));
    command.arg("review").args(arguments).current_dir(Path::new(env!("CARGO_MANIFEST_DIR")));
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status()?;
    ensure!(status.success(), "pegs review {arguments:?} ended with {status}");
    Ok(start.elapsed())
}
