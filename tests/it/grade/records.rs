//! The rubric, the roster, the sign-offs and a person's marks.

use pretty_assertions::assert_eq;

use super::{Class, FLAWED, SOUND, says, succeeded};

/// A class with a stored file of each of the formats that instructors keep.
fn stored() -> Class {
    Class::with(&[
        ("in/student2_102_1_lib.rs", SOUND),
        ("in/second.rs", &FLAWED),
        ("out/rubric.toml", include_str!("fixtures/rubric-1.toml")),
        ("out/marks.toml", include_str!("fixtures/marks-1.toml")),
        ("roster.csv", include_str!("fixtures/roster-1.csv")),
    ])
}

fn sign(class: &Class, file: &str, team: &str, date: &str) {
    let who = ["--team", team, "--reviewer", "Reviewer 1", "--date", date];
    succeeded(class.pegs(&[&["sign", file, "--signoffs", "signed"][..], &who].concat()));
}

#[test]
fn files_of_version_1_are_read_and_never_changed() {
    let class = stored();
    for _ in 0..2 {
        says(&class.review(&["--roster", "roster.csv"]), "Team 3 (Student 4) has no submission");
        assert_eq!(class.totals(), ["Student 1=20", "Student 2=20", "Student 3=15.5"]);
        assert_eq!(class.column("attention")["Student 4"], "Nothing was handed in.");
        assert_eq!(class.read("out/marks.toml"), include_str!("fixtures/marks-1.toml"));
        assert_eq!(class.read("out/rubric.toml"), include_str!("fixtures/rubric-1.toml"));
    }
    says(&class.page("teams/team-2"), "Say what gets &lt;b&gt;smaller");
    says(&class.column("attention")["Student 3"], "The work has changed since you marked it");
}

#[test]
fn a_slip_in_the_rubric_or_the_marks_is_refused_with_its_line() {
    let slips = [
        ("rubric", "data = 10", "dta = 10", "line 7: nothing here is called `dta`"),
        ("rubric", "data = 10", "data = -1", "line 7: this must be a number from 0"),
        ("rubric", "data = 10", "data = nan", "line 7: this must be a number from 0"),
        ("rubric", "data = 10", "data = 2,5", "line 7:"),
        ("rubric", "[points]", "[point]", "line 6: unknown field `point`"),
        ("rubric", "2025-10-17", "\"17/10/2025\"", "line 4: write a real day"),
        ("rubric", "2025-10-17", "2025-10-17T17:00:00", "line 4: write a real day"),
        (
            "rubric",
            "seconds = 2",
            "seconds = 601",
            "line 21: this must be a number from 0.1 to 600",
        ),
        ("rubric", "version = 1", "version = 2", "line 1: this pegs reads only"),
        ("marks", "version = 1", "", "line 1: the file must start with"),
        ("marks", "Team 2", "Team 22", "line 3: no team of this name"),
        ("marks", "points.recipe", "points.recipy", "line 4: nothing here is called `recipy`"),
        ("marks", "1.5", "4.5", "line 4: this must be a number from 0 to 4"),
        ("marks", "comment", "coment", "line 7: unknown field `coment`"),
    ];
    for (file, right, wrong, expected) in slips {
        let (class, path) = (stored(), format!("out/{file}.toml"));
        class.put(&path, class.read(&path).replace(right, wrong));
        class.refuses(&["--roster", "roster.csv"], &format!("{file}.toml, {expected}"));
    }
}

#[test]
fn a_slip_in_the_roster_is_refused_with_its_line() {
    for (roster, expected) in [
        ("group,name\na,b\n", "must name the columns `team` and `student`"),
        ("team,student\na,b\n,c\n", "line 3: c has no team"),
        ("team,student\na,b\nc,b\n", "line 3: b is also on line 2"),
        ("team,student\na,Last, First\n", "line 2: there are more cells than titles"),
        ("team,student\na,\"b\nc,d\n", "line 2: a quote is opened and never closed"),
    ] {
        let class = Class::with(&[("in/a.rs", SOUND), ("roster.csv", roster)]);
        class.refuses(&["--roster", "roster.csv"], expected);
    }
}

