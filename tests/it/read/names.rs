//! The names of holes and squares, and the encodings of text.

use pegs::grid::posn;
use pegs::{chess, peg, read};
use pretty_assertions::assert_eq;

#[test]
fn every_hole_has_a_number_a_name_and_a_row_and_column() {
    let board = peg::cross();
    for (number, at) in (1..).zip(peg::holes_of(&board)) {
        let name = format!("{}{}", char::from(b'@' + at.column as u8), at.row);
        for text in [number.to_string(), at.to_string(), name.to_lowercase(), name] {
            assert_eq!(read::position(&text, &board), Ok(at));
        }
    }
    assert_eq!(read::position("（４，３）", &board), Ok(posn(4, 3)));
}

#[test]
fn a_hole_off_the_board_is_refused_with_where_the_holes_are() {
    let why = |text| read::position(text, &peg::triangle(5)).unwrap_err().to_string();
    assert_eq!(why("2,3"), "2,3 is not a hole of the board: row 2 starts at 2,1 and ends at 2,2");
    assert_eq!(why("b1"), "b1 is not a hole of the board: the only hole in row 1 is 1,1");
    for text in ["0,0", "6,1", "99999999999,1"] {
        assert!(why(text).ends_with("the rows are numbered from 1 to 5"));
    }
    for text in ["0", "16", "99999999999"] {
        assert!(why(text).ends_with("numbered from 1 to 15"));
    }
    for text in ["", "top", "-1,1", "1,1,1", "1.1"] {
        assert!(why(text).contains("does not name a hole"));
    }
}

#[test]
fn squares_are_named_from_the_bottom_left() {
    let board = chess::sketch("K../..P");
    assert_eq!(read::square("A2", &board), Ok(posn(1, 1)));
    assert_eq!(read::square("c1", &board), Ok(posn(2, 3)));
    for text in ["a0", "a3", "d1", "a99999999999"] {
        let why = read::square(text, &board).unwrap_err().to_string();
        assert!(why.ends_with("runs from a1 to c2"), "{why}");
    }
}
