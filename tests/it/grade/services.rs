//! Each service's way of naming a download, and names that only look like one.

use flate2::{Compression, write::GzEncoder};
use pretty_assertions::assert_eq;

use super::downloads::notes;
use super::{Class, FLAWED, SOUND, says, succeeded, zipped};

const BLANK: &str = "// Not begun.\n";
const ROSTER: &str = "team,student,id\nTeam 1,Student One,101\nTeam 2,Student Two,102\n";
const BOTH: [&str; 2] = ["Student One=30", "Student Two=24"];

/// Grades the reviews in `files`, with `roster` unless that is empty.
fn graded(files: &[(&str, &str)], roster: &str) -> Class {
    let class = Class::with(&[("roster.csv", roster)]);
    files.iter().for_each(|(name, text)| class.put(&format!("in/{name}"), text));
    let said = class.review(if roster.is_empty() { &[] } else { &["--roster", "roster.csv"] });
    assert!(!said.contains("was not graded"), "{said}");
    class
}

/// The sound design as two files, of which the first calls the second `types`.
fn in_two() -> (String, &'static str) {
    let (types, rest) = SOUND.split_at(SOUND.find("/// No peg").unwrap());
    (format!("mod types;\nuse types::*;\n{rest}"), types)
}

fn tarred(files: &[(&str, &str)]) -> Vec<u8> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for (name, text) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        tar.append_data(&mut header, name, text.as_bytes()).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

#[test]
fn canvas_adds_a_uuid_and_keeps_the_number_of_a_group() {
    let ((lib, types), uuid) = (in_two(), "3f2b8c1e-7a4d-4e9b-9c55-0d6e1f2a3b4c");
    let files = [
        (&*format!("team_1_101_5001_lib-{uuid}.rs"), &*lib),
        (&format!("team_1_101_5002_types-{uuid}.rs"), types),
        ("team_2_LATE_102_5003_14_final.rs", &FLAWED),
    ];
    assert_eq!(graded(&files, ROSTER).totals(), BOTH);
    assert_eq!(graded(&files, "").totals(), ["team_1=30", "team_2=24"]);
}

#[test]
fn two_files_of_one_name_from_canvas_are_both_read() {
    let class = graded(&[("a_101_5001_lib.rs", SOUND), ("a_101_5002_lib-1.rs", BLANK)], "");
    assert_eq!(class.totals(), ["a=30"]);
    says(&notes(&class)["a"], "Two files are called lib.rs");
}

#[test]
fn canvas_squeezes_the_name_of_a_group() {
    let files = [("project21_7_5001_lib.rs", SOUND), ("project22_8_5002_lib.rs", &FLAWED)];
    let class = graded(&files, "team,student\nProject 2 1,A\nProject 2 2,B\nProject 22,C\n");
    assert_eq!(class.column("total")["A"], "30");
    says(&notes(&class)["project22 (unmatched)"], "Project 2 2 or Project 22");
    let who = ["--team", "Project 2 1", "--reviewer", "Reviewer 1", "--signoffs", "signed"];
    succeeded(class.pegs(&[&["sign", "in/project21_7_5001_lib.rs"][..], &who].concat()));
    std::fs::remove_dir_all(class.path("out")).unwrap();
    class.review(&["--signoffs", "signed"]);
    assert_eq!(class.column("total")["project21"], "30");
}

#[test]
fn an_id_and_a_name_that_disagree_are_left_for_a_person() {
    let class = graded(&[("team1_102_5001_lib.rs", SOUND)], ROSTER);
    says(&notes(&class)["team1 (unmatched)"], "could belong to Team 1 or Team 2");
}

