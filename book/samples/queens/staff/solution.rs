//! Queens that leave each other alone, placed one row at a time.
//!
//! Assignment: queens

/// A placement is the column, counted from 1 at the left, in which the queen of one row stands.
pub type Placement = usize;

/// A board has `size` rows and as many columns. `queens` has the placement in each row that has a
/// queen, top row first. The rows below those are empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub size: usize,
    pub queens: Vec<Placement>,
}

/// Purpose: makes the board that is drawn in `rows`.
///
/// Contract: `board_of : (listof string) -> Board`
pub fn board_of(rows: &[&str]) -> Board {
    let queens = rows.iter().filter_map(|row| row.find('Q')).map(|index| index + 1).collect();
    Board { size: rows.len(), queens }
}

/// Purpose: draws `board` in the handout's symbols, one string for each row.
///
/// Contract: `drawing_of : Board -> (listof string)`
pub fn drawing_of(board: &Board) -> Vec<String> {
    let mut rows = vec![".".repeat(board.size); board.size];
    for (row, &column) in board.queens.iter().enumerate() {
        rows[row].replace_range(column - 1..column, "Q");
    }
    rows
}

/// Purpose: gives the placement of a queen in `column` of the first empty row.
///
/// Contract: `move_of : Board, number -> Placement`
pub fn move_of(_board: &Board, column: usize) -> Placement {
    column
}

/// Purpose: gives the column in which `chosen` puts a queen.
///
/// Contract: `places_of : Placement -> number`
pub fn places_of(chosen: &Placement) -> usize {
    *chosen
}

/// Purpose: gives the example that has no queen yet.
///
/// Contract: `blank : -> Board`
pub fn blank() -> Board {
    Board { size: 4, queens: vec![] }
}

/// Purpose: gives the example whose two queens are the start of a solution.
///
/// Contract: `begun : -> Board`
pub fn begun() -> Board {
    Board { size: 4, queens: vec![2, 4] }
}

/// Purpose: gives the example whose two queens attack all of the third row.
///
/// Contract: `blocked : -> Board`
pub fn blocked() -> Board {
    Board { size: 4, queens: vec![1, 3] }
}

/// Purpose: gives the example that has a queen in every row.
///
/// Contract: `solved : -> Board`
pub fn solved() -> Board {
    Board { size: 4, queens: vec![2, 4, 1, 3] }
}

/// Our examples for item 3: claims about the rules, one on each line, in the handout's notation.
pub const CLAIMS: &str = "
    Q./.. forbids 1
    Q./.. forbids 2
    .Q/.. forbids 1
    Q..../....Q/...../...../..... forbids 3
    Q../.../... allows 3
    Q./.. is not won
";

/// Purpose: finds a placement for each empty row of `board`, so that no queen attacks another, or
/// answers that there is no way.
///
/// Contract: `queens : Board -> (listof Placement) or false`
///
/// Recipe: generative
///
/// Termination: each call has one empty row fewer, and a board with none is not searched further.
pub fn queens(board: &Board) -> Option<Vec<Placement>> {
    if board.queens.len() == board.size {
        return Some(Vec::new());
    }
    for first in safe_columns(board) {
        if let Some(rest) = queens(&with_queen(board, first)) {
            return Some([vec![first], rest].concat());
        }
    }
    None
}

/// Purpose: counts the empty rows of `board`, of which every placement leaves one fewer.
///
/// Contract: `measure : Board -> number`
pub fn measure(board: &Board) -> usize {
    board.size - board.queens.len()
}

/// Purpose: lists the columns of the first empty row of `board` that no queen attacks.
///
/// Contract: `safe_columns : Board -> (listof Placement)`
fn safe_columns(board: &Board) -> Vec<Placement> {
    (1..=board.size).filter(|&column| is_safe(board, column)).collect()
}

/// Purpose: tells whether no queen attacks `column` in the first empty row of `board`.
///
/// Contract: `is_safe : Board, Placement -> boolean`
fn is_safe(board: &Board, column: Placement) -> bool {
    for (row, &queen) in board.queens.iter().enumerate() {
        let rows_between = board.queens.len() - row;
        if queen == column || queen.abs_diff(column) == rows_between {
            return false;
        }
    }
    true
}

/// Purpose: copies `board`, with a queen in `column` of its first empty row.
///
/// Contract: `with_queen : Board, Placement -> Board`
fn with_queen(board: &Board, column: Placement) -> Board {
    let mut copy = board.clone();
    copy.queens.push(column);
    copy
}

/// Purpose: gives the column of the queen in each row of a board of this `size`, if there is a way.
///
/// Contract: `answer : number -> (listof number) or false`
pub fn answer(size: usize) -> Option<Vec<usize>> {
    queens(&Board { size, queens: Vec::new() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_queen_attacks_along_its_column_and_both_diagonals() {
        assert_eq!(safe_columns(&blank()), [1, 2, 3, 4]);
        assert_eq!(safe_columns(&begun()), [1]);
        assert_eq!(safe_columns(&blocked()), []);
    }

    #[test]
    fn a_board_that_is_begun_is_finished() {
        assert_eq!(queens(&begun()), Some(vec![1, 3]));
        assert_eq!(queens(&solved()), Some(vec![]));
    }

    #[test]
    fn a_dead_end_is_left_for_the_next_column() {
        assert_eq!(queens(&blocked()), None);
        assert_eq!(answer(4), Some(solved().queens));
    }
}
