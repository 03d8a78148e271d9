//! The command lines, JSON fields, columns and stored files on which users' scripts rely.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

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
    "sign a --team a --reviewer a --roster a --assignment a --verdict 1=pass --comment a",
    "mark a --team a --reviewer a --signoffs a --roster a --date 2026-10-14 --port 1 --no-open",
    "grade a --out a --assignment a --earlier a",
    "handout --out a --assignment a --review-due 2030-10-18 --product-due 2030-11-15 --notes a",
    "completions bash",
];

/// Runs `line` in `folder`.
fn pegs_in(folder: &TempDir, line: &str) -> Ran {
    run(pegs(&line.split(' ').collect::<Vec<_>>()).current_dir(folder))
}

/// A scratch folder with a copy of what a release stored in the folder `name`.
fn stored(name: &str) -> TempDir {
    let (from, to) = (root().join("tests/it/released").join(name), TempDir::new().unwrap());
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
    let folder = stored("stored");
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

/// The command that graded both stored classes.
const GRADE: &str =
    "grade class --out marks --stage review --signoffs signoffs --roster roster.csv";

/// The rows of the table of marks in `folder`, with its titles first.
fn table(folder: &TempDir) -> Vec<Vec<String>> {
    let mut table = csv::ReaderBuilder::new();
    let table = table.has_headers(false).from_path(folder.path().join("marks/grades.csv"));
    table.unwrap().deserialize().map(Result::unwrap).collect()
}

/// Checks that the table in `folder` has the columns and cells that it had `then`. The column
/// `attention` holds sentences for a person, which may be reworded.
#[track_caller]
fn has_marks(folder: &TempDir, then: &[Vec<String>]) {
    let now = table(folder);
    assert_eq!((&now[0][..then[0].len()], now.len()), (&then[0][..], then.len()));
    for column in (0..then[0].len()).filter(|&column| then[0][column] != "attention") {
        let cells =
            |table: &[Vec<String>]| Vec::from_iter(table.iter().map(|it| it[column].clone()));
        assert_eq!(cells(&now), cells(then));
    }
}

#[test]
fn a_folder_of_marks_gives_the_same_columns_and_marks_again() {
    for (name, more) in [("stored", ""), ("stored-2", " --gradebook export.csv")] {
        let folder = stored(name);
        let gradebook = || fs::read(folder.path().join("marks/gradebook.csv")).ok();
        let (then, filled) = (table(&folder), gradebook());
        let refused = pegs_in(&folder, "grade class --out marks").err;
        assert!(refused.contains("was graded with --signoffs, --roster, --"), "{refused}");
        for line in [&format!("{GRADE}{more}"), "grade class --out marks"] {
            let ran = pegs_in(&folder, line);
            assert!(ran.out.contains("Marks that have changed: 0."), "{ran:?}");
            has_marks(&folder, &then);
            assert_eq!(gradebook(), filled);
            assert!(table(&folder).concat().iter().all(|it| !it.contains("work has changed")));
        }
    }
}

#[test]
fn stored_decisions_stay_with_their_students_when_two_teams_swap_names() {
    let folder = stored("stored-2");
    let (then, roster) = (table(&folder), folder.path().join("roster.csv"));
    let swapped =
        fs::read_to_string(&roster).unwrap().replace("\nA,", "\nb,").replace("\nB,", "\nA,");
    fs::write(roster, swapped).unwrap();
    let ran = pegs_in(&folder, &format!("{GRADE} --gradebook export.csv"));
    assert!(ran.out.contains("Marks that have changed: 0."), "{ran:?}");
    assert_ne!(table(&folder), then);
}

#[test]
fn the_desk_opens_stored_findings_and_writes_the_same_marks() {
    let folder = stored("stored-2");
    let then = table(&folder);
    fs::remove_file(folder.path().join("marks/grades.csv")).unwrap();
    let mut desk = Command::new(env!("CARGO_BIN_EXE_pegs"));
    desk.args(["mark", "marks", "--no-open", "--reviewer=R"]).current_dir(&folder);
    let mut desk = desk.stdout(Stdio::piped()).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(desk.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let asked = line.split_once("http://").and_then(|it| it.1.trim().split_once('/')).map(
        |(host, token)| {
            let mut page = TcpStream::connect(host)?;
            write!(page, "GET /{token}state/0 HTTP/1.0\r\nHost: {host}\r\n\r\n")?;
            page.read_to_end(&mut Vec::new())
        },
    );
    desk.kill().unwrap();
    desk.wait().unwrap();
    asked.unwrap().unwrap();
    has_marks(&folder, &then);
}
