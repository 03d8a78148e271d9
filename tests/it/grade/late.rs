//! Late work, extensions, and adjustments for a team or for one student.

use pretty_assertions::assert_eq;

use super::verdicts::sign;
use super::{Class, SOUND, says};

/// A Brightspace download, which says when each submission came.
fn timed() -> Class {
    let class = Class::with(&[]);
    let times = [
        "Nov 14, 2025 500 PM",
        "Nov 14, 2025 501 PM",
        "Nov 16, 2025 500 PM",
        "Nov 30, 2025 900 AM",
    ];
    for (number, time) in (1..).zip(times) {
        class.put(&format!("in/441{number}-9001 - Student {number} - {time}/lib.rs"), SOUND);
    }
    class
}

fn totals(class: &Class) -> Vec<String> {
    class.column("total").into_values().collect()
}

#[test]
fn late_work_loses_what_the_rubric_says_unless_the_team_had_an_extension() {
    let class = timed();
    let late = "due = 2025-11-14 17:00:00\npenalty = 1\nper_day = '10%'\nmost = '50%'";
    class.put("out/rubric.toml", format!("version = 1\n[late]\n{late}"));
    class.review(&[]);
    assert_eq!(totals(&class), ["30", "26", "23", "15"]);
    says(&class.page("teams/student-3"), "Handed in 2 days late.");
    let marks = "'Student 3'.extension = 2025-11-16\n'Student 4'.days_late = 1";
    class.put("out/marks.toml", format!("version = 1\n[teams]\n{marks}"));
    class.review(&[]);
    assert_eq!(totals(&class), ["30", "26", "30", "26"]);
    assert_eq!(class.column("adjustment")["Student 2"], "-4");
}

#[test]
fn days_that_the_download_does_not_state_are_left_to_a_person() {
    let class = Class::with(&[("in/a_LATE_1_5001_lib.rs", SOUND), ("in/b_2_5002_lib.rs", SOUND)]);
    for (late, marks, total, attention) in [
        ("", "", "30", "the rubric has no late penalty"),
        ("penalty = '20%'", "", "24", ""),
        ("penalty = '20%'", "extension = 2025-11-20", "30", "Give its days late"),
        ("per_day = 2", "", "30", "Give its days late"),
        ("per_day = 2", "days_late = 3", "24", ""),
    ] {
        class.put("out/rubric.toml", format!("version = 1\n[late]\n{late}"));
        class.put("out/marks.toml", format!("version = 1\n[teams.a]\n{marks}"));
        class.review(&["--accept"]);
        assert_eq!(totals(&class), [total, "30"], "{late} {marks}");
        let said = &class.column("attention")["a"];
        assert!(said.contains(attention) && said.is_empty() == attention.is_empty(), "{said}");
    }
}

#[test]
fn one_team_may_have_its_review_later() {
    let class = Class::with(&[("in/a.rs", SOUND), ("in/b.rs", SOUND)]);
    class.put("out/rubric.toml", "version = 1\nreview.deadline = 2025-10-17");
    class.put("out/marks.toml", "version = 1\nteams.a.review_extension = 2025-10-20");
    for team in ["a", "b"] {
        sign(&class, "in/a.rs", team, "", &["--date", "2025-10-20"]);
    }
    class.review(&["--signoffs", "signed"]);
    assert_eq!(class.totals(), ["a=30", "b=0"]);
}

#[test]
fn an_adjustment_may_be_a_percentage_and_may_be_for_one_student() {
    let class = Class::with(&[("in/t.rs", SOUND)]);
    class.put("roster.csv", "team,student,id\nT,A,1\nT,B,2\nT,C,3\nGone,D,4\n");
    class.put("export.csv", "Student,ID,Pegs (1)\nPoints Possible,,30\nA,1,\nB,2,\nC,3,\nD,4,\n");
    let marks = "adjustment = '-20%'\nstudents.B = '-50%'\nstudents.3 = 1.5";
    class.put("out/marks.toml", format!("version = 1\n[teams.T]\n{marks}"));
    class.review(&["--roster", "roster.csv", "--gradebook", "export.csv", "--accept"]);
    assert_eq!(totals(&class), ["24", "12", "25.5", ""]);
    says(&class.read("out/gradebook.csv"), "A,1,24\nB,2,12\nC,3,25.5\nD,4,\n");
    assert!(!class.page("teams/t").contains("25.5"));
}

#[test]
fn a_slip_in_an_amount_or_a_deadline_is_refused_with_its_line() {
    for (file, lines, expected) in [
        ("rubric", "[late]\npenalty = -1", "without a minus sign"),
        ("rubric", "[late]\nper_day = '110%'", "a percentage must be from"),
        ("rubric", "[late]\nmost = 'half'", "this must be a number"),
        ("rubric", "[late]\ndue = 2025-11-14T17:00:00Z", "with no zone"),
        ("rubric", "[late]\ndue = '14/11/2025'", "write a deadline like"),
        ("marks", "[teams.a]\nadjustment = nan", "this must be a number"),
        ("marks", "[teams.a]\nadjustment = 31", "from -30 to 30"),
        ("marks", "[teams.a]\nstudents.Z = 1", "no one student of this name"),
    ] {
        let class = Class::with(&[("in/a.rs", SOUND)]);
        class.put(&format!("out/{file}.toml"), format!("version = 1\n{lines}"));
        let said = class.try_grade(&["--stage", "review"]).err;
        says(&said, &format!("{file}.toml, line 3: "));
        says(&said, expected);
    }
}

#[test]
fn a_due_time_is_not_asked_for_where_the_download_has_no_times() {
    let class = Class::with(&[("in/a.rs", SOUND), ("late.toml", "version = 1\nlate.penalty = 5")]);
    says(&class.review(&["--rubric", "late.toml"]), "in time, since they state no time: 1.");
}
