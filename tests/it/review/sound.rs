//! Reviews that differ in earnest, none of which has anything wrong with it.

use std::fs;
use std::path::Path;

use pegs::review::{Definition, Report, Role, Scope};
use pretty_assertions::assert_eq;

use super::{LISTS, check, edited, review, summary};

/// Reviews the fixture at `root`, after `saved` has had its way with each file.
fn fixture(root: &str, saved: fn(&str) -> String) -> Report {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/review/sound");
    let load = |path: &str| Ok(fs::read_to_string(folder.join(path)).ok().map(|text| saved(&text)));
    check(&[root], load, Scope::Review).unwrap()
}

/// Each fixture, with its wish list, and how many of its examples lack the assignment's names.
const SOUND: [(&str, &str, usize); 10] = [
    ("lists.rs", "is_won jumps play", 0),
    ("rows.rs", "opening search", 4),
    ("holes.rs", "moves_into fits execute", 0),
    ("methods.rs", "Board::jumps Board::apply", 0),
    ("blocks.rs", "done successors", 0),
    ("drawings.rs", "for_each_move", 4),
    ("traits.rs", "Game::is_over explore steps", 4),
    ("centred.rs", "Puzzle::go Puzzle::pegs", 4),
    ("mirrored.rs", "chercher", 0),
    ("modules/lib.rs", "options pegs", 0),
];

#[test]
fn a_sound_review_has_no_finding_but_examples_to_compare_by_eye() {
    for (root, _, unnamed) in SOUND {
        let report = fixture(root, str::to_string);
        let found = summary(&report);
        assert!(found.iter().all(|it| it.starts_with("look 2 no-example")), "{root}\n{report:#?}");
        assert_eq!(found.len(), unnamed, "{root}\n{report:#?}");
    }
}

#[test]
fn the_reviewer_is_shown_a_search_that_is_handed_over_and_its_helpers() {
    let report = fixture("rows.rs", |text| format!("{text} fn hops(t: &Triangle) {{ todo!() }}"));
    let names = |all: &[Definition]| Vec::from_iter(all.iter().map(|it| it.name.clone()));
    assert_eq!(names(&report.searches), ["search"]);
    assert_eq!(names(&report.helpers), ["hops"]);
}

#[test]
fn the_wish_list_is_exactly_the_helpers_that_solitaire_mentions() {
    for (root, wished, _) in SOUND {
        let report = fixture(root, str::to_string);
        let helpers = report.definitions.iter().filter(|found| found.role == Role::Helper);
        assert_eq!(helpers.map(|found| &*found.name).collect::<Vec<_>>().join(" "), wished);
    }
}

#[test]
fn a_review_saved_on_windows_reads_the_same() {
    for (root, ..) in SOUND {
        let windows = fixture(root, |text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
        assert_eq!(windows, fixture(root, str::to_string), "{root}");
    }
}

#[test]
fn what_a_program_cannot_judge_is_marked_look_and_never_failed() {
    let no_moves = edited(LISTS, "(listof Move) or false", "(listof Move)")
        .replace("Option<Vec<Move>>", "Vec<Move>");
    for (source, expected) in [
        (edited(LISTS, "Recipe: generative", "Recipe: structural"), "look 4 recipe-fit solitaire"),
        (edited(LISTS, "Recipe: generative", "Recipe: depth-first"), "look 4 recipe-fit solitaire"),
        (
            edited(LISTS, "/// A cell is", "//\n\n// A square is")
                .replace("empty.\n", "empty.\n\n"),
            "look 1 no-data-definition Cell",
        ),
        (edited(LISTS, "/// A board is", "// A board is"), "look 1 plain-comment Board"),
        (
            edited(
                LISTS,
                "/// Purpose: lists what the rules allow on `board`.\n///",
                "// Purpose: lists what is legal.\n//",
            ),
            "look 5 plain-comment jumps",
        ),
        (edited(LISTS, "Board -> boolean", "Board -> verdict"), "look 5 contract-result is_won"),
        (
            edited(LISTS, "is_won(board)", "rules::is_over(board)"),
            "look 5 no-header rules::is_over",
        ),
        (no_moves, "look 3 no-failure solitaire"),
    ] {
        let report = review(&source, Scope::Review);
        assert_eq!(summary(&report), [expected], "{report:#?}");
        assert!(report.is_complete());
    }
}

#[test]
fn a_real_purpose_is_not_taken_for_template_text() {
    for purpose in [
        "writes down the jumps that start here",
        "fills in the list of jumps",
        "to do every jump that the rules allow",
        "[`Move`]s that are legal on [`Board`]",
        "lists a, b, c, ... in reading order",
        "finds the pegs that can go here",
        "列出所有合法的走法",
    ] {
        let source = edited(LISTS, "lists what the rules allow on `board`.", purpose);
        assert_eq!(summary(&review(&source, Scope::Review)), [""; 0], "{purpose}");
    }
}

#[test]
fn unusual_habits_are_no_gaps() {
    let purpose = "/// Purpose: lists what the rules allow on `board`.\n";
    let contract = "/// Contract: `jumps : Board -> (listof Move)`\n";
    let textbook = "/// Contract: jumps : Board -> (listof Move)\n/// to list what is legal\n";
    let in_lower_case = "const limit: usize = 9; enum Speed { slow }\nuse Cell";
    for source in [
        edited(LISTS, &format!("{purpose}{contract}"), textbook),
        edited(LISTS, "same length.", "same length.\n/// ____\n/// |o= |"),
        edited(LISTS, "use Cell", in_lower_case)
            .replace("insert(0,", "insert(limit + Speed::slow,"),
        edited(LISTS, "if is_won", "if cfg!(any(a, b)) { drop(std::mem::take(board)) } if is_won"),
        edited(
            LISTS,
            "rest.insert",
            "if let Some(tail) = rest.get(1..) { tail.len(); } rest.insert",
        ),
    ] {
        assert_eq!(summary(&review(&source, Scope::Review)), [""; 0]);
    }
}
