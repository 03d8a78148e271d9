//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use colouring::spoiler; // Keep the names in lib.rs.
use pegs::grid::Posn;
use pegs::peg::{Board, Jumps, Move, holes_of, legal_moves, sketch, with_hole};
use support::check::{Checks, Verdict, ensure, picture, picture_of_move, trying};

/// A proposal is a colouring, with its formula in words.
type Proposal = (&'static str, fn(Posn) -> i32);

const SUM: Proposal = ("(row + column) mod 3", |at| (at.row + at.column).rem_euclid(3));
const DIFFERENCE: Proposal = ("(row - column) mod 3", |at| (at.row - at.column).rem_euclid(3));
const COLUMNS: Proposal = ("column mod 3", |at| at.column.rem_euclid(3));
const CHESSBOARD: Proposal = ("(row + column) mod 2", |at| (at.row + at.column).rem_euclid(2));
const PAIRS: Proposal = ("(column / 2) mod 3", |at| (at.column / 2).rem_euclid(3));

const CROSS: &str = "==ooo==/==ooo==/ooooooo/oooxooo/ooooooo/==ooo==/==ooo==";

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("a sound colouring has no spoiler", || {
            judges("o/ox/ooo/oooo", Jumps::Triangular, SUM)?;
            judges(CROSS, Jumps::Orthogonal, DIFFERENCE)
        })
        .rule("a jump along a stripe spoils a colouring", || {
            judges("o/ox/ooo/oooo", Jumps::Triangular, DIFFERENCE)?;
            judges(CROSS, Jumps::Orthogonal, COLUMNS)
        })
        .rule("any two holes of one colour are enough", || {
            judges("oox", Jumps::Orthogonal, CHESSBOARD)?;
            judges("oox", Jumps::Orthogonal, PAIRS)
        })
        .rule("a jump counts even if it can't be made yet", || {
            judges(CROSS, Jumps::All, SUM)?;
            judges("x/x/x", Jumps::Orthogonal, COLUMNS)?;
            judges("o/o/o", Jumps::Orthogonal, COLUMNS)
        })
        .rule("a jump that touches wood doesn't count", || {
            judges("oox/oox", Jumps::Orthogonal, COLUMNS)?;
            judges("oox/===/oox", Jumps::Orthogonal, COLUMNS)?;
            judges("==o/=oo/===", Jumps::All, SUM)
        })
        .run()
}

/// Purpose: checks what `spoiler` says of `proposal` on the board `drawing`.
///
/// Contract: `judges : string, Jumps, Proposal -> Verdict`
fn judges(drawing: &str, jumps: Jumps, proposal: Proposal) -> Verdict {
    let (board, (formula, colour)) = (sketch(drawing), proposal);
    let drawn = picture(&board, jumps, &[]);
    trying(format!("spoiler, for {formula} with Jumps::{jumps:?} on this board:\n{drawn}"));
    let colours = |line: Move| [line.from, line.over, line.to].map(colour);
    let spoils = |line: Move| (0..3).any(|wanted| !colours(line).contains(&wanted));
    let described = |line: Move| {
        let ([from, over, to], drawn) = (colours(line), picture_of_move(&board, jumps, line));
        format!("{line} has the colours {from}, {over} and {to}.\n{drawn}")
    };
    let possible = ever_legal(&board, jumps);
    match spoiler(&board, jumps, colour) {
        Some(line) if !possible.contains(&line) => {
            Err(format!("Yours gave {line}, but the board has no room for that jump."))
        }
        Some(line) => ensure(
            spoils(line),
            format!("Your jump has three different colours: {}", described(line)),
        ),
        None => match possible.into_iter().find(|&line| spoils(line)) {
            Some(line) => Err(format!("Yours gave None, but {}", described(line))),
            None => Ok(()),
        },
    }
}

/// Purpose: lists the jumps that are legal on `board` for some choice of its one empty hole.
///
/// Contract: `ever_legal : Board, Jumps -> (listof Move)`
fn ever_legal(board: &Board, jumps: Jumps) -> Vec<Move> {
    let starts = holes_of(board).into_iter().filter_map(|hole| with_hole(board, hole));
    starts.flat_map(|start| legal_moves(&start, jumps)).collect()
}
