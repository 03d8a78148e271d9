//! Beam search on packed positions.
//!
//! A beam that finds nothing has proved that there is nothing only if it dropped no position.
//! Otherwise it was too narrow, which is a lack of memory.

use std::cell::OnceCell;
use std::mem;
use std::ops::RangeInclusive;

use super::bits::Bits;
use super::layout::Layout;
use super::score::{CROWDED_TASTES, Scorer, Sums, TASTES};
use super::symmetry::Symmetries;
use crate::fast::{Budget, Limit};
use crate::grid::Posn;
use crate::peg::Move;

/// A beam is a search for jumps that lead from one position to another.
pub struct Beam<'a, const N: usize> {
    layout: &'a Layout<N>,
    start: Bits<N>,
    /// The position to reach, or `None` if the last peg may be anywhere.
    goal: Option<Bits<N>>,
    /// The holes near which the search should end, and those in which it can.
    targets: (&'a [Posn], &'a [Posn]),
    /// These are worked out only when they are needed, which on an easy board is never.
    symmetries: OnceCell<Symmetries<N>>,
    scorers: [OnceCell<Scorer<N>>; TASTES.len()],
}

/// A candidate is a position that may be kept, with the sums behind its score.
#[derive(Clone, Copy)]
struct Candidate<const N: usize> {
    pegs: Bits<N>,
    sums: Sums,
}

impl<'a, const N: usize> Beam<'a, N> {
    /// Purpose: prepares a search from the pegs `start` to the pegs `goal`, or to any single peg.
    /// It is known that the last pegs can stand only in some of `finishes`.
    ///
    /// Contract: `new : Layout, (listof Posn), (listof Posn) or false, (listof Posn) -> Beam`
    pub fn new(
        layout: &'a Layout<N>,
        start: &[Posn],
        goal: Option<&'a [Posn]>,
        finishes: &'a [Posn],
    ) -> Self {
        let targets = (goal.unwrap_or(&layout.holes), finishes);
        let (start, goal) = (layout.pack(start), goal.map(|pegs| layout.pack(pegs)));
        Beam {
            layout,
            start,
            goal,
            targets,
            symmetries: OnceCell::new(),
            scorers: Default::default(),
        }
    }

    /// Purpose: runs beams whose widths are 2 to each of `powers`, until one of them is conclusive.
    ///
    /// Contract: `widening : Beam, RangeInclusive<number>, Budget -> Result<Option<Vec<Move>>, Limit>`
    pub fn widening(
        &self,
        powers: RangeInclusive<u32>,
        budget: &Budget,
    ) -> Result<Option<Vec<Move>>, Limit> {
        budget.report("packed beam", None);
        let tastes = if self.is_crowded(self.start.size()) { CROWDED_TASTES } else { TASTES };
        let (targets, finishes) = self.targets;
        for power in powers {
            for (scorer, taste) in self.scorers.iter().zip(tastes) {
                let scorer = scorer
                    .get_or_init(|| Scorer::new(self.layout, self.start, targets, finishes, taste));
                match self.run(scorer, 1 << power, budget) {
                    Err(Limit::Memory) => {}
                    last_word => return last_word,
                }
            }
        }
        Err(Limit::Memory)
    }

    /// Purpose: tells whether this many `pegs` fill more than three quarters of the board.
    ///
    /// Contract: `is_crowded : Beam, number -> boolean`
    fn is_crowded(&self, pegs: usize) -> bool {
        4 * pegs > 3 * self.layout.holes.len()
    }

