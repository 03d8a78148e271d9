//! The picture of a whole game tree. The script hides the parts that a search has yet to reach.

use pegs::draw::svg;
use pegs::search::Puzzle;

use super::story::TreeNode;

/// Purpose: draws `tree` as one line of HTML, with a button and a branch for each node, in order.
/// They stand in a grid that has one column for each leaf.
///
/// Contract: `picture : (listof TreeNode) -> string`
pub fn picture(tree: &[TreeNode]) -> String {
    let (mut rows, mut columns) = (vec![0; tree.len()], vec![0; tree.len()]);
    let (mut branches, mut buttons) = (String::new(), String::new());
    for (at, node) in tree.iter().enumerate() {
        let (row, column) = (rows[at], columns[at]);
        let mut next = column;
        for child in node.children.clone() {
            (rows[child], columns[child]) = (row + 1, next);
            next += leaves(tree, child);
        }
        let (class, verdict) = match (&node.answer, node.recalled) {
            _ if node.call.is_none() => ("untried", "not tried".into()),
            _ if node.game.is_won() => ("won", "✓ won".into()),
            (Some(_), _) => ("won", "✓ Some".into()),
            (None, Some(earlier)) => ("recalled", format!("✕ as {earlier}")),
            (None, None) if node.children.is_empty() => ("lost", "✕ stuck".into()),
            (None, None) => ("lost", "✕ None".into()),
        };
        // The unit is a tenth of a cell. A branch turns in the gap between two rows.
        let parent = node.origin.map_or(0, |(parent, _)| parent);
        let [from, to] = [parent, at].map(|it| 10 * columns[it] + 5 * leaves(tree, it));
        let (top, turn) = (10 * rows[parent] + 5, (10 * row).max(5));
        branches += &format!(r#"<path class="{class}" d="M{from} {top}V{turn}H{to}V{row}5"/>"#);
        let area = format!("{}/{}/auto/span {}", row + 1, column + 1, leaves(tree, at));
        buttons += &format!(
            "<button type=\"button\" tabindex=\"-1\" class=\"{class}\" style=\"grid-area:{area}\">{}\
             <span><b>{}</b> <span class=\"verdict\">{verdict}</span></span></button>",
            svg::board(&node.game.board, node.game.jumps, &[]),
            node.call.map(|call| call.to_string()).unwrap_or_default(),
        );
    }
    let (width, height) = (leaves(tree, 0), 1 + rows.iter().max().unwrap_or(&0));
    format!(
        "<div class=\"tree\" style=\"--leaves:{width}\"><div role=\"group\" aria-label=\"The game tree\">\
         <svg class=\"branches\" viewBox=\"0 0 {width}0 {height}0\" preserveAspectRatio=\"none\" \
         aria-hidden=\"true\">{branches}</svg>{buttons}</div></div>"
    )
}

/// Purpose: counts the leaves of `tree` at or below the node `at`.
///
/// Contract: `leaves : (listof TreeNode), number -> number`
///
/// Recipe: structural, on the tree
fn leaves(tree: &[TreeNode], at: usize) -> usize {
    tree[at].children.clone().map(|child| leaves(tree, child)).sum::<usize>().max(1)
}
