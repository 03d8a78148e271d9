//! Picking the best few of many candidates, without sorting them all.

/// A shortlist collects the `width` candidates with the lowest scores.
pub struct Shortlist<T> {
    width: usize,
    /// The candidates, and then room for more.
    candidates: Vec<T>,
    /// For each candidate, its score in the upper half of a word and its place in the lower.
    ranks: Vec<u64>,
    /// How many candidates there are.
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
