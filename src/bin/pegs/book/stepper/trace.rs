//! Recording the library's search, through a puzzle that notes all that it is asked.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};

use anyhow::{Result, ensure};
use pegs::peg::{Game, Move};
use pegs::search::{Puzzle, backtrack, remembering};

/// The most calls in one trace. More would make a tree that fits no page.
const MOST_CALLS: usize = 60;

/// A search is one of the three ways in which the book looks for a solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    /// Try only the first move: backtracking, on a game that offers no other.
    Greedy,
    /// Try each move in turn.
    Backtracking,
    /// Try each move in turn, but search no dead end twice.
    Remembering,
}

/// A node is one board of the game tree. Nodes are known by their place in a list, the root first.
pub struct Node {
    /// The board and its rules.
    pub game: Game,
    /// The node above it and the move from there, unless it is the root.
    pub origin: Option<(usize, Move)>,
    /// The number of its call, counted from 1, unless the search never tried it.
    pub call: Option<usize>,
    /// A node for each legal move, unless the search never asked for them.
    pub children: Option<Vec<usize>>,
    /// The moves that its call answered with, if it found any.
    pub answer: Option<Vec<Move>>,
}

/// A spy is a game that writes down what a search does with it.
#[derive(Clone)]
struct Spy<'a> {
    game: Game,
    node: usize,
    search: Search,
    tree: &'a RefCell<Vec<Node>>,
}

/// Purpose: runs `search` on `game`, and gives as much of the game tree as it saw.
///
/// Contract: `record : Game, Search -> Result<(listof Node)>`
pub fn record(game: &Game, search: Search) -> Result<Vec<Node>> {
    let tree = RefCell::new(vec![Node::new(game.clone(), None)]);
    let spy = Spy { game: game.clone(), node: 0, search, tree: &tree };
    let solution = if search == Search::Remembering { remembering(&spy) } else { backtrack(&spy) };
    if let Some(moves) = solution {
        for (made, stage) in pegs::search::replay(&spy, &moves).iter().enumerate() {
            tree.borrow_mut()[stage.node].answer = Some(moves[made..].to_vec());
        }
    }
    let tree = tree.take();
    ensure!(
        calls(&tree) <= MOST_CALLS,
        "this search makes more than {MOST_CALLS} calls: show a board with fewer pegs"
    );
    Ok(tree)
}

/// Purpose: counts the nodes of `tree` that the search tried.
///
/// Contract: `calls : (listof Node) -> number`
pub fn calls(tree: &[Node]) -> usize {
    tree.iter().filter(|node| node.call.is_some()).count()
}

/// Purpose: gives the number of the first call in `tree` that was made on the board of `node`.
///
/// Contract: `first_call : (listof Node), Node -> number or false`
pub fn first_call(tree: &[Node], node: &Node) -> Option<usize> {
    tree.iter().filter(|other| other.game == node.game).filter_map(|other| other.call).min()
}

impl Node {
    /// Purpose: makes a node for `game`, which the search has not yet tried.
    ///
    /// Contract: `new : Game, (number, Move) or false -> Node`
    fn new(game: Game, origin: Option<(usize, Move)>) -> Node {
        Node { game, origin, call: None, children: None, answer: None }
    }
}

impl Puzzle for Spy<'_> {
    type Move = Move;

    /// Purpose: tells whether the game is won, and notes a new call, since each asks this first.
    ///
    /// Contract: `is_won : Spy -> boolean`
    fn is_won(&self) -> bool {
        let mut tree = self.tree.borrow_mut();
        tree[self.node].call = Some(calls(&tree) + 1);
        self.game.is_won()
    }

    /// Purpose: lists the moves that the search may try, and adds a node for every legal one. Once
    /// there are too many calls it lists none, which ends the search.
    ///
    /// Contract: `moves : Spy -> (listof Move)`
    fn moves(&self) -> Vec<Move> {
        let mut tree = self.tree.borrow_mut();
        let mut moves = if calls(&tree) > MOST_CALLS { Vec::new() } else { self.game.moves() };
        tree[self.node].children = Some((tree.len()..tree.len() + moves.len()).collect());
        let child = |&chosen: &Move| Node::new(self.game.after(chosen), Some((self.node, chosen)));
        tree.extend(moves.iter().map(child));
        if self.search == Search::Greedy {
            moves.truncate(1);
        }
        moves
    }

    /// Purpose: gives a spy on the node to which `chosen` leads.
    ///
    /// Contract: `after : Spy, Move -> Spy`
    ///
    /// Requires: `moves` has listed `chosen`.
    fn after(&self, chosen: Move) -> Self {
        let origin = Some((self.node, chosen));
        let node = self.tree.borrow().iter().position(|node| node.origin == origin);
        Spy { game: self.game.after(chosen), node: node.expect("the move was listed"), ..*self }
    }
}

impl PartialEq for Spy<'_> {
    /// Purpose: compares only the games, so that a search knows a board that it has met elsewhere.
    ///
    /// Contract: `eq : Spy, Spy -> boolean`
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

impl Eq for Spy<'_> {}

impl Hash for Spy<'_> {
    /// Purpose: adds only the game to `state`, to agree with `eq`.
    ///
    /// Contract: `hash : Spy, Hasher -> ()`
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.game.hash(state);
    }
}