#[test]
fn names_that_only_look_like_a_services_are_never_merged() {
    for names in [
        ["pegs_2025_10_red.rs", "pegs_2025_11_blue.rs"],
        ["lab_3_17_red.rs", "lab_3_18_blue.rs"],
        ["Red - final.rs", "Blue - final.rs"],
        ["C++.rs", "C#.rs"],
        ["Al-1_1_assignsubmission_file/lib.rs", "Al-2_2_assignsubmission_file/lib.rs"],
    ] {
        let class = graded(&[(names[0], SOUND), (names[1], &FLAWED)], "");
        assert_eq!(class.totals().len(), 2, "{names:?}");
    }
    let roster = "team,student,id\nC++,Student One,101\nC#,Student Two,102\n";
    assert_eq!(graded(&[("c++.rs", SOUND), ("102.rs", &FLAWED)], roster).totals(), BOTH);
}

#[test]
fn older_moodle_gives_each_member_a_copy_of_the_groups_work() {
    let files = [
        ("Team-1-Student One_1_assignsubmission_file_/lib.rs", SOUND),
        ("Team-1-Student Three_3_assignsubmission_file_/lib.rs", SOUND),
        ("Team-2-Student Two_2_assignsubmission_file_/lib.rs", &FLAWED),
    ];
    assert_eq!(graded(&files, ROSTER).totals(), BOTH);
    assert_eq!(
        graded(&files, "").totals(),
        ["Team-1-Student One=30", "Team-1-Student Three=30", "Team-2-Student Two=24"]
    );
}

#[test]
fn blackboard_has_a_receipt_and_a_later_attempt_replaces_a_file() {
    let (lib, types) = in_two();
    let files = [
        ("HW_2_s_1_attempt_2025-11-09-10-11-12_lib.rs", FLAWED.as_str()),
        ("HW_2_s_1_attempt_2025-11-09-10-11-12_types.rs", types),
        ("HW_2_s_1_attempt_2025-11-20-10-11-12_lib.rs", &lib),
        ("HW_2_s_1_attempt_2025-11-20-10-11-12.txt", "Name: Student One (s_1)\r\nAssignment: 2"),
        ("HW_2_s_2_attempt_2025-11-20-10-11-12_lib.rs", &FLAWED),
        ("HW_2_s_2_attempt_2025-11-20-10-11-12.txt", "Name: Student Two (s_2)\n"),
    ];
    assert_eq!(graded(&files, ROSTER).totals(), BOTH);
    let class = graded(&files, "");
    assert_eq!(Vec::from_iter(class.column("id").into_values()), ["s_1", "s_2"]);
    assert_eq!(notes(&class)["Student One"], "");
}

#[test]
fn brightspace_is_put_in_order_by_its_dates() {
    let files = [
        ("4411-9001 - Student One - Nov 9, 2025 1011 AM/lib.rs", FLAWED.as_str()),
        ("4411-9001 - Student One - Nov 21, 2025 1211 AM/lib.rs", &FLAWED),
        ("4411-9001 - Student One - Nov 21, 2025 911 AM/lib.rs", SOUND),
        ("4412-9001 - Two, Student - 20 November 2025 1133 AM - lib.rs", SOUND),
        ("4412-9001 - Two, Student - 20 November 2025 233 PM - lib.rs", &FLAWED),
        ("index.html", "<html></html>"),
    ];
    assert_eq!(graded(&files, ROSTER).totals(), BOTH);
}

#[test]
fn gradescope_lists_who_handed_in_each_folder() {
    let list = "---\nsubmission_7:\n  :submitters:\n  - :name: Student One\n    :sid: '0101'\n  \
                - :name: 'Student O''Three'\n    :sid:\n    :email: three@example.com\n  \
                :created_at: 2025-11-20 10:11:12.000000000 Z\n  :history:\n  - :submitters:\n    \
                - :name: Student Two\n      :sid: '102'\n\
                submission_8:\n  :submitters:\n  - :name: Another Spelling\n    :sid: '102'\n";
    let files = [
        ("assignment_1_export/submission_metadata.yml", list),
        ("assignment_1_export/submission_7/lib.rs", SOUND),
        ("assignment_1_export/submission_8/lib.rs", &FLAWED),
    ];
    assert_eq!(graded(&files, ROSTER).totals(), BOTH);
    let alone = ["Another Spelling=24", "Student O'Three=30", "Student One=30"];
    assert_eq!(graded(&files, "").totals(), alone);
}

