//! Telling a recorded search line by line. `book/theme/run.js` reads the steps as JSON.

use anyhow::{Context, Result};
use pegs::peg::{Move, pegs_left};
use pegs::search::Puzzle;
use serde::Serialize;

use super::trace::{Node, Search, first_call};

/// An act is what one line of a search does.
#[derive(Clone, Copy, Debug, Serialize)]
enum Act {
    Begin,
    Win,
    LookUp,
    Recall,
    List,
    Take,
    Ask,
    Hear,
    Abandon,
    Combine,
    Remember,
    Lose,
}

/// A step is one moment of a search.
#[derive(Serialize)]
pub struct Step {
    /// The node whose call is running.
    node: usize,
    /// What that call does.
    act: Act,
    /// The line of the code that does it, counted from 0.
    line: usize,
    /// The node to which the move `first` leads, while `first` has a value.
    child: Option<usize>,
    /// What happens, in a sentence or two, with code between backticks.
    words: String,
}

/// A story is the steps so far of one search.
struct Story<'a> {
    search: Search,
    tree: &'a [Node],
    code: &'a [&'a str],
    steps: Vec<Step>,
}

/// Purpose: lists the steps by which `search`, whose lines are `code`, made `tree`.
///
/// Contract: `steps : Search, (listof Node), (listof string) -> Result<(listof Step)>`
pub fn steps(search: Search, tree: &[Node], code: &[&str]) -> Result<Vec<Step>> {
    let mut story = Story { search, tree, code, steps: Vec::new() };
    story.tell_call(0)?;
    Ok(story.steps)
}

/// Purpose: writes `moves` as a list, each by its two ends.
///
/// Contract: `briefly : (listof Move) -> string`
pub fn briefly(moves: &[Move]) -> String {
    let moves: Vec<_> = moves.iter().map(|one| format!("{}→{}", one.from, one.to)).collect();
    format!("[{}]", moves.join(", "))
}

impl Act {
    /// Purpose: finds the line of `code` that does this: the last that has one of its signs.
    ///
    /// Contract: `line : Act, (listof string) -> Result<number>`
    fn line(self, code: &[&str]) -> Result<usize> {
        let signs: &[&str] = match self {
            Act::Begin => &["== 1", ".is_won()"],
            Act::Win => &["Some(Vec::new())"],
            Act::LookUp => &[".contains("],
            Act::Recall => &["return None"],
            Act::List => &["moves("],
            Act::Take => &["for first in", "[first, ..]"],
            Act::Ask | Act::Hear | Act::Abandon => &["make_move(", ".after("],
            Act::Combine => &[".concat()"],
            Act::Remember => &[".insert("],
            Act::Lose => &["None"],
        };
        let found = code.iter().rposition(|line| signs.iter().any(|sign| line.contains(sign)));
        found.with_context(|| format!("the stepper needs a line with `{}`", signs.join("` or `")))
    }
}

impl Story<'_> {
    /// Purpose: adds the steps of the call on `node`, with those of the calls that it makes.
    ///
    /// Contract: `tell_call : Story, number -> Result<()>`
    ///
    /// Recipe: structural, on the tree
    fn tell_call(&mut self, node: usize) -> Result<()> {
        let Node { game, call, children, .. } = &self.tree[node];
        let begins = format!("Call {} begins.", call.unwrap_or_default());
        if game.is_won() {
            self.add(node, Act::Begin, None, &format!("{begins} One peg is left, so it is won."))?;
            let words = "A won board needs no moves. The answer is `Some([])`.";
            return self.add(node, Act::Win, None, words);
        }
        let left = pegs_left(&game.board);
        self.add(
            node,
            Act::Begin,
            None,
            &format!("{begins} It has {left} pegs, so it is not won."),
        )?;
        let Some(children) = children else {
            let earlier = first_call(self.tree, &self.tree[node]).unwrap_or_default();
            let words = format!("This board is in `dead_ends`: call {earlier} put it there.");
            self.add(node, Act::LookUp, None, &words)?;
            return self.add(node, Act::Recall, None, "The answer is `None`, with no search.");
        };
        if self.search == Search::Remembering {
            self.add(node, Act::LookUp, None, "This board is not in `dead_ends`.")?;
        }
        let words = match children.len() {
            0 => "There is no legal move.".to_string(),
            1 => "There is one legal move.".to_string(),
            many => format!("There are {many} legal moves."),
        };
        self.add(node, Act::List, None, &words)?;
        for &child in children {
            if self.tell_try(node, child)? {
                return Ok(());
            }
        }
        if self.search == Search::Remembering {
            self.add(node, Act::Remember, None, "No move wins, so the board joins `dead_ends`.")?;
        }
        let why = if children.is_empty() { "The board is stuck" } else { "Every move has failed" };
        self.add(node, Act::Lose, None, &format!("{why}. The answer is `None`."))
    }

    /// Purpose: adds the steps in which the call on `node` tries the move to `child`, and tells
    /// whether that ends the call.
    ///
    /// Contract: `tell_try : Story, number, number -> Result<boolean>`
    ///
    /// Recipe: structural, on the tree
    fn tell_try(&mut self, node: usize, child: usize) -> Result<bool> {
        let (above, below) = (&self.tree[node], &self.tree[child]);
        let (_, first) = below.origin.context("a child has a parent")?;
        let [caller, called] = [above, below].map(|node| node.call.unwrap_or_default());
        let is_eldest = above.children.iter().flatten().next() == Some(&child);
        let which = if is_eldest { "the first move" } else { "the next move" };
        self.add(node, Act::Take, Some(child), &format!("`first` is {which}: {first}."))?;
        let words =
            format!("Call {caller} gives the board after that move to a new call, and waits.");
        self.add(node, Act::Ask, Some(child), &words)?;
        self.tell_call(child)?;
        let back = format!("Back in call {caller}. Call {called} answered");
        if let (Some(rest), Some(all)) = (&below.answer, &above.answer) {
            let words = format!("{back} `Some`, so `rest` is `{}`.", briefly(rest));
            self.add(node, Act::Hear, Some(child), &words)?;
            let words =
                format!("`first` goes before `rest`. The answer is `Some({})`.", briefly(all));
            self.add(node, Act::Combine, Some(child), &words)?;
        } else if self.search == Search::Greedy {
            let words =
                format!("{back} `None`, so `?` answers `None` too, and tries nothing else.");
            self.add(node, Act::Abandon, Some(child), &words)?;
        } else {
            let words =
                format!("{back} `None`. The board here never changed, so the loop goes on.");
            self.add(node, Act::Hear, Some(child), &words)?;
            return Ok(false);
        }
        Ok(true)
    }

    /// Purpose: adds one step to the story.
    ///
    /// Contract: `add : Story, number, Act, number or false, string -> Result<()>`
    fn add(&mut self, node: usize, act: Act, child: Option<usize>, words: &str) -> Result<()> {
        self.steps.push(Step { node, act, line: act.line(self.code)?, child, words: words.into() });
        Ok(())
    }
}
