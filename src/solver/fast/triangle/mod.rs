//! A triangle of any size, solved by construction, in time and memory in proportion to its pegs.
//!
//! Peel off three rows at a time, never the ones with the hole, until at most six rows are left.
//! Solve that core by search. Then clear the peeled rows block by block while the core is played.
//! That such a solution exists was shown by G. I. Bell, Solving Triangular Peg Solitaire (2008).

mod block;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use super::{Budget, Limit, packed};
use crate::grid::{Posn, put};
use crate::peg::{Board, Cell, Game, Jumps, Move, cell_at, empty_holes, full_triangle};
use block::{Block, Cut, Frame, blocks, script};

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
    let moves = woven(board, hole, &real, &blocks, budget)?;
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

/// A weave is a solution in the making.
struct Weave<'a> {
    /// The real board as it stands. It is changed in place, since copying it for every jump would
    /// take time in proportion to the square of the pegs.
    board: Board,
    moves: Vec<Move>,
    blocks: &'a [Block],
    /// For each block, whether its clearing has begun.
    begun: Vec<bool>,
    /// For each position, the blocks that have it in their window.
    watchers: &'a HashMap<Posn, Vec<usize>>,
    /// The scripts that have been found so far, by the cut and the window that each is for.
    scripts: HashMap<(Cut, [Cell; 3]), Rc<[Move]>>,
    budget: &'a Budget,
}

/// Purpose: lists the jumps of `core`, with those that clear all `blocks` from `board` woven in.
///
/// Contract: `woven : Board, Posn, (listof Move), (listof Block), Budget -> Result<(listof Move), Limit>`
///
/// Requires: `board` is full but for `hole`, and `core` solves the part that is in no block.
fn woven(
    board: &Board,
    hole: Posn,
    core: &[Move],
    blocks: &[Block],
    budget: &Budget,
) -> Result<Vec<Move>, Limit> {
    let mut watchers: HashMap<Posn, Vec<usize>> = HashMap::new();
    for (index, block) in blocks.iter().enumerate() {
        for at in block.window() {
            watchers.entry(at).or_default().push(index);
        }
    }
    let mut weave = Weave {
        board: board.clone(),
        moves: Vec::new(),
        blocks,
        begun: vec![false; blocks.len()],
        watchers: &watchers,
        scripts: HashMap::new(),
        budget,
    };
    weave.wake(hole, usize::MAX)?;
    for &jump in core {
        weave.play(jump, usize::MAX)?;
    }
    assert!(!weave.begun.contains(&false), "every window is mixed at some time");
    Ok(weave.moves)
}

impl Weave<'_> {
    /// Purpose: makes `jump`, which belongs to a layer at `depth`, and clears what it wakes.
    ///
    /// Contract: `play : Weave, Move, number -> Result<(), Limit>`
    ///
    /// Recipe: generative
    ///
    /// Termination: a jump wakes only blocks that are further out than its own.
    fn play(&mut self, jump: Move, depth: usize) -> Result<(), Limit> {
        for (at, cell) in [(jump.from, Cell::Hole), (jump.over, Cell::Hole), (jump.to, Cell::Peg)] {
            self.board[at.row as usize - 1][at.column as usize - 1] = cell;
        }
        self.moves.push(jump);
        [jump.from, jump.over, jump.to].into_iter().try_for_each(|at| self.wake(at, depth))
    }

    /// Purpose: clears each block further out than `depth` whose window holds `at` and is now mixed.
    ///
    /// Contract: `wake : Weave, Posn, number -> Result<(), Limit>`
    fn wake(&mut self, at: Posn, depth: usize) -> Result<(), Limit> {
        for &index in self.watchers.get(&at).into_iter().flatten() {
            let block = &self.blocks[index];
            let cells = block.window().map(|at| cell_at(&self.board, at));
            let is_mixed = cells.contains(&Cell::Peg) && cells.contains(&Cell::Hole);
            if block.depth < depth && is_mixed && !self.begun[index] {
                self.begun[index] = true;
                for &jump in self.script(block.cut, cells)?.iter() {
                    self.play(block.frame.real_move(jump), block.depth)?;
                }
            }
        }
        Ok(())
    }

    /// Purpose: gives the jumps that clear `cut` under a window of `cells`, searching only once.
    ///
    /// Contract: `script : Weave, Cut, [Cell; 3] -> Result<Rc<[Move]>, Limit>`
    fn script(&mut self, cut: Cut, cells: [Cell; 3]) -> Result<Rc<[Move]>, Limit> {
        self.budget.spend(0, size_of_val(self.moves.as_slice()))?;
        Ok(Rc::clone(match self.scripts.entry((cut, cells)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(script(cut, cells, self.budget)?.into()),
        }))
    }
}
