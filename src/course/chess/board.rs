//! The data definition of a chess board, and the questions that one can ask of it.

use std::fmt;

use crate::grid::{Posn, get, positions};

/// A piece is one of the six chessmen. It has no colour, since any piece may capture any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// `K` captures one square away, in any direction.
    King,
    /// `Q` captures along a row, a column or a diagonal.
    Queen,
    /// `R` captures along a row or a column.
    Rook,
    /// `B` captures along a diagonal.
    Bishop,
    /// `N` captures two squares one way and one the other, over anything.
    Knight,
    /// `P` captures one square diagonally upward, and is never promoted.
    Pawn,
}

/// A cell is a square with a piece on it, or `None` for an empty square, which is drawn `.`.
pub type Cell = Option<Piece>;

/// A board is a list of rows, top row first; a row is a list of cells, left-most first.
/// All rows are equally long.
pub type Board = Vec<Vec<Cell>>;

impl Piece {
    /// Purpose: gives the capital that stands for this piece in a drawing.
    ///
    /// Contract: `letter : Piece -> char`
    ///
    /// ```
    /// # use pegs::chess::Piece;
    /// assert_eq!(Piece::Knight.letter(), 'N');
    /// ```
    pub fn letter(self) -> char {
        match self {
            Piece::King => 'K',
            Piece::Queen => 'Q',
            Piece::Rook => 'R',
            Piece::Bishop => 'B',
            Piece::Knight => 'N',
            Piece::Pawn => 'P',
        }
    }

    /// Purpose: gives the piece that the capital `letter` stands for, if any.
    ///
    /// Contract: `from_letter : char -> Piece or false`
    ///
    /// ```
    /// # use pegs::chess::Piece;
    /// assert_eq!(Piece::from_letter('N'), Some(Piece::Knight));
    /// assert_eq!(Piece::from_letter('Z'), None);
    /// ```
    pub fn from_letter(letter: char) -> Option<Piece> {
        [Piece::King, Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight, Piece::Pawn]
            .into_iter()
            .find(|piece| piece.letter() == letter)
    }
}

/// Purpose: tells what stands at `at`, where nothing stands beyond the edge.
///
/// Contract: `piece_at : Board, Posn -> Piece or false`
///
/// ```
/// # use pegs::{chess::{Piece, piece_at, sketch}, grid::posn};
/// assert_eq!(piece_at(&sketch(".K/P."), posn(2, 1)), Some(Piece::Pawn));
/// assert_eq!(piece_at(&sketch(".K/P."), posn(1, 1)), None);
/// ```
pub fn piece_at(board: &Board, at: Posn) -> Option<Piece> {
    get(board, at).flatten()
}

/// Purpose: lists the occupied squares of `board`, in reading order.
///
/// Contract: `pieces : Board -> (listof Posn)`
///
/// ```
/// # use pegs::{chess::{pieces, sketch}, grid::posn};
/// assert_eq!(pieces(&sketch(".K/P.")), [posn(1, 2), posn(2, 1)]);
/// ```
pub fn pieces(board: &Board) -> Vec<Posn> {
    positions(board, |cell| cell.is_some())
}

/// Purpose: names `at` as chess players do, with `a1` at the bottom left of `board`. A position
/// without such a name keeps its row and column.
///
/// Contract: `square_name : Board, Posn -> string`
///
/// ```
/// # use pegs::{chess::{sketch, square_name}, grid::posn};
/// assert_eq!(square_name(&sketch(".K/P."), posn(1, 2)), "b2");
/// assert_eq!(square_name(&sketch(".K/P."), posn(3, 1)), "3,1");
/// ```
pub fn square_name(board: &Board, at: Posn) -> String {
    let files: Vec<char> = ('a'..='z').collect();
    let ranks = board.len() as i32;
    if (1..=26).contains(&at.column) && (1..=ranks).contains(&at.row) {
        format!("{}{}", files[at.column as usize - 1], ranks - at.row + 1)
    } else {
        at.to_string()
    }
}

/// Purpose: makes the board that `drawing` shows, so that an example can look like a board.
///
/// Contract: `sketch : string -> Board`
///
/// Requires: `drawing` has only `KQRBNP`, `.` and spaces, with `/` or a new line between rows of
/// equal length. Anything else is a bug in the program, and stops it as a failed assertion does.
/// For text that a user types, call [`read::puzzle`](crate::read::puzzle) instead.
///
/// ```
/// # use pegs::chess::{Piece, sketch};
/// assert_eq!(sketch(".K/P."), [[None, Some(Piece::King)], [Some(Piece::Pawn), None]]);
/// ```
#[track_caller]
pub fn sketch(drawing: &str) -> Board {
    let mut board = Board::new();
    for line in drawing.trim().split(['/', '\n']) {
        board.push(sketch_row(line.trim()));
        let number = board.len();
        assert!(
            board[number - 1].len() == board[0].len(),
            "row {number} of a sketch is not as long as row 1: write . for each empty square"
        );
    }
    board
}

/// Purpose: makes the row of cells that `line` shows.
///
/// Contract: `sketch_row : string -> (listof Cell)`
///
/// Requires: `line` has only `KQRBNP`, `.` and spaces.
#[track_caller]
fn sketch_row(line: &str) -> Vec<Cell> {
    let mut row = Vec::new();
    for symbol in line.split_whitespace().flat_map(str::chars) {
        let cell = Piece::from_letter(symbol);
        assert!(
            cell.is_some() || symbol == '.',
            "the row {line:?} of a sketch has {symbol:?}: write one of KQRBNP, or . for no piece"
        );
        row.push(cell);
    }
    row
}

/// Purpose: draws `board` on one line, in the form that [`sketch`] reads.
///
/// Contract: `sketch_of : Board -> string`
///
/// ```
/// # use pegs::chess::{sketch, sketch_of};
/// assert_eq!(sketch_of(&sketch(". K
///                               P .")), ".K/P.");
/// ```
pub fn sketch_of(board: &Board) -> String {
    let symbol = |cell: &Cell| cell.map_or('.', Piece::letter);
    let rows: Vec<String> = board.iter().map(|row| row.iter().map(symbol).collect()).collect();
    rows.join("/")
}

impl fmt::Display for Piece {
    /// Purpose: writes a piece's name in lower case.
    ///
    /// Contract: `fmt : Piece, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Piece::King => "king",
            Piece::Queen => "queen",
            Piece::Rook => "rook",
            Piece::Bishop => "bishop",
            Piece::Knight => "knight",
            Piece::Pawn => "pawn",
        })
    }
}
