//! Each rule holds in the real book, and catches a fault that is planted for it.

use pretty_assertions::assert_eq;

use super::planted::{CHAPTER, Planted};
use super::rules::*;
use crate::common::{pegs, root, run};

const NONE: [&str; 0] = [];

#[test]
fn the_book_builds_and_its_links_lead_somewhere() {
    let site = tempfile::tempdir().unwrap();
    let built = run(pegs(&["book", "--course"]).arg(root()).arg("--out").arg(site.path()));
    assert_eq!(built.status, 0, "{}", built.err);
    assert_eq!(broken_links(site.path()), NONE);
    assert_eq!(undefined_references(root()), NONE);
    let page = std::fs::read_to_string(site.path().join("print.html")).unwrap();
    assert!(page.contains("searchindex"), "search is missing");
    assert!(!page.contains("class=\"playground\""), "examples would be sent to the playground");
}

#[test]
fn a_broken_link_is_caught() {
    let course = Planted::new(
        "# One\n\n[a](one.md#one) [b](#one) [c](two.md) [d](one.md#two) [e](../../book.toml)\n\
         [f][nowhere] ![g](gone.svg) `href=\"code\"`",
    );
    course.page();
    let links = ["two.html", "one.html#two", "../../book.toml", "gone.svg"];
    assert_eq!(
        broken_links(&course.path().join("book/book")),
        links.map(|link| format!("start/one.html links to {link}"))
    );
    assert_eq!(undefined_references(course.path()), ["start/one.md does not define [nowhere]"]);
}

#[test]
fn every_chapter_is_in_the_contents_and_the_doctests() {
    assert_eq!(unlisted_chapters(root()), NONE);
}

#[test]
fn a_chapter_left_out_is_caught() {
    let course = Planted::new("# One");
    course.write("book/src/two.md", "# Two\n\n```rust\nassert!(true);\n```");
    assert_eq!(
        unlisted_chapters(course.path()),
        ["two.md is not in SUMMARY.md", "two.md is not in src/chapters.rs"]
    );
}

#[test]
fn every_fence_is_labelled() {
    assert_eq!(unlabelled_fences(root()), NONE);
}

#[test]
fn a_missing_or_misspelt_label_is_caught() {
    let course =
        Planted::new("```\noox\n```\n\n```bord\noox\n```\n\n    oox\n\n```board\noox\n```");
    assert_eq!(
        unlabelled_fences(course.path()),
        [
            "start/one.md:1 has the label \"\"",
            "start/one.md:5 has the label \"bord\"",
            "start/one.md:9 has the label \"\""
        ]
    );
}

#[test]
fn no_definition_is_pasted() {
    assert_eq!(pasted_code(root()), NONE);
}

#[test]
fn a_pasted_definition_is_caught() {
    let course =
        Planted::new("```rust,ignore\n{{#definition a.rs f}}\n```\n```rust,ignore\nfn f() {}\n```");
    assert_eq!(pasted_code(course.path()), ["start/one.md:4 holds more than includes"]);
}

#[test]
fn at_least_sixty_examples_assert_something() {
    let examples = asserting_examples(root());
    assert!(examples >= 60, "only {examples} do");
}

#[test]
fn an_example_counts_only_if_it_runs_and_asserts() {
    let course = Planted::new(
        "```rust\nassert!(true);\n```\n```rust\n// assert!(true);\n```\n\
         ```rust,no_run\nassert!(true);\n```",
    );
    assert_eq!(asserting_examples(course.path()), 1);
}

#[test]
fn teaching_chapters_have_an_aim_minutes_and_questions() {
    assert_eq!(missing_teaching_aids(root()), NONE);
}

#[test]
fn a_missing_aim_time_or_question_is_caught() {
    let whole = "# One\n\n> **Aim:** learn. **Time:** 5\n> minutes.\n\n\
                 <details><summary>Why?</summary>\n\nBecause.\n\n</details>\n";
    let course = Planted::new(whole);
    assert_eq!(missing_teaching_aids(course.path()), NONE);
    for (cut, aid) in
        [("**Aim:**", "aim"), ("5", "minutes"), ("</details>", "questions that unfold")]
    {
        course.write(CHAPTER, &whole.replace(cut, ""));
        assert_eq!(missing_teaching_aids(course.path()), [format!("start/one.md lacks its {aid}")]);
    }
}
