//! Playing the innermost triangle's solution, and clearing each block as soon as its window allows.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use super::block::{Block, Cut, script};
use crate::fast::{Budget, Limit};
use crate::grid::Posn;
use crate::peg::{Board, Cell, Move, cell_at};

/// A weave is a solution in the making.
struct Weave<'a> {
    /// The real board as it stands. It is changed in place, since copying it for every jump would
    /// take time in proportion to the square of the pegs.
    board: Board,
    /// The jumps made so far.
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
pub fn woven(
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
