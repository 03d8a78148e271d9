//! Peg solitaire on a triangle. The input is a board, kept as a list of lists.
//!
//! Assignment: triangle

use Cell::{Hole as X, Peg as O, Wood as W};

/// A cell is solid wood, a hole with a peg in it, or an empty hole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Wood,
    Peg,
    Hole,
}

/// A board is a list of rows, top row first; a row is a list of cells, left-most first. The
/// triangle is pushed to the left, and wood fills out the square.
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

/// The lines of a triangle: along a row, a column, and the diagonal down and to the right.
const DIRECTIONS: [Direction; 6] = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1)];

/// Purpose: makes the board that is drawn in `rows`.
///
/// Contract: `board_of : (listof string) -> Board`
pub fn board_of(rows: &[&str]) -> Board {
    rows.iter().map(|row| row.chars().map(cell_of).collect()).collect()
}

/// Purpose: gives the cell that `symbol` stands for in a drawing.
///
/// Contract: `cell_of : char -> Cell`
fn cell_of(symbol: char) -> Cell {
    match symbol {
        'o' => Cell::Peg,
        'x' => Cell::Hole,
        _ => Cell::Wood,
    }
}

/// Purpose: draws `board` in the handout's symbols, one string for each row.
///
/// Contract: `drawing_of : Board -> (listof string)`
pub fn drawing_of(board: &Board) -> Vec<String> {
    board.iter().map(|row| row.iter().map(symbol_of).collect()).collect()
}

/// Purpose: gives the symbol that stands for `cell` in a drawing.
///
/// Contract: `symbol_of : Cell -> char`
fn symbol_of(cell: &Cell) -> char {
    match cell {
        Cell::Wood => '=',
        Cell::Hole => 'x',
        Cell::Peg => 'o',
    }
}

/// Purpose: gives the move in which the peg at `from` jumps into `to`.
///
/// Contract: `move_of : Board, Place, Place -> Move`
pub fn move_of(_board: &Board, from: Place, to: Place) -> Move {
    Move { from, over: ((from.0 + to.0) / 2, (from.1 + to.1) / 2), to }
}

/// Purpose: gives the place where `chosen` starts, and the place where it lands.
///
/// Contract: `places_of : Move -> (Place, Place)`
pub fn places_of(chosen: &Move) -> (Place, Place) {
    (chosen.from, chosen.to)
}

/// Purpose: gives the example on which no peg can jump.
///
/// Contract: `stuck : -> Board`
pub fn stuck() -> Board {
    vec![vec![O, W, W, W], vec![O, O, W, W], vec![O, X, O, W], vec![O, O, O, O]]
}

/// Purpose: gives the example on which two pegs can jump.
///
/// Contract: `before : -> Board`
pub fn before() -> Board {
    vec![vec![O, W, W, W], vec![O, O, W, W], vec![O, O, X, W], vec![O, O, O, O]]
}

/// Purpose: gives what `before` becomes once its top peg has jumped.
///
/// Contract: `after : -> Board`
pub fn after() -> Board {
    vec![vec![X, W, W, W], vec![O, X, W, W], vec![O, O, O, W], vec![O, O, O, O]]
}

/// Purpose: gives the board on which a game of four rows begins.
///
/// Contract: `start : -> Board`
pub fn start() -> Board {
    vec![vec![O, W, W, W], vec![O, X, W, W], vec![O, O, O, W], vec![O, O, O, O]]
}

/// Our examples for item 3: claims about the rules, one on each line, in the handout's notation.
pub const CLAIMS: &str = "
    x/xx/oox allows 3,1 3,3
    x/xx/xoo allows 3,3 3,1
    o/ox/xxx allows 1,1 3,1
    x/ox/oxx allows 3,1 1,1
    o/xo/xxx after 1,1 3,3 is x/xx/xxo
    x/xo/xxo allows 3,3 1,1
    x/xx/xxo/xoxx/xxxxx forbids 3,3 5,1
    x/oo/xxx forbids 2,1 2,3
    x/xx/ooo forbids 3,1 3,3
    x/ox is won
    o/ox is not won
";

