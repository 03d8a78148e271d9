//! How much two programs must share to be flagged. The book's page on copying measures these rules.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::chunks::Chunk;
use super::index::{COURSE, Index, Overlap, View};

/// A rule says how much is too much, of one sort of chunk. Shares are out of 100.
pub struct Rule {
    /// What is compared.
    pub what: &'static str,
    /// How many terms in a row make a match.
    run: usize,
    /// The fewest matching terms that are evidence.
    least: usize,
    /// The share of all of one team's terms that another must have.
    whole: usize,
    /// Or else, the share of its rare terms.
    rare: usize,
    /// The share of its terms that the course must have.
    course: usize,
    /// Or else the number of them, so that padding hides nothing.
    much: usize,
}

/// The rule for functions.
pub const CODE: Rule =
    Rule { what: "code", run: 10, least: 80, whole: 85, rare: 65, course: 70, much: 300 };

/// The rule for comments, which are nearly all that a design review has.
pub const WORDING: Rule =
    Rule { what: "wording", run: 6, least: 80, whole: 90, rare: 80, course: 90, much: usize::MAX };

impl Rule {
    /// Purpose: tells whether a program with `chunks` is large enough to be flagged.
    ///
    /// Contract: `can_apply : Rule, (listof Chunk) -> boolean`
    pub fn can_apply(&self, chunks: &[Chunk]) -> bool {
        chunks.iter().map(|chunk| chunk.terms.len()).sum::<usize>() >= self.least
    }

    /// Purpose: lists the overlaps that are too large, for each of `programs` in `class`, the closest first.
    ///
    /// Contract: `apply : Rule, (listof (listof Chunk)), Range<number> -> (listof (listof Overlap))`
    pub fn apply(&self, programs: &[Vec<Chunk>], class: Range<usize>) -> Vec<Vec<Overlap>> {
        let index = Index::new(programs, self.run);
        let (mut found, mut pairs) = (vec![Vec::new(); programs.len()], BTreeSet::new());
        for team in class.clone().filter(|&team| self.can_apply(&programs[team])) {
            let overlap = index.overlap(team, COURSE, View::Whole);
            if self.is_over(&overlap, self.course) || overlap.shared >= self.much {
                found[team].push(overlap);
            }
            pairs.extend(index.candidates(team).into_iter().map(|it| (team.min(it), team.max(it))));
        }
        for (one, other) in pairs {
            if let Some(overlap) = self.between(&index, one, other) {
                found[one].push(overlap.clone());
                found[other].push(overlap);
            }
        }
        found.iter_mut().for_each(|all| all.sort_by_key(|it| Reverse(it.percent())));
        found.drain(class).collect()
    }

    /// Purpose: gives the overlap of the programs `one` and `two` in `index`, if it is too large. Each
    /// is looked for in the other, since a copy may have been padded.
    ///
    /// Contract: `between : Rule, Index, number, number -> Overlap or false`
    fn between(&self, index: &Index, one: usize, two: usize) -> Option<Overlap> {
        let measure = |(program, other)| {
            let overlap = index.overlap(program, other, View::Whole);
            let is_rare = || self.is_over(&index.overlap(program, other, View::Rare), self.rare);
            let is_alike =
                self.is_over(&overlap, self.whole) || (overlap.shared >= self.least && is_rare());
            is_alike.then_some(overlap)
        };
        [(one, two), (two, one)].into_iter().filter_map(measure).max_by_key(|it| it.percent())
    }

    /// Purpose: tells whether `overlap` is at least `percent`, and large enough to be evidence.
    ///
    /// Contract: `is_over : Rule, Overlap, number -> boolean`
    fn is_over(&self, overlap: &Overlap, percent: usize) -> bool {
        overlap.shared >= self.least && overlap.percent() >= percent
    }
}