#[test]
fn a_form_adds_the_students_name_to_each_file() {
    let (lib, types) = in_two();
    let files = [
        ("lib - Student One.rs", &*lib),
        ("types - Student One.rs", types),
        ("solitaire - Student Two.rs", &FLAWED),
    ];
    assert_eq!(graded(&files, "").totals(), BOTH);
    let files = [("work - Student One.rs", SOUND), ("work - Student Two.rs", &FLAWED)];
    assert_eq!(graded(&files, ROSTER).totals(), BOTH);
}

#[test]
fn a_tar_is_read_like_a_zip() {
    let class = Class::with(&[("in/a_101_5001_lib.rs", BLANK)]);
    let tar = tarred(&[("./p/target/debug/lib.rs", &FLAWED), ("./p/src/lib.rs", SOUND)]);
    class.put("in/a_101_5009_p-1.tar.gz", &tar);
    class.put("in/b_102_5002_p.zip", zipped(&[("inner.tgz", &tar)]));
    class.put("in/c_103_5003_p.tar.gz", &tar[..tar.len() / 2]);
    class.review(&[]);
    assert_eq!(class.totals()[..2], ["a=30", "b=30"]);
    says(&notes(&class)["c"], "p.tar.gz was not read");
    class.put("all.tar.gz", tarred(&[("class/a.rs", SOUND), ("class/b.rs", &FLAWED)]));
    succeeded(class.pegs(&["grade", "all.tar.gz", "--out", "out", "--stage", "review"]));
    assert_eq!(class.totals(), ["a=30", "b=24"]);
}

#[test]
fn the_real_crate_beats_a_stub_and_a_later_version_an_earlier() {
    let stub = "pub fn solitaire(board: &Board) -> Option<Vec<Move>> {\n    todo!()\n}\n";
    let files = [
        ("a/lib.rs", stub),
        ("a/deep/down/solver.rs", SOUND),
        ("b/v9/lib.rs", &FLAWED),
        ("b/v10/lib.rs", SOUND),
        ("c/lib.rs", &FLAWED),
        ("c/lib_v2.rs", SOUND),
        ("d/v1/lib.rs", &FLAWED),
        ("d/old/lib.rs", &FLAWED),
        ("d/work/src/lib.rs", SOUND),
        ("e/Cargo.toml", "[lib]\npath = \"code/ours.rs\""),
        ("e/code/ours.rs", SOUND),
        ("e/notes/lib.rs", &FLAWED),
    ];
    let class = graded(&files, "");
    assert_eq!(class.totals(), ["a=30", "b=30", "c=30", "d=30", "e=30"]);
    assert_eq!(notes(&class)["a"], "");
    says(&notes(&class)["b"], "b/v10/lib.rs was graded, and not b/v9/lib.rs");
}

#[test]
fn a_team_whose_name_starts_with_a_dot_is_graded_and_a_tools_folder_is_not() {
    let files = [
        (".NET Ninjas/lib.rs", SOUND),
        (".NET Ninjas/.history/lib_v9.rs", &FLAWED),
        (".vscode/settings.json", "{}"),
        ("Red/.red/src/lib.rs", &FLAWED),
    ];
    assert_eq!(graded(&files, "").totals(), [".NET Ninjas=30", "Red=24"]);
}

#[test]
fn two_moodle_groups_that_hand_in_the_same_work_stay_two_and_are_flagged() {
    let work = include_str!("fixtures/similar/own-loops.rs");
    let names = ["Mon-A_5_assignsubmission_file/lib.rs", "Mon-B_6_assignsubmission_file/lib.rs"];
    let flags = graded(&names.map(|name| (name, work)), "").column("flags");
    assert_eq!(Vec::from_iter(flags.keys()), ["Mon-A", "Mon-B"]);
    flags.values().for_each(|flags| says(flags, "similar"));
}

