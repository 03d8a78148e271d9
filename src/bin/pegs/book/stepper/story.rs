//! Making a search line by line, and telling it. `book/theme/run.js` reads the steps as JSON.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use pegs::peg::{Game, Move, pegs_left};
use pegs::search::Puzzle;
use serde_json::{Value, json};

/// The most calls in one story. More would make a tree that fits no page.
const MOST_CALLS: usize = 60;

/// A search is one of the three ways in which the book looks for a solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    /// Try only the first move.
    Greedy,
    /// Try each move in turn.
    Backtracking,
    /// Try each move in turn, but search no dead end twice.
    Remembering,
}

/// A tree node is one board that a search saw. Nodes are known by their place in a list.
pub struct TreeNode {
    pub game: Game,
    /// The node above it and the move from there, unless it is the root.
    pub origin: Option<(usize, Move)>,
    /// The number of its call, counted from 1, unless the search never tried it.
    pub call: Option<usize>,
    /// A node for each legal move, if the search asked for them.
    pub children: Range<usize>,
    /// The moves that its call answered with, if it found any.
    pub answer: Option<Vec<Move>>,
    /// The earlier call that made this board a dead end, if the search recalled that.
    pub recalled: Option<usize>,
}

/// An act is what one line of a search does: its name for the script, and the signs of that line.
struct Act(&'static str, &'static [&'static str]);

const BEGIN: Act = Act("Begin", &["== 1", ".is_won()"]);
const WIN: Act = Act("Win", &["Some(Vec::new())"]);
const LOOK_UP: Act = Act("LookUp", &[".contains("]);
const RECALL: Act = Act("Recall", &["return None"]);
const LIST: Act = Act("List", &["moves("]);
const TAKE: Act = Act("Take", &["for first in", "[first, ..]"]);
const ASK: Act = Act("Ask", &["make_move(", ".after("]);
const HEAR: Act = Act("Hear", ASK.1);
const ABANDON: Act = Act("Abandon", ASK.1);
const COMBINE: Act = Act("Combine", &[".concat()"]);
const REMEMBER: Act = Act("Remember", &[".insert("]);
const LOSE: Act = Act("Lose", &["None"]);

/// A story is all that one search has done so far.
pub struct Story<'a> {
    search: Search,
    code: &'a [&'a str],
    /// Each board that it remembers as lost, with the call that found that out.
    dead_ends: HashMap<Game, usize>,
    pub calls: usize,
    /// The boards that it has seen, the root first.
    pub tree: Vec<TreeNode>,
    /// Each moment of it, as the script's `Step`.
    pub steps: Vec<Value>,
}

