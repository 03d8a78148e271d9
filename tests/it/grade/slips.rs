//! No slip of an instructor's changes a mark: each is remembered, refused, or left to a person.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use pretty_assertions::assert_eq;

use super::verdicts::{sign, try_sign};
use super::{Class, FLAWED, SOUND, says, succeeded};
use crate::common::{pegs, root, run};

const ROSTER: &str = "team,student,id\nT1,A,1\nT1,B,2\nT2,C,3\nT3,D,4\n";
const EXPORT: &str = "Student,ID,Pegs (9)\nPoints Possible,,30\nA,1,\nB,2,\nC,3,\nD,4,\nE,5,\n";
const OPTIONS: [&str; 5] = [
    "--stage=review",
    "--roster=roster.csv",
    "--signoffs=signed",
    "--rubric=due.toml",
    "--gradebook=export.csv",
];
const MARKS: [&str; 4] = ["A=24", "B=24", "C=27", "D=0"];

/// A graded class. T1 failed an item, T2 was signed with no roster, and T3 was signed late.
fn graded() -> Class {
    let class = Class::with(&[("roster.csv", ROSTER), ("export.csv", EXPORT), ("work.rs", SOUND)]);
    class.put("due.toml", "version = 1\nreview.deadline = 2025-10-17\n");
    for id in [1, 3, 4] {
        class.put(&format!("in/x_{id}_50{id}_lib.rs"), SOUND);
    }
    sign(&class, "work.rs", "T1", "fpppp", &["--roster=roster.csv", "--date=2025-10-15"]);
    sign(&class, "work.rs", "T2", "hpppp", &["--date=2025-10-15"]);
    sign(&class, "work.rs", "T3", "ppppp", &["--roster=roster.csv", "--date=2025-10-25"]);
    succeeded(class.try_grade(&OPTIONS));
    assert_eq!(class.totals(), MARKS);
    class
}

/// The gradebook's cells, from the top down.
fn cells(class: &Class) -> Vec<String> {
    let book = class.read("out/gradebook.csv");
    book.lines().skip(2).map(|line| line.rsplit(',').next().unwrap().into()).collect()
}

/// The id of the sign-off in `file`.
fn id_of(class: &Class, file: &str) -> String {
    let signoff: toml::Table = class.read(&format!("signed/{file}.toml")).parse().unwrap();
    ["recorded", "reviewer"].map(|key| signoff[key].as_str().unwrap()).join(" ")
}

/// Stores a verdict on T1's first item as a desk whose clock says `time` would, and gives its id.
fn at_desk(class: &Class, time: &str, share: f64, replaces: &[&str]) -> String {
    let saved = include_str!("fixtures/verdict-2.toml")
        .replace("2025-10-20T08:00:00Z", time)
        .replace("0.25", &format!("{share:?}"))
        .replace("[\"2025-10-15T09:30:00Z Reviewer 1\"]", &format!("{replaces:?}"));
    class.put(&format!("out/verdicts/{}.toml", time.replace(':', "")), saved);
    format!("{time} Reviewer 2")
}

#[test]
fn a_folder_of_marks_remembers_its_options_wherever_it_is_moved_with_its_files() {
    let class = graded();
    let book = class.read("out/gradebook.csv");
    says(&succeeded(class.try_grade(&[])), "Marks that have changed: 0.");
    let elsewhere = Class::with(&[]);
    fs::rename(class.path(""), elsewhere.path("moved")).unwrap();
    succeeded(elsewhere.pegs(&["grade", "--out", "moved/out"]));
    fs::rename(elsewhere.path("moved"), class.path("")).unwrap();
    assert_eq!(
        (class.totals(), class.read("out/gradebook.csv")),
        (MARKS.map(String::from).into(), book)
    );
}

#[test]
fn a_regrade_lists_the_marks_that_changed_and_the_pages_to_send_again() {
    let class = graded();
    class.put("out/marks.toml", "version = 1\nteams.T2.adjustment = -1");
    let said = class.review(&[]);
    says(&said, "Marks that have changed: 1.\n- C: 27 before, and 26 now\nPages to send again");
    says(&said, "teams: t2.html\n");
    assert!(!class.review(&[]).contains("Pages to send again"));
}

