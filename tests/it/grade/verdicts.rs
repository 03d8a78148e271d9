//! Who gives a mark: verdicts in sign-offs, and what the pages may and may not say.

use std::fs;

use pretty_assertions::assert_eq;

use super::{Class, FLAWED, SOUND, says, succeeded};
use crate::common::{Ran, root};

const SIGNED: [&str; 2] = ["--signoffs", "signed"];

pub fn try_sign(class: &Class, file: &str, team: &str, options: &[&str]) -> Ran {
    let who = ["sign", file, "--team", team, "--reviewer", "Reviewer 1"];
    class.pegs(&[&who[..], &SIGNED, options].concat())
}

/// Signs with one verdict for each letter of `letters`, such as `ppphf`.
#[track_caller]
pub fn sign(class: &Class, file: &str, team: &str, letters: &str, options: &[&str]) {
    let word = |letter| ["pass", "half", "fail"].into_iter().find(|it| it.starts_with(letter));
    let verdict = |(letter, item)| format!("--verdict={item}={}", word(letter).unwrap());
    let verdicts: Vec<String> = letters.chars().zip(1..).map(verdict).collect();
    let verdicts: Vec<&str> = verdicts.iter().map(String::as_str).collect();
    succeeded(try_sign(class, file, team, &[&verdicts, options].concat()));
}

#[test]
fn the_marks_file_outranks_the_latest_verdict_which_outranks_the_checker() {
    let class = Class::with(&[("in/a.rs", SOUND), ("in/b.rs", &FLAWED), ("in/c.rs", &FLAWED)]);
    sign(&class, "in/a.rs", "a", "ppphf", &["--date", "2025-10-02"]);
    sign(&class, "in/a.rs", "a", "fffff", &["--date", "2025-10-01"]);
    sign(&class, "in/a.rs", "a", "", &["--date", "2025-10-03"]);
    sign(&class, "in/b.rs", "b", "ppppp", &[]);
    sign(&class, "in/c.rs", "c", "", &["--incomplete"]);
    says(&class.review(&SIGNED), "Unconfirmed points: 24, in 1 of 3 teams.");
    assert_eq!(class.totals(), ["a=21", "b=30", "c=24"]);
    assert_eq!(Vec::from_iter(class.column("unconfirmed").into_values()), ["0", "0", "24"]);
    assert_eq!(class.column("attention")["b"], "");
    says(&class.column("attention")["c"], "the checker alone gives 0 of 6");
    class.put("out/marks.toml", "version = 1\nteams.a.points.recipe = 5\nteams.c.points.data = 6");
    class.review(&SIGNED);
    assert_eq!(class.totals(), ["a=23", "b=30", "c=24"]);
    assert_eq!(class.column("unconfirmed")["c"], "18");
}

#[test]
fn comments_are_for_the_team_and_remarks_for_staff() {
    let class = Class::with(&[("in/a.rs", SOUND)]);
    let words = ["--comment", "Well <b>argued", "--remarks", "Only one spoke"];
    sign(&class, "in/a.rs", "a", "pppp", &[&words[..], &["--verdict=5=half: Why: so?"]].concat());
    class.review(&SIGNED);
    says(&class.page("teams/a"), "Well &lt;b&gt;argued");
    says(&class.page("teams/a"), "Why: so?");
    says(&class.page("index"), "Only one spoke");
    says(&class.page("staff/a"), "Only one spoke");
    let review = ["review", "in/a.rs", "--team", "a", "--html", "out/sheet.html"];
    says(&succeeded(class.pegs(&[&review[..], &SIGNED].concat())), "Only one spoke");
    assert!(!(class.page("teams/a") + &class.page("sheet")).contains("Only one"));
}

