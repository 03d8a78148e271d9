//! The many spellings of a few peg boards.

use pegs::{peg, read};
use pretty_assertions::assert_eq;

use super::{assert_all_read, board};

const TRIANGLE: &str = "o===/ox==/ooo=/oooo triangular";
const PLUS: &str = "=ooo=/ooooo/ooxoo/ooooo/=ooo= orthogonal";
const HEXAGON: &str = "ooo==/oooo=/ooxoo/=oooo/==ooo triangular";

/// The board `PLUS`, drawn in the three `symbols`, with `between` between cells.
fn plus(symbols: [&str; 3], between: &str) -> String {
    let symbol = |cell| symbols["ox=".find(cell).unwrap()];
    let rows = PLUS[..29].split('/').map(|row| row.chars().map(symbol).collect::<Vec<_>>());
    rows.map(|row| row.join(between) + "\n").collect()
}

fn notes(text: &str) -> Vec<String> {
    read::board(text, None).unwrap().notes
}

#[test]
fn a_triangle_may_be_set_out_in_any_way() {
    assert_all_read(
        board,
        TRIANGLE,
        &[
            "o/ox/ooo/oooo",
            "o / o x / o o o / o o o o",
            "/o/ox/ooo/oooo/",
            "o===/ox/ooo=/oooo",
            "   o\n  o x\n o o o\no o o o",
            "      o\n    o   x\n  o   o   o\no   o   o   o",
            "o\n  o x\n\t o o  o\no o o o",
            "  o\n ox\n ooo\noooo",
            "o\n\no x\n\no o o\n\no o o o",
            "===o===\n==o=x==\n=o=o=o=\no=o=o=o",
            "======\n=o====\n=ox===\n=ooo==\n=oooo=\n======",
        ],
    );
}

#[test]
fn keyboards_and_word_processors_leave_no_trace() {
    assert_all_read(
        board,
        TRIANGLE,
        &[
            "\u{FEFF}o\r\no x\r\no o o\r\no o o o\r\n\u{1A}",
            "o\ro x\ro o o\ro o o o",
            "o\u{2028}o\u{A0}x\u{2028}o\u{2009}o\u{200B} o\u{2028}o o o o",
            "ｏ\nｏ　ｘ\nｏ　ｏ　ｏ\nｏ　ｏ　ｏ　ｏ",
            "⚫\u{FE0F}\n⚫\u{FE0F}⚪\u{FE0F}\n⚫⚫⚫\n⚫⚫⚫⚫",
            "[“o”, “ox”, “ooo”, “oooo”]",
        ],
    );
}

#[test]
fn a_board_may_be_a_list_in_a_program() {
    assert_all_read(
        board,
        TRIANGLE,
        &[
            "'((o) (o x) (o o o) (o o o o))",
            "(define x\n  '((o = = =) ; the top\n    (o x = =)\n    (o o o =)\n    (o o o o)))\n(solve-it)",
            "(list (list 'o '= '= '=) (list 'o 'x '= '=) (list 'o 'o 'o '=) (list 'o 'o 'o 'o))",
            "(list '(o) '(o x) '(o o o) '(o o o o))",
            "#(#(#t) #(#t #f) #(#t #t #t) #(#t #t #t #t))",
            "'((peg wood wood wood) (peg hole wood wood) (peg peg peg wood) (peg peg peg peg))",
            "b = [['o'], ['o', 'x'], ['o', 'o', 'o'], ['o', 'o', 'o', 'o']]",
            "board = [\n  [1],  # top\n  [1, 0],\n  [1, 1, 1],\n  [1, 1, 1, 1],\n]\nprint(board)",
            "((True,), (True, False), (True, True, True), (True, True, True, True))",
            "np.array([[1, -1, -1, -1], [1, 0, -1, -1], [1, 1, 1, -1], [1, 1, 1, 1]])",
            r#"[["o","","",""],["o","x"," "," "],["o","o","o",""],["o","o","o","o"]]"#,
            "['o', 'ox', 'ooo', 'oooo']",
            "[\n \"   o\",\n \"  o x\",\n \" o o o\",\n \"o o o o\"\n]",
            "[\n[\n1\n],\n[\n1,\n0\n],\n[\n1,\n1,\n1\n],\n[\n1,\n1,\n1,\n1\n]\n]",
            "int b[4][4] = {{1,2,2,2},{1,0,2,2},{1,1,1,2},{1,1,1,1}};",
            "let start: Vec<Vec<Cell>> = vec![\n vec![Cell::Peg], // row 1\n vec![Peg, Hole],\n \
         vec![Peg, Peg, Peg],\n vec![Peg, Peg, Peg, Peg],\n];",
            "sketch(\"o/ox/ooo/oooo\")",
            "let board = sketch(\"o = = =\n        o x = =\n        o o o =\n        o o o o\");",
            "BOARD = \"\"\"\no\no x\no o o\no o o o\n\"\"\"",
            "peg\npeg hole\npeg peg peg\npeg peg peg peg",
            r#"{"result": "solved", "board": ["o===", "ox==", "ooo=", "oooo"], "jumps": "triangular",
            "moves": [{"from": [4, 4], "over": [3, 3], "to": [2, 2]}]}"#,
        ],
    );
}

