//! A term is a folder, in which no command needs an option for what the folder holds.
#![cfg(feature = "staff")]

use std::fs;

use pretty_assertions::assert_eq;

use super::{Class, HAS_SANDBOX, SOUND, says, solution, succeeded};
use crate::common::{Ran, pegs, root, run};

const DUE: &str = "--review-due=2025-10-17 --product-due=2025-11-14";
const EXPORT: &str = "Student,ID,Design review (1),Peg solitaire product (2)\n\
                      Points Possible,,30,70\nA,1,,\nB,2,,\nC,3,,\nD,4,,\n";

/// Runs `line` in the term's `folder`.
fn inside(class: &Class, folder: &str, line: &str) -> Ran {
    run(pegs(&Vec::from_iter(line.split(' '))).current_dir(class.path(folder)))
}

/// Adds `lines` to the term's settings.
fn set(class: &Class, lines: &str) {
    class.put("term/term.toml", format!("{}{lines}\n", class.read("term/term.toml")));
}

/// A term of the triangle. T1 failed an item and one of its students was absent, and T2 was late.
fn signed() -> Class {
    let class = Class::with(&[("work.rs", SOUND)]);
    let triangle = root().join("src/assignments/triangle");
    let new = ["term", "new", "term", "--assignment", triangle.to_str().unwrap()];
    succeeded(class.pegs(&[&new[..], &Vec::from_iter(DUE.split(' '))].concat()));
    class.put("term/roster.csv", "team,student,id\nT1,A,1\nT1,B,2\nT2,C,3\nT3,D,4\n");
    class.put("term/export.csv", EXPORT);
    set(&class, "gradebook = 'export.csv'");
    let sign = "sign ../work.rs --reviewer=R --verdict=2=pass --verdict=3=pass --verdict=4=pass --verdict=5=pass";
    for more in [
        "--team=T1 --date=2025-10-17 --verdict=1=fail --member=B=absent --member=1=explained",
        "--team=T2 --date=2025-10-18 --verdict=1=pass",
    ] {
        succeeded(inside(&class, "term", &format!("{sign} {more}")));
    }
    class
}

#[test]
fn a_teams_review_has_its_marks_with_no_upload_and_no_option() {
    let class = signed();
    says(
        &succeeded(inside(&class, "term/signoffs", "grade")),
        "T3 (D) has no verdicts from a meeting",
    );
    says(&class.read("term/marks/gradebook.csv"), "A,1,24,\nB,2,24,\nC,3,0,\nD,4,,\n");
    says(&class.read("term/marks/grades.csv"), ",absent\n");
    says(
        &inside(&class, "term", "review ../work.rs --team=T1").out,
        "R signed for T1 on 2025-10-17",
    );
    set(&class, "absent = '50%'");
    succeeded(class.pegs(&["grade", "--out", "term/marks"]));
    says(&class.read("term/marks/gradebook.csv"), "A,1,24,\nB,2,12,\n");
}

#[test]
fn a_review_finds_the_sign_off_of_a_team_that_the_roster_has_renamed() {
    let class = signed();
    class.put("term/roster.csv", "team,student,id\nRed,A,1\nRed,B,2\nT1,C,3\nT3,D,4\n");
    for (team, expected) in [
        ("Red", "R signed for T1 on 2025-10-17"),
        ("T1", "R signed for T2 on 2025-10-18"),
        ("T2", "R signed for T2 on 2025-10-18"),
        ("T3", "T3 has no sign-off"),
    ] {
        says(&inside(&class, "term", &format!("review ../work.rs --team={team}")).out, expected);
    }
}

#[test]
fn a_review_does_not_fill_a_terms_one_column() {
    let class = signed();
    class.put("term/export.csv", "Student,ID,Pegs (1)\nPoints Possible,,100\nA,1,\n");
    set(&class, "column = 'Pegs'");
    says(&succeeded(inside(&class, "term", "grade")), "no column for the review alone");
    assert_eq!(class.read("term/marks/gradebook.csv"), class.read("term/export.csv"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn one_run_fills_both_columns_and_counts_the_review_once() {
    let (class, Some(model)) = (signed(), solution("project")) else { return };
    succeeded(inside(&class, "term", "grade"));
    class.put("term/in/1-9 - A - Nov 15, 2025 900 AM/lib.rs", model);
    class.put("term/rubric.toml", "version = 1\nlate.per_day = 4");
    let waiver = if *HAS_SANDBOX { "" } else { " --no-sandbox" };
    says(
        &succeeded(inside(&class, "term", &format!("grade in{waiver}"))),
        "A: 24 before, and 90 now",
    );
    says(&class.read("term/marks/gradebook.csv"), "A,1,24,66\nB,2,24,66\nC,3,0,\nD,4,,\n");
}

#[test]
fn a_slip_in_a_term_is_refused_with_its_place() {
    let class = signed();
    let right = class.read("term/term.toml");
    for (old, new, expected) in [
        ("roster =", "rooster =", "unknown field `rooster`"),
        ("2025-10-17", "17/10/2025", "write a real day"),
        ("2025-10-17", "2025-12-17", "the review comes first"),
        ("version = 1", "version = 2", "update pegs"),
        ("\"signoffs\"", "\"singoffs\"", "there is no folder called singoffs"),
    ] {
        class.put("term/term.toml", right.replace(old, new));
        says(&inside(&class, "term", "grade").err, expected);
    }
    class.put("term/term.toml", right);
    class.put("term/rubric.toml", "version = 1\nreview.deadline = 2025-10-18");
    says(&inside(&class, "term", "grade").err, "2025-10-17, and rubric.toml has 2025-10-18");
    let sign = "sign ../work.rs --team=T3 --reviewer=R";
    says(&inside(&class, "term", &format!("{sign} --signoffs=../other")).err, "nothing was signed");
    says(
        &inside(&class, "term", &format!("{sign} --member=A=absent")).err,
        "no roster has \"A\" in T3",
    );
    let twice = "sign ../work.rs --team=T1 --reviewer=R --member=B=absent --member=B=explained";
    says(&inside(&class, "term", twice).err, "names \"B\" twice");
    says(&inside(&class, "", &format!("term new term {DUE}")).err, "is there already");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_new_term_has_a_secret_seed_and_the_triangle_never_replaces_its_zips() {
    let class = Class::with(&[]);
    for term in ["one", "two"] {
        succeeded(inside(
            &class,
            "",
            &format!("term new {term} {DUE} --shape=square --twist=heavy"),
        ));
    }
    let [one, two] =
        ["one", "two"].map(|it| class.read(&format!("{it}/assignment/staff/cases.txt")));
    assert_ne!(one, two);
    says(&succeeded(inside(&class, "one", "handout --out=../copy")), "heavy");
    says(&class.read("copy/book/src/start/assignment.md"), "2025-11-14");
    succeeded(inside(&class, "one", "gradescope --out=../grader.zip"));
    let before = fs::read(class.path("grader.zip")).unwrap();
    for (command, out) in [("handout", "copy"), ("gradescope", "grader.zip")] {
        let ran = class.pegs(&[command, "--out", out, "--course", root().to_str().unwrap()]);
        says(&ran.err, "this would replace it with `triangle`");
    }
    assert_eq!(fs::read(class.path("grader.zip")).unwrap(), before);
}
