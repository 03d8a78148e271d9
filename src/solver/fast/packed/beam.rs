//! Beam search on packed positions.

use std::mem;
use std::ops::RangeInclusive;

use super::bits::Bits;
use super::layout::Layout;
use super::score::{Scorer, Sums, TASTES};
use super::symmetry::Symmetries;
use crate::fast::beam::Finding;
use crate::fast::{Budget, Limit, Rung};
use crate::grid::Posn;
use crate::peg::Move;

/// A beam is a search for jumps that lead from one position to another.
pub struct Beam<'a, const N: usize> {
    layout: &'a Layout<N>,
    start: Bits<N>,
    /// The position to reach, or `None` if any single peg will do.
    goal: Option<Bits<N>>,
    symmetries: Symmetries<N>,
    scorers: [Scorer<N>; TASTES.len()],
}

/// A candidate is a position that may be kept, with its score and the sums behind the score.
#[derive(Clone, Copy)]
struct Candidate<const N: usize> {
    pegs: Bits<N>,
    score: f32,
    sums: Sums,
}

/// A shortlist collects the `width` best candidates of a generation, without sorting them all.
struct Shortlist<const N: usize> {
    width: usize,
    candidates: Vec<Candidate<N>>,
    /// The best score that has been dropped, or infinity. Nothing as bad is worth looking at.
    cutoff: f32,
}

impl<'a, const N: usize> Beam<'a, N> {
    /// Purpose: prepares a search from the pegs `start` to the pegs `goal`, or to any single peg.
    ///
    /// Contract: `new : Layout, (listof Posn), (listof Posn) or false -> Beam`
    pub fn new(layout: &'a Layout<N>, start: &[Posn], goal: Option<&[Posn]>) -> Self {
        let targets = goal.unwrap_or(&layout.holes);
        let (start, goal) = (layout.pack(start), goal.map(|pegs| layout.pack(pegs)));
        let symmetries = Symmetries::keeping(layout, &[start, goal.unwrap_or(Bits::NONE)]);
        let scorers = TASTES.map(|taste| Scorer::new(layout, start, targets, taste));
        Beam { layout, start, goal, symmetries, scorers }
    }

    /// Purpose: runs beams whose widths are 2 to each of `powers`, until one of them is conclusive.
    ///
    /// Contract: `widening : Beam, RangeInclusive<number>, Budget -> Result<Finding<Move>, Limit>`
    pub fn widening(
        &self,
        powers: RangeInclusive<u32>,
        budget: &Budget,
    ) -> Result<Finding<Move>, Limit> {
        budget.report(Rung::PackedBeam, None);
        for power in powers {
            for scorer in &self.scorers {
                match self.run(scorer, 1 << power, budget)? {
                    Finding::Inconclusive => {}
                    conclusive => return Ok(conclusive),
                }
            }
        }
        Ok(Finding::Inconclusive)
    }

    /// Purpose: searches with the `width` positions of each generation that `scorer` likes best.
    ///
    /// Contract: `run : Beam, Scorer, number, Budget -> Result<Finding<Move>, Limit>`
    ///
    /// Requires: `width` is a power of two.
    fn run(
        &self,
        scorer: &Scorer<N>,
        width: usize,
        budget: &Budget,
    ) -> Result<Finding<Move>, Limit> {
        let bytes_each =
            (self.start.size() + 8) * size_of::<Bits<N>>() + 4 * size_of::<Candidate<N>>();
        let bytes = width.saturating_mul(bytes_each);
        budget.spend(0, bytes)?;
        let mut seen = vec![Bits::NONE; 8 * width];
        let mut history: Vec<Vec<Bits<N>>> = Vec::new();
        let mut generation = vec![Candidate { pegs: self.start, score: 0.0, sums: scorer.start }];
        let mut finding = Finding::Exhausted;
        for _ in self.goal.map_or(1, Bits::size)..self.start.size() {
            budget.spend(generation.len(), bytes)?;
            history.push(generation.iter().map(|kept| kept.pegs).collect());
            let children = self.children(&generation, scorer, width, &mut seen);
            if children.cutoff.is_finite() {
                finding = Finding::Inconclusive;
            }
            generation = children.candidates;
        }
        let is_goal = |pegs: &Bits<N>| self.goal.map_or(pegs.size() == 1, |goal| goal == *pegs);
        let last = generation.iter().map(|kept| kept.pegs).find(is_goal);
        Ok(last.map_or(finding, |last| Finding::Found(self.retrace(&history, last))))
    }

