//! Grading a class of 200: the projects, the same again, and the design reviews alone.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const TEAMS: usize = 200;

const ANSWER: &str = "pub fn answer(rows: usize, hole: Place) -> Option<Vec<(Place, Place)>> {";

/// Every project has a doc example as well as its tests, so that `rustdoc` is timed too.
const EXAMPLE: &str = "///\n/// ```\n/// assert_eq!(project::answer(2, (1, 1)), None);\n/// ```\n";

/// How every tenth project goes wrong, in turn. Half of them never end.
const ACCIDENTS: [&str; 4] = [
    "while rows == 5 {}",
    "let unfinished: u8 = rows;",
    "while rows == 4 {}",
    "if rows == 5 { std::hint::black_box(answer(rows, hole)); }",
];

pub fn run() -> Result<()> {
    let solution =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("src/assignments/triangle/staff/solution.rs");
    let solution = fs::read_to_string(solution).context("this part needs the model solution")?;
    ensure!(solution.contains(ANSWER), "the sample solution's `answer` has another header");
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("class"))?;
    for team in 0..TEAMS {
        let accident = if team % 10 == 9 { ACCIDENTS[team / 10 % ACCIDENTS.len()] } else { "" };
        let answer = format!("{EXAMPLE}{ANSWER} std::hint::black_box({team}); {accident}");
        let file = folder.path().join(format!("class/Team {team}.rs"));
        fs::write(file, solution.replace(ANSWER, &answer))?;
    }
    println!("| {TEAMS} submissions | Seconds | Target | Full marks |\n|---|---|---|---|");
    let sound = TEAMS - TEAMS / 10;
    for (what, stage, target, perfect) in [
        ("Projects, one in ten broken or looping", "product", "180", sound),
        ("The same, a second time", "product", "", sound),
        ("Design reviews", "review", "2", TEAMS),
    ] {
        let (seconds, full_marks) = grade(folder.path(), stage)?;
        println!("| {what} | {seconds:.2} | {target} | {full_marks} |");
        ensure!(full_marks == perfect, "{perfect} teams should have had full marks");
    }
    Ok(())
}

/// Grades the class in `folder`, and gives the seconds taken and how many teams had full marks.
fn grade(folder: &Path, stage: &str) -> Result<(f64, usize)> {
    let mut pegs = Command::new(env!("CARGO_BIN_EXE_pegs"));
    pegs.args(["grade", "class", "--stage", stage, "--out", stage]).current_dir(folder);
    let started = Instant::now();
    let output = pegs.output()?;
    let seconds = started.elapsed().as_secs_f64();
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut grades = csv::Reader::from_path(folder.join(stage).join("grades.csv"))?;
    Ok((seconds, grades.records().flatten().filter(|row| row[1] == row[2]).count()))
}
