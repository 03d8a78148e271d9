//! Another assignment altogether: queens, in a grid of booleans.

/// A board is its rows from the top, each with `true` where a queen stands.
pub type Board = Vec<Vec<bool>>;

/// A placement is the column, from 1, of the queen that goes into the first row without one.
pub type Placement = usize;

const Q: bool = true;
const E: bool = false;

pub fn blank() -> Board {
    vec![vec![E; 4]; 4]
}

pub fn begun() -> Board {
    vec![vec![E, Q, E, E], vec![E, E, E, Q], vec![E; 4], vec![E; 4]]
}

pub fn blocked() -> Board {
    vec![vec![Q, E, E, E], vec![E, E, Q, E], vec![E; 4], vec![E; 4]]
}

pub fn solved() -> Board {
    vec![vec![E, Q, E, E], vec![E, E, E, Q], vec![Q, E, E, E], vec![E, E, Q, E]]
}

/// Purpose: finds safe places for queens in the rest of the rows of `board`, if there are any.
/// Contract: `queens : Board -> (listof Placement) or false`
/// Recipe: generative
/// Termination: each call has one empty row fewer.
pub fn queens(board: &Board) -> Option<Vec<Placement>> {
    if is_full(board) {
        return Some(Vec::new());
    }
    safe(board).into_iter().find_map(|first| Some([vec![first], queens(&put(board, first))?].concat()))
}

/// Purpose: tells whether every row of `board` has its queen.
/// Contract: `is_full : Board -> boolean`
fn is_full(board: &Board) -> bool {
    todo!()
}

/// Purpose: lists the columns of the next row that no queen of `board` attacks.
/// Contract: `safe : Board -> (listof Placement)`
fn safe(board: &Board) -> Vec<Placement> {
    todo!()
}

/// Purpose: gives `board` with one more queen, in the column `at`.
/// Contract: `put : Board, Placement -> Board`
fn put(board: &Board, at: Placement) -> Board {
    todo!()
}