    /// Purpose: picks the `width` best positions that are one jump after `parents`.
    ///
    /// Contract: `children : Beam, (listof Candidate), Scorer, number, (listof Bits) -> Shortlist`
    ///
    /// `seen` weeds out repeats. It has one slot for many positions, so now and then it forgets one,
    /// which wastes a place in the beam but never loses a position.
    fn children(
        &self,
        parents: &[Candidate<N>],
        scorer: &Scorer<N>,
        width: usize,
        seen: &mut [Bits<N>],
    ) -> Shortlist<N> {
        let pegs_left = parents.first().map_or(1, |parent| parent.pegs.size() - 1);
        // Mirror images crowd a beam only in the first quarter of a game. After that, looking for
        // them costs more than it saves.
        let is_early = 4 * pegs_left > 3 * self.start.size();
        let candidates = Vec::with_capacity(2 * width);
        let mut best = Shortlist { width, candidates, cutoff: f32::INFINITY };
        for parent in parents {
            self.layout.for_each_jump(parent.pegs, |jump| {
                let sums = scorer.after(parent.sums, parent.pegs, jump);
                let score = scorer.score(sums, pegs_left);
                if score < best.cutoff {
                    let pegs = parent.pegs ^ self.layout.jumps[jump].flips;
                    let key = if is_early { self.symmetries.canonical(pegs) } else { pegs };
                    let slot = key.scrambled() as usize & (seen.len() - 1);
                    if mem::replace(&mut seen[slot], key) != key {
                        best.add(Candidate { pegs, score, sums });
                    }
                }
            });
        }
        best.trim();
        best
    }

    /// Purpose: finds the moves that led to `last`, by looking for a parent in each generation.
    ///
    /// Contract: `retrace : Beam, (listof (listof Bits)), Bits -> (listof Move)`
    ///
    /// Requires: `last` and each position of `history` is one jump after one in the list before.
    fn retrace(&self, history: &[Vec<Bits<N>>], last: Bits<N>) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut child = last;
        for generation in history.iter().rev() {
            let mut link = 0;
            for &parent in generation.iter().filter(|&&parent| (parent ^ child).size() == 3) {
                self.layout.for_each_jump(parent, |jump| {
                    if parent ^ self.layout.jumps[jump].flips == child {
                        link = jump;
                    }
                });
            }
            moves.push(self.layout.unpack(link));
            child = child ^ self.layout.jumps[link].flips;
        }
        moves.reverse();
        moves
    }
}

impl<const N: usize> Shortlist<N> {
    /// Purpose: takes `candidate` in, and makes room whenever there are twice as many as wanted.
    ///
    /// Contract: `add : Shortlist, Candidate -> ()`
    #[inline]
    fn add(&mut self, candidate: Candidate<N>) {
        self.candidates.push(candidate);
        if self.candidates.len() == 2 * self.width {
            self.trim();
        }
    }

    /// Purpose: drops all but the best `width` candidates.
    ///
    /// Contract: `trim : Shortlist -> ()`
    fn trim(&mut self) {
        if self.candidates.len() > self.width {
            self.candidates.select_nth_unstable_by(self.width, |a, b| a.score.total_cmp(&b.score));
            self.cutoff = self.candidates[self.width].score;
            self.candidates.truncate(self.width);
        }
    }
}
