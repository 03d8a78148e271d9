//! Comparing 2,000 teams for copying: the comparison alone, and the whole command around it.

use std::fs;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

/// The part of the command that compares, so that it can be timed alone.
#[allow(dead_code)]
#[path = "../../src/bin/pegs/instructor/grade/similar"]
mod comparison {
    pub mod chunks;
    pub mod index;
}

use comparison::{chunks, index::CODE, index::COURSE};

const TEAMS: usize = 2000;

/// One team in this many copies the one before it.
const COPIERS: usize = 50;

/// The styles in which teams write, so that every idiom is shared by hundreds of them.
const STYLES: [&str; 4] = [
    include_str!("../it/grade/fixtures/similar/own-loops.rs"),
    include_str!("../it/grade/fixtures/similar/own-signed.rs"),
    include_str!("../it/grade/fixtures/similar/book-1.rs"),
    include_str!("../it/grade/fixtures/similar/book-2.rs"),
];

pub fn run() -> Result<()> {
    println!("| {TEAMS} teams | Seconds | Target | Flagged |\n|---|---|---|---|");
    let varied = Vec::from_iter((0..TEAMS).map(|team| match team % COPIERS {
        1 => program(team - 1).replace("board", "grid"),
        _ => program(team),
    }));
    let copies = 2 * TEAMS.div_ceil(COPIERS);
    for (what, measure, class, target, expected) in [
        ("Compared, one in 50 a copy", compare as fn(&[String]) -> _, &varied, "10", copies),
        ("Compared, all the same", compare, &vec![program(0); TEAMS], "10", TEAMS),
        ("Read, reviewed, compared and reported", grade, &varied, "", copies),
    ] {
        let (seconds, flagged) = measure(class)?;
        println!("| {what} | {seconds:.2} | {target} | {flagged} |");
        ensure!(flagged == expected, "{expected} teams should have been flagged");
    }
    Ok(())
}

/// A program in one of the styles, with a statement of the team's own before each `let`.
fn program(team: usize) -> String {
    let own = |(place, line): (usize, &str)| {
        let [a, b, c] = [1, 2, 3].map(|n| chunks::mix((team * 1000 + place) as u64, n) >> 44);
        let extra = format!("std::hint::black_box(({a} + {b}) * {c} - {a} / {b} % {c});\n");
        format!("{}{line}\n", if line.trim_start().starts_with("let ") { &extra } else { "" })
    };
    STYLES[team % STYLES.len()].lines().enumerate().map(own).collect()
}

/// Compares `class`, and gives the seconds taken and how many teams were flagged.
fn compare(class: &[String]) -> Result<(f64, usize)> {
    let started = Instant::now();
    let (path, blank) = (String::from("lib.rs"), String::new());
    let sources = [&blank, &blank].into_iter().chain(class);
    let programs = Vec::from_iter(sources.map(|it| chunks::functions([(&path, it)], "solitaire")));
    let found = CODE.apply(&programs, COURSE + 1..programs.len());
    Ok((started.elapsed().as_secs_f64(), found.iter().filter(|all| !all.is_empty()).count()))
}

/// Grades the reviews of `class`, and gives the seconds taken and how many teams were flagged.
fn grade(class: &[String]) -> Result<(f64, usize)> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("class"))?;
    for (team, source) in class.iter().enumerate() {
        fs::write(folder.path().join(format!("class/Team {team}.rs")), source)?;
    }
    let mut pegs = Command::new(env!("CARGO_BIN_EXE_pegs"));
    pegs.args(["grade", "class", "--stage", "review", "--out", "out"]).current_dir(&folder);
    let started = Instant::now();
    let output = pegs.output()?;
    let seconds = started.elapsed().as_secs_f64();
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut grades = csv::Reader::from_path(folder.path().join("out/grades.csv"))?;
    let is_flagged = |row: &csv::StringRecord| row.iter().any(|cell| cell == "similar");
    Ok((seconds, grades.records().flatten().filter(is_flagged).count()))
}
