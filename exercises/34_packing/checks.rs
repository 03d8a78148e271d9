//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use packing::movers; // Keep the names in lib.rs.
use pegs::grid::{Posn, posn, put};
use pegs::peg::{Board, Cell, Jumps, cross, empty_holes, legal_moves, make_move, pegs, sketch};
use support::check::{Checks, Verdict, picture, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("a peg can jump to the right or the left", || all_agree(&["oox", "xoo", "xooxoo"]))
        .rule("a peg can jump down or up", || all_agree(&["o/o/x", "x/o/o", "xo/oo/ox/xx"]))
        .rule("a jump needs a peg, a peg and an empty hole", || {
            all_agree(&["xox", "oxx", "ooo", "oo=", "=oo", "o=x", "o/o/=", "=/o/o", "x/o/x"])
        })
        .rule("no jump runs off one edge and on at the other", || {
            all_agree(&[
                "xxxxxxxo/oxxxxxxx",
                "xxxxxxoo/xxxxxxxx",
                "xxxxxxxx/ooxxxxxx",
                "=======o/ox======",
            ])
        })
        .rule("every pair of neighbouring pegs on the grid is judged rightly", || {
            let empty = vec![vec![Cell::Hole; 8]; 8];
            (1..=8).flat_map(|line| (1..8).map(move |along| (line, along))).try_for_each(
                |(line, along)| {
                    let pair = |both: [Posn; 2]| put(&empty, &both.map(|at| (at, Cell::Peg)));
                    agrees(&pair([posn(line, along), posn(line, along + 1)]))?;
                    agrees(&pair([posn(along, line), posn(along + 1, line)]))
                },
            )
        })
        .rule("it agrees with legal_moves all through a game on the cross", || {
            let mut board = cross();
            while let Some(&first) = legal_moves(&board, Jumps::Orthogonal).first() {
                agrees(&board)?;
                board = make_move(&board, first);
            }
            agrees(&board)
        })
        .run()
}

/// Purpose: checks `movers` on each of `drawings`, laid in the top left corner of the grid.
///
/// Contract: `all_agree : (listof string) -> Verdict`
fn all_agree(drawings: &[&str]) -> Verdict {
    drawings.iter().try_for_each(|drawing| agrees(&sketch(drawing)))
}

/// Purpose: checks that `movers` finds just the pegs of `board` from which a legal move starts.
///
/// Contract: `agrees : Board -> Verdict`
fn agrees(board: &Board) -> Verdict {
    let (full, empty) = (packed(pegs(board)), packed(empty_holes(board)));
    let drawn = picture(board, Jumps::Orthogonal, &[]);
    trying(format!("movers({full:#b}, {empty:#b}), which is this board:\n{drawn}"));
    let given = movers(full, empty);
    let moves = legal_moves(board, Jumps::Orthogonal);
    let wrong = given ^ packed(moves.iter().map(|jump| jump.from).collect());
    if wrong == 0 {
        return Ok(());
    }
    let bit = wrong.trailing_zeros() as i32;
    let at = posn(bit / 8 + 1, bit % 8 + 1);
    match moves.iter().find(|jump| jump.from == at) {
        Some(jump) => Err(format!("Your set lacks {at} (bit {bit}), which can jump: {jump}.")),
        None => Err(format!("Your set has {at} (bit {bit}), but no jump starts there.")),
    }
}

/// Purpose: makes the set of the cells at `positions`.
///
/// Contract: `packed : (listof Posn) -> number`
fn packed(positions: Vec<Posn>) -> u64 {
    positions.iter().fold(0, |set, at| set | 1 << (8 * (at.row - 1) + at.column - 1))
}
