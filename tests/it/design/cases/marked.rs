//! A board for a game with a marked peg and fixed pegs. It has no value once the marked peg is gone.

use std::collections::BTreeMap;

pub type Place = (usize, usize);

#[derive(Clone, PartialEq)]
pub struct Board {
    side: usize,
    marked: Place,
    others: BTreeMap<Place, char>,
}

pub fn solitaire(board: Board) -> Option<Vec<(Place, Place)>> {
    if board.others.is_empty() {
        return Some(Vec::new());
    }
    board.moves().into_iter().find_map(|first| {
        Some([vec![first], solitaire(board.clone().after(first))?].concat())
    })
}

impl Board {
    fn moves(&self) -> Vec<(Place, Place)> {
        todo!("moves")
    }

    fn after(self, chosen: (Place, Place)) -> Self {
        todo!("after")
    }
}

pub fn board_of(rows: &[&str]) -> Board {
    let mut others = BTreeMap::new();
    let mut marked = None;
    for (row, symbols) in (1..).zip(rows) {
        for (column, symbol) in (1..).zip(symbols.chars()) {
            match symbol {
                'm' => marked = Some((row, column)),
                'o' | 'f' => drop(others.insert((row, column), symbol)),
                _ => {}
            }
        }
    }
    Board { side: rows.len(), marked: marked.unwrap(), others }
}

pub fn drawing_of(board: &Board) -> Vec<String> {
    let symbol = |at| if at == board.marked { 'm' } else { *board.others.get(&at).unwrap_or(&'x') };
    let row = |row| (1..=board.side).map(|column| symbol((row, column))).collect();
    (1..=board.side).map(row).collect()
}

pub fn move_of(_board: &Board, from: Place, to: Place) -> (Place, Place) {
    (from, to)
}

pub fn places_of(chosen: &(Place, Place)) -> (Place, Place) {
    *chosen
}

pub fn measure(board: &Board) -> (usize, usize) {
    (board.side, board.others.len())
}

pub fn answer(rows: &[&str]) -> Option<Vec<(Place, Place)>> {
    solitaire(board_of(rows))
}
