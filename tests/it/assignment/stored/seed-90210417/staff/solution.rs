//! Peg solitaire on a square, with heavy pegs and a goal. A board is kept as a list of lists.

use Cell::{Hole as X, Plain as O, Heavy as H};

/// A cell is solid wood, an empty hole, or a hole with one kind of peg in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Wood,
    Hole,
    Plain,
    Heavy,
}

/// A board is a list of rows, top row first; a row is a list of cells, left-most first. All the rows
/// have one length.
pub type Board = Vec<Vec<Cell>>;

/// A place is a row and a column, both counted from 1 at the top left.
pub type Place = (usize, usize);

/// A direction is one step: a number of rows down, and a number of columns to the right.
type Direction = (isize, isize);

/// A move takes the peg at `from` over the peg at `over`, into the empty hole at `to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub from: Place,
    pub over: Place,
    pub to: Place,
}

/// The lines of a square: along a row, a column and both diagonals.
const DIRECTIONS: [Direction; 8] =
    [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1), (1, -1), (-1, 1)];

/// Purpose: gives the example on which no peg can jump.
///
/// Contract: `stuck : -> Board`
pub fn stuck() -> Board {
    vec![vec![X, X, O, X], vec![X, X, X, H], vec![X, O, X, X], vec![X, X, X, O]]
}

/// Purpose: gives the example on which there are two moves.
///
/// Contract: `before : -> Board`
pub fn before() -> Board {
    vec![vec![X, X, X, O], vec![O, O, H, X], vec![X, X, X, X], vec![X, X, H, X]]
}

/// Purpose: gives what `before` becomes once the peg at 1,4 has jumped into 3,2.
///
/// Contract: `after : -> Board`
pub fn after() -> Board {
    vec![vec![X, X, X, X], vec![O, O, O, X], vec![X, O, X, X], vec![X, X, H, X]]
}

/// Purpose: gives the example that can be won.
///
/// Contract: `start : -> Board`
pub fn start() -> Board {
    vec![vec![X, O, X, X], vec![X, X, X, X], vec![X, X, O, X], vec![O, X, X, H]]
}

/// Purpose: finds moves that win `board` and end in `goal`, or answers that there are none.
///
/// Contract: `solitaire : Board, Place -> (listof Move) or false`
///
/// Recipe: generative
///
/// Termination: count each heavy peg as two, and every other peg as one. Every move makes that total
/// one smaller, and a board without moves is not searched further.
pub fn solitaire(board: &Board, goal: Place) -> Option<Vec<Move>> {
    if is_won(board, goal) {
        return Some(Vec::new());
    }
    for first in legal_moves(board) {
        if let Some(rest) = solitaire(&make_move(board, first), goal) {
            return Some([vec![first], rest].concat());
        }
    }
    None
}

/// Purpose: tells whether just one peg is left on `board`, and stands in `goal`.
///
/// Contract: `is_won : Board, Place -> boolean`
fn is_won(board: &Board, goal: Place) -> bool {
    let left = pegs(board);
    left.len() == 1 && left[0] == goal
}

/// Purpose: lists every jump that can be made on `board`.
///
/// Contract: `legal_moves : Board -> (listof Move)`
fn legal_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    for from in pegs(board) {
        for direction in DIRECTIONS {
            let over = step(from, direction);
            let jump = Move { from, over, to: step(over, direction) };
            if is_legal(board, jump) {
                moves.push(jump);
            }
        }
    }
    moves
}

/// Purpose: tells whether the rules allow `jump` on `board`.
///
/// Contract: `is_legal : Board, Move -> boolean`
///
/// Requires: the three places of `jump` are neighbours along a line.
fn is_legal(board: &Board, jump: Move) -> bool {
    let (jumper, jumped) = (cell_at(board, jump.from), cell_at(board, jump.over));
    is_peg(jumper) && is_peg(jumped) && cell_at(board, jump.to) == Cell::Hole
}

/// Purpose: gives the board that `jump` leaves behind.
///
/// Contract: `make_move : Board, Move -> Board`
///
/// Requires: `jump` is legal on `board`.
fn make_move(board: &Board, jump: Move) -> Board {
    let jumper = cell_at(board, jump.from);
    let left = if cell_at(board, jump.over) == Cell::Heavy { Cell::Plain } else { Cell::Hole };
    with_cells(board, &[(jump.from, Cell::Hole), (jump.over, left), (jump.to, jumper)])
}