#[test]
fn comments_titles_sizes_and_labels_are_not_cells() {
    assert_all_read(
        board,
        TRIANGLE,
        &[
            "// o\n// o x\n// o o o\n// o o o o",
            "/// The start:\n///\n/// ```text\n/// o\n/// o x\n/// o o o\n/// o o o o\n/// ```",
            "# o\n# o x\n# o o o\n# o o o o",
            ";o\n;o x\n;o o o\n;o o o o",
            "> o\n> o x\n> o o o\n> o o o o",
            "# Week 3\n\nSolve this - quickly.\n\n```\no\no x\no o o\no o o o\n```\n\n-----\nThanks",
            "Triangle\n--------\no\no x\no o o\no o o o",
            "HW 7\no\no x  <- the hole\n// two more\no o o\no o o o\nPuzzle 3",
            "4\no\no x\no o o\no o o o",
            "4\n1\n1 0\n1 1 1\n1 1 1 1",
            "4 4 0\no\no x\no o o\no o o o",
            "4 4 1\n1 2 2 2\n1 0 2 2\n1 1 1 2\n1 1 1 1",
            "all\no\no x\no o o\no o o o",
            "tri\n4\n*\n* .\n* * *\n* * * *",
            "// NW\n4\n*\n* .\n* * *\n* * * *",
            "4x4\no===\nox==\nooo=\noooo",
            "1: o\n2: o x\n3: o o o\n4: o o o o",
            "1) o\n2) o x\n3) o o o\n4) o o o o",
            "Pegs\no\no x\no o o\no o o o",
            "  a b c d\n1 o\n2 o x\n3 o o o\n4 o o o o",
            "  1 2 3 4\nA o = = =\nB o x = =\nC o o o =\nD o o o o",
            "  0 1 2 3\n0 1\n1 1 0\n2 1 1 1\n3 1 1 1 1",
        ],
    );
}

#[test]
fn a_size_above_rows_of_digits_is_not_one_of_them() {
    let row = "xooxoxoxox orthogonal";
    assert_all_read(
        board,
        row,
        &["1 10\n0 1 1 0 1 0 1 0 1 0", "1x10\n0110101010", "10 1\n0110101010"],
    );
    assert_eq!(board("2 10\n1111111111\n1011111111"), "oooooooooo/oxoooooooo orthogonal");
    for (size, between) in [("10 10", " "), ("10 10", ""), ("10,10", ","), ("10", " ")] {
        let row = ["1", "1", "0", "1", "1", "1", "1", "1", "1", "1"].join(between) + "\n";
        let expected = ["ooxooooooo"; 10].join("/") + " orthogonal";
        assert_eq!(board(&format!("{size}\n{}", row.repeat(10))), expected);
        assert!(board(&format!("{size}\n{}", row.repeat(9))).contains("rows below it is 9"));
    }
    assert!(
        board(&format!("10\n{}", "1101111111\n".repeat(10))).contains("size, or its first row")
    );
    assert_eq!(board("1121\n1111\n1111"), "ooxo/oooo/oooo orthogonal");
}

