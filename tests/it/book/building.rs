//! Where `pegs book` writes, and what it leaves alone.

use pretty_assertions::assert_eq;

use super::planted::{CHAPTER, Planted};
use crate::common::{pegs, run};

#[test]
fn a_folder_of_the_users_own_files_is_refused() {
    let course = Planted::new("# One");
    course.write("essays/index.html", "mine");
    for (out, why) in [
        ("essays", "new or empty folder"),
        (".", "new or empty folder"),
        ("essays/index.html", "is a file"),
    ] {
        let built = course.build(&["--out", out]);
        assert_eq!(built.status, 2);
        assert!(built.err.contains(why), "{}", built.err);
    }
    assert_eq!(course.read("essays/index.html"), "mine");
}

#[test]
fn a_second_build_replaces_only_what_the_first_wrote() {
    let course = Planted::new("# One");
    course.write("site/.git/HEAD", "mine");
    assert_eq!(course.build(&["--out", "site"]).status, 0);
    course.write("site/start/notes.txt", "mine too");
    course.write("book/src/SUMMARY.md", "- [Two](two.md)");
    course.write("book/src/two.md", "# Second thoughts");
    assert_eq!(course.build(&["--out", "site"]).status, 0);
    assert!(course.read("site/index.html").contains("Second thoughts"));
    assert!(!course.path().join("site/start/one.html").exists());
    assert_eq!(course.read("site/.git/HEAD"), "mine");
    assert_eq!(course.read("site/start/notes.txt"), "mine too");
}

#[test]
fn a_new_page_never_replaces_a_file_that_the_user_added() {
    let course = Planted::new("# One");
    assert_eq!(course.build(&["--out", "site"]).status, 0);
    course.write("site/notes.txt", "mine");
    course.write("book/src/notes.txt", "the book's");
    let built = course.build(&["--out", "site"]);
    assert!(built.err.contains("would replace your"), "{}", built.err);
    assert_eq!(course.read("site/notes.txt"), "mine");
}

#[test]
fn a_build_that_fails_leaves_the_last_one_to_read() {
    let course = Planted::new("# One");
    course.page();
    course.write(CHAPTER, "```board\n```");
    assert!(course.complaint().contains("one.md:1: this fence is empty"));
    assert!(course.read("book/book/start/one.html").contains("<h1"));
}

#[test]
fn a_build_by_the_stock_mdbook_is_replaced() {
    let course = Planted::new("# One");
    course.write("book/book/toc.html", "old");
    course.write("book/book/start/one.html", "old");
    assert!(course.page().contains("<h1"));
}

#[test]
fn the_stock_mdbook_gets_its_chapters_back_expanded() {
    let chapter = serde_json::json!({"Chapter": {
        "name": "One", "content": "```board\noox\n```", "number": [1], "sub_items": [],
        "path": "one.md", "source_path": "one.md", "parent_names": [],
    }});
    let context = serde_json::json!({
        "root": "book", "config": {}, "renderer": "html", "mdbook_version": "0.5.2",
    });
    let input = serde_json::json!([context, {"items": [chapter]}]).to_string();
    let answer = run(pegs(&["book", "--preprocess"]).write_stdin(input));
    let book: serde_json::Value = serde_json::from_str(&answer.out).expect(&answer.err);
    let content = book["items"][0]["Chapter"]["content"].as_str().unwrap();
    assert!(content.contains("A board of 3 holes in 1 row. Empty: 1,3."), "{content}");
}

#[test]
fn a_page_that_the_user_changed_is_kept() {
    let course = Planted::new("# One");
    assert_eq!(course.build(&["--out", "site"]).status, 0);
    course.write("site/index.html", "mine");
    assert!(course.build(&["--out", "site"]).err.contains("would replace your"));
    assert_eq!(course.read("site/index.html"), "mine");
}

#[test]
fn a_record_never_leads_to_a_file_outside_its_folder() {
    let course = Planted::new("# One");
    course.write("site/.pegs-book", "files written by pegs book, format 2\n../mine\t00000000\n");
    course.write("mine", "");
    assert_eq!(course.build(&["--out", "site"]).status, 0);
    assert!(course.path().join("mine").exists());
}
