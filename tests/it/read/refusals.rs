//! Peg drawings that leave doubt.

use super::{assert_all_refused, board};

#[test]
fn a_slip_is_refused_with_its_place_and_never_skipped() {
    assert_all_refused(
        board,
        &[
            ("q\no x\no o o", "line 1, column 1"),
            ("o\no x\no o 0", "line 3, column 5"),
            ("o\no x\no . o", "line 3, column 3"),
            ("o\no x\no O o", "line 3, column 3"),
            ("o\no x\no о o", "о (U+043E)"),
            ("0 0 o\no x o\no o o", "line 1, column 1"),
            ("oqwo\nooxo\noooo", "line 1, column 2"),
            ("oooo\nooxo\n\noqwo", "line 4, column 2"),
            ("o top\no x\no o o", "line 1, column 3"),
            ("oqo top\noxo\nooo", "line 1, column 2"),
            ("o o x = hole\no o o", "may be a row"),
            ("Top: 1\n1 0\n1 1 1", "may be a row"),
            ("o o o\no x o\no o o and so on", "line 3, column 7"),
            ("o o o\n// o o x\no x o", "line 2, column 1"),
            ("ooo\noo/\nox/o", "line 2, column 3"),
            ("o\no \x1b[97;44mx\x1b[0m\no o o", "line 2, column "),
            (",,,\no o x", "line 2, column 1"),
            ("o//ox", "line 1, column 3"),
            ("o,o,o\no,ox\no,o,o", "line 2, column 3"),
            ("Pge\nPeg Hole\nPeg Peg Peg", "line 1, column 1"),
            ("[[Peg], [Peg, Hloe]]", "line 1, column 15"),
            ("[[1], [1, 0], [1, 11]]", "line 1, column 19"),
            ("1 o\n2 o x\n4 o o o", "column 1"),
            ("5\no\no x\no o o", "number of rows below it is 3"),
        ],
    );
}

#[test]
fn a_heading_that_could_be_a_row_is_named_and_no_other_line_is_blamed() {
    let texts = ["NW\n*.*\n***\n#*#", "7 7 0\n#*#\n*.*\n#*#", "v2\n#*#\n*.*\n#*#", "Row 1: o\nox"];
    for text in texts {
        assert!(board(text).starts_with("line 1, column "), "{text:?}: {}", board(text));
    }
}

#[test]
fn a_form_that_the_manual_does_not_show_is_refused_and_not_misread() {
    let boards = [
        "o ox ooo oooo",
        "o,ox,ooo,oooo",
        "o;o x;o o o;o o o o",
        "o|ox|ooo|oooo",
        "o/\nox/\nooo/\noooo",
        "o\no x\n\no o o\no o o o",
        "   (o)\n  (o)(x)\n (o)(o)(o)\n(o)(o)(o)(o)",
        "/*\n * o\n * o x\n * o o o\n * o o o o\n */",
        "=== Start ===\no = = =\no x = =\no o o =\no o o o",
        "Board 1\n1\n1 0\n1 1 1\n1 1 1 1",
        "4\n  a b c d\n1 o\n2 o x\n3 o o o\n4 o o o o",
        " 1234\n1o===\n2ox==\n3ooo=\n4oooo",
        r"((#\o) (#\o #\x) (#\o #\o #\o) (#\o #\o #\o #\o))",
        "[1]\n[1, 0]\n[1, 1, 1]\n[1, 1, 1, 1]",
        "['o'],\n['o', 'x'],\n['o', 'o', 'o'],\n['o', 'o', 'o', 'o'],",
        "\"o\",\n\"ox\",\n\"ooo\",\n\"oooo\",",
        "-OO/-O-/OO-",
    ];
    assert_all_refused(board, &boards.map(|text| (text, "line ")));
    let puzzles = [
        "4.B..\n3....\n2K..N\n1..PR\n abcd",
        "[ ][B][ ][ ]\n[ ][ ][ ][ ]\n[K][ ][ ][N]\n[ ][ ][P][R]",
        "FEN: 1B2/4/K2N/2PR w KQkq - 0 1",
        ".B.. .... K..N ..PR",
        "R.. ..P",
    ];
    assert_all_refused(super::puzzle, &puzzles.map(|text| (text, "line ")));
}

