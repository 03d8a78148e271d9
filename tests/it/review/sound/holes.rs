//! A board is the list of its empty holes.

/// A posn is a row from the top and a place in it from the left, both from 1.
#[derive(Clone, Copy)]
pub struct Posn(u8, u8);

/// A board is a triangle's height, and the positions that have no peg.
pub struct Board {
    height: u8,
    empty: Vec<Posn>,
}

pub struct Move {
    /// Where the jumping peg stands.
    from: Posn,
    /// The hole in which it lands.
    to: Posn,
}

pub fn stuck() -> Board {
    Board { height: 4, empty: vec![Posn(3, 2)] }
}

pub fn before() -> Board {
    Board { height: 4, empty: vec![Posn(3, 3)] }
}

pub fn after() -> Board {
    Board { height: 4, empty: vec![Posn(1, 1), Posn(2, 2)] }
}

pub fn start() -> Board {
    Board { height: 4, empty: vec![Posn(2, 2)] }
}

/// **Contract:** `solitaire : Board → [List-of Move] or false`
///
/// **Purpose:** plays `board` down to its last peg.
///
/// **Termination:** the list of empty positions grows, and cannot outgrow the triangle.
///
/// **Recipe**: Backtracking
pub fn solitaire(board: Board) -> Option<Vec<Move>> {
    let places = usize::from(board.height * (board.height + 1) / 2);
    let is_last = |empty: &[Posn]| empty.len() + 1 == places;
    if is_last(&board.empty) {
        return Some(Vec::new());
    }
    let mut moves = board.empty.iter().copied().flat_map(moves_into).filter(|m| fits(&board, m));
    moves.find_map(|m| solitaire(execute(&board, &m)).map(|rest| std::iter::once(m).chain(rest).collect()))
}

/// **Purpose:** the six jumps that end at `hole`, on the board or not.
/// **Contract:** `moves_into : Posn → [List-of Move]`
fn moves_into(hole: Posn) -> Vec<Move> {
    todo!()
}

/// **Purpose:** are there pegs to jump with and to jump over?
/// **Contract:** `fits : Board Move → Boolean`
fn fits(board: &Board, m: &Move) -> bool {
    todo!()
}

/// **Purpose:** empties two positions and fills a third.
/// **Contract:** `execute : Board Move → Board`
fn execute(board: &Board, m: &Move) -> Board {
    todo!()
}
