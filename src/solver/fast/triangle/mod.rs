//! A triangle of any size, solved by construction, in time and memory in proportion to its pegs.
//!
//! Peel off three rows at a time, never the ones with the hole, until at most six rows are left.
//! Solve that core by search. Then clear the peeled rows block by block while the core is played.
//! That such a solution exists was shown by G. I. Bell, Solving Triangular Peg Solitaire (2008).

mod block;

mod weave;

use super::{Budget, Limit, packed};
use crate::grid::{Posn, put};
use crate::peg::{Board, Cell, Game, Jumps, Move, empty_holes, full_triangle};
use block::{Block, Frame, blocks};

/// A triangle of up to this many rows is searched, because peeling it would leave too little.
const CORE_ROWS: i32 = 6;

/// Purpose: gives the one empty hole of `game`, if its solution can be constructed: it is a triangle
/// that is large enough to peel, with its own six directions and no set finish.
///
/// Contract: `first_hole : Game -> Posn or false`
pub fn first_hole(game: &Game) -> Option<Posn> {
    let [hole] = empty_holes(&game.board)[..] else { return None };
    let rows = game.board.len();
    let fits = rows > CORE_ROWS as usize
        && game.board.iter().all(|row| row.len() == rows)
        && (game.jumps, game.finish) == (Jumps::Triangular, None)
        && put(&game.board, &[(hole, Cell::Peg)]) == full_triangle(rows);
    fits.then_some(hole)
}

/// Purpose: builds moves that leave one peg on the triangle `board`, which is full but for `hole`.
///
/// Contract: `construct : Board, Posn, Budget -> Result<(listof Move), Limit>`
///
/// Requires: the position class does not rule this start out. Peeling keeps the class, and then
/// the core has a solution too.
pub fn construct(board: &Board, hole: Posn, budget: &Budget) -> Result<Vec<Move>, Limit> {
    let (core, own_hole, blocks) = peeled(Frame::whole(board.len() as i32), hole);
    let own_board = put(&full_triangle(core.rows as usize), &[(own_hole, Cell::Hole)]);
    let own = packed::solve(&Game::new(own_board, Jumps::Triangular), budget)?;
    let own = own.expect("a core of 4 to 6 rows has a solution unless its class forbids it");
    let real: Vec<Move> = own.into_iter().map(|jump| core.real_move(jump)).collect();
    let moves = weave::woven(board, hole, &real, &blocks, budget)?;
    budget.report("construction", None);
    Ok(moves)
}

/// Purpose: takes three rows at a time from `frame`, turning it to spare `hole`. Gives the core that
/// is left, what the hole is called in it, and the blocks of all the rows that were taken.
///
/// Contract: `peeled : Frame, Posn -> (Frame, Posn, (listof Block))`
///
/// Requires: the position class does not rule the start out.
///
/// Recipe: generative
///
/// Termination: the frame loses three rows after at most two turns. Only the middle of a 7-row
/// triangle is in the last three rows whichever corner is up, and its class forbids it.
fn peeled(mut frame: Frame, mut hole: Posn) -> (Frame, Posn, Vec<Block>) {
    let mut taken = Vec::new();
    let mut depth = 0;
    while frame.rows > CORE_ROWS {
        while hole.row > frame.rows - 3 {
            (frame, hole) = frame.turned(hole);
        }
        taken.extend(blocks(frame, depth));
        frame.rows -= 3;
        depth += 1;
    }
    (frame, hole, taken)
}
