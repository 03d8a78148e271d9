//! One team's project for colours and fixed pegs on a cross, written from the handout.

use std::collections::BTreeMap;

use Peg::{Blue, Fixed, White};

/// A place is a row and a column, both counted from 1 at the top left.
pub type Place = (usize, usize);

/// A peg is white, blue or fixed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Peg {
    White,
    Blue,
    Fixed,
}

/// A board is its number of rows, and the peg at each place that has one. The four corners are
/// wood, and every other place is an empty hole.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    size: usize,
    pegs: BTreeMap<Place, Peg>,
}

/// A move is the place where a peg starts, and then the place where it lands.
pub type Move = (Place, Place);

/// Purpose: makes a board of four rows that has `pegs` on it.
///
/// Contract: `small : (listof (Place, Peg)) -> Board`
fn small(pegs: &[(Place, Peg)]) -> Board {
    Board { size: 4, pegs: pegs.iter().copied().collect() }
}

/// Purpose: gives the example on which no peg can jump.
///
/// Contract: `stuck : -> Board`
pub fn stuck() -> Board {
    small(&[((1, 3), Fixed), ((3, 1), White), ((3, 2), White), ((4, 3), Blue)])
}

/// Purpose: gives the example on which there are two moves.
///
/// Contract: `before : -> Board`
pub fn before() -> Board {
    small(&[((1, 2), Blue), ((1, 3), White), ((2, 2), Fixed), ((3, 3), Fixed), ((4, 3), Blue)])
}

/// Purpose: gives what `before` becomes once the peg at 1,2 has jumped into 3,2.
///
/// Contract: `after : -> Board`
pub fn after() -> Board {
    small(&[((1, 3), White), ((3, 2), Blue), ((3, 3), Fixed), ((4, 3), Blue)])
}

/// Purpose: gives the example that can be won.
///
/// Contract: `start : -> Board`
pub fn start() -> Board {
    small(&[((2, 3), White), ((2, 4), Blue), ((3, 3), Fixed), ((3, 4), White)])
}

/// Purpose: finds jumps that leave one peg on `board`, or says that there are none.
///
/// Contract: `solitaire : Board -> (listof Move) or false`
///
/// Recipe: backtracking
///
/// Termination: each jump takes one peg off the board, and with one peg the search stops.
pub fn solitaire(board: &Board) -> Option<Vec<Move>> {
    if board.pegs.len() == 1 {
        return Some(vec![]);
    }
    for jump in jumps(board) {
        if let Some(mut rest) = solitaire(&play(board, jump)) {
            rest.insert(0, jump);
            return Some(rest);
        }
    }
    None
}

/// Purpose: lists the jumps that the rules allow on `board`.
///
/// Contract: `jumps : Board -> (listof Move)`
fn jumps(board: &Board) -> Vec<Move> {
    let mut found = vec![];
    for (&from, &peg) in &board.pegs {
        for to in empty_holes(board) {
            let distance = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
            let is_straight = distance == (0, 2) || distance == (2, 0);
            let jumped = board.pegs.get(&middle((from, to)));
            if is_straight && peg != Fixed && jumped.is_some() && jumped != Some(&peg) {
                found.push((from, to));
            }
        }
    }
    found
}

/// Purpose: lists the places of `board` where a peg could land.
///
/// Contract: `empty_holes : Board -> (listof Place)`
fn empty_holes(board: &Board) -> Vec<Place> {
    let edges = [1, board.size];
    let mut holes = vec![];
    for row in 1..=board.size {
        for column in 1..=board.size {
            let is_corner = edges.contains(&row) && edges.contains(&column);
            if !is_corner && !board.pegs.contains_key(&(row, column)) {
                holes.push((row, column));
            }
        }
    }
    holes
}

/// Purpose: gives the place that `jump` passes over.
///
/// Contract: `middle : Move -> Place`
fn middle(jump: Move) -> Place {
    let (from, to) = jump;
    ((from.0 + to.0) / 2, (from.1 + to.1) / 2)
}

/// Purpose: gives the board that is left when the legal `jump` is made on `board`.
///
/// Contract: `play : Board, Move -> Board`
fn play(board: &Board, jump: Move) -> Board {
    let mut next = board.clone();
    next.pegs.remove(&jump.0);
    next.pegs.remove(&middle(jump));
    next.pegs.insert(jump.1, board.pegs[&jump.0]);
    next
}

/// Purpose: gives the (from, to) of each jump that wins the board drawn in `rows`.
///
/// Contract: `answer : (listof string) -> (listof (Place, Place)) or false`
pub fn answer(rows: &[&str]) -> Option<Vec<(Place, Place)>> {
    let mut pegs = BTreeMap::new();
    for (row, text) in rows.iter().enumerate() {
        for (column, symbol) in text.chars().enumerate() {
            let peg = match symbol {
                'o' => White,
                'b' => Blue,
                'f' => Fixed,
                _ => continue,
            };
            pegs.insert((row + 1, column + 1), peg);
        }
    }
    solitaire(&Board { size: rows.len(), pegs })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_have_their_moves() {
        assert_eq!(jumps(&stuck()), []);
        assert_eq!(jumps(&before()), [((1, 2), (3, 2)), ((4, 3), (2, 3))]);
        assert_eq!(play(&before(), ((1, 2), (3, 2))), after());
    }

    #[test]
    fn a_jump_takes_a_free_peg_over_another_colour_into_an_empty_hole() {
        let in_row = |pegs: &[Peg]| {
            let placed: Vec<_> = (1..).zip(pegs).map(|(column, &peg)| ((2, column), peg)).collect();
            jumps(&small(&placed))
        };
        assert_eq!(in_row(&[White, Fixed]), [((2, 1), (2, 3))]);
        assert_eq!(in_row(&[Fixed, White]), []);
        assert_eq!(in_row(&[White, White]), []);
        assert_eq!(in_row(&[White]), []);
        assert_eq!(in_row(&[White, Fixed, Fixed]), []);
    }

    #[test]
    fn every_place_but_a_corner_is_a_hole() {
        assert_eq!(empty_holes(&small(&[])).len(), 12);
    }

    #[test]
    fn start_is_won_and_stuck_is_not() {
        assert_eq!(solitaire(&start()).unwrap().len(), 3);
        assert_eq!(solitaire(&stuck()), None);
        assert_eq!(answer(&["=xx=", "xobx", "xxxx", "=xx="]).unwrap().len(), 1);
    }
}