#[test]
fn the_rosters_ids_and_names_are_found_wherever_they_stand_in_a_name() {
    let logins = "team,student,id\nTeam 1,Student One,blue_fox\nTeam 2,Student Two,fox\n";
    let date = "Nov 20, 2025 1011 AM";
    for (one, two, roster) in [
        ("peg-solitaire-blue-fox/src/lib.rs", "peg-solitaire-fox/src/lib.rs", logins),
        ("hw3_blue_fox_final.rs", "hw3_fox_final (late).rs", logins),
        ("onestudent101_question_55_5001_lib.rs", "twostudent102_question_55_5002_lib.rs", ROSTER),
        ("class_2025_101_5001_lib.rs", "class_2025_102_5002_lib.rs", ROSTER),
        ("autumn/export/all/Team 1/lib.rs", "autumn/export/all/102.rs", ROSTER),
        (
            &format!("4411-9001 - 101 S. One- {date}/lib.rs"),
            &format!("4412-9001 - x77-Student Two- {date} - lib.rs"),
            ROSTER,
        ),
        (
            &format!("51-9001 - Team 1 - Someone Else - {date}/lib.rs"),
            &format!("52-9001 - Group B - Student Two - {date}/lib.rs"),
            ROSTER,
        ),
    ] {
        assert_eq!(graded(&[(one, SOUND), (two, &FLAWED)], roster).totals(), BOTH, "{one}");
    }
}

#[test]
fn a_name_inside_a_longer_one_is_no_match_and_one_teams_folder_is_no_wrapper() {
    let files = [("Other Student One.rs", SOUND), ("Team 1-2.rs", SOUND), ("Team 10.rs", SOUND)];
    assert_eq!(graded(&files, ROSTER).column("total")["Student One"], "");
    let files = [("Team 1/v1/lib.rs", FLAWED.as_str()), ("Team 1/v2/lib.rs", SOUND)];
    assert_eq!(graded(&files, ROSTER).totals(), ["Student One=30"]);
}

#[test]
fn work_that_cannot_be_put_in_order_is_left_for_a_person() {
    for (earlier, later, why) in [
        ("Team 1.rs", "101.rs", "does not say which is the last"),
        (
            "4411-9001 - Student One - 9 nov. 2025 10h11/lib.rs",
            "4411-9001 - Student One - 20 déc. 2025 10h11/lib.rs",
            "the last attempt is not known",
        ),
        (
            "4411-9001 - Student One - Mar 9, 2025 1011 AM - lib.rs",
            "4411-9001 - Student One - 9 marraskuuta 2025 1011 - lib.rs",
            "the last attempt is not known",
        ),
    ] {
        let class = graded(&[(earlier, &FLAWED), (later, SOUND)], ROSTER);
        says(&notes(&class)["Student One"], why);
        assert_eq!(class.totals(), [""; 0]);
    }
}

#[test]
fn blackboards_receipt_says_what_a_file_was_called_and_that_it_should_be_there() {
    let ((lib, types), last) = (in_two(), "HW_101_attempt_2025-11-20-10-11-12");
    let receipt = format!(
        "Name: Student One (101)\r\n\r\nFiles:\r\n\tOriginal filename: lib.rs\r\n\t\
         Filename: {last}_a1b2\r\n\r\n\tOriginal filename: types.rs\r\n\tFilename: {last}_c3.rs\r\n"
    );
    let files = [
        ("HW_101_attempt_2025-11-09-10-11-12_lib.rs", FLAWED.as_str()),
        (&format!("{last}.txt"), &receipt),
        (&format!("{last}_c3.rs"), types),
        (&format!("{last}_a1b2"), &lib),
    ];
    assert_eq!(graded(&files, ROSTER).totals(), ["Student One=30"]);
    says(&graded(&files[..3], ROSTER).column("attention")["Student One"], "receipt lists lib.rs");
    let class = graded(&[files[0], (&format!("{last}_work.7z"), "")], ROSTER);
    says(&notes(&class)["Student One"], "an earlier one was graded");
}

