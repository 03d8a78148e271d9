//! The turns and reflections that lay a board on top of itself.
//!
//! A position and its mirror image have the same future, so a search needs only one of them. Of all
//! the images of a position it keeps the least, which is called canonical.

use std::array;

use super::bits::Bits;
use super::layout::Layout;
use crate::grid::{Direction, Posn, posn, step};
use crate::peg::directions;

/// The most symmetries that a board can have: a hexagon's six turns, each with its reflection.
const MOST: usize = 12;

/// Images are what each symmetry in turn makes of one set of holes. Spare places are left empty.
pub type Images<const N: usize> = [Bits<N>; MOST];

/// A symmetry says, for each hole by number, on which hole it comes down.
type Symmetry = Vec<usize>;

/// A motion is a turn or a reflection, told by where it sends one step down and one step right.
type Motion = (Direction, Direction);

/// Symmetries are some of a board's own, the one that moves nothing included, ready to be applied.
pub struct Symmetries<const N: usize> {
    pub len: usize,
    /// For each group of four holes, and each of the sixteen ways to fill it, its images.
    tables: Vec<[Images<N>; 16]>,
    /// For each line of the layout, the images of its three holes.
    lines: Vec<Images<N>>,
}

impl<const N: usize> Symmetries<N> {
    /// Purpose: finds the symmetries of `layout` that leave each of the positions `fixed` as it is.
    ///
    /// Contract: `keeping : Layout, (listof Bits) -> Symmetries`
    pub fn keeping(layout: &Layout<N>, fixed: &[Bits<N>]) -> Self {
        let keeps = |symmetry: &Symmetry, pegs: Bits<N>| {
            symmetry.iter().enumerate().all(|(hole, &image)| pegs.has(hole) == pegs.has(image))
        };
        let all = motions(directions(layout.rule)).filter_map(|motion| symmetry(layout, motion));
        let kept: Vec<_> =
            all.filter(|found| fixed.iter().all(|&pegs| keeps(found, pegs))).collect();
        let tables = (0..layout.holes.len()).step_by(4).map(|first| table(&kept, first));
        let mut found = Symmetries { len: kept.len(), tables: tables.collect(), lines: vec![] };
        found.lines = layout.jumps.iter().step_by(2).map(|jump| found.images(jump.flips)).collect();
        found
    }

    /// Purpose: gives what each symmetry makes of `pegs`.
    ///
    /// Contract: `images : Symmetries, Bits -> Images`
    #[inline]
    pub fn images(&self, pegs: Bits<N>) -> Images<N> {
        let parts = self.tables.iter().enumerate().map(|(group, table)| &table[pegs.group(group)]);
        parts.fold([Bits::NONE; MOST], |whole, part| joined(&whole, part))
    }

    /// Purpose: gives the least of the images of `pegs`.
    ///
    /// Contract: `canonical : Symmetries, Bits -> Bits`
    #[inline]
    pub fn canonical(&self, pegs: Bits<N>) -> Bits<N> {
        if self.len == 1 {
            return pegs;
        }
        self.images(pegs)[..self.len].iter().fold(pegs, |best, &image| best.least(image))
    }

    /// Purpose: gives the canonical form of what `jump` makes of the position with these `images`.
    /// The image of a jump is a jump, so the images have only to be flipped.
    ///
    /// Contract: `canonical_after : Symmetries, Images, number -> Bits`
    #[inline]
    pub fn canonical_after(&self, images: &Images<N>, jump: usize) -> Bits<N> {
        let after = |index: usize| images[index] ^ self.lines[jump / 2][index];
        let least = |len: usize| (1..len).map(after).fold(after(0), Bits::least);
        // A loop of a known length is unrolled.
        if self.len == 8 { least(8) } else { least(self.len.min(MOST)) }
    }
}

/// Purpose: lists the motions that turn the set of `directions` into itself.
///
/// Contract: `motions : (listof Direction) -> impl Iterator<Item = Motion>`
fn motions(directions: &[Direction]) -> impl Iterator<Item = Motion> {
    let pairs =
        directions.iter().flat_map(|&down| directions.iter().map(move |&right| (down, right)));
    pairs.filter(|&motion| {
        directions.iter().all(|&wanted| directions.iter().any(|&way| moved(motion, way) == wanted))
    })
}

/// Purpose: gives the direction into which `motion` turns `way`.
///
/// Contract: `moved : Motion, Direction -> Direction`
fn moved(motion: Motion, way: Direction) -> Direction {
    let (down, right) = motion;
    (way.0 * down.0 + way.1 * right.0, way.0 * down.1 + way.1 * right.1)
}

/// Purpose: moves the holes of `layout` by `motion`, slides the first back on to the first, and
/// gives the symmetry if every hole then lies on a hole.
///
/// Contract: `symmetry : Layout, Motion -> Symmetry or false`
fn symmetry<const N: usize>(layout: &Layout<N>, motion: Motion) -> Option<Symmetry> {
    let image = |at: &Posn| step(posn(0, 0), moved(motion, (at.row, at.column)));
    let (first, first_image) = (layout.holes.first()?, layout.holes.iter().map(image).min()?);
    let slide = (first.row - first_image.row, first.column - first_image.column);
    layout.holes.iter().map(|at| layout.number(step(image(at), slide))).collect()
}

/// Purpose: lists the images of every set of the four holes from `first` on, in the order of binary
/// counting.
///
/// Contract: `table : (listof Symmetry), number -> [Images; 16]`
fn table<const N: usize>(symmetries: &[Symmetry], first: usize) -> [Images<N>; 16] {
    let mut table = [[Bits::NONE; MOST]; 16];
    for bit in 0..4 {
        let image = |index: usize| symmetries.get(index)?.get(first + bit).copied();
        let single = array::from_fn(|index| Bits::of(image(index)));
        for without in 0..1 << bit {
            table[without + (1 << bit)] = joined(&table[without], &single);
        }
    }
    table
}

/// Purpose: gives the images of two sets taken together, when they have no hole in common.
///
/// Contract: `joined : Images, Images -> Images`
#[inline]
fn joined<const N: usize>(some: &Images<N>, others: &Images<N>) -> Images<N> {
    array::from_fn(|index| some[index] ^ others[index])
}