    /// Purpose: searches with the `width` positions of each generation that `scorer` likes best.
    ///
    /// Contract: `run : Beam, Scorer, number, Budget -> Result<Option<Vec<Move>>, Limit>`
    ///
    /// Requires: `width` is a power of two, and at least 4.
    fn run(
        &self,
        scorer: &Scorer<N>,
        width: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Move>>, Limit> {
        let bytes_each =
            (self.start.size() + 8) * size_of::<Bits<N>>() + 5 * size_of::<Candidate<N>>();
        let bytes = width.saturating_mul(bytes_each);
        budget.spend(0, bytes)?;
        let mut seen = vec![Bits::NONE; (8 * width).max((32 * width).min(1024))];
        let mut history: Vec<Vec<Bits<N>>> = Vec::new();
        let mut generation = vec![Candidate { pegs: self.start, sums: scorer.start }];
        let mut best = Shortlist::new(width, generation[0]);
        let mut failure = Ok(None);
        for pegs_left in (self.goal.map_or(1, Bits::size)..self.start.size()).rev() {
            budget.spend(generation.len(), bytes)?;
            history.push(generation.iter().map(|kept| kept.pegs).collect());
            // Few games are lost while the board is crowded, so a narrower beam does for that part.
            let kept = if self.is_crowded(pegs_left) { width / 4 } else { width };
            // Mirror images fill a beam only in the first quarter of a game. After that, or in a very
            // narrow one, looking for them costs more than it saves.
            let symmetries = (4 * pegs_left > 3 * self.start.size() && kept > 2).then(|| {
                let fixed = [self.start, self.goal.unwrap_or(Bits::NONE)];
                self.symmetries.get_or_init(|| Symmetries::keeping(self.layout, &fixed))
            });
            best.restart(kept);
            self.children(
                &generation,
                scorer,
                symmetries.filter(|it| it.len > 1),
                &mut seen,
                &mut best,
            );
            if best.pick(&mut generation) {
                failure = Err(Limit::Memory);
            }
            if generation.is_empty() {
                break;
            }
        }
        let is_goal = |pegs: &Bits<N>| self.goal.map_or(pegs.size() == 1, |goal| goal == *pegs);
        let last = generation.iter().map(|kept| kept.pegs).find(is_goal);
        last.map_or(failure, |last| Ok(Some(self.retrace(&history, last))))
    }

    /// Purpose: offers `best` the positions that are one jump after `parents`, but only one of
    /// those that `symmetries` turn into each other.
    ///
    /// Contract: `children : Beam, (listof Candidate), Scorer, Symmetries or false, (listof Bits),
    /// Shortlist<Candidate> -> ()`
    ///
    /// `seen` weeds out repeats. It has one slot for many positions, so now and then it forgets one,
    /// which wastes a place in the beam but never loses a position.
    fn children(
        &self,
        parents: &[Candidate<N>],
        scorer: &Scorer<N>,
        symmetries: Option<&Symmetries<N>>,
        seen: &mut [Bits<N>],
        best: &mut Shortlist<Candidate<N>>,
    ) {
        let pegs_left = parents.first().map_or(1, |parent| parent.pegs.size() - 1);
        for parent in parents {
            let images = symmetries.map(|all| (all, all.images(parent.pegs)));
            self.layout.for_each_jump(parent.pegs, |jump| {
                let sums = scorer.after(parent.sums, parent.pegs, jump);
                let pegs = parent.pegs ^ self.layout.jumps[jump].flips;
                let key = images.as_ref().map_or(pegs, |(all, it)| all.canonical_after(it, jump));
                let slot = key.scrambled() as usize & (seen.len() - 1);
                let is_new = mem::replace(&mut seen[slot], key) != key;
                best.offer(Candidate { pegs, sums }, scorer.score(sums, pegs_left), is_new);
            });
        }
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

/// A shortlist collects the `width` candidates with the lowest scores.
pub struct Shortlist<T> {
    width: usize,
    /// The candidates, and then room for more.
    candidates: Vec<T>,
    /// For each candidate, its score in the upper half of a word and its place in the lower.
    ranks: Vec<u64>,
    len: usize,
    /// The best score that has been dropped, or else the worst that there is.
    cutoff: u32,
}

impl<T: Copy> Shortlist<T> {
    /// Purpose: makes an empty shortlist that can be up to `widest` wide, out of copies of `filler`.
    ///
    /// Contract: `new : number, T -> Shortlist<T>`
    pub fn new(widest: usize, filler: T) -> Self {
        // A narrow one has room for a whole generation, and so is trimmed only once.
        let room = 2 * widest + (8 * widest).min(1024);
        let (candidates, ranks) = (vec![filler; room], vec![0; room]);
        Shortlist { width: widest, candidates, ranks, len: 0, cutoff: u32::MAX }
    }

    /// Purpose: empties the shortlist, and makes it `width` wide.
    ///
    /// Contract: `restart : Shortlist<T>, number -> ()`
    pub fn restart(&mut self, width: usize) {
        (self.width, self.len, self.cutoff) = (width, 0, u32::MAX);
    }

    /// Purpose: takes `candidate` in if it `is_new`, and if its `score` is good enough so far.
    ///
    /// Contract: `offer : Shortlist<T>, T, number, boolean -> ()`
    #[inline]
    pub fn offer(&mut self, candidate: T, score: f32, is_new: bool) {
        // Flipping these bits makes a whole number that is in the same order as the score.
        let score = score.to_bits() ^ ((score.to_bits() as i32 >> 31) as u32 | 1 << 31);
        // It is written down in any case, since the processor would often guess an `if` wrong.
        let place = self.len;
        self.candidates[place] = candidate;
        self.ranks[place] = u64::from(score) << 32 | place as u64;
        self.len = place + usize::from(is_new & (score < self.cutoff));
        if self.len == self.ranks.len() {
            self.make_room();
        }
    }

    /// Purpose: puts the best candidates in `kept`, and tells whether any others were dropped.
    ///
    /// Contract: `pick : Shortlist<T>, (listof T) -> boolean`
    pub fn pick(&mut self, kept: &mut Vec<T>) -> bool {
        if self.len > self.width {
            let dropped = *self.ranks[..self.len].select_nth_unstable(self.width).1;
            (self.len, self.cutoff) = (self.width, (dropped >> 32) as u32);
        }
        kept.clear();
        kept.extend(self.ranks[..self.len].iter().map(|&it| self.candidates[it as u32 as usize]));
        self.cutoff != u32::MAX
    }

    /// Purpose: drops all but the best candidates, and moves those to the front.
    ///
    /// Contract: `make_room : Shortlist<T> -> ()`
    #[cold]
    fn make_room(&mut self) {
        let mut kept = Vec::new();
        self.pick(&mut kept);
        for (place, candidate) in kept.into_iter().enumerate() {
            self.candidates[place] = candidate;
            self.ranks[place] = self.ranks[place] >> 32 << 32 | place as u64;
        }
    }
}
