//! Filling in an exported gradebook. `{}` stands for each cell that should change.

use std::fs;

use pretty_assertions::assert_eq;

use super::verdicts::sign;
use super::{Class, FLAWED, SOUND, says};

/// Grades `class` into `export`, saved by `encode`, and checks that only `marks` were put in.
#[track_caller]
fn fills(
    class: &Class,
    export: &str,
    encode: fn(&str) -> Vec<u8>,
    options: &[&str],
    marks: &[&str],
) -> String {
    class.put("export.csv", encode(&export.replace("{}", "")));
    let said = class.review(&[&["--gradebook", "export.csv", "--accept"], options].concat());
    let expected = marks.iter().fold(export.to_string(), |text, mark| text.replacen("{}", mark, 1));
    let written = fs::read(class.path("out/gradebook.csv")).unwrap();
    assert_eq!(written.escape_ascii().to_string(), encode(&expected).escape_ascii().to_string());
    said
}

fn utf8(text: &str) -> Vec<u8> {
    text.into()
}

const CANVAS: &str = "\
Student,ID,SIS Login ID,Section,Lists (7),Peg solitaire (8),Final Score
,,,,Manual Posting,,
    Points Possible,,,,10.00,30.00,(read only)
\"1, Élève\",11,s1,\"A\",\"9.50\",{},=1
\"2, Student\",12,s2,\"two
lines\",,{},007
\"3, Student\",13,s3,A,,5,
\"4, Student\",14,s4,A,,EX,";

