//! `pegs review`: files, exit statuses, JSON and the sheet.

use std::collections::BTreeMap;
use std::fs;

use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{LISTS, edited};
use crate::common::{Ran, pegs, run};

/// A scratch folder to run commands in.
pub struct Desk(pub TempDir);

impl Desk {
    /// Makes a folder that holds `design` as design.rs.
    pub fn with(design: &str) -> Desk {
        let desk = Desk(TempDir::new().unwrap());
        desk.write("design.rs", design);
        desk
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    /// Runs `pegs` with the words of `line`, which may be quoted.
    pub fn pegs(&self, line: &str) -> Ran {
        run(pegs(&[]).args(shlex::split(line).unwrap()).current_dir(self.0.path()))
    }

    /// Runs `pegs` with `--json`, and gives its answer.
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.pegs(&format!("{line} --json")).out).unwrap()
    }
}

#[test]
fn the_exit_status_tells_a_gap_from_a_look_and_from_bad_input() {
    let status = |design: &str| Desk::with(design).pegs("review design.rs").status;
    assert_eq!(status(LISTS), 0);
    assert_eq!(status(include_str!("sound/holes.rs")), 0);
    assert_eq!(status(&edited(LISTS, "/// Recipe: generative", "")), 1);
    assert_eq!(status("fn ("), 2);
}

#[test]
fn json_has_the_five_items_with_their_findings() {
    let answer = Desk::with(&edited(LISTS, "generative", "TODO")).json("review design.rs");
    let items = answer["items"].as_array().unwrap();
    assert_eq!(items.len(), 5);
    assert_eq!(items[0], json!({"item": 1, "status": "ok", "findings": []}));
    let finding = json!({
        "status": "missing", "kind": "template", "subject": "solitaire",
        "file": "design.rs", "line": 46, "column": 1,
        "message": "the recipe of `solitaire` is not filled in",
        "help": "write `/// Recipe:` and one adjective: structural, generative or accumulator-style",
    });
    assert_eq!(items[3], json!({"item": 4, "status": "missing", "findings": [finding]}));
    assert_eq!(answer["complete"], false);
}

#[test]
fn product_and_contracts_have_their_own_place_in_json() {
    let desk = Desk::with(LISTS);
    let product = desk.json("review design.rs --product");
    assert_eq!(product["items"].as_array().unwrap().len(), 5);
    assert_eq!(product["product"]["status"], "missing");
    let expected =
        json!({"complete": true, "items": [], "contracts": {"status": "ok", "findings": []}});
    assert_eq!(desk.json("review design.rs --contracts"), expected);
}

#[test]
fn a_crate_is_read_from_its_roots_with_its_tests() {
    let desk = Desk::with("not Rust, and not part of the crate");
    desk.write("team/Cargo.toml", "[lib]\npath = \"code/top.rs\"");
    desk.write("team/code/top.rs", "mod game;");
    desk.write("team/code/game.rs", LISTS.replace("todo!", "written!"));
    desk.write(
        "team/tests/all.rs",
        "#[test] fn wins() { assert!(solitaire(&start()).is_some()); }",
    );
    assert_eq!(desk.pegs("review team --product").status, 0);
    desk.write("team/src/main.rs", "fn main() {}");
    let ran = desk.pegs("review team/Cargo.toml --product");
    assert!(ran.out.replace('\\', "/").contains("--> team/src/main.rs:1:4"), "{ran:?}");
}

#[test]
fn a_module_is_found_in_any_letter_case_as_on_windows() {
    let desk = Desk::with("");
    desk.write("team/src/lib.rs", "mod game { mod steps; }");
    desk.write("team/src/Game/Steps.rs", LISTS);
    assert_eq!(desk.pegs("review team").status, 0);
}

