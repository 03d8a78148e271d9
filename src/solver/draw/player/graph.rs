//! Every position that a game can reach, and which of them can still be won.

use std::collections::{BTreeSet, HashMap};

use crate::search::Puzzle;

/// A node is one position of a game. Nodes are numbered from 0, by their place in a list.
pub struct Node<P: Puzzle> {
    /// The position.
    pub puzzle: P,
    /// Each move that can be made, with the number of the node to which it leads.
    pub moves: Vec<(P::Move, usize)>,
}

/// Purpose: lists `start` and then every position that it leads to, unless there are more than
/// `most` in all.
///
/// Contract: `explore : P, number -> (listof (Node P)) or false`
///
/// Recipe: generative
///
/// Termination: each turn of the loop makes a node, and there are at most `most` of them.
pub fn explore<P: Puzzle>(start: &P, most: usize) -> Option<Vec<Node<P>>> {
    let mut met = vec![start.clone()];
    let mut numbers = HashMap::from([(start.clone(), 0)]);
    let mut nodes = Vec::new();
    while let Some(puzzle) = met.get(nodes.len()).cloned() {
        let mut moves = Vec::new();
        for chosen in puzzle.moves() {
            let number = numbers.entry(puzzle.after(chosen)).or_insert_with_key(|next| {
                met.push(next.clone());
                met.len() - 1
            });
            moves.push((chosen, *number));
        }
        if met.len() > most {
            return None;
        }
        nodes.push(Node { puzzle, moves });
    }
    Some(nodes)
}

/// Purpose: lists the nodes from which a win can be reached, given those that are `won`. The `graph`
/// has each node's moves, and the third number of a move is the node to which it leads.
///
/// Contract: `winnable : (setof number), (listof (listof (listof number))) -> (setof number)`
///
/// Recipe: generative
///
/// Termination: every sweep but the last adds a node, and none is ever taken out.
pub fn winnable(won: BTreeSet<usize>, graph: &[Vec<Vec<usize>>]) -> BTreeSet<usize> {
    let (mut found, mut known) = (won, 0);
    while found.len() > known {
        known = found.len();
        for (number, moves) in graph.iter().enumerate().rev() {
            if moves.iter().any(|edge| found.contains(&edge[2])) {
                found.insert(number);
            }
        }
    }
    found
}

/// Purpose: gives the number by which the script knows `item`: how many of `all` come before it.
///
/// Contract: `number : (listof T), T -> number`
///
/// Requires: `all` is sorted, as places are in reading order.
pub fn number<T: Ord>(all: &[T], item: &T) -> usize {
    all.partition_point(|other| other < item)
}
