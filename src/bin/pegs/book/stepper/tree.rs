//! The picture of a whole game tree. The script hides the parts that a search has yet to reach.

use pegs::draw::svg;
use pegs::search::Puzzle;

use super::trace::{Node, first_call};

/// A place is where a node stands in a grid that has one column for each leaf.
#[derive(Clone, Copy, Default)]
struct Place {
    row: usize,
    column: usize,
    width: usize,
}

/// Purpose: draws `tree` as one line of HTML, with a button and a branch for each node, in order.
///
/// Contract: `picture : (listof Node) -> string`
pub fn picture(tree: &[Node]) -> String {
    let mut places = vec![Place::default(); tree.len()];
    let leaves = arrange(tree, 0, (0, 0), &mut places);
    let rows = 1 + places.iter().map(|place| place.row).max().unwrap_or(0);
    let (mut branches, mut buttons) = (String::new(), String::new());
    for (node, &Place { row, column, width }) in tree.iter().zip(&places) {
        let above = places[node.origin.map_or(0, |(parent, _)| parent)];
        let (class, verdict) = verdict(tree, node);
        // The unit is a tenth of a cell. A branch turns in the gap between two rows.
        let (from, to) = (10 * above.column + 5 * above.width, 10 * column + 5 * width);
        let (top, turn) = (10 * above.row + 5, (10 * row).max(5));
        branches += &format!(r#"<path class="{class}" d="M{from} {top}V{turn}H{to}V{row}5"/>"#);
        buttons += &format!(
            "<button type=\"button\" tabindex=\"-1\" class=\"{class}\" \
             style=\"grid-area:{}/{}/auto/span {width}\">{}\
             <span><b>{}</b> <span class=\"verdict\">{verdict}</span></span></button>",
            row + 1,
            column + 1,
            svg::board(&node.game.board, node.game.jumps, &[]),
            node.call.map(|call| call.to_string()).unwrap_or_default(),
        );
    }
    format!(
        "<div class=\"tree\" style=\"--leaves:{leaves}\"><div role=\"group\" aria-label=\"The game tree\">\
         <svg class=\"branches\" viewBox=\"0 0 {leaves}0 {rows}0\" preserveAspectRatio=\"none\" \
         aria-hidden=\"true\">{branches}</svg>{buttons}</div></div>"
    )
}

/// Purpose: fills in the `places` of `node` and of all below it, from the row and the column of
/// their top left `corner`, and gives their width.
///
/// Contract: `arrange : (listof Node), number, (number, number), (listof Place) -> number`
///
/// Recipe: structural, on the tree
fn arrange(tree: &[Node], node: usize, corner: (usize, usize), places: &mut [Place]) -> usize {
    let (row, column) = corner;
    let mut width = 0;
    for &child in tree[node].children.iter().flatten() {
        width += arrange(tree, child, (row + 1, column + width), places);
    }
    places[node] = Place { row, column, width: width.max(1) };
    places[node].width
}

/// Purpose: gives the class of `node` in the style sheet, and a word for how its call ended.
///
/// Contract: `verdict : (listof Node), Node -> (string, string)`
fn verdict(tree: &[Node], node: &Node) -> (&'static str, String) {
    match (&node.answer, &node.children) {
        _ if node.call.is_none() => ("untried", "not tried".into()),
        _ if node.game.is_won() => ("won", "✓ won".into()),
        (Some(_), _) => ("won", "✓ Some".into()),
        (None, None) => {
            ("recalled", format!("✕ as {}", first_call(tree, node).unwrap_or_default()))
        }
        (None, Some(children)) if children.is_empty() => ("lost", "✕ stuck".into()),
        (None, Some(_)) => ("lost", "✕ None".into()),
    }
}
