//! Which runs of terms each program has, and how much of one is found in another.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::chunks::{Chunk, Term, mix};

/// How many of the programs that have a run are thought of as its source.
const MOST_HOLDERS: usize = 32;
/// With how many others each program is compared in full.
const MOST_CANDIDATES: usize = 4;
/// In how many chunks of one program a run is looked for.
const MOST_REPEATS: usize = 8;

/// The place of what every team was given, such as the stub. None of it is evidence.
pub const GIVEN: usize = 0;
/// The place of the course's own code. After it come the teams.
pub const COURSE: usize = 1;

/// An index holds some programs, each a list of chunks. A run is a few terms in a row.
pub struct Index {
    /// How many terms make a run.
    length: usize,
    /// For each program, for each of its chunks, the number of the run that starts at each term.
    runs: Vec<Vec<Vec<usize>>>,
    /// For each run, the programs and chunks that have it, in order.
    holders: Vec<Vec<(usize, usize)>>,
    /// For each run, how many programs have it.
    spread: Vec<usize>,
}

/// A view says which runs count.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    /// All but what was given.
    Whole,
    /// Only those that are not in the course, nor usual in the class.
    Rare,
}

/// An overlap is how much of one program is found in another.
#[derive(Clone, Default)]
pub struct Overlap {
    /// The place of the program that was measured.
    pub program: usize,
    /// The place of the one in which it was looked for.
    pub other: usize,
    /// How many of its terms count.
    pub counted: usize,
    /// How many of those are in the other.
    pub shared: usize,
    /// The place of each chunk that is found, that of its match, and the terms that they share.
    pub pairs: Vec<(usize, usize, usize)>,
}

impl Overlap {
    /// Purpose: gives the share of the terms that are in the other program, out of 100.
    ///
    /// Contract: `percent : Overlap -> number`
    pub fn percent(&self) -> usize {
        100 * self.shared / self.counted.max(1)
    }
}

impl Index {
    /// Purpose: finds the runs of `length` terms in `programs`.
    ///
    /// Contract: `new : (listof (listof Chunk)), number -> Index`
    pub fn new(programs: &[Vec<Chunk>], length: usize) -> Index {
        let (mut numbers, mut holders) = (HashMap::new(), Vec::<Vec<(usize, usize)>>::new());
        let mut runs = vec![Vec::new(); programs.len()];
        for (program, chunks) in programs.iter().enumerate() {
            for (chunk, Chunk { terms, .. }) in chunks.iter().enumerate() {
                let number = |hash| {
                    let run = *numbers.entry(hash).or_insert(holders.len());
                    holders.resize(numbers.len(), Vec::new());
                    holders[run].push((program, chunk));
                    run
                };
                runs[program].push(hashes(terms, length).into_iter().map(number).collect());
            }
        }
        holders.iter_mut().for_each(Vec::dedup);
        let spread = holders.iter().map(|all| all.chunk_by(|a, b| a.0 == b.0).count()).collect();
        Index { length, runs, holders, spread }
    }

    /// Purpose: tells whether `run` counts in `view`. It is usual if more than one program in
    /// twenty has it, and more than five do. In a small class, more than one in four will do, unless
    /// that is only a pair.
    ///
    /// Contract: `counts : Index, number, View -> boolean`
    fn counts(&self, run: usize, view: View) -> bool {
        let first = self.holders[run][0].0;
        let programs = self.runs.len();
        let is_usual = self.spread[run] > (programs / 20).max((programs / 4).clamp(2, 5));
        first != GIVEN && (view == View::Whole || !(first == COURSE || is_usual))
    }

    /// Purpose: lists the few teams that have most in common with `program`, by its rarest runs.
    ///
    /// Contract: `candidates : Index, number -> (listof number)`
    pub fn candidates(&self, program: usize) -> Vec<usize> {
        let mut scores = vec![0; self.runs.len()];
        for &run in self.runs[program].iter().flatten().filter(|&&it| self.counts(it, View::Whole))
        {
            let (holders, weight) = (&self.holders[run], 1 + (1 << 16) / self.spread[run]);
            for &(holder, _) in &holders[..holders.len().min(MOST_HOLDERS)] {
                scores[holder] += weight;
            }
        }
        let mut others = Vec::from_iter(COURSE + 1..scores.len());
        others.retain(|&other| other != program && scores[other] > 0);
        others.sort_by_key(|&other| Reverse(scores[other]));
        others.truncate(MOST_CANDIDATES);
        others
    }

    /// Purpose: measures how much of `program` is in `other`, in `view`. Each chunk is matched with
    /// just one, so that scraps from all over a large program do not add up.
    ///
    /// Contract: `overlap : Index, number, number, View -> Overlap`
    pub fn overlap(&self, program: usize, other: usize, view: View) -> Overlap {
        let mut overlap = Overlap { program, other, ..Overlap::default() };
        for (chunk, runs) in self.runs[program].iter().enumerate().filter(|it| !it.1.is_empty()) {
            let mut counts = vec![true; runs.len() + self.length - 1];
            let mut found: Vec<(usize, usize)> = Vec::new();
            for (start, &run) in runs.iter().enumerate() {
                if !self.counts(run, view) {
                    counts[start..start + self.length].fill(false);
                    continue;
                }
                let holders = &self.holders[run];
                let from = &holders[holders.partition_point(|&(holder, _)| holder < other)..];
                let theirs = from.iter().take(MOST_REPEATS).take_while(|it| it.0 == other);
                found.extend(theirs.map(|&(_, theirs)| (theirs, start)));
            }
            found.sort_unstable();
            let matches = found.chunk_by(|a, b| a.0 == b.0);
            let best = matches.map(|all| (self.covered(all, &counts), all[0].0)).max();
            overlap.counted += counts.iter().filter(|&&counts| counts).count();
            if let Some((shared @ 1.., theirs)) = best {
                overlap.shared += shared;
                overlap.pairs.push((chunk, theirs, shared));
            }
        }
        overlap
    }

    /// Purpose: counts the terms that lie in a run of `found`, each of which is a chunk and a start,
    /// and that `counts` is true of.
    ///
    /// Contract: `covered : Index, (listof (number, number)), (listof boolean) -> number`
    ///
    /// Requires: the starts are in order.
    fn covered(&self, found: &[(usize, usize)], counts: &[bool]) -> usize {
        let (mut total, mut done) = (0, 0);
        for &(_, start) in found {
            let end = start + self.length;
            total += counts[start.max(done)..end].iter().filter(|&&counts| counts).count();
            done = end;
        }
        total
    }
}

/// Purpose: gives a hash for each run of `length` in `terms`. A name stands for how far back in the
/// run it was last seen, so renaming changes nothing, but `f(a, a)` is not `f(a, b)`.
///
/// Contract: `hashes : (listof Term), number -> (listof number)`
fn hashes(terms: &[Term], length: usize) -> Vec<u64> {
    let gap = |at: usize| (1..length.min(at + 1)).find(|&gap| terms[at - gap] == terms[at]);
    let gaps: Vec<usize> = (0..terms.len()).map(|at| gap(at).unwrap_or(length)).collect();
    let hash = |start: usize| {
        (0..length).fold(0, |so_far, offset| match (terms[start + offset], gaps[start + offset]) {
            (Term::Fixed(hash), _) => mix(so_far, hash),
            (Term::Name(_), gap) => mix(so_far, if gap <= offset { gap as u64 } else { 0 }),
        })
    };
    (0..(terms.len() + 1).saturating_sub(length)).map(hash).collect()
}

/// A rule says how much is too much, of one sort of chunk. Shares are out of 100.
pub struct Rule {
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
