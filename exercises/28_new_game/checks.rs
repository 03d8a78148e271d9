//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use new_game::{Move, Pond, Stone}; // Keep the names in lib.rs.
use pegs::search::{Puzzle, backtrack};
use support::check::{Checks, Verdict, ensure, same, same_items, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("the game is won when no toad has a frog still to pass", || {
            wins(&["F_T", "FFTT_", "_FT", "F_FT_T", "TT_", "_"], true)?;
            wins(&["T_F", "TF_", "FTF_T", "FT__FT"], false)
        })
        .rule("toads step right, and frogs step left", || {
            allows("_T__", &[(1, 2)])?;
            allows("__F_", &[(2, 1)])?;
            allows("T_F", &[(0, 1), (2, 1)])
        })
        .rule("a creature hops over one of the other kind, and nothing else", || {
            allows("TF_", &[(0, 2)])?;
            allows("_TF", &[(2, 0)])?;
            allows("TT_FF", &[(1, 2), (3, 2)])?;
            allows("TFF_", &[])?;
            allows("_TF_T_", &[(2, 0), (1, 3), (4, 5)])
        })
        .rule("nobody leaves the line of stones", || {
            allows("F_T", &[])?;
            allows("TF", &[])
        })
        .rule("a move frees one stone and fills another, and captures nothing", || {
            leaves("T_F", Move { from: 0, to: 1 }, "_TF")?;
            leaves("_TF_", Move { from: 2, to: 0 }, "FT__")
        })
        .rule("the library's search can play the game", || {
            trying(format!("backtrack, on this pond:\n{}", picture("TTT_FFF")));
            let solution = backtrack(&pond("TTT_FFF"));
            ensure(solution.is_some(), "It can be won, but by your rules the search found no way.")
        })
        .run()
}

/// Purpose: checks that `is_won` gives `expected` for each of `drawings`.
///
/// Contract: `wins : (listof string), boolean -> Verdict`
fn wins(drawings: &[&str], expected: bool) -> Verdict {
    for drawing in drawings {
        trying(format!("is_won, on this pond:\n{}", picture(drawing)));
        same(pond(drawing).is_won(), expected)?;
    }
    Ok(())
}

/// Purpose: checks that the moves of the pond `drawing` go between just these `pairs` of places.
///
/// Contract: `allows : string, (listof (number, number)) -> Verdict`
fn allows(drawing: &str, pairs: &[(usize, usize)]) -> Verdict {
    trying(format!("moves, on this pond:\n{}", picture(drawing)));
    let expected: Vec<Move> = pairs.iter().map(|&(from, to)| Move { from, to }).collect();
    same_items(&pond(drawing).moves(), &expected, |one| format!("{one:?}"))
}

/// Purpose: checks that `chosen` turns the pond `drawing` into the pond `expected`.
///
/// Contract: `leaves : string, Move, string -> Verdict`
fn leaves(drawing: &str, chosen: Move, expected: &str) -> Verdict {
    trying(format!("after, for {chosen:?} on this pond:\n{}", picture(drawing)));
    same(pond(drawing).after(chosen), pond(expected))
}

/// Purpose: makes the pond that `drawing` shows, with `T` for a toad and `F` for a frog.
///
/// Contract: `pond : string -> Pond`
fn pond(drawing: &str) -> Pond {
    let stone = |letter| match letter {
        'T' => Stone::Toad,
        'F' => Stone::Frog,
        _ => Stone::Free,
    };
    Pond { stones: drawing.chars().map(stone).collect() }
}

/// Purpose: spaces `drawing` out, with each stone's place above it.
///
/// Contract: `picture : string -> string`
fn picture(drawing: &str) -> String {
    let places: String = (0..drawing.len()).map(|place| format!(" {place}")).collect();
    let stones: String = drawing.chars().map(|letter| format!(" {letter}")).collect();
    format!("\n{places}\n{stones}\n")
}
