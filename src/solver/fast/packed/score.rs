//! How untidy a packed position is, kept up to date jump by jump instead of measured again.

use super::bits::Bits;
use super::layout::Layout;
use crate::grid::{Posn, step};
use crate::peg::{Jumps, directions};

/// A taste is one opinion of what makes a position untidy. A lower score is tidier.
#[derive(Clone, Copy)]
pub struct Taste {
    /// What a peg costs, given the square of its distance from the target.
    distance: fn(f32) -> f32,
    /// 1 if the pegs may huddle anywhere, 0 if only huddling at the target counts.
    roaming: f32,
    /// What each pair of neighbouring pegs earns. More pairs mean a shorter perimeter.
    contact: f32,
    /// What a peg costs extra in a hole over which nothing can jump.
    corner: f32,
    /// What it costs extra in a hole that can be jumped over along only one line.
    edge: f32,
    /// What it costs extra if it cannot be the last peg, because jumps are two holes long.
    doomed: f32,
}

/// This taste suits small boards.
const HUDDLING: Taste = Taste {
    distance: |square| square,
    roaming: 1.0,
    contact: 3.0,
    corner: 5.0,
    edge: 0.0,
    doomed: 0.0,
};

/// This one suits large boards with a set finish.
const HOMING: Taste = Taste { distance: f32::sqrt, roaming: 0.0, corner: 1.0, ..HUDDLING };

/// Every width of beam is tried with both tastes, since each solves quickly some boards that the
/// other finds hard.
pub const TASTES: [Taste; 2] = [HUDDLING, HOMING];

/// A crowded board must clear its edges in good time. These weights were found by trying many, on
/// some 300 starts of twelve boards.
pub const CROWDED_TASTES: [Taste; 2] = [
    Taste { edge: 3.0, doomed: 1.5, ..HUDDLING },
    Taste { contact: 5.0, edge: -0.5, doomed: 0.5, ..HOMING },
];

/// Sums are totals over all the pegs of a position: of their costs, and of how far each is below
/// and to the right of the target. A jump changes only three terms of each.
#[derive(Clone, Copy, Default)]
pub struct Sums {
    cost: f32,
    down: f32,
    right: f32,
}

/// A scorer is a taste, worked out in advance for every jump of one layout.
pub struct Scorer<const N: usize> {
    taste: Taste,
    /// 1 on a triangular board, where a step down and one to the right make a single step; else 0.
    slant: f32,
    /// The sums of the position that the search starts from.
    pub start: Sums,
    effects: Vec<Effect<N>>,
}

/// An effect is what one jump does to the sums.
struct Effect<const N: usize> {
    /// What it adds, whatever stands around it.
    sums: Sums,
    /// The holes in which a peg would lose or gain neighbours.
    near: Bits<N>,
    /// Those in which it would gain one.
    gaining: Bits<N>,
    /// Those in which it would lose two.
    losing_two: Bits<N>,
}

impl<const N: usize> Scorer<N> {
    /// Purpose: prepares `taste` for a search from `start` that should end near all of `targets`,
    /// with pegs only in some of `finishes`.
    ///
    /// Contract: `new : Layout, Bits, (listof Posn), (listof Posn), Taste -> Scorer`
    pub fn new(
        layout: &Layout<N>,
        start: Bits<N>,
        targets: &[Posn],
        finishes: &[Posn],
        taste: Taste,
    ) -> Self {
        let slant = f32::from(layout.rule == Jumps::Triangular);
        let mean = |part: fn(&Posn) -> i32| {
            targets.iter().map(part).sum::<i32>() as f32 / targets.len() as f32
        };
        let (row, column) = (mean(|at| at.row), mean(|at| at.column));
        let mut lines_over = vec![0; layout.holes.len()];
        layout.jumps.iter().step_by(2).for_each(|jump| lines_over[jump.holes[1]] += 1);
        let describe = |(&at, lines): (&Posn, usize)| {
            let is_reached =
                |end: &Posn| (end.row - at.row) % 2 == 0 && (end.column - at.column) % 2 == 0;
            let extra = [taste.corner, taste.edge, 0.0][lines.min(2)]
                + if finishes.iter().any(is_reached) { 0.0 } else { taste.doomed };
            let (down, right) = (at.row as f32 - row, at.column as f32 - column);
            let cost = (taste.distance)(squared_length(slant, down, right)) + extra;
            let around =
                directions(layout.rule).iter().filter_map(|&way| layout.number(step(at, way)));
            (Sums { cost, down, right }, Bits::of(around))
        };
        let (terms, neighbours): (Vec<_>, Vec<_>) =
            layout.holes.iter().zip(lines_over).map(describe).unzip();
        let effects = layout.jumps.iter().map(|jump| {
            let [from, over, to] = jump.holes.map(|hole| terms[hole]);
            let sums = to.plus(-1.0, from).plus(-1.0, over);
            let [from, over, to] = jump.holes.map(|hole| neighbours[hole]);
            // No hole is beside both ends of a line without being beside its middle.
            let gaining = to ^ (to & over);
            let losing_two = (from & over) ^ (from & over & to);
            let near = from ^ over ^ to ^ losing_two;
            let cost = sums.cost - taste.contact * gaining.size() as f32;
            Effect { sums: Sums { cost, ..sums }, near, gaining, losing_two }
        });
        let mut sums = Sums::default();
        start.for_each(|hole| sums = sums.plus(1.0, terms[hole]));
        Scorer { taste, slant, start: sums, effects: effects.collect() }
    }

    /// Purpose: gives the sums after `jump` is made on `pegs`, whose own sums are `sums`.
    ///
    /// Contract: `after : Scorer, Sums, Bits, number -> Sums`
    #[inline]
    pub fn after(&self, sums: Sums, pegs: Bits<N>, jump: usize) -> Sums {
        let Effect { sums: change, near, gaining, losing_two } = self.effects[jump];
        // This miscounts the pairs among the jump's own three holes, but equally for every jump.
        let mut contacts = ((pegs ^ gaining) & near).size() as i32;
        if losing_two != Bits::NONE {
            contacts += (pegs & losing_two).size() as i32;
        }
        let sums = sums.plus(1.0, change);
        Sums { cost: sums.cost + self.taste.contact * contacts as f32, ..sums }
    }

    /// Purpose: scores the position of `pegs_left` pegs that has these `sums`.
    ///
    /// Contract: `score : Scorer, Sums, number -> number`
    #[inline]
    pub fn score(&self, sums: Sums, pegs_left: usize) -> f32 {
        // Taking this away turns the spread about the target into the spread about the pegs' centre.
        let drift = squared_length(self.slant, sums.down, sums.right);
        sums.cost - self.taste.roaming / pegs_left as f32 * drift
    }
}

impl Sums {
    /// Purpose: adds `times` lots of `other` to each total.
    ///
    /// Contract: `plus : Sums, number, Sums -> Sums`
    #[inline]
    fn plus(self, times: f32, other: Sums) -> Sums {
        Sums {
            cost: self.cost + times * other.cost,
            down: self.down + times * other.down,
            right: self.right + times * other.right,
        }
    }
}

/// Purpose: gives the square of the real distance that `down` rows and `right` columns cover.
///
/// Contract: `squared_length : number, number, number -> number`
#[inline]
fn squared_length(slant: f32, down: f32, right: f32) -> f32 {
    down * down + right * right - slant * down * right
}
