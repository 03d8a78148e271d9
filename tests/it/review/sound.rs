//! Reviews that differ in earnest, none of which has anything wrong with it.

use std::fs;
use std::path::Path;

use pegs::review::{Report, Role, Scope, check};
use pretty_assertions::assert_eq;

use super::{LISTS, edited, review, summary};

/// Reviews the fixture at `root`, after `saved` has had its way with each file.
fn fixture(root: &str, saved: fn(&str) -> String) -> Report {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/review/sound");
    let load = |path: &str| Ok(fs::read_to_string(folder.join(path)).ok().map(|text| saved(&text)));
    check(&[root], load, Scope::Review).unwrap()
}

/// Each fixture, with its wish list, and whether a person must compare its examples.
const SOUND: [(&str, &str, bool); 10] = [
    ("lists.rs", "is_won jumps play", false),
    ("rows.rs", "opening search", false),
    ("holes.rs", "moves_into fits execute", false),
    ("methods.rs", "Board::len Board::jumps Board::apply", false),
    ("blocks.rs", "done successors", false),
    ("drawings.rs", "for_each_move", false),
    ("traits.rs", "Game::is_over explore steps", false),
    ("centred.rs", "Puzzle::go Puzzle::pegs", false),
    ("mirrored.rs", "chercher", true),
    ("modules/lib.rs", "options pegs", false),
];

#[test]
fn a_sound_review_has_no_finding_but_examples_to_compare_by_eye() {
    for (root, _, by_eye) in SOUND {
        let looks =
            ["stuck", "before", "after", "start"].map(|n| format!("look 2 example-unread {n}"));
        let report = fixture(root, str::to_string);
        assert_eq!(summary(&report), &looks[..if by_eye { 4 } else { 0 }], "{root}\n{report}");
        assert!(report.is_complete());
    }
}

#[test]
fn the_wish_list_is_exactly_the_helpers_that_solitaire_mentions() {
    for (root, wished, _) in SOUND {
        let report = fixture(root, str::to_string);
        let helpers = report.definitions().iter().filter(|found| found.role == Role::Helper);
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
fn a_wrong_cell_is_named_in_any_representation_that_can_be_read() {
    for (source, old, new, message) in [
        (
            include_str!("sound/rows.rs"),
            "[T, T, F]",
            "[T, T, T]",
            "`example_2` has a peg at row 3, column 3",
        ),
        (
            include_str!("sound/methods.rs"),
            "vec![Vacant]",
            "vec![Taken]",
            "`Board::after` has a peg at row 1, column 1",
        ),
        (
            include_str!("sound/blocks.rs"),
            "[1, 0, 1, -1]",
            "[1, 0, 1, 1]",
            "`STUCK` has a peg at row 3, column 4",
        ),
        (
            include_str!("sound/drawings.rs"),
            "XXX XXXX",
            "XXX XOXX",
            "`opening` has an empty hole at row 4, column 2",
        ),
        (
            include_str!("sound/centred.rs"),
            "#P#_#P#",
            "#_#_#P#",
            "`A` has an empty hole at row 3, column 1",
        ),
        (LISTS, "vec![P, H, P, W]", "vec![P, H]", "`stuck` has no cell at row 3, column 3"),
    ] {
        let report = review(&edited(source, old, new), Scope::Review);
        let [only] = report.findings() else { panic!("{message}\n{report}") };
        assert!(only.message.starts_with(message), "{only}");
    }
}

#[test]
fn what_a_program_cannot_judge_is_marked_look_and_never_failed() {
    let no_moves = edited(LISTS, "(listof Move) or false", "(listof Move)")
        .replace("Option<Vec<Move>>", "Vec<Move>");
    for (source, expected) in [
        (edited(LISTS, "Recipe: generative", "Recipe: structural"), "look 4 recipe-fit solitaire"),
        (
            edited(LISTS, "Recipe: generative", "Recipe: accumulative"),
            "look 4 recipe-fit solitaire",
        ),
        (edited(LISTS, "Recipe: generative", "Recipe: depth-first"), "look 4 recipe-fit solitaire"),
        (
            edited(LISTS, "Termination: each", "Termination: it ends.\n// each"),
            "look 4 no-termination solitaire",
        ),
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
        (edited(LISTS, "is_won(board)", "board.is_over()"), "look 5 no-header Board::is_over"),
        (
            edited(
                LISTS,
                "vec![vec![H, W, W, W], vec![P, H, W, W], vec![P, P, P, W], vec![P; 4]]",
                "play(&before(), Move(1, 1, 3, 3))",
            ),
            "look 2 example-unread after",
        ),
        (
            edited(
                LISTS,
                "vec![vec![H, W, W, W], vec![P, H, W, W], vec![P, P, P, W], vec![P; 4]]",
                "let mut b = start(); b[0][0] = H; b",
            ),
            "look 2 example-unread after",
        ),
        (
            edited(&no_moves, "but one.", "but one, or else the empty list."),
            "look 3 no-failure solitaire",
        ),
    ] {
        let report = review(&source, Scope::Review);
        assert_eq!(summary(&report), [expected], "{report}");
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

#[test]
fn boards_that_are_stored_upside_down_are_left_to_a_person() {
    let turned = |line: &str| match line.trim().strip_prefix("vec![vec![") {
        Some(rows) => {
            let rows: Vec<&str> = rows.trim_end_matches(']').rsplit("], vec![").collect();
            format!("vec![vec![{}]]\n", rows.join("], vec!["))
        }
        None => format!("{line}\n"),
    };
    let report = review(&LISTS.lines().map(turned).collect::<String>(), Scope::Review);
    assert!(report.is_complete() && report.findings().len() == 4, "{report}");
}

#[test]
fn examples_with_each_others_names_are_pointed_out() {
    let swapped = LISTS.replace("before", "was").replace("after", "before").replace("was", "after");
    let expected = ["look 2 example-differs after", "look 2 example-differs before"];
    assert_eq!(summary(&review(&swapped, Scope::Review)), expected);
}
