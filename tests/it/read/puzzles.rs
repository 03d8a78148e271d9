//! The many spellings of a chess puzzle, and those that leave doubt.

use pegs::read;
use pretty_assertions::assert_eq;

use super::{assert_all_read, assert_all_refused, puzzle};

const PUZZLE: &str = ".B../..../K..N/..PR";

#[test]
fn a_puzzle_may_be_on_one_line() {
    assert_all_read(
        puzzle,
        PUZZLE,
        &[
            PUZZLE,
            ".b......k..n..pr",
            ". B . . . . . . K . . N . . P R",
            ".,B,.,.,.,.,.,.,K,.,.,N,.,.,P,R",
            "0B00/0000/K00N/00PR",
            "1B2/4/K2N/2PR",
            "1b2/4/k2n/2pr b - - 0 1",
            "Puzzle 9\n1B2/4/K2N/2PR",
        ],
    );
    assert_eq!(puzzle("RPPP"), "RPPP");
    assert_eq!(puzzle("K10Q/12"), "K..........Q/............");
}

#[test]
fn a_puzzle_may_be_a_picture() {
    assert_all_read(
        puzzle,
        PUZZLE,
        &[
            "-B--\n----\nK--N\n--PR",
            "_ B _ _\n_ _ _ _\nK _ _ N\n_ _ P R",
            "xBxx\nxxxx\nKxxN\nxxPR",
            "·♝··\n····\n♚··♞\n··♟\u{FE0F}♜",
            "4 x 4\n. B . .\n. . . .\nK . . N\n. . P R\n7. Expert",
            "A 4 x 4 puzzle\n# .B..\n# ....\n# K..N\n# ..PR",
            "4 . B . .\n3 . . . .\n2 K . . N\n1 . . P R\n  a b c d",
            "  A B C D\n4 . B . . 4\n3 . . . . 3\n2 K . . N 2\n1 . . P R 1\n  A B C D",
            "  +---------+\n4 | . B . . |\n3 | . . . . |\n2 | K . . N |\n1 | . . P R |\n  +---------+",
            "+----+\n|-B--|\n|----|\n|K--N|\n|--PR|\n+----+",
            "+-+-+-+-+\n| |B| | |\n+-+-+-+-+\n| | | | |\n+-+-+-+-+\n|K| | |N|\n+-+-+-+-+\n| | |P|R|\n+-+-+-+-+",
            "  ┌─┬─┬─┬─┐\n4 │ │♗│ │ │\n3 │ │ │ │ │\n2 │♔│ │ │♘│\n1 │ │ │♙│♖│\n  └─┴─┴─┴─┘\n   a b c d",
            "S = knight\n.B..\n....\nK..S\n..PR",
        ],
    );
}

#[test]
fn a_puzzle_may_be_a_table_or_a_list() {
    assert_all_read(
        puzzle,
        PUZZLE,
        &[
            ",B,,\n,,,\nK,,,N\n,,P,R",
            "\tB\t\t\n\t\t\t\nK\t\t\tN\n\t\tP\tR",
            ".,B,.,.,\n.,.,.,.,\nK,.,.,N,\n.,.,P,R,",
            "My puzzle,,,\n,,,\n.,B,.,.\n.,.,.,.\nK,.,.,N\n.,.,P,R\n,,,",
            "| | | | |\n|---|---|---|---|\n| |B| | |\n| | | | |\n|K| | |N|\n| | |P|R|",
            "| |a|b|c|d|\n|-|-|-|-|-|\n|4| |B| | |\n|3| | | | |\n|2|K| | |N|\n|1| | |P|R|",
            "'((- B - -) (- - - -) (K - - N) (- - P R))",
            r#"[["","B","",""],["","","",""],["K","","","N"],["","","P","R"]]"#,
            "[[None, Some(Piece::Bishop), None, None], [None, None, None, None],
          [Some(King), None, None, Some(Knight)], [None, None, Some(Pawn), Some(Rook)]]",
            r#"{"result":"unsolvable","board":[".B..","....","K..N","..PR"],"reason":"no way"}"#,
        ],
    );
}

#[test]
fn a_stray_character_or_an_uneven_row_is_refused_with_its_place() {
    assert_all_refused(
        puzzle,
        &[
            (".L..\n....\nK..S\n..BT", "line 1, column 2"),
            (".B..\n....\nK.xN\n..PR", "line 3, column 3"),
            (".B..\n....\nK.,N\n..PR", "line 3, column 3"),
            ("□♗□■\n■□■□\n♔■□♘\n■□♙♖", "an empty square as a dot"),
            (".B..\n...\nK..N\n..PR", "line 2, column 4: row 2 is too short"),
            (".B...\n....\nK..N\n..PR", "line 1, column 5: row 1 is too long"),
            ("1B2/4/K1N/2PR", "row 3 is too short"),
            ("1B2/4/K2Z/2PR", "line 1, column 9"),
            (".B.. first\n....\nK..N\n..PR", "line 1, column 6"),
            ("T = rook, F = bishop\nTF\nK..\nP..", "line 2, column 3: row 1 is too short"),
            ("C = king, A = pawn, T = rook\nCAT\nK...\nP...", "line 2, column 4"),
            ("TF\nK..\nP..", "line 1, column 1"),
            ("R  \n  P", "line 2, column 3"),
            (",R,.\nP,.,", "line 1, column 1"),
            ("..../....", "no pieces"),
            (".B\nK.\n\n.N\nP.", "a second board"),
        ],
    );
}

#[test]
fn folding_a_line_and_ignoring_colour_are_noted() {
    assert_eq!(
        read::puzzle(".B......k..N..PR").unwrap().notes,
        [
            "Read the 16 squares as 4 rows of 4, top row first.",
            "Read all the pieces as one colour, so every pawn captures upward.",
        ]
    );
}
