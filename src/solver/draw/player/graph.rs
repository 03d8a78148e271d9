//! Every position that a game can reach, and which of them can still be won.

use std::collections::HashMap;

use crate::search::Puzzle;

/// A node is one position of a game. Nodes are numbered from 0, by their place in a list.
pub struct Node<P: Puzzle> {
    /// The position.
    pub puzzle: P,
    /// Each move that can be made, with the number of the node to which it leads.
    pub moves: Vec<(P::Move, usize)>,
    /// Whether some list of moves wins from here.
    pub is_winnable: bool,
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
        nodes.push(Node { is_winnable: puzzle.is_won(), puzzle, moves });
    }
    spread_wins(&mut nodes);
    Some(nodes)
}

/// Purpose: marks as winnable each of `nodes` that has a move to a winnable one.
///
/// Contract: `spread_wins : (listof (Node P)) -> ()`
///
/// Recipe: generative
///
/// Termination: every sweep but the last marks a node, and no mark is ever taken back.
fn spread_wins<P: Puzzle>(nodes: &mut [Node<P>]) {
    let mut has_spread = true;
    while has_spread {
        has_spread = false;
        for number in (0..nodes.len()).rev() {
            let leads_to_a_win = nodes[number].moves.iter().any(|&(_, to)| nodes[to].is_winnable);
            if leads_to_a_win && !nodes[number].is_winnable {
                nodes[number].is_winnable = true;
                has_spread = true;
            }
        }
    }
}
