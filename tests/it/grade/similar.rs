//! The flag `similar`. The fixtures are the closest pairs of a larger class that a model wrote.

use std::fs;

use pretty_assertions::assert_eq;

use super::{Class, SOUND, says};
use crate::common::root;

const LOOPS: &str = include_str!("fixtures/similar/own-loops.rs");
const BOOK: &str = include_str!("fixtures/similar/book-1.rs");
const BOOK_TOO: &str = include_str!("fixtures/similar/book-2.rs");
const LEGAL_MOVES: &str = include_str!("fixtures/similar/legal-moves.rs");
const SIGNED: &str = include_str!("fixtures/similar/own-signed.rs");

/// Grades `class`, and lists the teams that are flagged.
fn flagged(class: &Class, options: &[&str]) -> Vec<String> {
    class.review(options);
    let flags = class.column("flags").into_iter();
    flags.filter(|(_, flags)| flags.contains("similar")).map(|(team, _)| team).collect()
}

/// `source` with other names, its definitions in the opposite order, and another layout.
fn disguised(source: &str) -> String {
    let renamed = source.replace("board", "grid").replace("legal_moves", "f").replace("next", "n");
    let reversed: String =
        Vec::from_iter(renamed.split_inclusive("\n}\n")).into_iter().rev().collect();
    reversed.replace("\n        ", " /* so */ ")
}

#[test]
fn teams_that_only_learnt_from_the_same_book_are_not_flagged() {
    let stub = include_str!("../../../src/assignments/triangle/stub.rs");
    let search = LOOPS.split("fn count").next().unwrap();
    let class = Class::with(&[
        ("in/a.rs", LOOPS),
        ("in/b.rs", SIGNED),
        ("in/c.rs", BOOK),
        ("in/d.rs", BOOK_TOO),
        ("in/e.rs", &format!("{stub}{search}")),
        ("in/f.rs", &format!("{stub}{search}")),
    ]);
    assert_eq!(flagged(&class, &[]), [""; 0]);
}

#[test]
fn a_copy_is_flagged_for_staff_alone_and_shown_beside_its_original() {
    let class = Class::with(&[("in/first.rs", LOOPS), ("in/other.rs", SIGNED)]);
    class.review(&[]);
    let mark = class.column("total")["first"].clone();
    class.put("in/second.rs", disguised(LOOPS).trim_end().trim_end_matches('}'));
    assert_eq!(flagged(&class, &[]), ["first", "second"]);
    assert_eq!(class.column("total")["first"], mark);
    let page = class.page("staff/first");
    for part in ["100% of the compared code", "first, first.rs:", "second, second.rs:", "fn f(grid"]
    {
        says(&page, part);
    }
    assert!(!class.page("teams/first").contains("second.rs"));
}

#[test]
fn a_copy_that_was_partly_rewritten_is_flagged() {
    let rewritten = include_str!("fixtures/similar/rewritten-loops.rs");
    let class = Class::with(&[("in/a.rs", LOOPS), ("in/b.rs", rewritten)]);
    assert_eq!(flagged(&class, &[]), ["a", "b"]);
}

#[test]
fn a_solution_that_most_of_a_class_shares_is_still_flagged() {
    let class = Class::with(&[("in/own.rs", SIGNED)]);
    (0..40).for_each(|team| class.put(&format!("in/{team}.rs"), LOOPS));
    assert_eq!(flagged(&class, &[]).len(), 40);
}

#[test]
fn an_earlier_class_is_compared_only_if_it_is_named() {
    let class = Class::with(&[("in/a.rs", &disguised(LOOPS)), ("2024/Team 9.rs", LOOPS)]);
    assert_eq!(flagged(&class, &[]), [""; 0]);
    assert_eq!(flagged(&class, &["--earlier", "2024"]), ["a"]);
    says(&class.page("staff/a"), "Team 9 of the earlier class 2024");
    class.refuses(&["--earlier", "2023"], "--earlier needs a class's download");
}

#[test]
fn a_copy_of_the_library_is_flagged_with_or_without_the_course() {
    let read = |name| fs::read_to_string(root().join("src/course").join(name)).unwrap();
    let library = ["grid.rs", "peg/moves.rs", "peg/solitaire.rs"].map(read).concat();
    let class = Class::with(&[("in/a.rs", &disguised(&library))]);
    for course in [root().to_str().unwrap(), "nowhere"] {
        assert_eq!(flagged(&class, &["--course", course]), ["a"]);
        says(&class.page("staff/a"), "the course, src/course/peg/moves.rs:");
        assert_eq!(class.page("index").contains("was not looked for"), course == "nowhere");
    }
}

#[test]
fn a_copy_of_the_model_solution_is_flagged() {
    let model = include_str!("../../../src/assignments/triangle/staff/solution.rs");
    let class = Class::with(&[("in/a.rs", &disguised(model))]);
    assert_eq!(flagged(&class, &[]), ["a"]);
    says(&class.page("staff/a"), "the model solution, staff/solution.rs:");
}

#[test]
fn a_design_review_is_compared_by_its_wording() {
    let class = Class::with(&[
        ("in/own.rs", SOUND),
        ("in/a.rs", include_str!("../review/sound/holes.rs")),
        ("in/b.rs", include_str!("../review/sound/holes.rs")),
        ("in/sample.rs", include_str!("../../../book/samples/review/ready.rs")),
    ]);
    assert_eq!(flagged(&class, &[]), ["a", "b", "sample"]);
    says(&class.page("staff/sample"), "the course, book/samples/");
}

#[test]
fn an_odd_or_unclosed_string_does_not_hide_the_copy_below_it() {
    for line in
        ["const S: &str = r\"/\\\";\n", "const S: &str = \"lost;\n", "const Q: char = '\"';\n"]
    {
        let class = Class::with(&[("in/a.rs", LOOPS), ("in/b.rs", &format!("{line}{LOOPS}"))]);
        assert_eq!(flagged(&class, &[]), ["a", "b"], "{line}");
    }
}

#[test]
fn what_half_of_a_small_class_has_is_usual_and_no_evidence() {
    // Three teams write the same plain helpers, and each finds its moves in its own way.
    let (search, rest) = BOOK.split_once("fn step").unwrap();
    let helpers = &rest[rest.find("fn set").unwrap()..];
    let class = Class::with(&[("in/d.rs", LOOPS), ("in/e.rs", SIGNED), ("in/f.rs", BOOK_TOO)]);
    for (team, own) in ["a", "b", "c"].iter().zip(LEGAL_MOVES.split("\n\n")) {
        class.put(&format!("in/{team}.rs"), format!("{search}{own}\n{helpers}"));
    }
    assert_eq!(flagged(&class, &[]), [""; 0]);
}

#[test]
fn the_translations_that_every_design_has_are_no_evidence() {
    let translations =
        BOOK.replace("fn legal_moves", "fn board_of").replace("fn cell_at", "fn move_of");
    let of = |name| translations.split_inclusive("\n}\n").find(|it| it.starts_with(name)).unwrap();
    let design = [of("fn board_of"), of("fn move_of")].concat();
    let class = Class::with(&[("in/a.rs", &design), ("in/b.rs", &design)]);
    assert_eq!(flagged(&class, &[]), [""; 0]);
    ["in/a.rs", "in/b.rs"].iter().for_each(|team| class.put(team, design.replace("_of", "_from")));
    assert_eq!(flagged(&class, &[]), ["a", "b"]);
}