#[test]
fn decisions_follow_their_students_when_teams_are_renamed_swapped_split_or_mixed() {
    let class = graded();
    class.put("out/marks.toml", "version = 1\nteams.T2.adjustment = -1");
    at_desk(&class, "2025-10-20T08:00:00Z", 0.25, &[&id_of(&class, "2025-10-15-t1")]);
    class.put("in/x_2_502_lib.rs", SOUND);
    let first_page = || fs::read_to_string(class.path("out/teams/t1.html")).unwrap_or_default();
    for teams in [
        ["T1", "T1", "T2", "T3"],
        ["T2", "T2", "T1", "T3"],
        ["X", "X", "Y", "Z"],
        ["T1", "T4", "T2", "T3"],
        ["T1", "T2", "T2", "T1"],
    ] {
        let rows = teams
            .iter()
            .zip(["A,1", "B,2", "C,3", "D,4"])
            .map(|(team, who)| format!("{team},{who}\n"));
        class.put("roster.csv", format!("team,student,id\n{}", String::from_iter(rows)));
        class.review(&[]);
        assert_eq!(cells(&class), ["25.5", "25.5", "26", "0", ""], "{teams:?}");
        assert!(!first_page().contains("<p class=\"quiet\">C"), "{teams:?}");
    }
    says(&class.column("attention")["A"], "not all in one team");
}

#[test]
fn a_corrected_id_keeps_its_marks_and_a_newcomer_waits_for_a_person() {
    let class = graded();
    class.put("roster.csv", ROSTER.replace("B,2", "B,22") + "T1,E,5\n");
    class.review(&[]);
    assert_eq!(class.totals(), ["A=24", "B=24", "C=27", "D=0", "E=0"]);
    assert_eq!(cells(&class)[4], "");
}

#[test]
fn what_is_decided_about_one_student_outlasts_a_corrected_id() {
    let class = graded();
    let absent = ["--roster=roster.csv", "--date=2025-10-16", "--member=2=absent"];
    sign(&class, "work.rs", "T1", "", &absent);
    class.put("out/settings.toml", class.read("out/settings.toml") + "absent = 4\n");
    for id in ["B,2", "B,002", "B,22"] {
        class.put("roster.csv", ROSTER.replace("B,2", id));
        class.review(&[]);
        assert_eq!(class.totals()[..2], ["A=24", "B=20"], "{id}");
    }
}

#[test]
fn a_meeting_sees_the_sign_off_from_before_the_roster_had_ids() {
    let class = Class::with(&[("in/T1.rs", SOUND)]);
    for (roster, verdicts) in
        [("team,student\nT1,A\n", "fpppp"), ("team,student,id\nT1,A,1\n", "ppppp")]
    {
        class.put("roster.csv", roster);
        sign(&class, "in/T1.rs", "T1", verdicts, &["--roster=roster.csv"]);
    }
    class.review(&["--roster=roster.csv", "--signoffs=signed"]);
    assert_eq!(class.totals(), ["A=30"]);
}

#[test]
fn a_dismissed_flag_stays_dismissed_when_the_other_team_is_renamed() {
    let Some(model) = super::solution("project") else { return };
    let class = Class::with(&[("in/1.rs", &model), ("in/2.rs", &model)]);
    class.put("roster.csv", "team,student,id\nT1,A,1\nT2,B,2\n");
    class.review(&["--roster=roster.csv"]);
    let found: serde_json::Value =
        serde_json::from_str(&class.read("out/desk/findings.json")).unwrap();
    let (seen, flag) = (&found["works"][0]["seen"], &found["works"][0]["flags"][0]);
    let mut key: Vec<String> = serde_json::from_value(flag["others"].clone()).unwrap();
    key.sort();
    key.dedup();
    key.insert(0, "similar".into());
    let saved = format!(
        "format = 2\nassignment = 'triangle'\nreviewer = 'R'\nrecorded = '2025-10-20T08:00:00Z'\n\
         decision = {{ about = 'doubt', doubt = '{}', outcome = 'settled' }}\n\
         teams = [{{ team = 'T1', seen = {seen} }}]",
        key.join(" ")
    );
    class.put("out/verdicts/one.toml", saved);
    class.put("roster.csv", "team,student,id\nT1,A,1\nRed,B,2\n");
    class.review(&[]);
    assert_eq!(Vec::from_iter(class.column("flags").into_values()), ["", "similar"]);
}

