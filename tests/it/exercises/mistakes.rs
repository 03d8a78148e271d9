//! What a student is told after the mistakes that beginners make most.

use std::fs;

use super::scratch::{Scratch, assert_says, names, read, stub};
use crate::common::{pegs, run};

const MAKE_MOVE: &str = "16_make_move";

/// What `pegs check` and plain `cargo test` print for `source` as the exercise on `make_move`.
fn told(scratch: &Scratch, source: &str) -> [String; 2] {
    scratch.save(MAKE_MOVE, source);
    [scratch.inside(MAKE_MOVE, pegs(&["check"])), scratch.cargo_test(MAKE_MOVE)].map(
        |mut command| {
            let ran = run(&mut command);
            assert_ne!(ran.status, 0);
            ran.out + &ran.err
        },
    )
}

#[test]
fn the_line_that_the_compiler_quotes_after_a_rename_says_to_keep_the_names() {
    for name in names() {
        let own = format!("use {}::", name.split_once('_').map_or(&*name, |(_, title)| title));
        let checks = read(&format!("exercises/{name}/checks.rs"));
        for line in checks.lines().filter(|line| line.starts_with(&own)) {
            assert!(line.ends_with("// Keep the names in lib.rs."), "{name}: {line}");
        }
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_changed_name_or_header_is_to_be_changed_back() {
    let scratch = Scratch::take();
    for (old, new) in [("fn take_back", "fn undo"), ("pub fn take_back", "fn take_back")] {
        let [check, cargo] = told(&scratch, &stub(MAKE_MOVE).replace(old, new));
        assert_says(&check, &["Keep the name", "do not edit checks.rs"]);
        assert_says(&cargo, &["Keep the names"]);
    }
    for text in told(&scratch, &stub(MAKE_MOVE).replace("board: &Board", "board: &mut Board")) {
        assert_says(&text, &["Clone it"]);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_borrowed_board_is_to_be_cloned() {
    let scratch = Scratch::take();
    for body in ["board[0][0] = Cell::Peg; vec![]", "*board = vec![]; vec![]", "*board"] {
        let source = format!("{}fn f(board: &Board) -> Board {{ {body} }}", stub(MAKE_MOVE));
        assert_says(&told(&scratch, &source)[0], &["Clone it"]);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_test_that_lacks_an_import_is_explained_before_any_other_failure() {
    let scratch = Scratch::take();
    for (body, import) in [("sketch(\"o\");", "peg::sketch;"), ("Jumps::All;", "peg::Jumps;")] {
        for text in told(&scratch, &format!("{}#[test]\nfn t() {{ {body} }}", stub(MAKE_MOVE))) {
            let advice = text.find(&format!("`use support::{import}`"));
            assert!(advice.is_some() && advice < text.find("Not written yet"), "{text}");
        }
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_changed_file_that_is_not_the_students_is_named_with_the_way_back() {
    let scratch = Scratch::take();
    let check = || run(&mut scratch.inside("", pegs(&["check", "16"]))).out;
    assert!(!check().contains("--keep-work"));
    fs::write(scratch.top.join("exercises/16_make_move/checks.rs"), "fn main() {}").unwrap();
    assert_says(&check(), &["checks.rs is not as it was", "`pegs reset 16_make_move --keep-work`"]);
    fs::write(scratch.top.join("exercises/02_count_pegs/Cargo.toml"), "[oops").unwrap();
    assert_says(&check(), &["`pegs reset 02_count_pegs --keep-work`"]);
}