/// Purpose: lists where the pegs of `board` stand, in reading order.
///
/// Contract: `pegs : Board -> (listof Place)`
fn pegs(board: &Board) -> Vec<Place> {
    let mut places = Vec::new();
    for row in 1..=board.len() {
        for column in 1..=board[0].len() {
            if is_peg(cell_at(board, (row, column))) {
                places.push((row, column));
            }
        }
    }
    places
}

/// Purpose: tells whether `cell` holds a peg of any kind.
///
/// Contract: `is_peg : Cell -> boolean`
fn is_peg(cell: Cell) -> bool {
    cell != Cell::Wood && cell != Cell::Hole
}

/// Purpose: gives the neighbour of `place` in `direction`. Row 0 and column 0 stand for everything
/// above and to the left of the board.
///
/// Contract: `step : Place, Direction -> Place`
fn step(place: Place, direction: Direction) -> Place {
    (place.0.saturating_add_signed(direction.0), place.1.saturating_add_signed(direction.1))
}

/// Purpose: tells what stands at `place`, where everything beyond the edge counts as wood.
///
/// Contract: `cell_at : Board, Place -> Cell`
fn cell_at(board: &Board, place: Place) -> Cell {
    let (row, column) = place;
    if 1 <= row && row <= board.len() && 1 <= column && column <= board[0].len() {
        board[row - 1][column - 1]
    } else {
        Cell::Wood
    }
}

/// Purpose: copies `board`, with each cell of `changes` at its place.
///
/// Contract: `with_cells : Board, (listof (Place, Cell)) -> Board`
///
/// Requires: every place is on `board`.
fn with_cells(board: &Board, changes: &[(Place, Cell)]) -> Board {
    let mut copy = board.clone();
    for &((row, column), cell) in changes {
        copy[row - 1][column - 1] = cell;
    }
    copy
}

/// Purpose: makes the board that is drawn in `rows`.
///
/// Contract: `board_of : (listof string) -> Board`
fn board_of(rows: &[&str]) -> Board {
    rows.iter().map(|row| row.chars().map(cell_of).collect()).collect()
}

/// Purpose: gives the cell that `symbol` stands for in a drawing.
///
/// Contract: `cell_of : char -> Cell`
fn cell_of(symbol: char) -> Cell {
    match symbol {
        'x' => Cell::Hole,
        'o' => Cell::Plain,
        'h' => Cell::Heavy,
        _ => Cell::Wood,
    }
}

/// Purpose: gives the (from, to) of each jump that wins the board drawn in `rows`, ending in `goal`.
///
/// Contract: `answer : (listof string), Place -> (listof (Place, Place)) or false`
pub fn answer(rows: &[&str], goal: Place) -> Option<Vec<(Place, Place)>> {
    let moves = solitaire(&board_of(rows), goal)?;
    Some(moves.iter().map(|jump| (jump.from, jump.to)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stuck_has_no_move_and_before_has_two() {
        assert_eq!(legal_moves(&stuck()), []);
        assert_eq!(legal_moves(&before()).len(), 2);
    }

    #[test]
    fn a_jump_turns_before_into_after() {
        let jump = Move { from: (1, 4), over: (2, 3), to: (3, 2) };
        assert_eq!(make_move(&before(), jump), after());
    }

    #[test]
    fn a_heavy_peg_outlasts_one_jump() {
        let jump = Move { from: (1, 1), over: (1, 2), to: (1, 3) };
        assert_eq!(make_move(&board_of(&["ohx"]), jump), board_of(&["xoo"]));
    }

    #[test]
    fn the_last_peg_wins_only_in_the_goal() {
        let board = board_of(&["ox"]);
        assert!(is_won(&board, (1, 1)));
        assert!(!is_won(&board, (1, 2)));
    }

    #[test]
    fn a_solution_is_legal_and_wins() {
        let mut board = start();
        for jump in solitaire(&start(), (4, 3)).unwrap() {
            assert!(legal_moves(&board).contains(&jump));
            board = make_move(&board, jump);
        }
        assert!(is_won(&board, (4, 3)));
    }

    #[test]
    fn a_twist_can_leave_a_board_without_a_solution() {
        assert_eq!(answer(&["xxoo", "xhxx", "xxxx", "xoxx"], (4, 1)), None);
    }
}