#[test]
fn what_replaces_a_decision_counts_whatever_the_clocks_say_and_strangers_go_to_a_person() {
    let class = graded();
    let signed = id_of(&class, "2025-10-15-t1");
    let ahead = at_desk(&class, "2099-01-01T00:00:00Z", 0.5, &[&signed]);
    let behind = at_desk(&class, "2001-01-01T00:00:00Z", 1.0, &[&ahead]);
    let agreeing = at_desk(&class, "2002-01-01T00:00:00Z", 1.0, &[&ahead]);
    class.review(&[]);
    assert_eq!(cells(&class)[0], "30");
    let rival = at_desk(&class, "2003-01-01T00:00:00Z", 0.25, &[&ahead]);
    says(
        &class.review(&["--accept"]),
        "Warning: T1: Decisions disagree, and neither saw the other",
    );
    assert_eq!((class.column("total")["A"].as_str(), cells(&class)[0].as_str()), ("", ""));
    at_desk(&class, "2000-01-01T00:00:00Z", 0.5, &[&behind, &agreeing, &rival]);
    class.review(&[]);
    assert_eq!(cells(&class)[0], "27");
}

#[test]
fn two_sign_offs_that_did_not_see_each_other_go_to_a_person() {
    let class = graded();
    fs::rename(class.path("signed/2025-10-15-t1.toml"), class.path("away.toml")).unwrap();
    sign(&class, "work.rs", "T1", "ppppp", &["--date=2025-10-16"]);
    fs::rename(class.path("away.toml"), class.path("signed/back.toml")).unwrap();
    says(&class.review(&[]), "Decisions disagree");
    sign(&class, "work.rs", "T1", "ppppp", &["--date=2025-10-16"]);
    class.review(&[]);
    assert_eq!(cells(&class)[0], "30");
}

#[test]
fn signing_again_leaves_an_appeal_standing_unless_it_changes_that_verdict() {
    let class = graded();
    at_desk(&class, "2025-10-16T08:00:00Z", 1.0, &[&id_of(&class, "2025-10-15-t1")]);
    sign(&class, "work.rs", "T1", "fpppp", &["--date=2025-10-17", "--comment=Well done"]);
    class.review(&[]);
    assert_eq!(cells(&class)[0], "30");
    says(&class.page("teams/t1"), "Well done");
    sign(&class, "work.rs", "T1", "hpppp", &["--date=2025-10-17", "--comment="]);
    says(&class.review(&[]), "Decisions disagree");
    assert!(!class.page("teams/t1").contains("Well done"));
}

#[test]
fn a_late_meeting_replaces_a_timely_one_only_where_there_are_retakes() {
    let class = graded();
    sign(&class, "work.rs", "T1", "ppppp", &["--date=2025-11-04"]);
    class.review(&[]);
    assert_eq!(class.totals(), MARKS);
    says(&class.page("teams/t1"), "The meeting on 2025-11-04 was after the deadline");
    class.put("out/settings.toml", class.read("out/settings.toml") + "retakes = true\n");
    class.review(&[]);
    assert_eq!(class.totals(), ["A=30", "B=30", "C=27", "D=0"]);
}

#[test]
fn a_mark_that_is_typed_into_the_gradebook_is_kept_until_its_cell_is_emptied() {
    let class = graded();
    let edit = |old: &str, new: &str| {
        class.put("out/gradebook.csv", class.read("out/gradebook.csv").replace(old, new))
    };
    edit("E,5,", "E,5,17.25");
    edit("A,1,24", "A,1,25");
    edit("C,3,27", "C,3,27.00");
    edit("Pegs", "PEGS");
    class.put("out/marks.toml", "version = 1\nteams.T1.adjustment = -1\nteams.T2.adjustment = -1");
    for _ in 0..2 {
        says(&class.review(&[]), "E has 17.25 under \"Pegs (9)\", as you typed");
        assert_eq!(cells(&class), ["25", "23", "26", "0", "17.25"]);
    }
    assert!(!class.path("out/gradebook-before-1.csv").exists());
    edit("A,1,25", "A,1,");
    edit("E,5,17.25\n", "E,5,17.25\nF,6,9\n");
    says(&class.review(&[]), "gradebook-before-1.csv");
    assert_eq!(cells(&class), ["23", "23", "26", "0", "17.25"]);
    says(&class.read("out/gradebook-before-1.csv"), "F,6,9");
}

