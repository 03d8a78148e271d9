//! What to say to someone whose BOARD is not a board.

use pegs::peg;
use pegs::spelling::nearest;

/// What else people call some of the shapes, each with its name here.
const OTHER_NAMES: [(&str, &str); 4] =
    [("english", "cross"), ("european", "french"), ("german", "wiegleb"), ("hex", "hexagon")];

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
        None => format!(
            "Give a file, a number of rows, a drawing such as o/ox/ooo/oooo, or a shape: {}",
            names.join(", ")
        ),
    }
}
