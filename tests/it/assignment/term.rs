//! One seeded assignment, from `pegs assignment new` to the marks.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use assert_cmd::Command;

use super::{assert_ran, hand_out, pegs_in, texts, write};
use crate::common::{Ran, root, run};

/// A project whose representation is not the model solution's.
const TEAM: &str = include_str!("team.rs");

/// Runs cargo with `words` in `folder`. What it builds is kept for the next run of this test.
fn cargo(folder: &Path, words: &str) -> Ran {
    let built = Path::new(env!("CARGO_TARGET_TMPDIR")).join("term");
    let mut command = Command::new(env!("CARGO"));
    run(command.args(words.split(' ')).current_dir(folder).env("CARGO_TARGET_DIR", built))
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_seeded_assignment_goes_through_handout_review_sign_off_and_grading() {
    let home = tempfile::tempdir().unwrap();
    let (home, copy) = (home.path(), &home.path().join("copy"));
    assert_ran(
        &pegs_in(home, "assignment new autumn --seed 48151642"),
        0,
        &["cross, with colours"],
    );
    assert_ran(
        &pegs_in(home, "assignment new spring --seed 48151652"),
        0,
        &["square, with colours"],
    );
    let proved = ["model solution earns 100.0", "always answers None earns", "is ready"];
    assert_ran(&pegs_in(home, "assignment check autumn"), 0, &proved);
    assert_ran(&hand_out(home, "--assignment autumn --out copy"), 0, &[]);

    let (staff, given) = (texts(&home.join("autumn/staff")), texts(copy));
    let boards = staff["cases.txt"].lines().filter(|line| line.contains('/'));
    for secret in boards.chain(["48151642", "jumper != Cell::Fixed"]) {
        assert!(given.values().all(|text| !text.contains(secret)), "{secret} is handed out");
    }
    assert!(given["book/src/start/example.md"].contains("standard start"));

    let project = copy.join("exercises/project");
    assert_ran(&cargo(&project, "test --locked"), 101, &["to do"]);
    assert_ran(&pegs_in(copy, "hint project --level 2"), 0, &["Fixed pegs"]);
    assert_ran(&pegs_in(copy, "review book/samples/repaired.rs"), 0, &["Nothing is missing"]);
    assert_ran(&pegs_in(copy, "review exercises/project"), 1, &["missing"]);
    write(&project, "src/lib.rs", TEAM);
    assert_ran(&pegs_in(copy, "review exercises/project"), 0, &["Nothing is missing"]);
    assert_ran(&cargo(&project, "test --locked"), 0, &["boards with 8 pegs"]);
    fs::create_dir(home.join("class")).unwrap();
    assert_ran(&pegs_in(copy, "hand-in --out ../class/own.zip"), 0, &[]);

    let none = TEAM.replace("solitaire(&Board { size: rows.len(), pegs })", "None");
    let book =
        fs::read_to_string(root().join("src/assignments/triangle/staff/solution.rs")).unwrap();
    let other = &texts(&home.join("spring/staff"))["solution.rs"];
    for (team, source) in [("none", &*none), ("book", &book), ("other", other), ("late", TEAM)] {
        write(home, &format!("class/{team}.rs"), source);
    }
    for team in ["own", "none", "book", "other", "late"] {
        // The last team's review was of another assignment.
        let (set, work) = match team {
            "late" => ("spring", "class/other.rs"),
            _ => ("autumn", "copy/exercises/project"),
        };
        let options = format!("--team {team} --reviewer R --signoffs signed --assignment {set}");
        let signed = pegs_in(home, &format!("sign {work} --incomplete {options}"));
        assert_ran(&signed, 0, &[]);
    }
    let options = "--assignment autumn --signoffs signed --course copy --no-sandbox";
    assert_ran(&pegs_in(home, &format!("grade class --out marks {options}")), 0, &[]);
    let mut table = csv::Reader::from_path(home.join("marks/grades.csv")).unwrap();
    let rows: Vec<BTreeMap<String, String>> = table.deserialize().map(Result::unwrap).collect();
    let mark = |team: &str, column: &str| {
        let row = rows.iter().find(|row| row["team"] == team).unwrap();
        row[column].parse::<f64>().unwrap()
    };
    assert_eq!((mark("own", "total"), mark("late", "total")), (100.0, 0.0));
    assert_eq!(["none", "book", "other"].map(|team| mark(team, "answer")), [0.0; 3]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_students_copy_builds_itself_without_a_warning_and_has_its_book() {
    let home = tempfile::tempdir().unwrap();
    assert_ran(&hand_out(home.path(), "--out copy"), 0, &[]);
    let copy = home.path().join("copy");
    let built = cargo(&copy, "run --locked -- book");
    assert_ran(&built, 0, &["The book is built"]);
    assert!(!built.err.contains("warning"), "{}", built.err);
    assert_eq!(crate::book::broken_links(&copy.join("book/html")), [""; 0]);
    assert_ran(&cargo(&copy, "run --locked -- assignment"), 2, &["unrecognized subcommand"]);
    assert_ran(&cargo(&copy.join("exercises/01_sum_colours"), "test --locked"), 101, &["to do"]);
}
