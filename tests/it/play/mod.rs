//! `pegs play` and `pegs chess play`, driven through standard input.

#[cfg(feature = "staff")]
mod term;

use pegs::peg::{Jumps, solitaire, triangle};
use pretty_assertions::assert_eq;

use crate::common::{pegs, run};

/// What `pegs` shows for `arguments` when `typed` is typed. Playing never fails.
fn transcript(arguments: &[&str], typed: impl Into<Vec<u8>>) -> String {
    let ran = run(pegs(arguments).write_stdin(typed));
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out
}

/// Checks that `shown` has each of `parts`, in that order.
#[track_caller]
fn assert_shows(shown: &str, parts: &[&str]) {
    let unwrapped = shown.replace('\n', " ");
    parts.iter().fold(unwrapped.as_str(), |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in:\n{shown}")).1
    });
}

#[test]
fn a_game_can_be_won_by_hand() {
    let moves = solitaire(&triangle(5), Jumps::Triangular).unwrap();
    let typed: String = moves.iter().map(|jump| format!("{} {}\n", jump.from, jump.to)).collect();
    let shown = transcript(&["play"], format!("\n{typed}"));
    assert_shows(&shown, &["press Enter for 2,2", "14 pegs", &format!("13. {}", moves[12])]);
    assert!(shown.ends_with("You win! 1 peg left. Rating: Genius.\n"), "{shown}");
}

#[test]
fn the_hole_is_asked_for_only_when_nothing_settles_it() {
    let asks = |arguments: &[&str]| transcript(arguments, "").contains("Which hole");
    assert!(asks(&["play", "cross"]) && asks(&["play", "ooo/ooo"]));
    assert!(!asks(&["play", "4", "--hole", "2"]) && !asks(&["play", "oox"]));
    assert!(!asks(&["play", "plus"]));
}

#[test]
fn a_wrong_hole_is_asked_for_again() {
    let shown = transcript(&["play", "o/oo/ooo"], "\n1,2\nhint\nA3\n");
    assert_shows(&shown, &["first pick", "1,2 is not a hole", "first pick", "with 3,1 empty"]);
}

#[test]
fn a_move_may_be_spelt_in_many_ways() {
    let spellings = [
        "4,2 2,2",
        " (4, 2) -> (2, 2) ",
        "4,2 to 2,2",
        "4,2 over 3,2 into 2,2",
        "4 2 2 2",
        "4,2,2,2",
        "B4-B2",
        "b4b2",
        "8 3",
        "8x3",
        "8 5 3",
        "4,2",
    ];
    let typed = spellings.map(|spelling| format!("{spelling}\r\nundo\r\n")).concat();
    let shown = transcript(&["play", "o/ox/ooo/oooo"], format!("\u{FEFF}{typed}"));
    assert_eq!(shown.matches("\n1. 4,2 over 3,2 into 2,2\n").count(), spellings.len(), "{shown}");
}

#[test]
fn a_wrong_move_says_why_and_changes_nothing() {
    let typed = b"1,1 3,3\n2,2 4,4\n4,1 2,1\n3,1 2,2\n9,9 1,1\n2,2\n1,1\njump\xFF\nundo\n";
    assert_shows(
        &transcript(&["play", "o/ox/ooo/oooo"], typed),
        &[
            "no peg at 2,2 to jump over",
            "no peg at 2,2 to move",
            "2,1 already has a peg",
            "a jump goes over a neighbour",
            "9,9 is not a hole",
            "Which one? 4,2 2,2 or 4,4 2,2",
            "no jump starts or ends at 1,1",
            "neither a move nor a command",
            "no move to take back",
        ],
    );
}