#[test]
fn a_file_in_utf_16_is_read() {
    let desk = Desk::with("");
    let units =
        format!("\u{feff}{LISTS}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    desk.write("design.rs", units);
    assert_eq!(desk.pegs("review design.rs").status, 0);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let desk = Desk::with("fn f() { let = 1; }");
    desk.write("empty/notes.txt", "");
    desk.write("big.rs", " ".repeat((1 << 20) + 1));
    desk.write("project.zip", b"PK\x03\x04\0\0");
    for (line, cause) in [
        ("review design.rs", "design.rs:1:14"),
        ("review absent.rs", "no file or folder called absent.rs"),
        ("review empty", "empty holds no Rust"),
        ("review project.zip", "project.zip is a zip. Unpack it"),
        ("review big.rs", "big.rs: it is over 1 MiB"),
        ("review design.rs --signoffs store", "--team"),
    ] {
        let ran = desk.pegs(line);
        assert!(ran.status == 2 && ran.err.contains(cause) && ran.out.is_empty(), "{ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_cannot_lead_a_review_out_of_the_submission() {
    let desk = Desk::with("private words");
    desk.write("team/src/lib.rs", "mod linked;");
    let path = |file| desk.0.path().join(file);
    std::os::unix::fs::symlink(path("design.rs"), path("team/src/linked.rs")).unwrap();
    let ran = desk.pegs("review team");
    assert!(
        ran.status == 2 && ran.err.contains("link out") && !ran.err.contains("private"),
        "{ran:?}"
    );
}

#[test]
fn the_sheet_shows_the_teams_work_as_text() {
    let hostile = edited(LISTS, "lists what the", "lists <script>alert(1)</script> what the");
    let desk = Desk::with(&hostile);
    assert_eq!(desk.pegs("review design.rs --html sheet.html --team '<i>Team 1'").status, 0);
    let sheet = desk.read("sheet.html");
    assert!(!sheet.contains("<script") && !sheet.contains("<i>"));
    assert_eq!(sheet.matches("role=\"img\"").count(), 4);
    for part in ["lists &lt;script&gt;", "&lt;i&gt;Team 1", "fn jumps(", "Signature"] {
        assert!(sheet.contains(part), "{part}");
    }
}

#[test]
fn the_sheet_never_overwrites_source() {
    let desk = Desk::with(LISTS);
    desk.write("other.rs", "// Notes.");
    fs::hard_link(desk.0.path().join("design.rs"), desk.0.path().join("link.html")).unwrap();
    for target in ["design.rs", "./design.rs", "link.html", "other.rs"] {
        assert_eq!(desk.pegs(&format!("review design.rs --html {target}")).status, 2, "{target}");
    }
    assert_eq!((desk.read("design.rs"), desk.read("other.rs")), (LISTS.into(), "// Notes.".into()));
}

#[test]
fn the_sheet_shows_all_that_the_reviewer_must_judge() {
    let drawn = "same length.\n/// ```text\n///  a\n/// b c\n/// ```\n/// Or:\n///\n///     first\n///    top row";
    let source = edited(LISTS, "same length.", drawn)
        .replace("vec![P; 4]", "FULL.to_vec()")
        .replace("    if is_won", "    go(board)\n}\n/// Board -> Option<Vec<Move>>\n/// finds moves\nfn go(board: &Board) -> Option<Vec<Move>> {\n    if is_won")
        .replace("= solitaire(", "= go(")
        + "const FULL: [Cell; 4] = [P; 4];";
    let desk = Desk::with(&source);
    assert_eq!(desk.pegs("review design.rs --html sheet.html --team 'Team 1'").status, 0);
    let sheet = desk.read("sheet.html");
    for part in [
        "same length.\n a\nb c\nOr:\n",
        "\n    first\n   top row</pre>",
        "a game with a choice of two jumps",
        "rest.insert(0, jump);",
        "tells whether a single peg stands",
    ] {
        assert!(sheet.contains(part), "{part}");
    }
    assert!(sheet.split("<footer>").nth(1).unwrap().contains("Team 1"));
}

#[test]
fn another_assignment_has_its_own_sheet_and_its_own_errors() {
    let desk = Desk::with(include_str!("sound/queens.rs"));
    let brief = include_str!("../../../book/samples/queens/assignment.toml");
    desk.write("queens/assignment.toml", brief);
    assert_eq!(desk.pegs("review design.rs --assignment queens --html sheet.html").status, 0);
    let sheet =
        desk.read("sheet.html").replace("by pegs", "").replace("pegs review", "").to_lowercase();
    assert!(sheet.contains("a queen in row 2") && !sheet.contains("peg"));
    desk.write("queens/assignment.toml", edited(brief, "version = 1", "version = one"));
    let ran = desk.pegs("review design.rs --assignment queens");
    assert!(ran.status == 2 && ran.err.contains("assignment.toml:1:11"), "{ran:?}");
}

#[test]
fn control_characters_in_a_file_are_spelt_out() {
    let desk = Desk::with(&edited(LISTS, "Board -> boolean", "Board -> \u{9b}2J \u{1b}]0;x\u{7}"));
    desk.write("board.txt", "o\u{9b}2J\u{1b}[2J\n");
    for line in
        ["review design.rs", "review design.rs --json", "review \u{9b}.rs", "solve board.txt"]
    {
        let mut command = pegs(&Vec::from_iter(line.split(' ')));
        let ran = run(command.current_dir(desk.0.path()).env("CLICOLOR_FORCE", "1"));
        let shown = ran.out + &ran.err;
        assert!(
            ["\u{9b}", "\u{1b}]", "\u{1b}[2J"].iter().all(|raw| !shown.contains(raw)),
            "{line}"
        );
    }
}

#[test]
fn in_grading_a_syntax_error_costs_no_review_marks_and_the_team_is_told() {
    let desk = Desk::with("");
    let (lib, helpers) = LISTS.split_at(LISTS.find("/// Purpose: tells whether").unwrap());
    desk.write("in/brace.rs", LISTS.trim_end().trim_end_matches('}'));
    desk.write("in/module/lib.rs", format!("{lib}mod extra;\nuse extra::*;"));
    desk.write("in/module/extra.rs", edited(helpers, "todo!(\"jumps\")", "let = ("));
    assert_eq!(desk.pegs("grade in --out out --stage review").status, 0);
    let mut marks = csv::Reader::from_path(desk.0.path().join("out/grades.csv")).unwrap();
    let rows = marks.deserialize().map(Result::<BTreeMap<String, String>, _>::unwrap);
    assert_eq!(Vec::from_iter(rows.map(|row| row["total"].clone())), ["30", "30"]);
    for (team, file) in [("brace", "brace.rs"), ("module", "extra.rs")] {
        let page = desk.read(&format!("out/teams/{team}.html"));
        assert!(
            page.contains(&format!("{file} has a syntax error")) && !page.contains("no header")
        );
    }
}
