//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use pegs::fast::{Budget, Method, Outcome, solve};
use pegs::grid::{Posn, posn};
use pegs::peg::{Game, Jumps, full_triangle, with_hole};
use support::check::{Checks, Verdict, ensure, peg_solution, picture, trying};
use turning::{reused, turned}; // Keep the names in lib.rs.

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("the corners go round clockwise", || {
            [3, 5, 100].into_iter().try_for_each(|rows| {
                goes_round(rows, [posn(1, 1), posn(rows, rows), posn(rows, 1)])
            })
        })
        .rule("the holes along the sides follow them", || {
            goes_round(3, [posn(2, 1), posn(2, 2), posn(3, 2)])?;
            goes_round(5, [posn(2, 1), posn(4, 4), posn(5, 2)])
        })
        .rule("the holes inside go round too, and the middle stays", || {
            goes_round(5, [posn(3, 2), posn(4, 3), posn(4, 2)])?;
            goes_round(8, [posn(4, 2), posn(6, 5), posn(7, 3)])?;
            goes_round(7, [posn(5, 3); 3])
        })
        .rule("a solution serves its own start, and those one and two turns on", || {
            [posn(2, 1), posn(4, 4), posn(5, 2)]
                .into_iter()
                .try_for_each(|wanted| reuses(5, posn(2, 1), wanted, true))?;
            reuses(8, posn(4, 2), posn(7, 3), true)
        })
        .rule("a start that no turn reaches gives None", || {
            reuses(5, posn(2, 1), posn(1, 1), false)?;
            reuses(5, posn(2, 1), posn(2, 2), false)
        })
        .run()
}

/// Purpose: checks that a turn takes each hole of `ring` to the next, and the last to the first.
///
/// Contract: `goes_round : number, [Posn; 3] -> Verdict`
fn goes_round(rows: i32, ring: [Posn; 3]) -> Verdict {
    (0..3).try_for_each(|place| {
        let (at, next) = (ring[place], ring[(place + 1) % 3]);
        trying(format!("turned, for {at} on {rows} rows"));
        let given = turned(rows, at);
        ensure(given == next, format!("It should go to {next}, but yours went to {given}."))
    })
}

/// Purpose: checks what `reused` makes of a solution from `hole`, given whether turning `reaches`
/// the start `wanted`.
///
/// Contract: `reuses : number, Posn, Posn, boolean -> Verdict`
fn reuses(rows: i32, hole: Posn, wanted: Posn, reaches: bool) -> Verdict {
    let start = |hole| {
        let board = with_hole(&full_triangle(rows as usize), hole).expect("it is on the board");
        Game::new(board, Jumps::Triangular)
    };
    let Outcome::Solved(moves) = solve(&start(hole), Method::Auto, &Budget::default()) else {
        return Err(format!("The library found no solution from {hole} to give you."));
    };
    let game = start(wanted);
    let drawn = picture(&game.board, game.jumps, &[]);
    trying(format!("reused, with a solution from {hole}, for this start at {wanted}:\n{drawn}"));
    let given = reused(rows, hole, &moves, wanted);
    if reaches {
        peg_solution(&game, given, true)
    } else {
        ensure(given.is_none(), format!("No turn takes {hole} to {wanted}, so it should be None."))
    }
}
