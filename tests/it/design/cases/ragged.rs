//! A triangle with no wood: row n has n holes. Its helpers take slices.

/// A board is its rows from the top, and a row is true for each hole that has a peg.
pub type Board = Vec<Vec<bool>>;

/// A move is the place that a peg leaves, and the place where it lands.
pub type Move = (Place, Place);

/// A place is a row and a column, both from 1.
pub type Place = (usize, usize);

/// The example on which no peg can jump.
pub const STUCK: [&str; 4] = ["o", "oo", "oxo", "oooo"];
/// The example on which two pegs can jump.
pub const BEFORE: [&str; 4] = ["o", "oo", "oox", "oooo"];
/// What that becomes once its top peg has jumped.
pub const AFTER: [&str; 4] = ["x", "ox", "ooo", "oooo"];
/// The board on which a game begins.
pub const START: [&str; 4] = ["o", "ox", "ooo", "oooo"];

/// Purpose: finds moves that leave one peg on `board`, if there are any.
/// Contract: solitaire : Board -> (listof Move) or false
/// Recipe: generative
/// Termination: each move takes a peg away.
pub fn solitaire(board: &[Vec<bool>]) -> Option<Vec<Move>> {
    if pegs_left(board) == 1 {
        return Some(Vec::new());
    }
    for first in jumps(board) {
        let mut next = board.to_vec();
        jump(first, &mut next);
        if let Some(rest) = solitaire(&next) {
            return Some([vec![first], rest].concat());
        }
    }
    None
}

/// Purpose: counts the pegs on `board`.
/// Contract: pegs_left : Board -> number
fn pegs_left(board: &[Vec<bool>]) -> u32 {
    todo!("pegs")
}

/// Purpose: lists the legal moves on `board`.
/// Contract: jumps : Board -> (listof Move)
fn jumps(board: &[Vec<bool>]) -> Vec<Move> {
    todo!("moves")
}

/// Purpose: changes `board` as the move from `from` to `to` does.
/// Contract: jump : Move, Board -> ()
fn jump((from, to): Move, board: &mut [Vec<bool>]) {
    todo!("after")
}

/// Purpose: gives the board that `rows` draws.
/// Contract: board_of : (listof string) -> Board
pub fn board_of(rows: &[&str]) -> Board {
    rows.iter().map(|row| row.trim_end_matches('=').chars().map(|it| it == 'o').collect()).collect()
}

/// Purpose: draws `board`, with no wood.
/// Contract: drawing_of : Board -> (listof string)
pub fn drawing_of(board: &Board) -> Vec<String> {
    board.iter().map(|row| row.iter().map(|&peg| if peg { 'o' } else { 'x' }).collect()).collect()
}

/// Purpose: pairs `from` with `to`.
/// Contract: move_of : Board, Place, Place -> Move
pub fn move_of(_board: &Board, from: Place, to: Place) -> Move {
    (from, to)
}

/// Purpose: gives the two places of `chosen`.
/// Contract: places_of : Move -> (Place, Place)
pub fn places_of(chosen: Move) -> (Place, Place) {
    chosen
}

/// Purpose: counts the pegs on `board`.
/// Contract: measure : Board -> number
pub fn measure(board: &Board) -> u32 {
    pegs_left(board)
}

/// Purpose: solves the triangle of `rows` rows whose empty hole is `hole`.
/// Contract: answer : number, Place -> (listof (Place, Place)) or false
pub fn answer(rows: usize, hole: Place) -> Option<Vec<(Place, Place)>> {
    let mut board: Board = (1..=rows).map(|row| vec![true; row]).collect();
    board[hole.0 - 1][hole.1 - 1] = false;
    solitaire(&board)
}

fn main() {}