#[test]
fn one_name_among_single_symbols_is_a_cell() {
    let texts = ["1 1 -1\n1 0 1\n1 1 1", "1,1,null\n1,0,1\n1,1,1", "o o wood\no x o\no o o"];
    assert_all_read(board, "oo=/oxo/ooo orthogonal", &texts);
}

#[test]
fn a_board_may_be_a_table() {
    assert_all_read(
        board,
        TRIANGLE,
        &[
            "o,,,\no,x,,\no,o,o,\no,o,o,o",
            "o\no, x\no, o, o\no, o, o, o",
            ",,,o,,,\n,,o,,x,,\n,o,,o,,o,\no,,o,,o,,o",
            ",a,b,c,d\n1,o,,,\n2,o,x,,\n3,o,o,o,\n4,o,o,o,o",
            "| | a | b | c | d |\n|-|:-:|:-:|:-:|:-:|\n| 1 | o | | | |\n| 2 | o | x | | |\n\
         | 3 | o | o | o | |\n| 4 | o | o | o | o |",
            "+------+\n| o=== |\n| ox== |\n| ooo= |\n| oooo |\n+------+",
        ],
    );
    for between in [",", ", ", ";", "\t"] {
        assert_all_read(
            board,
            PLUS,
            &[
                &plus(["o", "x", ""], between),
                &plus(["1", "0", "null"], between),
                &plus(["\"o\"", "\"x\"", "\"=\""], between),
            ],
        );
    }
}

#[test]
fn other_symbols_are_read_by_convention_or_by_evidence() {
    for symbols in [
        ["*", ".", " "],
        ["+", "-", "#"],
        ["+", ".", "-"],
        ["o", ".", "#"],
        ["o", "x", "."],
        ["o", "_", "X"],
        ["1", "0", "2"],
        ["1", "2", "0"],
        ["P", "H", "W"],
        ["●", "○", "·"],
        ["X", "O", " "],
        ["O", "X", "="],
        ["#", ".", " "],
        ["A", "B", "C"],
        ["*", "O", "-"],
        ["🔴", "⚪", "⬛"],
        ["🔴", "⚪", "  "],
    ] {
        assert_all_read(board, PLUS, &[&plus(symbols, ""), &plus(symbols, " ")]);
    }
    assert_all_read(board, "xoo/xox/oox orthogonal", &["011/010/110", ".**/.*./**."]);
}

#[test]
fn small_o_and_x_mean_what_the_course_says_unless_a_key_says_otherwise() {
    assert_eq!(board("xxx/xox/xxx"), "xxx/xox/xxx orthogonal");
    assert_eq!(
        notes("xxx/xox/xxx"),
        ["Read o as the only peg. If x is your peg, say --symbols xo."]
    );
    assert_all_read(
        board,
        "oox/oxo orthogonal",
        &[
            "x = peg, o = hole\nxxo\nxox",
            "XXO\nXOX\nKey: X is a peg and O is an empty hole",
            "2 2 1    2 = peg\n2 1 2    1 = hole",
            "peg: #  hole: @\n\n##@\n#@#",
        ],
    );
}