impl<'a> Story<'a> {
    /// Purpose: tells the whole of `search`, whose lines are `code`, on `game`.
    ///
    /// Contract: `of : Game, Search, (listof string) -> Result<Story>`
    pub fn of(game: &Game, search: Search, code: &'a [&'a str]) -> Result<Story<'a>> {
        let (dead_ends, tree) = (HashMap::new(), vec![node(game.clone(), None)]);
        let mut story = Story { search, code, dead_ends, calls: 0, tree, steps: Vec::new() };
        story.call(0)?;
        Ok(story)
    }

    /// Purpose: makes the call on the node `at`, and those that it makes, and tells each step.
    ///
    /// Contract: `call : Story, number -> Result<()>`
    ///
    /// Recipe: generative
    ///
    /// Termination: there are at most `MOST_CALLS` calls.
    fn call(&mut self, at: usize) -> Result<()> {
        self.calls += 1;
        let (call, game) = (self.calls, self.tree[at].game.clone());
        ensure!(
            call <= MOST_CALLS,
            "this search makes more than {MOST_CALLS} calls: show a board with fewer pegs"
        );
        self.tree[at].call = Some(call);
        if game.is_won() {
            self.tree[at].answer = Some(Vec::new());
            let words = format!("Call {call} begins. One peg is left, so it is won.");
            self.tell(at, BEGIN, None, &words)?;
            let words = "A won board needs no moves. The answer is `Some([])`.";
            return self.tell(at, WIN, None, words);
        }
        let left = pegs_left(&game.board);
        let words = format!("Call {call} begins. It has {left} pegs, so it is not won.");
        self.tell(at, BEGIN, None, &words)?;
        if let Some(&earlier) = self.dead_ends.get(&game) {
            self.tree[at].recalled = Some(earlier);
            let words = format!("This board is in `dead_ends`: call {earlier} put it there.");
            self.tell(at, LOOK_UP, None, &words)?;
            return self.tell(at, RECALL, None, "The answer is `None`, with no search.");
        }
        if self.search == Search::Remembering {
            self.tell(at, LOOK_UP, None, "This board is not in `dead_ends`.")?;
        }
        let (moves, eldest) = (game.moves(), self.tree.len());
        self.tree.extend(moves.iter().map(|&first| node(game.after(first), Some((at, first)))));
        self.tree[at].children = eldest..self.tree.len();
        let words = match moves.len() {
            0 => "There is no legal move.".to_string(),
            1 => "There is one legal move.".to_string(),
            many => format!("There are {many} legal moves."),
        };
        self.tell(at, LIST, None, &words)?;
        for (child, &first) in (eldest..).zip(&moves) {
            if self.try_move(at, first, child)? {
                return Ok(());
            }
        }
        if self.search == Search::Remembering {
            self.dead_ends.insert(game, call);
            self.tell(at, REMEMBER, None, "No move wins, so the board joins `dead_ends`.")?;
        }
        let why = if moves.is_empty() { "The board is stuck" } else { "Every move has failed" };
        self.tell(at, LOSE, None, &format!("{why}. The answer is `None`."))
    }

    /// Purpose: has the call on the node `at` try the move `first`, which leads to `child`, and
    /// tells whether that ends the call.
    ///
    /// Contract: `try_move : Story, number, Move, number -> Result<boolean>`
    ///
    /// Recipe: generative
    ///
    /// Termination: it makes one call, and those are limited.
    fn try_move(&mut self, at: usize, first: Move, child: usize) -> Result<bool> {
        let (caller, called) = (self.tree[at].call.unwrap_or_default(), self.calls + 1);
        let which = if child == self.tree[at].children.start { "first" } else { "next" };
        self.tell(at, TAKE, Some(child), &format!("`first` is the {which} move: {first}."))?;
        let words =
            format!("Call {caller} gives the board after that move to a new call, and waits.");
        self.tell(at, ASK, Some(child), &words)?;
        self.call(child)?;
        let back = format!("Back in call {caller}. Call {called} answered");
        let Some(rest) = self.tree[child].answer.clone() else {
            let (act, so) = match self.search {
                Search::Greedy => (ABANDON, ", so `?` answers `None` too, and tries nothing else"),
                _ => (HEAR, ". The board here never changed, so the loop goes on"),
            };
            self.tell(at, act, Some(child), &format!("{back} `None`{so}."))?;
            return Ok(self.search == Search::Greedy);
        };
        let words = format!("{back} `Some`, so `rest` is `[{}]`.", briefly(&rest));
        self.tell(at, HEAR, Some(child), &words)?;
        let all = briefly(self.tree[at].answer.insert([vec![first], rest].concat()));
        let words = format!("`first` goes before `rest`. The answer is `Some([{all}])`.");
        self.tell(at, COMBINE, Some(child), &words)?;
        Ok(true)
    }

    /// Purpose: adds the step in which the call on `node` does `act`, while `first` leads to any
    /// `child`. Its line is the last of the code that has a sign of that act.
    ///
    /// Contract: `tell : Story, number, Act, number or false, string -> Result<()>`
    fn tell(&mut self, node: usize, act: Act, child: Option<usize>, words: &str) -> Result<()> {
        let Act(act, signs) = act;
        let line = self.code.iter().rposition(|line| signs.iter().any(|sign| line.contains(sign)));
        let lack = || format!("the stepper needs a line with `{}`", signs.join("` or `"));
        let line = line.with_context(lack)?;
        let step = json!({"node": node, "act": act, "line": line, "child": child, "words": words});
        self.steps.push(step);
        Ok(())
    }
}

/// Purpose: makes a node for `game`, which the search has not yet tried.
///
/// Contract: `node : Game, (number, Move) or false -> TreeNode`
fn node(game: Game, origin: Option<(usize, Move)>) -> TreeNode {
    TreeNode { game, origin, call: None, children: 0..0, answer: None, recalled: None }
}

/// Purpose: writes each of `moves` by its two ends.
///
/// Contract: `briefly : (listof Move) -> string`
pub fn briefly(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(|one| format!("{}→{}", one.from, one.to))).join(", ")
}