#[test]
fn a_review_goes_into_the_reviews_column_or_into_none() {
    let class = graded();
    let export = |titles: &str| class.put("export.csv", format!("Student,ID,{titles}\nA,1,,\n"));
    export("Design review (1),Peg solitaire product (2)");
    class.review(&[]);
    says(&class.read("out/gradebook.csv"), "A,1,24,\n");
    export("Peer review (1),Peg solitaire product (2)");
    class.refuses(&[], "which column takes the marks?");
}

#[test]
fn unconfirmed_points_reach_the_gradebook_once_they_are_accepted_and_unread_work_never_does() {
    let large = SOUND.to_string() + &" ".repeat(1 << 20);
    let class = Class::with(&[("in/1.rs", SOUND), ("in/2.rs", &FLAWED), ("in/3.rs", &large)]);
    class.put("export.csv", EXPORT.replace("C,3,", "C,3,7"));
    says(&class.review(&["--gradebook=export.csv"]), "Marks that wait for a person: 2.");
    assert_eq!(class.totals(), ["1=30", "2=24"]);
    assert_eq!(cells(&class), ["", "", "7", "", ""]);
    says(&class.review(&["--accept"]), "you have accepted: 10.");
    says(&class.column("attention")["3"], "It has no total");
    class.put("in/4.rs", SOUND);
    class.review(&[]);
    assert_eq!(cells(&class), ["30", "24", "7", "", ""]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn exercises_are_each_students_own_under_a_roster_of_teams() {
    let Some(right) = super::solution("02_count_pegs") else { return };
    let class = Class::with(&[
        ("in/a_1_1_lib.rs", &right),
        ("in/b_2_2_lib.rs", ""),
        ("roster.csv", ROSTER),
    ]);
    class.grade(&["--exercises=2", "--roster=roster.csv", "--course", root().to_str().unwrap()]);
    assert_eq!(class.totals(), ["A=1", "B=0"]);
    class.refuses(&[], "are for exercises, and not for");
}

#[test]
fn the_computers_time_zone_changes_no_mark_and_a_missing_one_goes_to_a_person() {
    let class = Class::with(&[("in/submission_1/lib.rs", SOUND), ("export.csv", EXPORT)]);
    let receipt = "submission_1:\n  :submitters:\n  - :name: A\n    :sid: '1'\n  :created_at: 2025-11-15 03:00:00.000000000 Z\n";
    class.put("in/submission_metadata.yml", receipt);
    class.put("late.toml", "version = 1\n[late]\ndue = 2025-11-14\npenalty = 5");
    for (options, total, cell) in
        [(&[][..], "A=25", ""), (&["--time-zone=America/New_York"], "A=30", "30")]
    {
        for zone in ["Asia/Tokyo", "America/Los_Angeles"] {
            let _ = fs::remove_dir_all(class.path("out"));
            let mut grade = pegs(&["grade", "in", "--out=out", "--stage=review", "--accept"]);
            grade.args(["--rubric=late.toml", "--gradebook=export.csv"]).args(options);
            succeeded(run(grade.env("TZ", zone).current_dir(class.path(""))));
            assert_eq!([&class.totals()[0], &cells(&class)[0]], [total, cell]);
        }
    }
    class.refuses(&["--time-zone=Mars/Olympus"], "there is no time zone called");
}

#[test]
fn an_edit_to_a_second_rubric_is_refused() {
    let class = graded();
    class.put("out/rubric.toml", "version = 1\npoints.data = 10");
    class.refuses(&[], "there are two rubrics");
}

#[test]
fn what_a_sync_tool_leaves_behind_stops_the_grading_and_is_named() {
    let class = graded();
    let signoff = class.read("signed/2025-10-15-t1.toml");
    for (name, text) in [
        ("signed/.2025-10-16-t1.toml.icloud", ""),
        ("signed/2025-10-16-t1.toml.nextcloud", ""),
        ("signed/2025-10-16-t1.toml", ""),
        ("signed/2025-10-15-t1 (conflicted copy 2025-10-16).toml", &signoff),
        ("signed/2025-10-15-t1-LAPTOP.toml", &signoff.replace("\"fail\"", "\"pass\"")),
        ("signed (conflicted copy)/a.toml", &signoff),
        ("out/verdicts/a.sync-conflict-20251016-1-A.toml", ""),
        ("out/.verdicts.icloud", ""),
        ("out/verdicts (1)/a.toml", ""),
        ("out/verdicts-LAPTOP/a.toml", ""),
        ("out/marks 2.toml", ""),
    ] {
        class.put(name, text);
        let name = name.trim_end_matches("/a.toml");
        class.refuses(&[], name.rsplit('/').next().unwrap());
        fs::remove_file(class.path(name))
            .or_else(|_| fs::remove_dir_all(class.path(name)))
            .unwrap();
    }
    for harmless in ["signed/notes.txt", "signed/a.toml~", "signed/._a.toml", "signed 2024/a.toml"]
    {
        class.put(harmless, "");
    }
    class.put("signed/the same.toml", signoff);
    class.review(&[]);
    assert_eq!(class.totals(), MARKS);
}

#[test]
fn a_mistyped_store_is_neither_begun_nor_graded_from() {
    let class = graded();
    for (store, advice) in [("singed", "Did you mean signed?"), ("hoem/signed", "make its folder")]
    {
        let ran =
            class.pegs(&["sign", "work.rs", "--team=T1", "--reviewer=R", "--signoffs", store]);
        assert!(
            ran.status == 2 && ran.err.contains(advice) && !class.path(store).exists(),
            "{ran:?}"
        );
    }
    class.refuses(&["--signoffs=singed"], "there is no folder called singed");
    class.refuses(&["--signoffs=in"], "in holds no sign-off");
    class.review(&[]);
    assert_eq!(class.totals(), MARKS);
}

#[test]
fn work_for_another_assignment_is_neither_signed_nor_graded() {
    let labelled = format!("//! Assignment: spring\n{SOUND}");
    let other_header = format!("{SOUND}\npub fn answer(rows: &[&str]) -> bool {{ todo!() }}");
    for (work, why) in
        [(labelled, "is for the assignment `spring`"), (other_header, "another kind of input")]
    {
        let class = Class::with(&[("in/1.rs", &work), ("export.csv", EXPORT)]);
        says(&try_sign(&class, "in/1.rs", "1", &[]).err, why);
        class.refuses(&[], why);
        assert!(!class.path("out").exists() && !class.path("signed").exists());
        class.put("in/2.rs", SOUND);
        says(&class.review(&["--gradebook=export.csv", "--accept"]), why);
        assert_eq!(cells(&class)[..2], ["", "30"]);
    }
}

#[test]
fn a_first_run_that_was_killed_after_any_of_its_files_is_finished_by_the_next() {
    let class = graded();
    let written = [
        "index.html",
        "grades.csv",
        "desk/filled.csv",
        "gradebook.csv",
        "desk/findings.json",
        "desk/export.csv",
        "settings.toml",
    ];
    for lost in 1..=written.len() {
        written[..lost]
            .iter()
            .for_each(|file| fs::remove_file(class.path("out").join(file)).unwrap());
        succeeded(class.try_grade(&OPTIONS));
        assert_eq!(cells(&class), ["24", "24", "27", "0", ""]);
    }
    assert!(!class.path("out/gradebook-before-1.csv").exists());
}

#[test]
fn a_run_waits_for_a_desk_that_is_saving_and_then_writes_what_it_saved() {
    let class = graded();
    let lock = File::options().write(true).open(class.path("out/desk/lock")).unwrap();
    lock.lock().unwrap();
    let mut grade = Command::new(env!("CARGO_BIN_EXE_pegs"));
    grade.args(["grade", "--out=out", "--column=Pegs"]).current_dir(class.path(""));
    let mut grade = grade.stdout(Stdio::null()).spawn().unwrap();
    // It remembers its options after it has first read the verdicts.
    while !class.read("out/settings.toml").contains("Pegs") {
        assert!(grade.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    at_desk(&class, "2025-10-20T08:00:00Z", 1.0, &[&id_of(&class, "2025-10-15-t1")]);
    drop(lock);
    assert!(grade.wait().unwrap().success());
    says(&class.page("teams/t1"), "class=\"total\">30 ");
}
