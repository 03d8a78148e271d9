//! `pegs assignment check` passes a sound folder, and names the place of each mistake.

use super::{assert_ran, pegs_in, texts, write};
use crate::common::{Ran, root};

/// Checks a copy of the assignment in `folder`, in whose file `name` the text `old` is now `new`.
/// It gives the place of that text too.
fn spoiled(folder: &str, name: &str, old: &str, new: &str) -> (Ran, String) {
    let (home, mut files) = (tempfile::tempdir().unwrap(), texts(&root().join(folder)));
    let (before, _) = files[name].split_once(old).unwrap_or_else(|| panic!("{name} lacks {old}"));
    let place = format!("it/{name}:{}", 1 + before.matches('\n').count());
    files.insert(name.into(), files[name].replacen(old, new, 1));
    files.iter().for_each(|(name, text)| write(&home.path().join("it"), name, text));
    (pegs_in(home.path(), "assignment check it"), place)
}

const TRIANGLE: &str = "src/assignments/triangle";
const QUEENS: &str = "book/samples/queens";

#[test]
fn a_mistake_is_an_error_that_names_its_file_and_line() {
    for (name, old, new, complaint) in [
        ("assignment.toml", "function =", "fuction =", "fuction"),
        ("handout.md", "o x o =     o o x =", "o x o =     o x o =", "differs"),
        ("handout.md", "answer(3, (2, 2))", "answer(4, (2, 2))", "has a solution"),
        ("handout.md", "answer(3, (2, 2))", "answer(7, (2, 2))", "cases.txt"),
        ("handout.md", "answer(4, (2, 2))", "answer(4, (2, 1))", "illegal"),
        ("handout.md", "=> None", "=> nothing", "Some(vec!"),
        ("handout.md", "shape: 4", "shape: blob", "blob"),
        ("stub.rs", "o x o =     o o x =", "o x o =", "differs"),
        ("cases.txt", "4 2,1", "4 9,9", ""),
        ("staff/wrong.toml", "replace = \"[Direction", "replace = \"[Way", "0 times"),
        ("staff/wrong.toml", "says =", "sais =", "sais"),
    ] {
        let (ran, place) = spoiled(TRIANGLE, name, old, new);
        assert_ran(&ran, 2, &[&place, complaint]);
    }
    assert_ran(&spoiled(TRIANGLE, "handout.md", " stuck    ", "Boards:").0, 2, &["not drawn"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_assignments_that_come_with_the_course_are_ready() {
    for folder in [TRIANGLE, QUEENS] {
        let ran = pegs_in(root(), &format!("assignment check {folder}"));
        assert_ran(&ran, 0, &["2 worked answers", "model solution earns 100.0 of 100", "is ready"]);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_weak_model_and_a_wrong_solution_that_is_right_are_noticed() {
    let (ran, _) = spoiled(QUEENS, "staff/solution.rs", "/// Contract: `blank", "// `");
    assert_ran(&ran, 1, &["FAILED  it/staff/solution.rs: the model solution earns 9"]);
    let (ran, _) = spoiled(QUEENS, "staff/wrong.toml", "take(1)", "take(99)");
    assert_ran(&ran, 1, &["FAILED  it/staff/wrong.toml:9", "should earn less"]);
    let (ran, _) = spoiled(QUEENS, "staff/wrong.toml", "attacks that square", "is sad");
    assert_ran(&ran, 1, &["does not say \"is sad\""]);
    let (ran, _) = spoiled(QUEENS, "staff/cases.txt", "3\n5\n7\n\n[larger boards]\n9\n10", "2");
    assert_ran(
        &ran,
        1,
        &["it/staff/cases.txt: on these cases", "as a knight does\" never differs"],
    );
    let (ran, _) = spoiled(QUEENS, "staff/solution.rs", "Q./.. is not won", "Q./.. is won");
    assert_ran(&ran, 1, &["FAILED  it/staff/solution.rs", "This is false"]);
    for (name, old) in [("stub.rs", "todo!()"), ("judge.rs", "self.columns.len() == self.size")] {
        let (ran, place) = spoiled(QUEENS, name, old, "nonsense");
        assert_ran(&ran, 2, &[&place, "nonsense"]);
    }
}
