//! Rows that are stored from right to left, which a person must compare.

/// A board is its rows from the top. In a row, the right-most hole is first; `Some` is a peg.
pub type Board = Vec<Vec<Option<()>>>;

/// A move is the row and the index of a peg, and then of the hole that it reaches.
pub type Move = [usize; 4];

const O: Option<()> = Some(());

pub fn stuck() -> Board {
    vec![vec![O], vec![O, O], vec![O, None, O], vec![O; 4]]
}

pub fn before() -> Board {
    vec![vec![O], vec![O, O], vec![None, O, O], vec![O; 4]]
}

pub fn after() -> Board {
    vec![vec![None], vec![None, O], vec![O; 3], vec![O; 4]]
}

pub fn start() -> Board {
    vec![vec![O], vec![None, O], vec![O; 3], vec![O; 4]]
}

/// Purpose : trouve les coups qui ne laissent qu'un pion.
/// Contract : solitaire :: Board => Option<Vec<Move>>
/// Recipe : generative
/// Termination : chaque coup enlève un pion.
pub fn solitaire(board: &Board) -> Option<Vec<Move>> {
    chercher(board, &[])
}

/// Purpose : prolonge les coups déjà joués.
/// Contract : chercher :: Board, [Move] -> Maybe [Move]
fn chercher(board: &Board, déjà: &[Move]) -> Option<Vec<Move>> {
    if gagné(board) {
        return Some(déjà.to_vec());
    }
    coups(board).iter().find_map(|&coup| chercher(&jouer(board, coup), &[déjà, &[coup]].concat()))
}
