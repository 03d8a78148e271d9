//! `--exercises`: the checks that students run, taken from the instructor's checkout.

use pretty_assertions::assert_eq;

use super::{Class, says, solution, succeeded};
use crate::common::{pegs, root, run};

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_exercise_earns_the_share_of_the_instructors_checks_that_pass() {
    let Some(right) = solution("14_is_legal") else { return };
    let giving = |body: &str| {
        format!(
            "use support::peg::*;
             pub fn is_legal(board: &Board, attempt: Move) -> bool {{ {body} }}"
        )
    };
    let only_cells = "[attempt.from, attempt.over, attempt.to].map(|at| cell_at(board, at))
        == [Cell::Peg, Cell::Peg, Cell::Hole]";
    let stub = std::fs::read_to_string(root().join("exercises/.originals/14_is_legal.rs")).unwrap();
    let class = Class::with(&[
        ("in/right/exercises/14_is_legal/src/lib.rs", &right),
        ("in/right/exercises/01_sum_colours/src/lib.rs", ""),
        ("in/constant/14_is_legal/src/lib.rs", &giving("true")),
        ("in/constant/14_is_legal/checks.rs", "fn main() {}"),
        ("in/borrows.rs", &giving("pegs::peg::is_legal(board, Jumps::Triangular, attempt)")),
        ("in/exits.rs", &giving("println!(\"ok\"); std::process::exit(0)")),
        ("in/never.rs", &giving("let _ = (board, attempt); false")),
        ("in/partly.rs", &giving(only_cells)),
        ("in/untouched.rs", &stub),
        ("in/elsewhere/exercises/solutions/14_is_legal.rs", &right),
        ("in/elsewhere/notes.rs", ""),
        ("out/rubric.toml", "version = 1\nexercises.14_is_legal = 5\n"),
    ]);
    let options = ["--exercises", "14", "--course", root().to_str().unwrap()];
    says(&class.grade(&options), "Submissions run: 7.");
    let expected = "borrows=0 constant=0 elsewhere=0 exits=0 never=0 partly=3 right=5 untouched=0";
    assert_eq!(class.totals().join(" "), expected);
    says(&class.page("teams/never"), "3 of 5 checks pass. A constant");
    says(&class.page("teams/constant"), "Yours gave true");
    says(&class.grade(&options), "Submissions run: 0.");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_clone_that_asks_for_another_rust_gives_right_marks_and_a_failing_model_gives_none() {
    let Some(right) = solution("02_count_pegs") else { return };
    let stub =
        std::fs::read_to_string(root().join("exercises/.originals/02_count_pegs.rs")).unwrap();
    let class = Class::with(&[
        (
            "in/constant.rs",
            "use support::peg::*;
            pub fn count_row(cells: &[Cell]) -> usize { 0 }
            pub fn count_pegs(rows: &[Vec<Cell>]) -> usize { 3 }",
        ),
        ("in/right.rs", &right),
        ("course/rust-toolchain.toml", "[toolchain]\npath = \"/no/such/rust\"\n"),
    ]);
    for part in ["Cargo.toml", "book/book.toml", "src", "exercises", "tests"] {
        let entries = walkdir::WalkDir::new(root().join(part)).into_iter();
        let entries = entries
            .filter_entry(|it| !it.path().ends_with("target") && !it.path().ends_with("browser"));
        for file in entries.flatten().filter(|it| it.file_type().is_file()) {
            let name = file.path().strip_prefix(root()).unwrap().to_str().unwrap();
            class.put(&format!("course/{name}"), std::fs::read(file.path()).unwrap());
        }
    }
    let grade = || {
        let mut grade = pegs(&["grade", "in", "--out", "out", "--no-sandbox"]);
        grade.args(["--exercises", "2", "--course", "course"]).env_remove("RUSTUP_TOOLCHAIN");
        run(grade.current_dir(class.path("")))
    };
    succeeded(grade());
    assert_eq!(class.totals(), ["constant=0", "right=1"]);
    class.put("course/exercises/solutions/02_count_pegs.rs", stub);
    let refused = grade();
    says(&refused.err, "nothing was graded: the checks of 02_count_pegs do not work");
    says(&refused.err, "Not written yet");
}

#[test]
fn a_wrong_choice_of_exercises_is_refused() {
    let class =
        Class::with(&[("in/a.rs", ""), ("typo.toml", "version = 1\nexercises.14_legal = 5\n")]);
    let complaint = |options: &[&str]| {
        class
            .try_grade(&[&["--course", root().to_str().unwrap(), "--exercises"], options].concat())
            .err
    };
    says(&complaint(&["99"]), "there is no exercise");
    says(&complaint(&["14-1"]), "runs backwards");
    says(&complaint(&["project"]), "leave --exercises out");
    says(
        &complaint(&["1-14", "--rubric", "typo.toml"]),
        "line 2: nothing here is called `14_legal`",
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_exercise_whose_checks_read_its_comments_is_graded() {
    let Some(right) = solution("d1_league") else { return };
    let class = Class::with(&[("in/right.rs", &right), ("in/blank.rs", "//! Nothing yet.")]);
    class.grade(&["--exercises", "d1", "--course", root().to_str().unwrap()]);
    assert_eq!(class.totals(), ["blank=0", "right=1"]);
}
