//! The commands that run a design: `pegs review`, `pegs grade --stage review` and `pegs run`.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use super::{TRIANGLE, changed, wished};
use crate::common::{Ran, pegs, run};

/// The triangle's model solution, with two of its helpers as wishes.
fn design() -> String {
    wished(&TRIANGLE.read("staff/solution.rs"), &[("legal_moves", "moves"), ("make_move", "after")])
}

/// A folder whose `in` has a sound design, and one with a measure that never shrinks.
fn class() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("in")).unwrap();
    fs::write(folder.path().join("in/sound.rs"), design()).unwrap();
    let level = changed(&design(), "    pegs(board).len()\n", "    board.len()\n");
    fs::write(folder.path().join("in/level.rs"), level).unwrap();
    folder
}

/// Runs `pegs` with `words` in `folder`. Unless it `finds_programs`, it has no sandbox and no Rust.
fn ask(folder: &Path, words: &str, finds_programs: bool) -> Ran {
    let mut command = pegs(&words.split(' ').collect::<Vec<_>>());
    run(command.current_dir(folder).envs((!finds_programs).then_some(("PATH", ""))))
}

fn statuses(ran: &Ran) -> Vec<String> {
    let answer: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    let items = answer["items"].as_array().unwrap().iter();
    items.map(|item| item["status"].as_str().unwrap().to_string()).collect()
}

fn totals(folder: &Path) -> Vec<String> {
    let mut table = csv::Reader::from_path(folder.join("out/grades.csv")).unwrap();
    table.records().flatten().map(|row| format!("{}={}", &row[0], &row[1])).collect()
}

#[test]
fn anothers_design_is_run_only_when_asked_and_only_in_a_sandbox_unless_that_is_waived() {
    let class = class();
    let read = ask(class.path(), "review in/level.rs", true);
    assert!(read.status == 0 && read.out.contains("Add --run"), "{read:?}");
    let refused = ask(class.path(), "review in/level.rs --run", false);
    assert!(refused.status == 2 && refused.err.contains("--no-sandbox"), "{refused:?}");
    let ran = ask(class.path(), "review in/level.rs --run --no-sandbox --json", true);
    assert_eq!((statuses(&ran).join(" "), ran.status), ("ok ok ok missing ok".into(), 1));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn with_no_sandbox_the_grader_shows_a_stored_run_or_says_that_there_is_none() {
    let class = class();
    let grade = |more: &str, finds_programs| {
        let ran =
            ask(class.path(), &format!("grade in --stage review --out out{more}"), finds_programs);
        assert_eq!(ran.status, 0, "{ran:?}");
        totals(class.path())
    };
    let says_not_run = || {
        let pages = walkdir::WalkDir::new(class.path().join("out")).into_iter().flatten();
        let pages = pages.filter(|it| it.path().extension() == Some("html".as_ref()));
        pages.map(|it| fs::read_to_string(it.path()).unwrap()).any(|it| it.contains("no sandbox"))
    };
    assert_eq!(grade("", false), ["level=30", "sound=30"]);
    assert!(says_not_run());
    assert_eq!(grade(" --no-sandbox", true), ["level=24", "sound=30"]);
    assert_eq!(grade("", false), ["level=24", "sound=30"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn granted_wishes_earn_no_marks_for_the_product() {
    let class = class();
    let ran = ask(class.path(), "grade in --out out --no-sandbox", true);
    assert_eq!(ran.status, 0, "{ran:?}");
    let mut table = csv::Reader::from_path(class.path().join("out/grades.csv")).unwrap();
    let column = table.headers().unwrap().iter().position(|it| it == "answer").unwrap();
    assert_eq!(
        Vec::from_iter(table.records().flatten().map(|row| row[column].to_string())),
        ["0", "0"]
    );
    let ran = ask(class.path(), "review in/sound.rs --product", true);
    assert!(ran.status == 1 && ran.out.contains("`legal_moves`"), "{ran:?}");
}
