//! `--exercises`: the checks that students run, taken from the instructor's checkout.

use pretty_assertions::assert_eq;

use super::{Class, says, solution};
use crate::common::root;

#[test]
fn an_exercise_earns_the_share_of_the_instructors_checks_that_pass() {
    let Some(right) = solution("14_is_legal") else { return };
    let giving = |body: &str| {
        format!(
            "use support::peg::*;
             pub fn is_legal(board: &Board, attempt: Move) -> bool {{ {body} }}"
        )
    };
    let stub = std::fs::read_to_string(root().join("exercises/.originals/14_is_legal.rs")).unwrap();
    let class = Class::with(&[
        ("in/right/exercises/14_is_legal/src/lib.rs", &right),
        ("in/right/exercises/01_sum_colours/src/lib.rs", ""),
        ("in/constant/14_is_legal/src/lib.rs", &giving("true")),
        ("in/constant/14_is_legal/checks.rs", "fn main() {}"),
        ("in/borrows.rs", &giving("pegs::peg::is_legal(board, Jumps::Triangular, attempt)")),
        ("in/exits.rs", &giving("println!(\"ok\"); std::process::exit(0)")),
        ("in/untouched.rs", &stub),
        ("in/elsewhere/exercises/solutions/14_is_legal.rs", &right),
        ("in/elsewhere/notes.rs", ""),
        ("out/rubric.toml", "version = 1\nexercises.14_is_legal = 5\n"),
    ]);
    let options = ["--exercises", "14", "--course", root().to_str().unwrap()];
    says(&class.grade(&options), "Submissions run: 4.");
    let expected = ["borrows=0", "constant=1", "elsewhere=0", "exits=0", "right=5", "untouched=0"];
    assert_eq!(class.totals(), expected);
    says(&class.page("teams/constant"), "Yours gave true");
    says(&class.grade(&options), "Submissions run: 0.");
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
