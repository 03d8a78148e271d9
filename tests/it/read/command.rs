//! What BOARD, PUZZLE and their options may be on the command line.

use std::fs;

use pretty_assertions::assert_eq;

use crate::common::{pegs, run};

/// The board that `pegs solve` reads from `arguments`, on one line, with its jumps.
fn board(arguments: &[&str]) -> String {
    let ran = run(pegs(&["solve", "--json"]).args(arguments));
    let answer: serde_json::Value = serde_json::from_str(&ran.out).expect(&ran.err);
    let rows: Vec<_> =
        answer["board"].as_array().unwrap().iter().flat_map(|r| r.as_str()).collect();
    format!("{} {}", rows.join("/"), answer["jumps"].as_str().unwrap())
}

/// Checks that `pegs` refuses `arguments` as bad input, and says `words`.
#[track_caller]
fn assert_refused(arguments: &[&str], words: &str) {
    let ran = run(&mut pegs(arguments));
    assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(words), "{ran:#?}");
}

#[test]
fn options_change_the_board_that_was_named() {
    assert_eq!(board(&[]), "o====/ox===/ooo==/oooo=/ooooo triangular");
    assert_eq!(board(&["3", "--hole", "a3", "--jumps", "ALL"]), "o==/oo=/xoo all");
    assert_eq!(board(&["ooo/ooo", "--hole", "2,3"]), "ooo/oox orthogonal");
    assert_eq!(board(&["112", "--symbols", "120"]), "oox orthogonal");
    assert_eq!(board(&["aab/cab", "--symbols", "abc"]), "oox/=ox orthogonal");
    assert_eq!(board(&["PPH/WPH"]), "oox/=ox orthogonal");
}

#[test]
fn its_own_json_can_be_piped_back_in() {
    let first = run(&mut pegs(&["solve", "4", "--jumps", "all", "--json"]));
    assert_eq!(run(pegs(&["solve", "-", "--json"]).write_stdin(first.out.clone())).out, first.out);
}

#[test]
fn a_mistyped_name_or_a_missing_file_is_not_read_as_a_drawing() {
    assert_refused(&["solve", "wieglab"], "Did you mean wiegleb?");
    assert_refused(&["solve", "Latin_Cross"], "Did you mean latin-cross?");
    assert_refused(&["solve", "english"], "Did you mean cross?");
    assert_refused(&["solve", "triangle"], "a number of rows");
    for name in ["box", "oox.txt", "boards/mine.txt", "board (1).txt", r"C:\boards\b"] {
        assert_refused(&["solve", name], &format!("there is no file called {name}"));
        assert_refused(&["chess", "solve", name], &format!("there is no file called {name}"));
    }
    assert_refused(&["solve", "o/ox/oqo"], "line 1, column 7");
    assert_refused(&["chess", "solve", "..T./C.../.P../F..D"], "line 1, column 3");
    assert_refused(&["solve", "5.5"], "a whole number");
}

#[test]
fn a_chess_puzzle_is_pointed_at_the_chess_commands() {
    for puzzle in ["..R./N.../.P../B..Q", "2R1/N3/1P2/B2Q w - - 0 1", "..r.n....p..b..q"] {
        assert_refused(&["solve", puzzle], "`pegs chess solve`");
    }
    assert!(!run(&mut pegs(&["solve", "ooo/oqo/oxo"])).err.contains("chess"));
}

#[test]
fn a_start_that_cannot_be_played_is_refused() {
    assert_refused(&["solve", "1"], "at least 2 rows");
    assert_refused(&["solve", "1001"], "at most 1000 rows");
    assert_refused(&["solve", "99999999999999999999999"], "at most 1000 rows");
    assert_refused(&["solve", "ooo/ooo"], "--hole");
    assert_refused(&["solve", "plus", "--hole", "d4"], "already has 24 empty holes");
    assert_refused(&["solve", "o", "--hole", "1"], "no pegs");
    assert_refused(&["solve", "5", "--hole", "1,2"], "--hole: 1,2 is not a hole");
    assert_refused(&["solve", "cross", "--finish", "a1"], "--finish: a1 is not a hole");
}

#[test]
fn a_file_has_at_most_4_mib_and_errors_name_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my board.txt");
    let name = path.to_str().unwrap();
    let padded = |bytes: usize| "oox".to_string() + &" ".repeat(bytes - 3);
    fs::write(&path, padded(4 << 20)).unwrap();
    assert_eq!(board(&[name]), "oox orthogonal");
    fs::write(&path, padded((4 << 20) + 1)).unwrap();
    assert_refused(&["solve", name], "my board.txt: it is over 4 MiB");
    fs::write(&path, b"\xFF\xFEo\0o\0x\0\r\0\n\0o\0?\0x\0").unwrap();
    assert_refused(&["solve", name], "my board.txt: line 2, column 2");
    assert_refused(&["solve", folder.path().to_str().unwrap()], "is a folder");
}
