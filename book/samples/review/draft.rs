//! A design for peg solitaire, with three gaps and a doubt.

/// A board is the rows of a triangle from the top. Row n has n holes, from the left, and each is
/// `true` if a peg is in it.
pub type Board = Vec<Vec<bool>>;

/// A place is a row, and then a hole of that row, both counted from 1.
pub type Place = (usize, usize);

/// A move is the place that a peg leaves, and then the place where it lands.
pub type Move = (Place, Place);

/// Purpose: gives the board that `rows` draws, leaving out the wood.
///
/// Contract: `board_of : (listof string) -> Board`
pub fn board_of(rows: &[&str]) -> Board {
    let mut board = Vec::new();
    for row in rows {
        board.push(row.trim_end_matches('=').chars().map(|symbol| symbol == 'o').collect());
    }
    board
}

/// Purpose: draws `board`, with one string for each row.
///
/// Contract: `drawing_of : Board -> (listof string)`
pub fn drawing_of(board: &Board) -> Vec<String> {
    let mut rows = Vec::new();
    for row in board {
        rows.push(row.iter().map(|&has_peg| if has_peg { 'o' } else { 'x' }).collect());
    }
    rows
}

/// Purpose: gives the move in which the peg at `from` jumps into `to`.
///
/// Contract: `move_of : Board, Place, Place -> Move`
pub fn move_of(_board: &Board, from: Place, to: Place) -> Move {
    (from, to)
}

/// Purpose: gives the place that `chosen` leaves, and the place where it lands.
///
/// Contract: `places_of : Move -> (Place, Place)`
pub fn places_of(chosen: &Move) -> (Place, Place) {
    *chosen
}

const O: bool = true;
const X: bool = false;

/// Purpose: gives the example on which no peg can jump.
///
/// Contract: `stuck : -> Board`
pub fn stuck() -> Board {
    vec![vec![O], vec![O, O], vec![O, X, O], vec![O, O, O, O]]
}

/// Purpose: gives the example on which two pegs can jump.
///
/// Contract: `before : -> Board`
pub fn before() -> Board {
    vec![vec![O], vec![O, O], vec![X, O, O], vec![O, O, O, O]]
}

/// Purpose: gives what `before` becomes when its top peg jumps.
///
/// Contract: `after : -> Board`
pub fn after() -> Board {
    vec![vec![X], vec![O, X], vec![O, O, O], vec![O, O, O, O]]
}

/// Purpose: gives the board on which a game of four rows begins.
///
/// Contract: `start : -> Board`
pub fn start() -> Board {
    vec![vec![O], vec![O, X], vec![O, O, O], vec![O, O, O, O]]
}

/// What we say that the rules mean, with one claim on each line.
pub const CLAIMS: &str = "
    // A peg may jump in six directions.
    o/oo/oox allows 1,1 3,3
    o/oo/oox allows 3,1 3,3
    o/oo/xoo allows 1,1 3,1
    o/oo/xoo allows 3,3 3,1
    x/oo/ooo allows 3,1 1,1
    x/oo/ooo allows 3,3 1,1
    o/oo/oox after 1,1 3,3 is x/ox/ooo
    // It may not take the false diagonal, or land on wood or on a peg.
    x/xx/xxo/xoxx/xxxxx forbids 3,3 5,1
    x/oo/xxx forbids 2,1 2,3
    x/xx/ooo forbids 3,1 3,3
    // One peg wins, wherever it stands.
    x/xx/oxx is won
    o/xx/oxx is not won
";

/// Purpose: finds moves, in the order of play, that leave one peg on `board`, if any do.
///
/// Contract: `solitaire : Board -> (listof Move) or false`
///
/// Recipe: structural
///
/// Termination: each call is given one peg fewer, and a board without moves makes no call.
pub fn solitaire(board: &Board) -> Option<Vec<Move>> {
    if legal_moves(board).is_empty() {
        return Some(Vec::new());
    }
    for first in legal_moves(board) {
        if let Some(rest) = solitaire(&make_move(board, first)) {
            return Some([vec![first], rest].concat());
        }
    }
    None
}

/// Purpose: counts the pegs on `board`.
///
/// Contract: `measure : Board -> number`
pub fn measure(board: &Board) -> usize {
    board.iter().flatten().filter(|has_peg| **has_peg).count()
}

/// Purpose: lists every jump that can be made on `board`.
///
/// Contract: `legal_moves : Board -> (listof Move)`
fn legal_moves(board: &Board) -> Vec<Move> {
    todo!("moves")
}

/// Purpose: gives the board that `chosen` leaves, without the peg that was jumped.
///
/// Contract: `make_move : Move, Board -> Board`
///
/// Requires: `chosen` is legal on `board`.
fn make_move(board: &Board, chosen: Move) -> Board {
    todo!("after")
}

/// Purpose: gives the (from, to) of each jump that solves a triangle with one empty `hole`.
///
/// Contract: `answer : number, Place -> (listof (Place, Place)) or false`
pub fn answer(rows: usize, hole: Place) -> Option<Vec<(Place, Place)>> {
    let mut board: Board = (1..=rows).map(|row| vec![true; row]).collect();
    board[hole.0 - 1][hole.1 - 1] = false;
    Some(solitaire(&board)?.iter().map(places_of).collect())
}