/// Purpose: finds moves that leave one peg on `board`, or answers that there are none.
///
/// Contract: `solitaire : Board -> (listof Move) or false`
///
/// Recipe: generative
///
/// Termination: every move removes a peg, and a board without moves is not searched further.
pub fn solitaire(board: &Board) -> Option<Vec<Move>> {
    if pegs(board).len() == 1 {
        return Some(Vec::new());
    }
    for first in legal_moves(board) {
        if let Some(rest) = solitaire(&make_move(board, first)) {
            return Some([vec![first], rest].concat());
        }
    }
    None
}

/// Purpose: counts the pegs on `board`, of which every move leaves one fewer.
///
/// Contract: `measure : Board -> number`
pub fn measure(board: &Board) -> usize {
    pegs(board).len()
}

/// Purpose: lists where the pegs of `board` stand, in reading order.
///
/// Contract: `pegs : Board -> (listof Place)`
fn pegs(board: &Board) -> Vec<Place> {
    let places = (1..=board.len()).flat_map(|row| (1..=row).map(move |column| (row, column)));
    places.filter(|&place| cell_at(board, place) == Cell::Peg).collect()
}

/// Purpose: lists every jump that can be made on `board`.
///
/// Contract: `legal_moves : Board -> (listof Move)`
fn legal_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    for from in pegs(board) {
        for direction in DIRECTIONS {
            let over = step(from, direction);
            let to = step(over, direction);
            if cell_at(board, over) == Cell::Peg && cell_at(board, to) == Cell::Hole {
                moves.push(Move { from, over, to });
            }
        }
    }
    moves
}

/// Purpose: gives the board that `jump` leaves behind.
///
/// Contract: `make_move : Board, Move -> Board`
///
/// Requires: `jump` is legal on `board`.
fn make_move(board: &Board, jump: Move) -> Board {
    with_cells(board, &[(jump.from, Cell::Hole), (jump.over, Cell::Hole), (jump.to, Cell::Peg)])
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

/// Purpose: makes a board of `rows` rows, with a peg everywhere but at `hole`.
///
/// Contract: `triangle : number, Place -> Board`
///
/// Requires: `hole` is in the triangle.
fn triangle(rows: usize, hole: Place) -> Board {
    let row = |pegs: usize| [vec![Cell::Peg; pegs], vec![Cell::Wood; rows - pegs]].concat();
    with_cells(&(1..=rows).map(row).collect(), &[(hole, Cell::Hole)])
}

/// Purpose: gives the (from, to) of each jump that solves a triangle with one empty `hole`.
///
/// Contract: `answer : number, Place -> (listof (Place, Place)) or false`
pub fn answer(rows: usize, hole: Place) -> Option<Vec<(Place, Place)>> {
    let moves = solitaire(&triangle(rows, hole))?;
    Some(moves.iter().map(places_of).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_standard_start_has_its_hole_in_row_two() {
        assert_eq!(triangle(4, (2, 2)), start());
    }

    #[test]
    fn everything_beyond_the_edge_is_wood() {
        assert_eq!(cell_at(&start(), step((1, 1), (-1, 0))), Cell::Wood);
        assert_eq!(cell_at(&start(), (5, 1)), Cell::Wood);
    }

    #[test]
    fn only_the_lines_of_the_triangle_allow_a_jump() {
        assert_eq!(legal_moves(&stuck()), []);
        assert_eq!(legal_moves(&before()).len(), 2);
    }

    #[test]
    fn a_jump_removes_the_peg_that_is_jumped() {
        let jump = Move { from: (1, 1), over: (2, 2), to: (3, 3) };
        assert_eq!(make_move(&before(), jump), after());
    }

    #[test]
    fn a_solution_is_legal_and_leaves_one_peg() {
        let mut board = start();
        for jump in solitaire(&start()).unwrap() {
            assert!(legal_moves(&board).contains(&jump));
            board = make_move(&board, jump);
        }
        assert_eq!(pegs(&board).len(), 1);
    }

    #[test]
    fn three_rows_have_no_solution() {
        assert_eq!(answer(3, (2, 2)), None);
    }
}
