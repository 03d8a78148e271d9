//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::collections::HashSet;
use std::process::ExitCode;

use pegs::peg::{Game, Jumps, shape, sketch};
use pegs::search::Puzzle;
use support::check::{Checks, Verdict, ensure, picture, same, trying};
use tidy::perimeter; // Keep the names in lib.rs.

/// How many boards of each generation the beam keeps.
const WIDTH: usize = 32;

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("a peg on its own is exposed on every side", || {
            measures("xxx/xxx/xxx", Jumps::Orthogonal, 0)?;
            measures("xxx/xox/xxx", Jumps::Orthogonal, 4)
        })
        .rule("pegs that touch shelter each other", || {
            measures("xxxx/xoox/xxxx", Jumps::Orthogonal, 6)?;
            measures("xxxx/xoox/xoox/xxxx", Jumps::Orthogonal, 8)?;
            measures("xxxxx/xooox/xoxox/xooox/xxxxx", Jumps::Orthogonal, 16)
        })
        .rule("wood and the edge give no shelter", || {
            measures("ox/xx", Jumps::Orthogonal, 4)?;
            measures("=x=/=o=/=o=/===", Jumps::Orthogonal, 6)
        })
        .rule("a peg has a side for each direction of the jump rule", || {
            measures("o/oo", Jumps::Triangular, 12)?;
            measures("x/xo/xox", Jumps::Triangular, 10)?;
            measures("x/xo/oxx", Jumps::Triangular, 12)?;
            measures("xo/ox", Jumps::All, 14)
        })
        .rule("a narrow beam that keeps the shortest perimeters wins the French board", || {
            let board = sketch(shape("french").ok_or("There is no French board.")?.drawing);
            trying(format!("a beam of {WIDTH} boards, steered by your perimeter"));
            let end = played_out(Game::new(board, Jumps::Orthogonal));
            ensure(end.is_won(), format!("It ended here:\n{}", picture(&end.board, end.jumps, &[])))
        })
        .run()
}

/// Purpose: checks that the board `drawing` is said to have `sides` exposed sides.
///
/// Contract: `measures : string, Jumps, number -> Verdict`
fn measures(drawing: &str, jumps: Jumps, sides: usize) -> Verdict {
    let board = sketch(drawing);
    let drawn = picture(&board, jumps, &[]);
    trying(format!("perimeter, with Jumps::{jumps:?} on this board:\n{drawn}"));
    same(perimeter(&board, jumps), sides)
}

/// Purpose: gives the tidiest game that is left when a beam from `start` can go no further.
///
/// Contract: `played_out : Game -> Game`
fn played_out(start: Game) -> Game {
    let mut generation = vec![start];
    loop {
        let mut children = Vec::new();
        for parent in &generation {
            children.extend(parent.moves().into_iter().map(|chosen| parent.after(chosen)));
        }
        if children.is_empty() {
            return generation.swap_remove(0);
        }
        children.sort_by_cached_key(|child| perimeter(&child.board, child.jumps));
        let mut seen = HashSet::new();
        generation =
            children.into_iter().filter(|child| seen.insert(child.clone())).take(WIDTH).collect();
    }
}
