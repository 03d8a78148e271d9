//! The command lines, JSON fields, columns and stored files on which users' scripts rely.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Ran, pegs, root, run};

/// Command lines that use every released option, and every word that an option takes.
const LINES: &[&str] = &[
    "solve 5 --hole 1,1 --finish 1,1 --jumps triangular --symbols ox= --method auto",
    "solve --jumps orthogonal --method backtrack --time-limit 1.5 --stats --json --html a",
    "count 5 --hole 1,1 --finish 1,1 --jumps all --symbols ox= --method memo",
    "count --method packed --time-limit 1 --stats --json",
    "play 5 --hole 1,1 --finish 1,1 --jumps all --symbols ox=",
    "chess solve a --solo --method beam --time-limit 1 --stats --json --html a",
    "chess count a --solo --method memo --time-limit 1 --stats --json",
    "chess play a --solo",
    "chess new --pieces 4 --seed 1 --json",
    "book --out a --open --course a",
    "list --course a",
    "check 1 --course a",
    "hint 1 --level 2 --course a",
    "hint -l 2",
    "watch 1 --course a",
    "reset 1 --course a",
    "review a --product --json --html a --team a --signoffs a",
    "review --contracts",
    "sign a --team a --reviewer a --signoffs a --date 2026-10-14 --remarks a --incomplete",
    "grade a --out a --stage review --rubric a --signoffs a --roster a --gradebook a --column a",
    "grade a --out a --exercises 1,2-3 --course a --no-sandbox --jobs 2",
    "gradescope --out a --stage product --rubric a --course a",
    "gradescope --out a --exercises all",
    "completions bash",
];

/// Runs `line` in `folder`.
fn pegs_in(folder: &TempDir, line: &str) -> Ran {
    run(pegs(&line.split(' ').collect::<Vec<_>>()).current_dir(folder))
}

/// A scratch folder with a copy of what the release stored.
fn stored() -> TempDir {
    let (from, to) = (root().join("tests/it/released/stored"), TempDir::new().unwrap());
    for entry in walkdir::WalkDir::new(&from).min_depth(1) {
        let path = entry.unwrap().into_path();
        let copy = to.path().join(path.strip_prefix(&from).unwrap());
        if path.is_dir() { fs::create_dir(copy) } else { fs::copy(path, copy).map(drop) }.unwrap();
    }
    to
}

/// Checks that the JSON that `line` prints has each of `fields`, given as `/pointer:type`.
#[track_caller]
fn has_fields(folder: &TempDir, line: &str, fields: &str) {
    let answer: Value = serde_json::from_str(&pegs_in(folder, line).out).unwrap();
    for (pointer, wanted) in fields.split_whitespace().map(|it| it.split_once(':').unwrap()) {
        let found = match answer.pointer(pointer) {
            Some(Value::String(_)) => "text",
            Some(Value::Number(_)) => "number",
            Some(Value::Bool(_)) => "flag",
            Some(Value::Array(_)) => "list",
            _ => "nothing",
        };
        assert_eq!(found, wanted, "{pointer} in {answer}");
    }
}

#[test]
fn every_option_is_still_accepted() {
    let folder = TempDir::new().unwrap();
    // The options are read from left to right, so a bad one is refused before `--help` is reached.
    let status = |line: &str| pegs_in(&folder, &format!("{line} --help")).status;
    assert_eq!([status("solve --colour"), status("solve --method best")], [2, 2]);
    for line in LINES {
        assert_eq!(status(line), 0, "{line}");
    }
}

#[test]
fn the_solvers_json_keeps_its_fields() {
    let folder = TempDir::new().unwrap();
    let solved = "/result:text /board/0:text /moves/0/from/1:number /moves/0/to/1:number";
    let stats = "/stats/method:text /stats/positions:number /stats/seconds:number";
    let pegs = format!("{solved} {stats} /jumps:text /moves/0/over/1:number");
    has_fields(&folder, "solve 4 --json --stats", &pegs);
    has_fields(&folder, "chess solve RP --json --stats", &format!("{solved} {stats}"));
    let refused = "/result:text /reason:text /working_starts/0/1:number";
    has_fields(&folder, "solve 4 --hole 1,1 --json", refused);
    has_fields(&folder, "count 4 --json", "/solutions:text /board:list /jumps:text");
    has_fields(&folder, "chess count RP --json", "/solutions:text /board:list");
    has_fields(&folder, "chess new --seed 1 --json", "/seed:text /board:list");
}

#[test]
fn a_reviews_json_keeps_its_fields() {
    let folder = stored();
    let finding = "status:text kind:text subject:text file:text line:number column:number \
                   message:text help:text";
    let finding: String =
        finding.split(' ').map(|it| format!("/items/3/findings/0/{it} ")).collect();
    let items = "/complete:flag /items/4/item:number /items/4/status:text";
    let signed = "team:text reviewer:text date:text complete:flag remarks:text changes:list";
    let signed: String = signed.split(' ').map(|it| format!("/signoff/{it} ")).collect();
    let line = "review class/B.rs --json --team B --signoffs signoffs";
    has_fields(&folder, line, &format!("{items} {finding} {signed}"));
    let rest = |name| format!("/{name}/status:text /{name}/findings:list");
    has_fields(&folder, "review class/B.rs --json --product", &rest("product"));
    has_fields(&folder, "review class/B.rs --json --contracts", &rest("contracts"));
}

#[test]
fn a_folder_of_marks_gives_the_same_columns_and_marks_again() {
    let folder = stored();
    let table = || -> Vec<Vec<String>> {
        let mut table = csv::ReaderBuilder::new();
        let table = table.has_headers(false).from_path(folder.path().join("marks/grades.csv"));
        table.unwrap().deserialize().map(Result::unwrap).collect()
    };
    let then = table();
    let line = "grade class --out marks --stage review --signoffs signoffs --roster roster.csv";
    let ran = pegs_in(&folder, line);
    assert_eq!(ran.status, 0, "{ran:?}");
    let now = table();
    assert_eq!(now[0][..then[0].len()], then[0]);
    assert_eq!(now.len(), then.len());
    // The column `attention` holds sentences for a person, which may be reworded.
    for column in (0..then[0].len()).filter(|&column| then[0][column] != "attention") {
        let cells =
            |table: &[Vec<String>]| Vec::from_iter(table.iter().map(|it| it[column].clone()));
        assert_eq!(cells(&now), cells(&then));
    }
}
