/// A board is a drawing, with / between rows: o is a peg, and x is an empty hole.
pub type Board = &'static str;

/// A move is the number of the hole that a peg leaves, and of the one where it lands.
pub type Move = (usize, usize);

/// No peg can jump here.
pub const STUCK: Board = "o/oo/oxo/oooo";
/// Two pegs can jump here.
pub const BEFORE: Board = "o/oo/oox/oooo";
/// The top peg has just jumped.
pub const AFTER: Board = "x/ox/ooo/oooo";
/// A game begins here.
pub const START: Board = "o/ox/ooo/oooo";

/// Purpose: finds moves that leave one peg on `board`.
/// Contract: `solitaire : Board -> (listof Move) or false`
/// Recipe: generative
/// Termination: every move takes a peg away.
pub fn solitaire(board: Board) -> Option<Vec<Move>> {
    if board.matches('o').count() == 1 {
        return Some(Vec::new());
    }
    choices(board)
        .into_iter()
        .find_map(|(jump, next)| Some([vec![jump], solitaire(next)?].concat()))
}

/// Purpose: lists each legal jump with the board that it leaves.
/// Contract: `choices : Board -> (listof (Move, Board))`
fn choices(board: Board) -> Vec<(Move, Board)> {
    todo!()
}
