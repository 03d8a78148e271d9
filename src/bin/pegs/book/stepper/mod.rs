//! The `stepper` fence: a search, recorded for the reader to step through.
//!
//! `book/theme/stepper.js` brings it to life. Without that, and on paper, it is the whole tree.

mod story;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use pegs::draw::player;
use pegs::draw::svg::{self, escaped};
use pegs::draw::text::counted;
use pegs::draw::text::jump_marks;
use pegs::peg::Game;
use pegs::search::Puzzle;
use serde_json::{Value, json};

use super::definition;
use story::{Search, Story, TreeNode, briefly};

/// Purpose: makes a stepper, as one line of HTML, for each search that `words` names on `game`.
/// The code that it shows comes from `course`.
///
/// Contract: `stepper : Game, string, Path -> Result<string>`
pub fn stepper(game: &Game, words: &str, course: &Path) -> Result<String> {
    ensure!(!words.is_empty(), "`search:` is empty: write greedy, backtracking or remembering");
    let runs = words.split_whitespace().map(|word| run(game, word, course));
    Ok(format!("<div class=\"stepper\">{}</div>", runs.collect::<Result<String>>()?))
}

/// Purpose: records the search called `word` on `game`, and writes its code, its tree and its steps.
///
/// Contract: `run : Game, string, Path -> Result<string>`
fn run(game: &Game, word: &str, course: &Path) -> Result<String> {
    let (search, title, shown) = match word {
        "greedy" => (Search::Greedy, "Greedy", "book/samples/greedy.rs greedy"),
        "backtracking" => {
            (Search::Backtracking, "Backtracking", "src/course/peg/solitaire.rs solitaire")
        }
        "remembering" => (Search::Remembering, "Remembering", "src/course/search.rs avoiding"),
        _ => bail!("`search: {word}`: write greedy, backtracking or remembering"),
    };
    let source = definition::fetch(course, shown)?;
    let code: Vec<_> = source.lines().filter(|line| !line.starts_with("///")).collect();
    let Story { calls, tree, steps, .. } =
        Story::of(game, search, &code).with_context(|| format!("in {shown}"))?;
    let nodes: Vec<_> = tree.iter().map(|node| facts(&tree, node)).collect();
    let remembers = search == Search::Remembering;
    Ok(format!(
        "<section><p class=\"title\"><b>{title}</b> <span>{}, {}</span></p>\
         <div class=\"panes\"><ol class=\"code\">{}</ol>{}</div>{}</section>",
        counted(calls as u128, "call"),
        if tree[0].answer.is_some() { "wins" } else { "no win" },
        code.iter().map(|line| listed(line)).collect::<String>(),
        picture(&tree),
        player::data(&json!({"nodes": nodes, "steps": steps, "remembers": remembers})),
    ))
}

/// Purpose: writes a `line` of code as an item of a list, which keeps its indent when it wraps.
///
/// Contract: `listed : string -> string`
fn listed(line: &str) -> String {
    // To mdBook `language-rust` means a whole block, and `rust` is one of its themes.
    let (indent, code) = (line.len() - line.trim_start().len(), escaped(line.trim_start()));
    format!(r#"<li style="--indent:{indent}"><code class="lang-rust">{code}</code></li>"#)
}

/// Purpose: gives what the script needs to know of `node`, besides its place in the picture.
///
/// Contract: `facts : (listof TreeNode), TreeNode -> Value`
fn facts(tree: &[TreeNode], node: &TreeNode) -> Value {
    let origin = node.origin.map(|(parent, chosen)| {
        let Game { board, jumps, .. } = &tree[parent].game;
        let picture = node.call.map(|_| svg::board(board, *jumps, &jump_marks(chosen)));
        json!({"parent": parent, "move": briefly(&[chosen]), "picture": picture})
    });
    let answer = node.answer.as_ref().map(|moves| format!("[{}]", briefly(moves)));
    json!({"call": node.call, "origin": origin, "answer": answer})
}

/// Purpose: draws `tree` as one line of HTML, with a button and a branch for each node, in order.
/// They stand in a grid that has one column for each leaf.
///
/// Contract: `picture : (listof TreeNode) -> string`
fn picture(tree: &[TreeNode]) -> String {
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
