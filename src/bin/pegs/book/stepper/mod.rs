//! The `stepper` fence: a real search, recorded for the reader to step through.
//!
//! `book/theme/stepper.js` brings it to life. Without that, and on paper, it is the whole tree.

mod trace;

mod steps;

mod tree;

use std::path::Path;

use anyhow::{Context, Result, bail};
use pegs::draw::svg::{self, escaped};
use pegs::draw::text::jump_marks;
use pegs::peg::Game;
use serde_json::{Value, json};

use super::definition;
use trace::{Node, Search};

/// Purpose: makes a stepper, as one line of HTML, for each search that `words` names on `game`.
/// The code that it shows comes from `course`.
///
/// Contract: `stepper : Game, string, Path -> Result<string>`
pub fn stepper(game: &Game, words: &str, course: &Path) -> Result<String> {
    let runs = words.split_whitespace().map(|word| run(game, word, course));
    match runs.collect::<Result<String>>()? {
        runs if runs.is_empty() => {
            bail!("`search:` is empty: write greedy, backtracking or remembering")
        }
        runs => Ok(format!("<div class=\"stepper\">{runs}</div>")),
    }
}

/// Purpose: records the search called `word` on `game`, and writes its code, its tree and its steps.
///
/// Contract: `run : Game, string, Path -> Result<string>`
fn run(game: &Game, word: &str, course: &Path) -> Result<String> {
    // No puzzle can be put into `solitaire` or `greedy`, so their twin `backtrack` is recorded.
    let (search, title, shown) = match word {
        "greedy" => (Search::Greedy, "Greedy", "book/samples/greedy.rs greedy"),
        "backtracking" => {
            (Search::Backtracking, "Backtracking", "src/course/peg/solitaire.rs solitaire")
        }
        "remembering" => (Search::Remembering, "Remembering", "src/course/search.rs avoiding"),
        _ => bail!("`search: {word}`: write greedy, backtracking or remembering"),
    };
    let tree = trace::record(game, search)?;
    let source = definition::fetch(course, shown)?;
    let code: Vec<_> = source.lines().filter(|line| !line.starts_with("///")).collect();
    let steps = steps::steps(search, &tree, &code).with_context(|| format!("in {shown}"))?;
    let nodes: Vec<_> = tree.iter().map(|node| facts(&tree, node)).collect();
    let recording =
        json!({"nodes": nodes, "steps": steps, "remembers": search == Search::Remembering});
    let calls = trace::calls(&tree);
    Ok(format!(
        "<section><p class=\"title\"><b>{title}</b> <span>{calls} call{}, {}</span></p>\
         <div class=\"panes\"><ol class=\"code\">{}</ol>{}</div>\
         <script type=\"application/json\">{}</script></section>",
        if calls == 1 { "" } else { "s" },
        if tree[0].answer.is_some() { "wins" } else { "no win" },
        code.iter().map(|line| listed(line)).collect::<String>(),
        tree::picture(&tree),
        // Neither HTML nor mdBook may find anything of its own in the JSON.
        recording.to_string().replace('<', "\\u003c"),
    ))
}

/// Purpose: writes a `line` of code as an item of a list, which keeps its indent when it wraps.
///
/// Contract: `listed : string -> string`
fn listed(line: &str) -> String {
    // To mdBook `language-rust` means a whole block, and `rust` is one of its themes.
    let code = line.trim_start();
    let indent = line.len() - code.len();
    format!(
        r#"<li style="--indent:{indent}"><code class="lang-rust">{}</code></li>"#,
        escaped(code)
    )
}

/// Purpose: gives what the script needs to know of `node`, besides its place in the picture.
///
/// Contract: `facts : (listof Node), Node -> Value`
fn facts(tree: &[Node], node: &Node) -> Value {
    let origin = node.origin.map(|(parent, chosen)| {
        let Game { board, jumps, .. } = &tree[parent].game;
        let picture = node.call.map(|_| svg::board(board, *jumps, &jump_marks(chosen)));
        json!({"parent": parent, "move": format!("{}→{}", chosen.from, chosen.to), "picture": picture})
    });
    json!({"call": node.call, "origin": origin, "answer": node.answer.as_deref().map(steps::briefly)})
}
