//! What the students' copy has, and what it must not have.

use pegs::review::{Scope, check_text};

use super::{assert_ran, hand_out, pegs_in, texts, write};

#[test]
fn the_copy_has_the_deadlines_and_no_answers_or_pages_for_staff() {
    let home = tempfile::tempdir().unwrap();
    write(home.path(), "notes.md", "Upload it to **Moodle**.");
    let options = "--review-due 2030-10-18 --product-due 2030-11-15 --notes notes.md";
    assert_ran(&hand_out(home.path(), &format!("--out copy {options}")), 0, &["on a triangle"]);
    let files = texts(&home.path().join("copy"));

    let page = &files["book/src/start/assignment.md"];
    for piece in ["Friday 18 October 2030", "2030-11-15", "**Moodle**", "pegs hand-in --out"] {
        assert!(page.contains(piece), "{piece:?} is not in:\n{page}");
    }
    assert!(files["Cargo.toml"].contains("default = [\"cli\"]\n"));
    assert!(files["book/src/review/meeting.md"].contains("fn find_moves("));
    assert!(files.contains_key("book/samples/flawed.rs"));
    for (name, text) in &files {
        for part in ["solutions/", "staff/", "tests/", "instructors/", "maintaining", "queens"] {
            assert!(!format!("/{name}").contains(&format!("/{part}")), "{name} is handed out");
        }
        for words in ["instructors/", "For the teacher", "# For instructors", "exercises/solutions"]
        {
            assert!(!(name.ends_with(".md") && text.contains(words)), "{name} has {words:?}");
        }
        if !name.starts_with("src/") && text.contains("fn solitaire") && name.ends_with(".rs") {
            let passes = check_text(name, text, Scope::Review).is_ok_and(|it| it.is_complete());
            assert!(!passes, "{name} passes as a review");
        }
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_zip_has_the_same_files_as_a_folder_and_replaces_nothing_of_the_users() {
    let home = tempfile::tempdir().unwrap();
    assert_ran(&hand_out(home.path(), "--out copy"), 0, &["no deadlines"]);
    assert_ran(&hand_out(home.path(), "--out copy.zip"), 0, &[]);
    assert_ran(&pegs_in(&home.path().join("copy"), "update ../copy.zip"), 0, &["up to date"]);

    write(home.path(), "copy/exercises/project/src/lib.rs", "my work");
    assert_ran(&hand_out(home.path(), "--out copy"), 2, &["would replace your", "lib.rs"]);
}

#[test]
fn a_slip_in_the_deadlines_or_the_notes_is_refused() {
    let home = tempfile::tempdir().unwrap();
    write(home.path(), "notes.md", "Look:\n\n```board\noqx\n```\n");
    for (options, complaint) in [
        ("--review-due 2030-11-15 --product-due 2030-10-18", "the review comes first"),
        ("--review-due 18/10/2030", "--review-due"),
        ("--notes notes.md", "notes.md:4"),
    ] {
        assert_ran(&hand_out(home.path(), &format!("--out copy {options}")), 2, &[complaint]);
    }
    assert!(!home.path().join("copy").exists());
}