#[test]
fn brackets_must_match() {
    assert_all_refused(
        board,
        &[
            ("((o) (o x) (o o o)", "line 1, column 1: this ( is never closed"),
            ("((o)\n (o x\n (o o o))", "line 2, column 2: this ( is never closed"),
            ("((o) (o x))\n (o o o))", "line 2, column 2"),
            ("((o) o x (o o o))", "line 1, column 6"),
            ("((o) () (o o o))", "line 1, column 6"),
            ("[1, 1], [0, 1]", "brackets round each row, and round all the rows"),
            ("[[1, 1, 0]]\n\n[[1, 0, 1]]", "line 3"),
        ],
    );
}

#[test]
fn doubtful_symbols_are_refused_by_naming_the_option() {
    assert_all_refused(
        board,
        &[
            ("XXO/XOX/OXX", "--symbols"),
            ("0220/2112/0220", "--symbols"),
            ("ABAB/BABA", "--symbols"),
            ("000/010/000", "--symbols '10' if it is a peg"),
            ("XXX/XoX/XXX", "--symbols"),
            ("xxx/xOx/xxx", "--symbols"),
            ("***/*o*/***", "--symbols"),
            ("xxx/x.x/xxx", "--symbols"),
            (".ooo./oo.oo/.ooo.", "fills the corners"),
            ("1000/1000/1110/1111", "fills the corners"),
        ],
    );
}

#[test]
fn a_text_must_have_exactly_one_board() {
    assert_all_refused(
        board,
        &[
            ("", "empty"),
            (" \n\t\n", "empty"),
            ("```\n```", "empty"),
            ("Dear reader", "line 1, column 1: there are words, but no board"),
            ("xxx/x=x", "no pegs"),
            ("oox\nooo\n\nxoo\nooo", "line 4, column 1: this seems to start a second board"),
            ("First\noox\nSecond\nxoo", "line 3, column 1"),
            ("o =    o =\no x    x o", "line 1, column 8: this seems to start a second board"),
            (r#"{"board": ["oox"]} {"board": ["xoo"]}"#, "a second board"),
        ],
    );
}

#[test]
fn rows_must_line_up_when_spaces_are_wood() {
    assert_all_refused(
        board,
        &[
            ("    o o o\n   o o o\no o o x o o o\no o o o o o o", "line 2, column 4"),
            ("o o o\n    o x o\n    o o o", "line 1, column 1: this row does not line up"),
        ],
    );
}

#[test]
fn a_row_of_nothing_but_signs_is_refused() {
    let cases = [
        ("o,o,x\n[/]\nx,o,o", "line 2, column 1"),
        ("\\/\t), 0]], %[", "line 1, column "),
        ("/|*\t@", "line 1"),
    ];
    assert_all_refused(board, &cases);
    assert_all_refused(super::puzzle, &cases);
    let jumble = "667`+6'67,\n[\n1\n,,\n0]\n[\n1,\n\n1,\n1\n/1,\n1\n//\n[1\n[\n\n0]\n[\n'67`+6'\
        67`+6'67,\n[\n1\n,,\n0]\n\u{1}/[\n1,\n\n1,\n1\n/1,\n1\n//\n[1\n[\n\n0]\n[\n1,\
        \n14\n1\n/*\n[1\n,\n1,/1,,\n1,1\n,,\n0]\n\n[1,\n1,\n1\n/*\n[1\n,\n1,\n\n1,,\n\
        1,\n-1,,\n1,\n-1,\n1\n//\n[1\n,\n1,\n1`,,\n";
    assert!(board(jumble).starts_with("line "));
    assert!(board("\n,,, 0]\n[/{{{{{{{{").starts_with("line 2, column "));
}
