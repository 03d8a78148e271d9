//! This term's game, in `pegs play` and `pegs solve`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::assert_shows;
use crate::common::{Ran, pegs, root, run};

/// A board with a heavy peg, which is won in two jumps if the goal is 1,1.
const HEAVY: &str = "ohxx/xxxx";

/// Runs `pegs` with `words` in the folder `top`, while `typed` is typed.
fn ask(top: &Path, words: &str, typed: &str) -> Ran {
    run(pegs(&Vec::from_iter(words.split(' '))).current_dir(top).write_stdin(typed))
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_students_copy_plays_and_solves_by_this_terms_rules() {
    let folder = tempfile::tempdir().unwrap();
    let top = folder.path();
    fs::create_dir_all(top.join("book")).unwrap();
    fs::create_dir_all(top.join("exercises/project")).unwrap();
    for file in ["book/book.toml", "exercises/Cargo.toml"] {
        fs::copy(root().join(file), top.join(file)).unwrap();
    }
    let new = "assignment new exercises/project/assignment --seed 1 --shape square";
    let made = ask(top, &format!("{new} --twist heavy --twist goal"), "");
    assert_eq!(made.status, 0, "{made:#?}");

    let played =
        ask(top, &format!("play {HEAVY} --finish 1,1"), "1,1 1,4\n1,1 1,3\nu\n1,1\nh\n3\n");
    assert_shows(&played.out, &["{o}", "h = heavy peg", "The goal is 1,1", "Not allowed: a jump"]);
    assert_shows(&played.out, &["1. 1,1 over", "{x} o  o", "Back at the start", "Hint: 1,3 over"]);
    assert_shows(&played.out, &["2. 1,3 over 1,2 into 1,1", "You win!"]);
    let lost = ask(top, &format!("play {HEAVY} --finish 2,1"), "h\n1,1\n1,3\n");
    assert_shows(&lost.out, &["cannot be won from here", "not won:", "the goal is 2,1"]);
    assert_shows(&ask(top, "play", "solve\n").out, &["This term's game", "Solved in"]);

    fs::write(top.join("board.txt"), "o h x x\r\nx x x x\r\n").unwrap();
    let solved = ask(top, "solve board.txt --finish a1 --json", "");
    let answer: Value = serde_json::from_str(&solved.out).expect(&solved.err);
    assert_eq!(answer["board"], json!(["ohxx", "xxxx"]));
    assert_eq!(answer["moves"][1], json!({"from": [1, 3], "over": [1, 2], "to": [1, 1]}));
    assert_eq!(ask(top, &format!("solve {HEAVY} --finish 1,3"), "").status, 1);

    for ordinary in ["solve 4", "solve oox --jumps all", "solve o/ox/ooo/oooo"] {
        assert_shows(&ask(top, ordinary, "").out, &["Jumps: ", "Solved in"]);
    }
    for (words, reason) in [
        ("solve ohxx", "needs a goal"),
        ("solve ohqx --finish 1,1", "no board of this term's game"),
        ("play ohxx --finish 2,1", "--finish: 2,1 is not a hole"),
        ("play ohxx --hole 1,1", "leave out --hole"),
        ("play 5 --assignment exercises/project/assignment", "draw the whole board"),
        ("count ooxx --finish 1,3", "only ordinary peg solitaire"),
    ] {
        let refused = ask(top, words, "");
        assert!(refused.status == 2 && refused.err.contains(reason), "{words}: {refused:#?}");
    }
}

#[test]
fn an_assignment_without_pegs_cannot_be_played() {
    let ran = ask(root(), "play --assignment book/samples/queens", "");
    assert!(ran.status == 2 && ran.err.contains("is not played with pegs"), "{ran:#?}");
}