#[test]
fn a_lost_game_is_rated_and_can_be_taken_back() {
    assert_shows(
        &transcript(&["play", "xooxo"], "3 1\nhint\nundo\nmoves\n2 4\nrestart\nhelp\nquit\n2 4\n"),
        &[
            "No more moves. 2 pegs left. Rating: Purty Smart.",
            "cannot be won from here",
            "Back at the start",
            "You can play: 1,2 1,4 or 1,3 1,1",
            "Back at the start",
            "take back every move",
            "Thanks for playing.",
        ],
    );
}

#[test]
fn following_the_hints_wins() {
    let mut typed = String::new();
    for _ in 0..8 {
        let shown = transcript(&["play", "4", "--hole", "2,1"], format!("{typed}hint\n"));
        typed += shown.split_once("Type: ").unwrap().1.split_inclusive('\n').next().unwrap();
    }
    assert_shows(&transcript(&["play", "4", "--hole", "2,1"], typed), &["You win!"]);
}

#[test]
fn solve_shows_the_rest_even_after_a_hint_was_followed_or_taken_back() {
    let arguments = ["play", "ooxoxo"];
    assert_shows(&transcript(&arguments, "h\n1 3\ns\n"), &["1. 1,3 over 1,4", "Solved in 2 moves"]);
    assert_shows(&transcript(&arguments, "1 3\nh\nu\ns\n"), &["Solved in 3 moves"]);
}

#[test]
fn the_finish_is_part_of_winning() {
    assert_shows(
        &transcript(&["play", "xoox", "--finish", "1,1"], "hint\n2 4\nundo\n3 1\n"),
        &["Type: 1,3 1,1", "1 peg left, but it had to stand at 1,1", "You win!"],
    );
}

#[test]
fn the_end_of_the_input_ends_politely() {
    for arguments in [&["play"][..], &["play", "oox"], &["chess", "play", "RP"]] {
        assert!(transcript(arguments, "").ends_with("> \nThanks for playing.\n"));
    }
}

#[test]
fn the_board_cannot_come_from_where_the_moves_do() {
    for arguments in [&["play", "-"][..], &["chess", "play", "-"]] {
        let ran = run(pegs(arguments).write_stdin("oox"));
        assert!(ran.status == 2 && ran.err.contains("name a file"), "{ran:#?}");
    }
}

#[test]
fn a_capture_may_be_spelt_in_many_ways() {
    let spellings = ["a1 b2", "A1B2", "a1xb2", "Bxb2", "Ba1xb2", "axb2", "a1", "2,1 1,2"];
    let typed = spellings.map(|spelling| format!("{spelling}\nundo\n")).concat();
    let shown = transcript(&["chess", "play", ".PR/B.."], typed + "bishop a1 takes pawn b2\nxb2\n");
    assert_eq!(shown.matches("\n1. bishop a1 takes pawn b2\n").count(), 9, "{shown}");
    assert!(shown.ends_with("You win! 1 piece left. Rating: Genius.\n"), "{shown}");
}

#[test]
fn a_wrong_capture_says_why() {
    assert_shows(
        &transcript(&["chess", "play", ".PR/B.."], "a1 c2\nb1 b2\na1 d4\nxb2\nNxb2\n"),
        &["cannot reach c2", "no piece on b1", "off the board", "Which one?", "no capture fits"],
    );
}

#[test]
fn solo_allows_a_piece_two_captures() {
    let typed = "a1 b1\nb1 c1\nc1 d1\n";
    assert_shows(&transcript(&["chess", "play", "RPPP"], typed), &["You win!"]);
    assert_shows(
        &transcript(&["chess", "play", "RPPP", "--solo"], typed),
        &["No more moves. 2 pieces left", "has captured twice"],
    );
}

#[test]
fn a_piece_and_a_square_mean_that_the_piece_captures_there() {
    let shown = transcript(&["chess", "play", "..R./N.../.P../B..Q"], "Ra1\nBb2\nu\nBXB2\n");
    let capture = "1. bishop a1 takes pawn b2";
    assert_shows(&shown, &["no capture fits Ra1", capture, "Back at the start", capture]);
}
