use pegs::peg::{Board, Jumps, Move, legal_moves, make_move, pegs_left};

/// Purpose: finds moves that leave one peg on `board`, if always taking the first move does so.
///
/// Contract: `greedy : Board, Jumps -> (listof Move) or false`
///
/// Recipe: generative
///
/// Termination: every move removes a peg, and a board without moves is not searched further.
pub fn greedy(board: &Board, jumps: Jumps) -> Option<Vec<Move>> {
    if pegs_left(board) == 1 {
        return Some(Vec::new());
    }
    match legal_moves(board, jumps)[..] {
        [] => None,
        [first, ..] => {
            let rest = greedy(&make_move(board, first), jumps)?;
            Some([vec![first], rest].concat())
        }
    }
}
