//! `pegs sign`, its store, and what has changed since.

use std::{fs, thread};

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::command::Desk;
use super::{LISTS, edited};

const SIGN: &str = "sign design.rs --team 'Team 1' --reviewer 'Reviewer 1' --signoffs store";
const SINCE: &str = "review design.rs --team 'Team 1' --signoffs store";

/// A file as the first version of `pegs sign` wrote it. It must always be readable.
const FORMAT_1: &str = include_str!("stored/format-1.toml");

/// Lists the names of the files in the store.
fn stored(desk: &Desk) -> Vec<String> {
    let entries = fs::read_dir(desk.0.path().join("store")).into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_signoff_keeps_who_when_and_any_remarks_and_leaves_the_source_alone() {
    let desk = Desk::with(LISTS);
    let remarks = "-- \"Good\".\nformat = 2\n[[design]] \\ naïve";
    let ran = desk.pegs(&format!("{SIGN} --date 2020-02-29 --remarks '{remarks}'"));
    assert_eq!(ran.status, 0, "{ran:?}");
    assert_eq!(stored(&desk), ["2020-02-29-team-1.toml"]);
    let expected = json!({
        "team": "Team 1", "reviewer": "Reviewer 1", "date": "2020-02-29",
        "complete": true, "remarks": remarks, "changes": [],
    });
    assert_eq!(desk.json(SINCE)["signoff"], expected);
    assert_eq!(desk.read("design.rs"), LISTS);
}

#[test]
fn an_incomplete_review_is_signed_only_on_purpose() {
    let desk = Desk::with(&edited(LISTS, "/// Recipe: generative", ""));
    let refused = desk.pegs(SIGN);
    assert!(refused.status == 1 && refused.err.contains("--incomplete"), "{refused:?}");
    assert_eq!(stored(&desk), [""; 0]);
    assert_eq!(desk.pegs(&format!("{SIGN} --incomplete")).status, 0);
    assert!(desk.pegs(SINCE).out.contains("as incomplete"));
    assert!(desk.read(&format!("store/{}", stored(&desk)[0])).contains("has no recipe"));
}

#[test]
fn changes_to_data_definitions_and_contracts_are_shown() {
    let desk = Desk::with(LISTS);
    desk.pegs(SIGN);
    let design = edited(LISTS, "    Hole,", "    Hole,\n    Glue,").replace("is_won", "is_over");
    let design = edited(&design, "jumps : Board -> (listof Move)", "jumps : Board -> (setof Move)");
    desk.write("design.rs", edited(&design, "all from 1", "all from 0"));
    let out = desk.pegs(SINCE).out;
    let said: Vec<&str> = out.lines().filter(|line| line.starts_with("The ")).collect();
    let expected = [
        "The data definition of `Cell` has changed.",
        "The data definition of `Move` has changed.",
        "The contract of `is_won` is gone.",
        "The contract of `jumps` has changed.",
        "The contract of `is_over` is new.",
    ];
    assert_eq!(said, expected);
    assert!(
        out.contains("was: jumps : Board -> (listof Move)\n  now: jumps : Board -> (setof Move)")
    );
}

#[test]
fn bodies_layout_and_new_modules_are_no_change() {
    let desk = Desk::with(LISTS);
    desk.pegs(SIGN);
    let design = edited(LISTS, "play : Board, Move", "play: Board Move").replace("pub ", "");
    desk.write(
        "game.rs",
        design.replace("todo!", "written!").replace("down, each", "down,\n/// each"),
    );
    desk.write("design.rs", "mod game;");
    assert_eq!(desk.json(SINCE)["signoff"]["changes"], json!([]));
}

#[test]
fn a_team_is_found_however_its_name_is_typed_and_its_latest_review_counts() {
    let desk = Desk::with(LISTS);
    for date in ["2020-01-02", "2020-01-03", "2020-01-01"] {
        desk.pegs(&format!("{SIGN} --date {date}"));
    }
    let date = |team| desk.json(&SINCE.replace("Team 1", team))["signoff"]["date"].clone();
    assert_eq!(["team_1", " TEAM  1", "team1"].map(date), [(); 3].map(|()| json!("2020-01-03")));
    assert_eq!(date("Team 11"), Value::Null);
}

#[test]
fn remarks_for_staff_stay_off_the_teams_sheet() {
    let desk = Desk::with(LISTS);
    desk.pegs(&format!("{SIGN} --remarks 'Only one spoke'"));
    assert!(desk.pegs(&format!("{SINCE} --html sheet.html")).out.contains("Only one spoke"));
    assert!(!desk.read("sheet.html").contains("Only one spoke"));
}

#[test]
fn signers_at_the_same_moment_lose_nothing() {
    let desk = &Desk::with(LISTS);
    thread::scope(|threads| {
        for signer in 0..8 {
            threads.spawn(move || desk.pegs(&format!("{SIGN} --remarks signer-{signer}")));
        }
    });
    let all: String = stored(desk).iter().map(|file| desk.read(&format!("store/{file}"))).collect();
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6, 7].map(|n| all.matches(&format!("signer-{n}")).count()),
        [1; 8]
    );
}