#[test]
fn a_damaged_list_from_gradescope_is_refused() {
    for (list, expected) in [
        ("submission_7: [", "could not read submission_metadata.yml"),
        ("submission_8:\n  :submitters: []\n", "it lists no `:submitters` for submission_7"),
        ("submission_7:\n  :submitters: [{':name': A}]\n  :created_at: noon", "is no time"),
    ] {
        let files = [("in/submission_metadata.yml", list), ("in/submission_7/lib.rs", SOUND)];
        Class::with(&files).refuses(&[], expected);
    }
}

#[test]
fn a_team_that_is_named_like_the_assignment_claims_only_its_own_work() {
    let roster = "team,student,id\nSolitaire,A,ann\nRed,B,bob\nBlue,C,cat\n";
    let files =
        [("solitaire-ann.rs", SOUND), ("solitaire-bob.rs", &FLAWED), ("solitaire-cat.rs", SOUND)];
    assert_eq!(graded(&files, roster).totals(), ["A=30", "B=24", "C=30"]);
}

#[test]
fn a_hyphen_makes_a_longer_name_unless_the_roster_has_both_sides() {
    let roster = "team,student\nGroup A,Student One\nGroup B,Student Two\n";
    let files = [
        ("Student One-Other_5_assignsubmission_file/lib.rs", SOUND),
        ("Other-One, Student_6_assignsubmission_file/lib.rs", SOUND),
        ("other-onestudent_107_5001_lib.rs", SOUND),
        ("Group B-Student Two_8_assignsubmission_file/lib.rs", &FLAWED),
    ];
    let totals = graded(&files, roster).column("total");
    assert_eq!([&totals["Student One"], &totals["Student Two"]], ["", "24"]);
}

#[test]
fn a_listed_login_is_not_found_within_one_that_is_not_listed() {
    let roster = "team,student,id\nTeam 1,Student One,fox\nTeam 2,Student Two,owl\n";
    for stranger in ["blue-fox", "blue_fox", "fox-2", "blue2-fox", "fox_2003"] {
        let [one, two] = [stranger, "owl"].map(|login| format!("peg-solitaire-{login}/lib.rs"));
        let class = graded(&[(&one, SOUND), (&two, &FLAWED)], roster);
        let totals = class.column("total");
        assert_eq!([&totals["Student One"], &totals["Student Two"]], ["", "24"], "{stranger}");
        says(&notes(&class)[&format!("peg-solitaire-{stranger}")], "matches no team");
    }
}

#[test]
fn canvas_is_cut_at_the_students_id_whatever_other_numbers_a_name_has() {
    let files = [
        ("group_101_54321_9876543_lib.rs", SOUND),
        ("LATE_anon_Xy7kQ_9876544_lib-1.rs", SOUND),
        ("one_54322_9876545_14_final.rs", &FLAWED),
    ];
    assert_eq!(graded(&files, "").totals(), ["anon_Xy7kQ=30", "group_101=30", "one=24"]);
}

#[test]
fn a_receipt_may_end_its_lines_as_any_system_does() {
    for end in ["\n", "\r\n", "\r"] {
        let receipt = ["Name: Student One (s1)", "Assignment: HW", ""].join(end);
        let stamp = "HW_s1_attempt_2025-11-20-10-11-12";
        let files = [(&*format!("{stamp}_lib.rs"), SOUND), (&format!("{stamp}.txt"), &receipt)];
        assert_eq!(graded(&files, "").totals(), ["Student One=30"], "{end:?}");
    }
}
