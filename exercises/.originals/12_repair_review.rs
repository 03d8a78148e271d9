//! Being the reviewer. Read book/src/review/meeting.md first.
//!
//! This is Team 2's design review. It compiles, and has something wrong with each of its five
//! items. Read it as a reviewer would, and note the faults that you find before you run the checks.
//! Then fix them.
//!
//! Keep the team's types and names. They have gone on to write their helpers' bodies, which are
//! right, so you needn't read those.

/// A board is a vector of vectors of numbers.
pub type Board = Vec<Vec<u8>>;

/// A move is the place that a peg leaves and the place where it lands. A place is a row and then a
/// column, both counted from 1 at the top left.
#[derive(Clone, Copy)]
pub struct Move {
    pub from: (i32, i32),
    pub to: (i32, i32),
}

/// Purpose: gives the example on which no peg can jump.
///
/// Contract: `stuck : -> Board`
pub fn stuck() -> Board {
    vec![vec![1, 0, 0, 0], vec![1, 1, 0, 0], vec![1, 2, 1, 0], vec![1, 1, 1, 1]]
}

/// Purpose: gives the example on which two pegs can jump.
///
/// Contract: `before : -> Board`
pub fn before() -> Board {
    vec![vec![1, 0, 0, 0], vec![1, 1, 0, 0], vec![2, 1, 1, 0], vec![1, 1, 1, 1]]
}

/// Purpose: gives what `before` becomes once its top peg has jumped.
///
/// Contract: `after : -> Board`
pub fn after() -> Board {
    vec![vec![2, 0, 0, 0], vec![1, 0, 0, 0], vec![1, 1, 1, 0], vec![1, 1, 1, 1]]
}

/// Purpose: gives the board on which a game of four rows begins.
///
/// Contract: `start : -> Board`
pub fn start() -> Board {
    vec![vec![1, 0, 0, 0], vec![1, 2, 0, 0], vec![1, 1, 1, 0], vec![1, 1, 1, 1]]
}

/// Purpose: solves solitaire.
///
/// Contract: `solitaire : number -> (listof Move)`
///
/// Recipe: accumulator-style
pub fn solitaire(board: &Board) -> Option<Vec<Move>> {
    if has_one_peg(board) {
        return Some(Vec::new());
    }
    for first in all_moves(board) {
        let rest = solitaire(&play(board, first))?;
        return Some([vec![first], rest].concat());
    }
    None
}

/// Purpose: tells whether exactly one peg is left on `board`.
///
/// Contract: `has_one_peg : Board -> boolean`
fn has_one_peg(board: &Board) -> bool {
    board.iter().flatten().filter(|&&number| number == 1).count() == 1
}

/// Purpose: lists every move that can be made on `board`.
///
/// Contract: `all_moves : Board -> Move`
fn all_moves(board: &Board) -> Vec<Move> {
    let at = |row: i32, column: i32| {
        let numbers = board.get(usize::try_from(row - 1).ok()?)?;
        numbers.get(usize::try_from(column - 1).ok()?).copied()
    };
    let mut moves = Vec::new();
    for row in 1..=board.len() as i32 {
        for column in 1..=row {
            for (down, right) in [(-1, 0), (0, 1), (1, 0), (0, -1), (1, 1), (-1, -1)] {
                let line = [0, 1, 2].map(|steps| at(row + steps * down, column + steps * right));
                if line == [Some(1), Some(1), Some(2)] {
                    let to = (row + 2 * down, column + 2 * right);
                    moves.push(Move { from: (row, column), to });
                }
            }
        }
    }
    moves
}

fn play(board: &Board, chosen: Move) -> Board {
    let Move { from, to } = chosen;
    let over = ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
    let mut copy = board.clone();
    for ((row, column), number) in [(from, 2), (over, 2), (to, 1)] {
        copy[row as usize - 1][column as usize - 1] = number;
    }
    copy
}
