//! Examples that are drawn, with X for a peg and O for a hole.

use std::sync::LazyLock;

/// A board is one bit for each hole, in reading order, which is set if a peg is there.
#[derive(Clone, Copy)]
pub struct Board(u16);

/// A move is the three bits that it flips.
#[derive(Clone, Copy)]
pub struct Move(u16);

/// An outcome is the moves that win, or the news that none do.
pub enum Outcome {
    Won(Vec<Move>),
    Lost,
}

static NO_MOVES: LazyLock<Board> = LazyLock::new(|| read("X / X X / X O X / X X X X"));

fn two_moves() -> Board {
    read(
        "   X
           X X
          X X O
         X X X X",
    )
}

fn one_move_later() -> Board {
    read(concat!("O\n", "XO\n", "XXX\n", "XXXX\n"))
}

fn opening() -> Board {
    read("X XO XXX XXXX")
}

fn read(drawing: &str) -> Board {
    todo!()
}

/// Tries moves, depth first, until one peg is left.
///
/// `solitaire : Board -> Outcome`
///
/// - Design recipe: generative
/// - Termination argument: each board on the stack has fewer pegs than the one that put it there.
pub fn solitaire(board: Board) -> Outcome {
    let mut stack = vec![(board, Vec::new())];
    while let Some((board, made)) = stack.pop() {
        if board.0.count_ones() == 1 {
            return Outcome::Won(made);
        }
        for_each_move(board, |m| stack.push((Board(board.0 ^ m.0), [&made[..], &[m]].concat())));
    }
    Outcome::Lost
}

/// Shows `visit` all that may be played on `board`.
///
/// `for_each_move : Board, (Move -> void) -> void`
fn for_each_move<F>(board: Board, visit: F)
where
    F: FnMut(Move),
{
    todo!()
}