#[test]
fn given_symbols_overrule_every_guess() {
    let read = |text, symbols: &str| {
        let reading = read::board(text, Some(symbols.parse().unwrap()));
        reading.map(|reading| peg::sketch_of(&reading.value.board)).map_err(|e| e.to_string())
    };
    assert_eq!(read("xxo/xo-", "xo-").unwrap(), "oox/ox=");
    assert_eq!(read("abc\nbca", "bca").unwrap(), "=ox/ox=");
    assert_eq!(read("0110\n1111\n0110", "10").unwrap(), "xoox/oooo/xoox");
    assert_eq!(read("% % .\n% . .", "%.").unwrap(), "oox/oxx");
    assert!(read("120/123", "120").unwrap_err().starts_with("line 1, column 7"));
    for symbols in ["", "o", "oxo", "o x", "ox=.", "o,x"] {
        assert!(symbols.parse::<read::Symbols>().is_err(), "{symbols:?}");
    }
}

#[test]
fn rows_offset_by_half_a_step_have_six_directions() {
    assert_all_read(
        board,
        HEXAGON,
        &[
            "  o o o\n o o o o\no o x o o\n o o o o\n  o o o",
            ";;     *   *   *\n;;   *   *   *   *\n;; *   *   .   *   *\n;;   *   *   *   *\n;;     *   *   *",
            "Jumps: Triangular\nooo==\noooo=\nooxoo\n=oooo\n==ooo",
        ],
    );
    assert_eq!(board("o o o\n o x\n  o"), "ooo/=ox/==o triangular");
    assert_eq!(board("o o o\n o x o\n  o o o"), "ooo==/=oxo=/==ooo triangular");
    assert_eq!(board("ooo==/oooo=/ooxoo/=oooo/==ooo"), HEXAGON.replace("triangular", "orthogonal"));
}

#[test]
fn spaces_and_dashes_keep_their_place() {
    assert_eq!(board("o o o\no   o\no x o"), "ooo/o=o/oxo orthogonal");
    assert_eq!(board("ooo\n oxo\n  ooo"), "ooo==/=oxo=/==ooo orthogonal");
    assert_eq!(board("ooo / oxo / ooo"), "ooo/oxo/ooo orthogonal");
    assert_eq!(board("o o x"), "oox orthogonal");
    assert_eq!(board("o,,o,,x"), "o=o=x orthogonal");
    assert_eq!(board("ooo\no-o\n---"), "ooo/oxo/xxx orthogonal");
    assert_eq!(board("oox\n===\noox"), "oox/===/oox orthogonal");
    assert_eq!(board("---+---\n+++.+++\n---+---"), "===o===/oooxooo/===o=== orthogonal");
    assert_eq!(board("1 1\n1 0"), "oo/ox orthogonal");
    assert_eq!(board("0 1\n1 1"), "xo/oo orthogonal");
}

#[test]
fn every_guess_and_every_skipped_line_is_noted() {
    assert_eq!(notes("o/ox/ooo"), [""; 0]);
    assert_eq!(
        notes("Start\n\nX\nX O // here\nX X X"),
        [
            "Skipped line 1 (\"Start\") and part of line 4 (\"// here\").",
            "Read X as a peg and O as a hole.",
        ]
    );
    assert_eq!(notes(" o\nooo\n x"), ["Read the spaces as wood."]);
    assert_eq!(
        notes("ooo\noo\nxoo"),
        ["Filled out short rows with wood on the right, first on line 2."]
    );
    assert_eq!(
        notes("=oox"),
        ["Trimmed the border of wood: rows and columns count from inside it."]
    );
    assert_eq!(notes("1 oox\n2 ooo"), ["Ignored the labels of the rows and columns."]);
    assert_eq!(
        notes("ooooxoooooooooo"),
        ["Read all the cells as one row. For several, put / between them."]
    );
    assert!(notes("ooo/ox/o").iter().any(|note| note.contains("draw it centred")));
}

#[test]
fn a_jump_rule_that_does_not_exist_is_not_ignored_in_silence() {
    let said = notes(r#"{"board": ["oox", "ooo"], "jumps": "diagonal"}"#);
    assert!(said.iter().any(|note| note.starts_with("Ignored \"jumps:\"")), "{said:?}");
}
