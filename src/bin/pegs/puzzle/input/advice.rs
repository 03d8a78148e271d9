//! What to say to someone whose BOARD is not a board.

use pegs::peg;

/// What else people call some of the shapes, each with its name here.
const OTHER_NAMES: [(&str, &str); 4] =
    [("english", "cross"), ("european", "french"), ("german", "wiegleb"), ("hex", "hexagon")];

/// Purpose: says what BOARD can be, to someone whose `argument` was none of those things.
///
/// Contract: `board_advice : string -> string`
pub fn board_advice(argument: &str) -> String {
    let names: Vec<_> = peg::SHAPES.iter().map(|shape| shape.name).collect();
    let typed = argument.to_lowercase();
    let spellings = names.iter().map(|&name| (name, name)).chain(OTHER_NAMES);
    let nearest = spellings.map(|(spelling, name)| (slips(&typed, spelling), name)).min();
    match nearest {
        Some((slips, name)) if slips * 2 < typed.len().min(7) => format!("Did you mean {name}?"),
        _ => format!(
            "Give a file, a number of rows, a drawing such as o/ox/ooo/oooo, or a shape: {}",
            names.join(", ")
        ),
    }
}

/// Purpose: counts the letters to add, drop or change to turn `typed` into `name`.
///
/// Contract: `slips : string, string -> number`
fn slips(typed: &str, name: &str) -> usize {
    // The slips from what has been typed so far to each beginning of `name`.
    let mut costs: Vec<usize> = (0..=name.len()).collect();
    for letter in typed.chars() {
        let mut next = vec![costs[0] + 1];
        for (at, wanted) in name.chars().enumerate() {
            let change = costs[at] + usize::from(letter != wanted);
            next.push(change.min(costs[at + 1] + 1).min(next[at] + 1));
        }
        costs = next;
    }
    costs[name.len()]
}
