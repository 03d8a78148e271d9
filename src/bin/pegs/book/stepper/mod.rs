//! The `stepper` fence: a search, recorded for the reader to step through.
//!
//! `book/theme/stepper.js` brings it to life. Without that, and on paper, it is the whole tree.

mod story;
mod tree;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use pegs::draw::svg::{self, escaped};
use pegs::draw::{player, text::jump_marks};
use pegs::peg::Game;
use serde_json::{Value, json};

use super::definition;
use crate::puzzle::game::counted;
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
        tree::picture(&tree),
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