#[test]
fn canvas_is_matched_by_id_and_the_rest_of_the_file_is_unchanged() {
    let class = Class::with(&[
        ("in/x_11_1_lib.rs", SOUND),
        ("in/y_12_2_lib.rs", &FLAWED),
        ("in/z_14_4_lib.rs", SOUND),
        ("in/3student_99_3_lib.rs", SOUND),
    ]);
    let forms: [fn(&str) -> Vec<u8>; 4] = [
        utf8,
        |text| format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")).into(),
        |text| text.chars().map(|letter| letter as u8).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in forms {
        let said = fills(&class, CANVAS, encode, &["--encoding", "windows-1252"], &["30", "24"]);
        says(&said, "3, Student has no submission");
        says(&said, "4, Student is excused");
        says(&said, "3student earned 30, but matches no one row");
    }
}

#[test]
fn each_member_gets_the_mark_scaled_and_with_the_files_decimal_comma() {
    let class = Class::with(&[("in/team.rs", &FLAWED)]);
    class.put(
        "roster.csv",
        "team,student,id\nTeam,Student 1,\nTeam,Renamed,S2\nTeam,Student 3,77\n",
    );
    let export = "sep=;\nStudent;ID;SIS Login ID;Section;Lists (7);Work (8)\n\
                  Points Possible;;;;10,00;7,00\n\
                  1, Student;11;s1;A;9,50;{}\n2, Student;12;s2;A;;{}\n3, Student;13;s3;A;;\n";
    let said =
        fills(&class, export, utf8, &["--roster", "roster.csv", "--column", "work"], &["5,6"; 2]);
    says(&said, "out of 7, so the marks are scaled");
    says(&said, "Student 3 (Team) earned 24, but matches no one row");
}

#[test]
fn a_moodle_groups_number_is_not_taken_for_a_participants() {
    let class = Class::with(&[
        ("in/Group A_7_assignsubmission_file/lib.rs", &FLAWED),
        ("in/Group B_8_assignsubmission_file/lib.rs", &FLAWED),
        ("in/Student 4_4_assignsubmission_file/lib.rs", SOUND),
        ("in/Participant_5_assignsubmission_file/lib.rs", SOUND),
    ]);
    let export = "\u{feff}Identifier,\"Full name\",Group,Grade,\"Maximum Grade\"\n\
                  \"Participant 1\",\"Student 1\",\"Group A\",{},\"1,00\"\n\
                  \"Participant 2\",\"Student 2\",\"Group A\",{},\"1,00\"\n\
                  \"Participant 8\",\"Student 3\",,,\"1,00\"\n\
                  \"Participant 4\",\"Student 4\",,{},\"1,00\"\n\
                  \"Participant 5\",,,{},\"1,00\"\n";
    let said = fills(&class, export, utf8, &[], &["\"0,8\"", "\"0,8\"", "1", "1"]);
    says(&said, "Group B earned 24, but matches no one row");
}

#[test]
fn an_export_that_other_tools_have_reworked_is_still_understood() {
    let class = Class::with(&[("in/a_11_1_lib.rs", &FLAWED)]);
    let moved = "ID,Student,Pegs (8)\n,Points\u{a0}Possible,10.0\n11.0,A,{}\n";
    fills(&class, moved, utf8, &[], &["8"]);
    let said = fills(&class, "ID,Student,Pegs (8)\n11,A,{}\n", utf8, &[], &["24"]);
    says(&said, "states no maximum, so the marks are out of 30");
}

#[test]
fn a_student_whom_two_submissions_claim_is_left_for_a_person() {
    let class = Class::with(&[("in/s1.rs", SOUND), ("in/Élève 1.rs", &FLAWED)]);
    says(&fills(&class, CANVAS, utf8, &[], &["", ""]), "1, Élève matches Élève 1 and s1");
}

#[test]
fn a_column_is_never_guessed_and_the_export_is_never_overwritten() {
    let export = "Student,ID,Section,Lists (7)\nA,1,S,9\n";
    let class = Class::with(&[("in/a.rs", SOUND), ("export.csv", export)]);
    class.refuses(&["--gradebook", "export.csv"], "Name it with --column");
    class.refuses(&["--gradebook", "export.csv", "--column", "Lsts"], "no one column is called");
    class.refuses(&["--gradebook", "export.csv", "--column", "ID"], "says who a student is");
    class.refuses(&["--gradebook", "in/a.rs"], "is not a gradebook");
    class.put("out/gradebook.csv", export);
    class.refuses(&["--gradebook", "out/gradebook.csv"], "would be overwritten");
}

#[test]
fn a_zero_waits_for_a_person_if_the_teams_sign_off_may_be_lost() {
    let class = Class::with(&[
        ("in/one_11_1_lib.rs", SOUND),
        ("in/two_12_2_lib.rs", SOUND),
        ("in/three_13_3_lib.rs", SOUND),
        ("roster.csv", "team,student,id\nTeam 1,Student 1,11\nTeam 3,Student 3,13\n"),
        ("export.csv", "Student,ID,Pegs (1)\nStudent 1,11,\nStudent 2,12,\n"),
        ("signed/.keep", ""),
    ]);
    let cells = || class.read("out/gradebook.csv");
    class.review(&["--roster", "roster.csv", "--signoffs", "signed", "--gradebook", "export.csv"]);
    says(&cells(), "Student 1,11,\nStudent 2,12,\n");
    sign(&class, "in/one_11_1_lib.rs", "Team 3", "ppppp", &[]);
    class.review(&[]);
    says(&cells(), "Student 1,11,0\nStudent 2,12,\n");
    sign(&class, "in/one_11_1_lib.rs", "Taem 1", "ppppp", &[]);
    class.review(&[]);
    says(&cells(), "Student 1,11,\nStudent 2,12,\n");
}

#[test]
fn a_column_is_known_by_whole_words_and_an_excuse_in_any_case() {
    let class = Class::with(&[("in/a_11_1_lib.rs", SOUND), ("in/b_12_2_lib.rs", SOUND)]);
    class.put("export.csv", "Student,ID,JPEG lab (7),Project (8)\nA,11,6.50,\n");
    class.refuses(&["--gradebook", "export.csv"], "Name it with --column");
    let export = "Student,ID,JPEG lab (7),Pegs (8)\nA,11,6.50,{}\nB,12,,ex\n";
    says(&fills(&class, export, utf8, &[], &["30"]), "B is excused");
    class.put("export.csv", "Student,ID,Pegs (8)\nA,11,30.00\nB,12,7\n");
    says(&class.review(&["--gradebook", "export.csv"]), "have been replaced: 1.");
}

#[test]
fn a_maximum_is_read_with_its_thousands_and_a_decimal_comma_needs_a_witness() {
    let class = Class::with(&[("in/a_11_1_lib.rs", &FLAWED)]);
    let export = |most| format!("Student;ID;Pegs (8)\nPoints Possible;;{most}\nA;11;{{}}\n");
    for (most, mark) in [
        ("1,001.00", "800.8"),
        ("1.001,00", "800,8"),
        ("1 001", "800.8"),
        ("7", "5.6"),
        ("6.1E+01", "48.8"),
        ("6,100E+01", "48,8"),
    ] {
        fills(&class, &export(most), utf8, &[], &[mark]);
    }
    class.put("export.csv", export("1,000"));
    class.refuses(&["--gradebook", "export.csv"], "could be 1000 or 1");
}

#[test]
fn moodles_maximum_is_read_from_the_first_row_that_has_one() {
    let class = Class::with(&[("in/s1.rs", SOUND)]);
    fills(&class, "Identifier,Grade,Maximum Grade\ns1,{},\ns2,,60\n", utf8, &[], &["60"]);
}

#[test]
fn an_id_matches_without_its_zeros_unless_another_student_has_it_exactly() {
    let roster = "team,student,id\nT,A,0011\nT,B,12\nT,C,13\n";
    let class = Class::with(&[("in/11.rs", SOUND), ("roster.csv", roster)]);
    let export = "ID,SIS User ID,Pegs (8)\n11,,{}\n5,0012,{}\n6,013,\n13,,{}\n";
    fills(&class, export, utf8, &["--roster", "roster.csv"], &["30"; 3]);
}

#[test]
fn blackboard_and_brightspace_state_the_maximum_in_a_title() {
    let class = Class::with(&[("in/s1.rs", &FLAWED)]);
    let blackboard =
        "Last Name\tFirst Name\tUsername\tPegs [Total Pts: 10 Score] |77\n1\tS\ts1\t{}\n";
    fills(&class, blackboard, utf8, &[], &["8"]);
    let brightspace =
        "OrgDefinedId,Username,Pegs Points Grade <Numeric MaxPoints:5>,End\n#7,#s1,{},#\n";
    fills(&class, brightspace, utf8, &[], &["4"]);
}

#[test]
fn a_moodle_worksheet_comes_with_a_word_on_importing_twice() {
    let class = Class::with(&[("in/Ramp;D_7_assignsubmission_file/lib.rs", SOUND)]);
    let export = "Identifier,Group,Grade,Last modified (grade)\nParticipant 1,R&D,{},-\n";
    says(&fills(&class, export, utf8, &[], &["30"]), "export again before a second import");
}

#[test]
fn a_blackboard_column_that_is_not_shown_as_points_is_refused() {
    for shown in ["Percentage", "Letter"] {
        let export = format!("Username,Pegs [Total Pts: 30 {shown}] |77\ns1,\n");
        let class = Class::with(&[("in/s1.rs", SOUND), ("export.csv", &export)]);
        class.refuses(&["--gradebook", "export.csv"], "Set its Primary Display to Score");
    }
}

#[test]
fn moodles_worksheet_says_what_is_a_draft_and_how_late_work_was() {
    let class = Class::with(&[("out/rubric.toml", "version = 1\nlate.per_day = 2")]);
    let statuses = [
        "Submitted for grading",
        "Draft (not submitted)",
        "Submitted for grading - 5 mins 3 secs late",
        "Submitted for grading - 2 days 3 hours late - Graded",
        "Submitted for grading - 3 days early",
    ];
    let mut export = "Identifier,Full name,Status,Grade\n".to_string();
    for (number, status) in (1..).zip(statuses) {
        class.put(&format!("in/Student {number}_{number}_assignsubmission_file/lib.rs"), SOUND);
        export += &format!("Participant {number},Student {number},{status},{{}}\n");
    }
    fills(&class, &export, utf8, &[], &["30", "30", "28", "24", "30"]);
    let attention = Vec::from_iter(class.column("attention").into_values());
    assert_eq!(
        Vec::from_iter(attention.iter().map(|it| it.contains("a draft"))),
        [false, true, false, false, false]
    );
}

#[test]
fn the_canvas_settings_that_would_change_a_mark_are_named_only_where_they_would() {
    let class =
        Class::with(&[("in/T.rs", SOUND), ("roster.csv", "team,student,id\nT,A,1\nT,B,2\n")]);
    class.put("export.csv", "Student,ID,Pegs (8)\nA,1,\nB,2,\n");
    let named = || {
        let said = class.review(&["--roster=roster.csv", "--gradebook=export.csv", "--accept"]);
        ["to each student individually", "Automatically apply deduction"]
            .map(|it| said.contains(it))
    };
    assert_eq!(named(), [false, false]);
    class.put("out/marks.toml", "version = 1\nteams.T.students.B = -1");
    assert_eq!(named(), [true, false]);
    class.put("out/rubric.toml", "version = 1\nlate.penalty = 5");
    assert_eq!(named(), [true, true]);
}