#[test]
fn a_slip_in_a_verdict_or_a_teams_name_signs_nothing() {
    let roster = "team,student\nRed,1\nGreen,2\nBlue,3\nGreens,4\n";
    let class = Class::with(&[("a.rs", SOUND), ("roster.csv", roster)]);
    for (options, cause) in [
        (&["--verdict=6=pass"][..], "numbered from 1 to 5"),
        (&["--verdict=1=good"], "pass, half or fail"),
        (&["--verdict=1=pass"], "item 2 has no verdict"),
        (&["--verdict=1=pass", "--verdict=1=fail"], "item 1 has more than one"),
        (&["--roster=roster.csv"], "The nearest names are \"Green\", "),
    ] {
        let ran = try_sign(&class, "a.rs", "Gren", options);
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
    assert!(!class.path("signed").exists());
    says(&succeeded(try_sign(&class, "a.rs", "GREEN", &["--roster=roster.csv"])), "for Green on");
}

#[test]
fn a_sign_off_counts_only_for_its_own_assignment() {
    let brief =
        fs::read_to_string(root().join("src/assignments/triangle/assignment.toml")).unwrap();
    let brief = brief.replace("\"triangle\"", "\"spring\"").replace("data = 6", "data = 16");
    let class = Class::with(&[("in/a.rs", SOUND), ("in/b.rs", SOUND), ("in/Team 1.rs", SOUND)]);
    class.put("spring/assignment.toml", brief.replace("title = \"", "title = \"Spring "));
    for file in ["judge.rs", "cases.txt"] {
        let same = fs::read(root().join("src/assignments/triangle").join(file)).unwrap();
        class.put(&format!("spring/{file}"), same);
    }
    class.put("signed/old.toml", include_str!("../review/stored/format-1.toml"));
    sign(&class, "in/a.rs", "a", "", &["--assignment", "spring"]);
    sign(&class, "in/b.rs", "b", "", &[]);
    says(&class.review(&SIGNED), "for the assignment `spring`, which does not count");
    assert_eq!(class.totals(), ["Team 1=30", "a=0", "b=30"]);
    class.refuses(&["--assignment", "spring"], "are for the assignment `triangle`, and not for");
    fs::remove_dir_all(class.path("out")).unwrap();
    class.review(&["--signoffs", "signed", "--assignment", "spring"]);
    assert_eq!(class.totals(), ["Team 1=0", "a=40", "b=0"]);
    says(&class.page("teams/a"), "Spring Peg");
    class.put("out/rubric.toml", "version = 1\npoints.data = 1");
    class.review(&[]);
    assert_eq!(class.column("total")["a"], "25");
}

#[test]
fn a_class_that_was_signed_for_another_assignment_is_not_given_zeros_for_the_triangle() {
    let signoff = include_str!("fixtures/signoff-2.toml").replace("\"triangle\"", "\"spring\"");
    let class = Class::with(&[("in/Team 1.rs", SOUND), ("signed/one.toml", &signoff)]);
    class.refuses(&SIGNED, "`spring`, and not for `triangle`. Run the command in the term's");
    assert!(!class.path("out").exists());
    says(&class.review(&[]), "Peg solitaire on a triangle: design review\n");
}

#[test]
fn stored_sign_offs_and_verdicts_of_each_format_still_count() {
    let class = Class::with(&[
        ("in/Team 1.rs", SOUND),
        ("signed/new.toml", include_str!("fixtures/signoff-2.toml")),
        ("out/verdicts/one.toml", include_str!("fixtures/verdict-1.toml")),
    ]);
    class.review(&SIGNED);
    assert_eq!(class.totals(), ["Team 1=16.5"]);
    class.put("signed/newer.toml", include_str!("fixtures/signoff-3.toml"));
    class.review(&SIGNED);
    assert_eq!(class.totals(), ["Team 1=19.5"]);
    for (right, wrong, cause) in [
        ("0.25", "25", "share must be from 0 to 1"),
        ("share", "points", "one.toml is not a verdict"),
        ("format = 1", "format = 3", "one.toml has format 3"),
    ] {
        let damaged = include_str!("fixtures/verdict-1.toml").replace(right, wrong);
        class.put("out/verdicts/one.toml", damaged);
        class.refuses(&SIGNED, cause);
    }
}

#[test]
fn another_representation_is_flagged_and_an_ordinary_change_is_not() {
    let design = |board: &str| {
        let types =
            format!("{board}\n/// A cell is a peg or a hole.\npub enum Cell {{ Peg, Hole }}");
        SOUND.replace("pub type Board = &'static str;", &types)
    };
    let rows = "pub type Board = Vec<Vec<bool>>;";
    let boards = [
        ("same-cells", "pub type Board = [[Cell; 5]; 5];"),
        ("same-struct", "pub struct Board { size: usize, rows: Vec<Vec<Option<Cell>>> }"),
        (
            "same-rows",
            "pub struct Board(Vec<Row>);\n/// A row.\npub struct Row { cells: Vec<Cell> }",
        ),
        ("other-bits", "pub type Board = (u32, u8);"),
        ("other-flat", "pub type Board = Vec<Cell>;"),
        ("other-holes", "pub struct Board { size: u8, empty: Vec<(u8, u8)> }"),
        ("other-set", "pub struct Board(std::collections::HashSet<u8>);"),
        ("other-text", "pub type Board = Vec<String>;"),
        ("other-endless", "pub struct Board(Box<Board>);"),
    ];
    let class = Class::with(&[("signed.rs", &design(rows))]);
    sign(&class, "signed.rs", "TEAM", "ppppp", &["--date", "2025-10-01"]);
    let signoff = class.read("signed/2025-10-01-team.toml");
    for (team, board) in boards {
        class.put(&format!("in/{team}.rs"), design(board));
        class.put(&format!("signed/{team}.toml"), signoff.replace("TEAM", team));
    }
    class.review(&SIGNED);
    for (team, flags) in class.column("flags") {
        assert_eq!(flags.contains("design-replaced"), team.starts_with("other"), "{team}");
        assert_eq!(class.column("total")[&team], "30");
    }
    says(
        &class.page("staff/other-flat"),
        "as a collection of collections. This one keeps it as a collection.",
    );
    assert!(!class.page("teams/other-flat").contains("design-replaced"));
}

#[test]
fn a_pasted_refusal_that_disagrees_with_a_sign_off_is_a_warning() {
    let class = Class::with(&[("in/a.rs", SOUND)]);
    sign(&class, "in/a.rs", "a", "", &["--date", "2025-10-18"]);
    class.put("out/marks.toml", "version = 1\nteams.a.signed_off = false\n");
    for (deadline, warns) in [(17, false), (18, true)] {
        class.put("out/rubric.toml", format!("version = 1\nreview.deadline = 2025-10-{deadline}"));
        assert_eq!(
            class.review(&SIGNED).contains("Warning: a: Your marks and the sign-offs"),
            warns
        );
        assert_eq!(class.totals(), ["a=0"]);
    }
}

#[test]
fn a_teams_page_names_no_other_team_and_its_file_never_passes_to_one() {
    let class = Class::with(&[("in/a b.rs", SOUND), ("in/twin.rs", SOUND)]);
    class.put("roster.csv", "team,student,id\nOrchid,Twin,1\nTulip,Twin,2\n");
    class.review(&["--roster", "roster.csv"]);
    says(&class.page("staff/twin"), "Orchid");
    assert!(!["Orchid", "roster"].iter().any(|it| class.page("teams/twin").contains(it)));
    class.put("out/settings.toml", "version = 1");
    for (old, new, page) in
        [("a b", "a, b", "a-b_2"), ("a, b", "a_b", "a-b_3"), ("a_b", "a b", "a-b")]
    {
        fs::rename(class.path(&format!("in/{old}.rs")), class.path(&format!("in/{new}.rs")))
            .unwrap();
        class.review(&[]);
        says(&class.page(&format!("teams/{page}")), &format!("<h1>{new}</h1>"));
        assert_eq!(fs::read_dir(class.path("out/teams")).unwrap().count(), 2);
    }
}