#[test]
fn what_a_crash_leaves_behind_harms_nothing() {
    let desk = Desk::with(LISTS);
    desk.write("store/old.toml", FORMAT_1);
    desk.write("store/.unfinished-a1b2c3", &FORMAT_1[..50]);
    assert_eq!(desk.json(SINCE)["signoff"]["date"], "2025-10-14");
    assert_eq!(desk.pegs(SIGN).status, 0);
    assert_eq!(desk.read("store/old.toml"), FORMAT_1);
}

#[test]
fn format_1_is_read_however_an_editor_saved_it() {
    let desk = Desk::with(&edited(LISTS, "is_won : Board -> boolean", "is_won : Board -> bool"));
    let change = json!({
        "name": "is_won", "what": "contract",
        "before": "is_won : Board -> boolean", "after": "is_won : Board -> bool",
    });
    let windows = format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"));
    for text in [FORMAT_1, &windows, &edited(FORMAT_1, "\"2025-10-14\"", "2025-10-14")] {
        desk.write("store/old.toml", text);
        let signoff = &desk.json(SINCE)["signoff"];
        assert_eq!(
            (&signoff["date"], &signoff["changes"]),
            (&json!("2025-10-14"), &json!([change]))
        );
    }
}

#[test]
fn a_damaged_or_newer_file_is_named_and_never_skipped() {
    let desk = Desk::with(LISTS);
    for (text, cause) in [
        (&FORMAT_1[..50], "old.toml is not a sign-off"),
        (&edited(FORMAT_1, "remarks", "remark"), "old.toml is not a sign-off"),
        (&edited(FORMAT_1, "format = 1", "format = 4"), "old.toml has format 4"),
        ("format = 4\nother = true", "old.toml has format 4"),
    ] {
        desk.write("store/old.toml", text);
        let ran = desk.pegs(SINCE);
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn bad_input_signs_nothing() {
    let desk = Desk::with(LISTS);
    for (line, cause) in [
        (format!("{SIGN} --date 01/02/2026"), "year first"),
        (format!("{SIGN} --date 2026-02-30"), "a real day"),
        (SIGN.replace("Team 1", " "), "blank"),
        (SIGN.replace("store", "design.rs"), "is a file"),
        (SIGN.replace("design.rs", "."), "among the team's own files"),
        (SINCE.to_string(), "no folder called store"),
    ] {
        let ran = desk.pegs(&line);
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
    assert_eq!((stored(&desk), desk.read("design.rs")), (vec![], LISTS.to_string()));
}

#[test]
fn a_teams_name_cannot_lead_out_of_the_store() {
    let desk = Desk::with(LISTS);
    assert_eq!(desk.pegs(&(SIGN.replace("Team 1", "../a/b") + " --date 2020-01-01")).status, 0);
    assert_eq!(stored(&desk), ["2020-01-01-a-b.toml"]);
}
