//! A board's shape, worked out once: its holes by number, and its jumps as sets of three holes.

use super::bits::Bits;
use crate::grid::{Posn, step};
use crate::peg::{Board, Jumps, Move, directions, holes_of};

/// A layout numbers the holes of a board from 0, in reading order, and lists every jump that the
/// board has room for.
pub struct Layout<const N: usize> {
    /// The rule that the jumps follow.
    pub rule: Jumps,
    /// The position of each hole.
    pub holes: Vec<Posn>,
    /// The jumps, in pairs: along a line from its lowest hole, then back along the same line.
    pub jumps: Vec<PackedJump<N>>,
    slopes: Vec<Slope<N>>,
}

/// A packed jump is a move on a packed position. It flips its three holes, whichever way it goes.
pub struct PackedJump<const N: usize> {
    /// The numbers of the holes that it goes from, over and to.
    pub holes: [usize; 3],
    /// The same three, as a set.
    pub flips: Bits<N>,
}

/// A family is all the lines of three holes that are numbered `h`, `h + middle` and `h + end`, for
/// some `h`. A few operations on whole words test them all at once.
struct Family<const N: usize> {
    middle: usize,
    end: usize,
    /// The `h` of each line.
    lowest: Bits<N>,
}

/// A slope is all the lines that run the same way.
struct Slope<const N: usize> {
    families: Vec<Family<N>>,
    /// For the lowest hole of each line, where its pair of jumps is in the layout's list.
    pair: [u16; 256],
}

impl<const N: usize> Layout<N> {
    /// Purpose: numbers the holes of `board` and finds all its jumps under `rule`.
    ///
    /// Contract: `new : Board, Jumps -> Layout`
    ///
    /// Requires: `board` has at most `64 * N` holes, and at most 256.
    pub fn new(board: &Board, rule: Jumps) -> Self {
        let mut layout = Layout { rule, holes: holes_of(board), jumps: vec![], slopes: vec![] };
        for &onward in directions(rule).iter().filter(|&&direction| direction > (0, 0)) {
            let mut slope = Slope { families: vec![], pair: [0; 256] };
            for first in 0..layout.holes.len() {
                let next = |hole: usize| layout.number(step(layout.holes[hole], onward));
                if let Some(middle) = next(first)
                    && let Some(last) = next(middle)
                {
                    layout.add_line([first, middle, last], &mut slope);
                }
            }
            layout.slopes.push(slope);
        }
        layout
    }

    /// Purpose: records the two jumps along `line`, and files the line in its family on `slope`.
    ///
    /// Contract: `add_line : Layout, [usize; 3], Slope -> ()`
    fn add_line(&mut self, line: [usize; 3], slope: &mut Slope<N>) {
        let [first, second, third] = line;
        let (middle, end) = (second - first, third - first);
        let known =
            slope.families.iter().position(|family| (family.middle, family.end) == (middle, end));
        let index = known.unwrap_or_else(|| {
            slope.families.push(Family { middle, end, lowest: Bits::NONE });
            slope.families.len() - 1
        });
        let family = &mut slope.families[index];
        family.lowest = family.lowest ^ Bits::of([first]);
        slope.pair[first] = self.jumps.len() as u16;
        let both_ways = [line, [third, second, first]];
        self.jumps.extend(both_ways.map(|holes| PackedJump { holes, flips: Bits::of(holes) }));
    }

    /// Purpose: gives the number of the hole at `at`, if there is a hole there.
    ///
    /// Contract: `number : Layout, Posn -> number or false`
    pub fn number(&self, at: Posn) -> Option<usize> {
        self.holes.binary_search(&at).ok()
    }

    /// Purpose: makes the position that has a peg at each of `pegs`.
    ///
    /// Contract: `pack : Layout, (listof Posn) -> Bits`
    pub fn pack(&self, pegs: &[Posn]) -> Bits<N> {
        Bits::of(pegs.iter().filter_map(|&at| self.number(at)))
    }

    /// Purpose: turns the jump with this `index` back into a plain move.
    ///
    /// Contract: `unpack : Layout, number -> Move`
    pub fn unpack(&self, index: usize) -> Move {
        let [from, over, to] = self.jumps[index].holes.map(|hole| self.holes[hole]);
        Move { from, over, to }
    }

    /// Purpose: hands `visit` the index of every jump that can be made on `pegs`.
    ///
    /// Contract: `for_each_jump : Layout, Bits, (number -> ()) -> ()`
    #[inline]
    pub fn for_each_jump(&self, pegs: Bits<N>, mut visit: impl FnMut(usize)) {
        for slope in &self.slopes {
            // A line has a jump if there is a peg in its middle and at exactly one of its ends.
            let ready = slope.families.iter().fold(Bits::NONE, |ready, family| {
                let one_end = pegs ^ pegs.lowered(family.end);
                ready ^ (family.lowest & pegs.lowered(family.middle) & one_end)
            });
            ready.for_each(|hole| {
                visit(usize::from(slope.pair[hole]) + usize::from(!pegs.has(hole)))
            });
        }
    }
}
