//! Constructed triangles, replayed by rules that are written here, in time linear in the pegs.

use pegs::fast::{Method, Outcome, solve};
use pegs::grid::{Posn, posn};
use pegs::peg::{Cell, Game, Jumps, directions, full_triangle, holes_of, pegs_left, with_hole};
use pretty_assertions::assert_eq;

use super::{ample, is_solvable};

fn start(rows: usize, hole: Posn) -> Game {
    Game::new(with_hole(&full_triangle(rows), hole).unwrap(), Jumps::Triangular)
}

fn check(rows: usize, hole: Posn) {
    let (game, budget) = (start(rows, hole), ample());
    let is_impossible = rows % 3 == 1 && (hole.row + hole.column) % 3 == 2;
    let moves = match solve(&game, Method::Auto, &budget) {
        Outcome::Solved(moves) if !is_impossible => moves,
        Outcome::Unsolvable(_) if is_impossible => return,
        other => panic!("{rows} rows from {hole}: {other:?}"),
    };
    assert_eq!(budget.headway().method == "construction", rows > 6);
    let mut board = game.board;
    for made in moves {
        let way = |a: Posn, b: Posn| (b.row - a.row, b.column - a.column);
        assert!(directions(Jumps::Triangular).contains(&way(made.from, made.over)));
        assert!(way(made.from, made.over) == way(made.over, made.to));
        for (at, before) in [(made.from, Cell::Peg), (made.over, Cell::Peg), (made.to, Cell::Hole)]
        {
            let cell = &mut board[at.row as usize - 1][at.column as usize - 1];
            assert!(*cell == before, "{rows} rows from {hole}: {made} is illegal");
            *cell = if before == Cell::Peg { Cell::Hole } else { Cell::Peg };
        }
    }
    assert_eq!(pegs_left(&board), 1);
}

#[test]
fn every_start_of_4_to_24_rows() {
    for rows in 4..=24 {
        holes_of(&full_triangle(rows)).into_iter().for_each(|hole| check(rows, hole));
    }
}

#[test]
fn a_thousand_rows() {
    check(1000, posn(2, 2));
    check(101, posn(67, 34));
}

#[test]
fn what_is_not_quite_such_a_start_is_searched() {
    let finish = Game { finish: Some(posn(2, 2)), ..start(8, posn(2, 2)) };
    let eight_ways = Game { jumps: Jumps::All, ..start(7, posn(1, 1)) };
    let mut chipped = start(8, posn(2, 2));
    chipped.board[7][0] = Cell::Wood;
    chipped.jumps = Jumps::All;
    for game in [finish, eight_ways, chipped] {
        assert!(is_solvable(&game, Method::Auto));
    }
}