#[test]
fn accents_match_in_either_form_and_nothing_is_guessed() {
    let class = Class::with(&[
        ("in/e\u{301}quipe_1.rs", SOUND),
        ("in/equipe 2.rs", SOUND),
        ("in/twin.rs", SOUND),
        ("in/team 1-1.rs", SOUND),
    ]);
    let roster = b"Team;Student;ID\r\n\xc9quipe 1;\xc9l\xe8ve 1;\r\n\xc9quipe 2;B;\r\n\
                   X;Twin;1\r\nY;Twin;2\r\nTeam 11;C;\r\n;;\r\n";
    class.put("roster.csv", roster);
    says(
        &class.review(&["--roster", "roster.csv", "--encoding", "windows-1252"]),
        "Équipe 2 (B) has no submission",
    );
    assert_eq!(class.totals(), ["equipe 2=30", "team 1-1=30", "twin=30", "Élève 1=30"]);
    says(&class.column("attention")["twin"], "It could belong to X or Y");
}

#[test]
fn of_two_submissions_by_one_team_the_later_counts_unless_the_roster_says() {
    let class = Class::with(&[("in/a_1_20_lib.rs", &FLAWED), ("in/b_2_10_lib.rs", SOUND)]);
    class.put("roster.csv", "team,student,id\nT,A,1\nT,B,2\n");
    class.review(&["--roster", "roster.csv"]);
    assert_eq!(class.totals(), ["A=24", "B=24"]);
    says(&class.column("attention")["A"], "a was graded, and not b");
    class.put("roster.csv", "team,student,id,submission\nT,A,1,b\nT,B,2,\n");
    class.review(&["--roster", "roster.csv"]);
    assert_eq!(class.totals(), ["A=30", "B=30", "a=24"]);
}

#[test]
fn only_a_sign_off_by_the_deadline_earns_credit() {
    let changed = SOUND.replace("(Move, Board)", "(Board, Move)");
    let class = Class::with(&[
        ("in/late.rs", SOUND),
        ("in/never.rs", SOUND),
        ("in/on_time.rs", &changed),
        ("out/rubric.toml", "version = 1\nreview.deadline = 2025-10-17\n"),
    ]);
    says(&class.review(&[]), "The sign-off rule was not applied");
    assert_eq!(class.totals(), ["late=30", "never=30", "on_time=30"]);
    for (team, day) in [("On time", 17), ("On time", 20), ("Late", 18), ("Nevre", 1)] {
        sign(&class, "in/late.rs", team, &format!("2025-10-{day:02}"));
    }
    says(
        &class.review(&["--signoffs", "signed"]),
        "\"Nevre\" on 2025-10-01, but that name matches no",
    );
    assert_eq!(class.totals(), ["late=0", "never=0", "on_time=30"]);
    says(
        &class.page("teams/late"),
        "after the deadline of 2025-10-17. This work would have earned 30",
    );
    says(&class.page("teams/on-time"), "<code>choices</code>");
    class.put("out/marks.toml", "version = 1\nteams.never.signed_off = true\n");
    class.review(&["--signoffs", "signed"]);
    assert_eq!(class.totals(), ["late=0", "never=30", "on_time=30"]);
}

#[test]
fn what_needs_a_look_earns_its_points_until_a_person_says_otherwise() {
    let class = Class::with(&[("in/a.rs", SOUND), ("in/gone.rs", SOUND)]);
    says(&class.review(&[]), "Teams that need a person: 2.");
    assert_eq!(class.totals(), ["a=30", "gone=30"]);
    let page = class.page("staff/a");
    let graders = page.split_once("The grader on").unwrap().1.split("<pre>").next().unwrap();
    assert!(graders.contains("<code>board_of</code>") && !graders.contains('`'), "{graders}");
    let seen = &page.split_once("of this work is <code>").unwrap().1[..8];
    class.put("out/marks.toml", format!("version = 1\n[teams.a]\nseen = '{seen}'\n"));
    says(&class.review(&[]), "Teams that need a person: 1.");
    class.put("out/marks.toml", "version = 1\n[teams.a]\npoints.examples = 2\n");
    class.put("out/teams/mine.html", "<!doctype html>");
    std::fs::remove_file(class.path("in/gone.rs")).unwrap();
    says(&class.review(&["--accept"]), "Teams that need a person: 0.");
    assert_eq!(class.totals(), ["a=26"]);
    assert!(
        class.path("out/teams/mine.html").exists() && !class.path("out/teams/gone.html").exists()
    );
}

#[test]
fn the_time_limit_may_be_from_a_tenth_of_a_second_to_ten_minutes() {
    let class = Class::with(&[("in/a.rs", SOUND)]);
    for (seconds, status) in [(0.09, 2), (0.1, 0), (600.0, 0), (600.1, 2)] {
        class.put("out/rubric.toml", format!("version = 1\nlimits.seconds = {seconds}\n"));
        assert_eq!(class.try_grade(&["--stage", "review"]).status, status, "{seconds}");
    }
}
