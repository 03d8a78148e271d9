//! From saving an exercise to seeing its result, beside bare `cargo test` on an empty crate.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

/// How many saves are timed. The median is reported.
const SAVES: usize = 9;

/// The exercises that are timed: the first, a typical one, and the project at both of its stages.
const TIMED: [&str; 4] = ["01_sum_colours", "14_is_legal", DESIGN, "project"];

/// The name of the row for a project at the review stage.
const DESIGN: &str = "project, with wishes";

const BARE_MANIFEST: &str = "[package]\nname = \"bare\"\nedition = \"2024\"\n[workspace]\n";
const BARE_SOURCE: &str = "//! ```\n//! assert_eq!(1 + 1, 2);\n//! ```\n";
const BARE_VERDICT: &str = "test result: ok. 1 passed";

pub fn run() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    if !root.join("exercises/solutions").is_dir() {
        println!("Skipped: exercises/solutions is gone.");
        return Ok(());
    }
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let (course, bare) = (scratch.path().join("course"), scratch.path().join("bare"));
    copy_course(root, &course)?;
    fs::create_dir_all(bare.join("src"))?;
    fs::write(bare.join("Cargo.toml"), BARE_MANIFEST)?;
    test(&bare, BARE_SOURCE, BARE_VERDICT)?;

    println!("| Exercise | First build | `cargo test` | Ratio | `pegs watch` | Ratio |");
    println!("|---|--:|--:|--:|--:|--:|");
    for name in TIMED {
        let model = || fs::read_to_string(root.join("src/assignments/triangle/staff/solution.rs"));
        let (exercise, solution, verdict) = match name {
            DESIGN => ("project", crate::grade::design(&model()?, 0)?, "your design works"),
            "project" => (name, model()?, "Done!"),
            _ => (
                name,
                fs::read_to_string(root.join(format!("exercises/solutions/{name}.rs")))?,
                "Done!",
            ),
        };
        let folder = course.join("exercises").join(exercise);
        let first = test(&folder, &solution, verdict)?.as_secs_f64();
        let time_bare = |save| test(&bare, &edited(BARE_SOURCE, save), BARE_VERDICT);
        let (plain, plain_ratio) =
            compare(|save| test(&folder, &edited(&solution, save), verdict), time_bare)?;
        let (watch, watch_ratio) = watch(&folder, &solution, verdict, time_bare)?;
        println!(
            "| {name} | {first:.1} s | {plain:.2} s | {plain_ratio:.2} | {watch:.2} s | {watch_ratio:.2} |"
        );
    }
    println!("\nEach is the median of {SAVES} saves. A ratio is to bare `cargo test` on an empty");
    println!("crate with one doctest, timed in turn with it. The target is at most 2.");
    Ok(())
}

/// The seconds that a save takes by `ours`, and how many times longer that is than by `bare`.
fn compare(
    mut ours: impl FnMut(usize) -> Result<Duration>,
    bare: impl Fn(usize) -> Result<Duration>,
) -> Result<(f64, f64)> {
    let pairs = (0..SAVES).map(|save| Ok((ours(save)?, bare(save)?)));
    let (ours, bare): (Vec<_>, Vec<_>) = pairs.collect::<Result<_>>()?;
    let ours = median(ours);
    Ok((ours, ours / median(bare)))
}

/// Copies what the exercises need from `root` to `course`.
fn copy_course(root: &Path, course: &Path) -> Result<()> {
    for part in ["Cargo.toml", "book/book.toml", "src", "exercises"] {
        let entries = WalkDir::new(root.join(part)).into_iter();
        for entry in entries.filter_entry(|entry| entry.file_name() != "target") {
            let path = entry?.into_path();
            let copy = course.join(path.strip_prefix(root)?);
            if path.is_file() {
                fs::create_dir_all(copy.parent().context("a file has a folder")?)?;
                fs::copy(path, copy)?;
            }
        }
    }
    Ok(())
}

/// `source` with a function that differs from one `save` to the next, so that there is work to do.
fn edited(source: &str, save: usize) -> String {
    format!(
        "{source}\n/// Purpose: tells one edit from another.\n///\n/// Contract: `mark : -> number`\n\
         pub fn mark() -> usize {{\n    {save}\n}}\n"
    )
}

/// A command that runs in `folder`, and builds where it would for a student.
fn command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_remove("CARGO_TARGET_DIR");
    command
}

/// The time from saving `source` in `folder` until `cargo test` has shown its `verdict`.
fn test(folder: &Path, source: &str, verdict: &str) -> Result<Duration> {
    let saved = Instant::now();
    fs::write(folder.join("src/lib.rs"), source)?;
    let ran = command(env!("CARGO"), folder).arg("test").output()?;
    let printed = String::from_utf8_lossy(&[ran.stderr, ran.stdout].concat()).into_owned();
    ensure!(printed.contains(verdict), "{}: {printed}", folder.display());
    Ok(saved.elapsed())
}

/// Compares with `bare` the time from a save in `folder` until `pegs watch` shows its `verdict`.
fn watch(
    folder: &Path,
    solution: &str,
    verdict: &str,
    bare: impl Fn(usize) -> Result<Duration>,
) -> Result<(f64, f64)> {
    let mut watching = command(env!("CARGO_BIN_EXE_pegs"), folder);
    let mut child = watching.arg("watch").stdin(Stdio::null()).stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(child.stdout.take().context("it has a pipe")?).lines();
    let mut result = || {
        let shown =
            lines.by_ref().map_while(Result::ok).take_while(|line| !line.starts_with("Watching"));
        let shown = shown.collect::<Vec<_>>().join("\n");
        ensure!(shown.contains(verdict), "{}: {shown}", folder.display());
        Ok(())
    };
    let times = result().and_then(|()| {
        let time = |save| {
            let saved = Instant::now();
            fs::write(folder.join("src/lib.rs"), edited(solution, save))?;
            result().map(|()| saved.elapsed())
        };
        compare(time, bare)
    });
    child.kill()?;
    child.wait()?;
    times
}

/// The middle one of `times`, in seconds.
fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64()
}
