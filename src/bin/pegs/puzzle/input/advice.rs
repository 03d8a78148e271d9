//! What to say to someone whose BOARD is not a board.

use pegs::spelling::nearest;
use pegs::{chess, peg, read};

/// What else people call some of the shapes, each with its name here.
const OTHER_NAMES: [(&str, &str); 4] =
    [("english", "cross"), ("european", "french"), ("german", "wiegleb"), ("hex", "hexagon")];

/// What to say to someone who gave a chess puzzle as a peg board.
pub const CHESS_ADVICE: &str = "That looks like a chess puzzle: use `pegs chess solve`, \
                                `pegs chess count` or `pegs chess play`";

/// Purpose: tells whether `text` draws a chess puzzle with several kinds of piece.
///
/// Contract: `is_chess : string -> boolean`
pub fn is_chess(text: &str) -> bool {
    let pieces = read::puzzle(text).map_or(String::new(), |it| chess::sketch_of(&it.value));
    "KQRBNP".chars().filter(|&piece| pieces.contains(piece)).count() > 1 && pieces.contains('.')
}

/// Purpose: says what BOARD can be, to someone whose `argument` was none of those things.
///
/// Contract: `board_advice : string -> string`
pub fn board_advice(argument: &str) -> String {
    let names: Vec<_> = peg::SHAPES.iter().map(|shape| shape.name).collect();
    let spellings = names.iter().copied().chain(OTHER_NAMES.map(|(other, _)| other));
    match nearest(argument, spellings).first() {
        Some(&meant) => {
            let known = OTHER_NAMES.iter().find(|&&(other, _)| other == meant);
            format!("Did you mean {}?", known.map_or(meant, |&(_, name)| name))
        }
        None if is_chess(argument) => CHESS_ADVICE.to_string(),
        None => format!(
            "Give a file, a number of rows, a drawing such as o/ox/ooo/oooo, or a shape: {}",
            names.join(", ")
        ),
    }
}
