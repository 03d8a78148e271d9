//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use pegs::peg::{Game, Jumps, Move, jump, sketch, solitaire};
use pegs::search;
use replay::replay; // Keep the names in lib.rs.
use support::check::{Checks, Verdict, ensure, picture, same_board, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    let (down, along) = (jump((1, 1), (3, 1)), jump((3, 1), (3, 3)));
    Checks::new()
        .rule("with no moves, there is still the starting board", || replays("o/ox/xox", &[]))
        .rule("one move makes two boards, the start first", move || replays("o/ox/xox", &[down]))
        .rule("each move is made on the board that the last one left", move || {
            replays("o/ox/xox", &[down, along])
        })
        .rule("a whole game is replayed in order", || {
            let drawing = "o/ox/ooo/oooo";
            replays(drawing, &solitaire(&sketch(drawing), Jumps::Triangular).unwrap_or_default())
        })
        .run()
}

/// Purpose: checks each board that `replay` gives for `moves` on the board `drawing`.
///
/// Contract: `replays : string, (listof Move) -> Verdict`
fn replays(drawing: &str, moves: &[Move]) -> Verdict {
    let game = Game::new(sketch(drawing), Jumps::Triangular);
    let listed: Vec<String> = moves.iter().map(Move::to_string).collect();
    let picture = picture(&game.board, game.jumps, &[]);
    trying(format!("replay, for [{}] on this board:\n{picture}", listed.join("; ")));
    let (given, expected) = (replay(&game.board, moves), search::replay(&game, moves));
    let (yours, right) = (given.len(), expected.len());
    ensure(
        yours == right,
        format!("Your list has length {yours}. The start and a board for each move make {right}."),
    )?;
    for (number, (board, stage)) in (1..).zip(given.iter().zip(expected)) {
        same_board(board, &stage.board, game.jumps)
            .map_err(|why| format!("Board {number} of your list is wrong. {why}"))?;
    }
    Ok(())
}
