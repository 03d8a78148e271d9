//! Counting every solution by growing generations from both ends until they meet.
//!
//! Swap pegs and holes, and a jump undone is a jump made. So the positions from which a finish can
//! be reached are found by ordinary play, starting from the finish's complement. Each end only has
//! to go about halfway, and if the start is that complement, one half serves as both.

use std::rc::Rc;

use super::bits::Bits;
use super::layer::{Jumping, Layer};
use super::layout::Layout;
use super::pagoda::Pagodas;
use super::symmetry::Symmetries;
use crate::fast::class::winning_finishes;
use crate::fast::{Budget, Limit};
use crate::peg::{Game, pegs};
use crate::search::Puzzle;

/// What the book calls this method.
const METHOD: &str = "meeting in the middle";

/// How many positions of a layer are looked at to choose its pagodas.
const SAMPLE: usize = 2_000;

/// A rendezvous is what both ends of one count share.
struct Rendezvous<'a, const N: usize> {
    layout: &'a Layout<N>,
    budget: &'a Budget,
    /// The symmetries that turn winning positions into winning positions.
    symmetries: Symmetries<N>,
    /// The position with a peg in every hole.
    full: Bits<N>,
}

/// Purpose: finds how many lists of moves win `game`, whose board has this `layout`.
///
/// Contract: `count : Layout, Game, Budget -> Result<number, Limit>`
pub fn count<const N: usize>(
    layout: &Layout<N>,
    game: &Game,
    budget: &Budget,
) -> Result<u128, Limit> {
    budget.report(METHOD, None);
    let start = layout.pack(&pegs(&game.board));
    if start.size() < 2 {
        return Ok(game.is_won().into());
    }
    let symmetries = Symmetries::keeping(layout, &[layout.pack(game.finish.as_slice())]);
    let rendezvous = Rendezvous { layout, budget, symmetries, full: layout.pack(&layout.holes) };
    let ends = winning_finishes(game).into_iter().map(|at| rendezvous.full ^ layout.pack(&[at]));
    rendezvous.between(start, &rendezvous.with_images(ends))
}

impl<const N: usize> Rendezvous<'_, N> {
    /// Purpose: counts the lists of jumps from `start` to the complement of any of `ends`.
    ///
    /// Contract: `between : Rendezvous, Bits, (listof Bits) -> Result<number, Limit>`
    ///
    /// Requires: `start` has two pegs or more, and `ends` holds all the images of its members.
    fn between(&self, start: Bits<N>, ends: &[Bits<N>]) -> Result<u128, Limit> {
        let mut ahead = Rc::new(self.layer_of(&[start]));
        let is_own_reverse = ends == self.with_images([start]);
        let (mut behind, copies) = match is_own_reverse {
            true => (Rc::clone(&ahead), ends.len() as u128),
            false => (Rc::new(self.layer_of(ends)), 1),
        };
        let finishes: Vec<Bits<N>> = ends.iter().map(|&end| self.full ^ end).collect();
        let origins = self.with_images([self.full ^ start]);
        let jumps = start.size() - 1;
        let (mut gap, mut growth) = (jumps, 1.0_f64);
        while gap > 1 {
            let is_shared = Rc::ptr_eq(&ahead, &behind);
            let held = ahead.bytes() + if is_shared { 0 } else { behind.bytes() };
            let (smaller, goals) = match ahead.len() <= behind.len() {
                true => (&mut ahead, &finishes),
                false => (&mut behind, &origins),
            };
            self.budget.report(METHOD, Some(1.0 - gap as f64 / jumps as f64));
            let step = self.jumping(smaller, goals, Bits::NONE);
            // Layers grow ever more slowly, until they meet.
            let in_the_end = (held as f64 * growth.powf(gap as f64 / 4.0)) as usize;
            let grown = smaller.grown(&step, held, self.budget);
            let grown = grown.map_err(|limit| self.budget.first_of(limit, in_the_end))?;
            growth = grown.len() as f64 / smaller.len().max(1) as f64;
            *smaller = Rc::new(grown);
            gap -= 1;
            if is_shared && gap > 1 {
                behind = Rc::clone(&ahead);
                gap -= 1;
            }
        }
        match self.joined(&ahead, &behind, &finishes)?.saturating_mul(copies) {
            u128::MAX => Err(Limit::Count),
            total => Ok(total / self.symmetries.len as u128),
        }
    }

    /// Purpose: prepares the step from `layer` towards `goals`. The larger the layer, the more work
    /// it is worth to find pagodas for it.
    ///
    /// Contract: `jumping : Rendezvous, Layer, (listof Bits), Bits -> Jumping`
    fn jumping(&self, layer: &Layer<N>, goals: &[Bits<N>], swapped: Bits<N>) -> Jumping<'_, N> {
        // One try takes time in proportion to the cube of the holes.
        let tries = 24 * layer.len().min(1 << 20) / self.layout.holes.len().max(32).pow(3);
        let child = |(place, pegs): (usize, Bits<N>)| {
            let mut jumps = Vec::new();
            self.layout.for_each_jump(pegs, |jump| jumps.push(jump));
            Some(pegs ^ self.layout.jumps[jumps[place.checked_rem(jumps.len())?]].flips)
        };
        let pagodas = Some(tries).filter(|&tries| tries >= 8).and_then(|tries| {
            let sample = layer.positions().take(SAMPLE).enumerate().filter_map(child);
            Pagodas::derive(self.layout, goals, &sample.collect::<Vec<_>>(), tries)
        });
        Jumping { layout: self.layout, symmetries: &self.symmetries, swapped, pagodas }
    }

    /// Purpose: lists `positions` and all their images, in order and each only once.
    ///
    /// Contract: `with_images : Rendezvous, (listof Bits) -> (listof Bits)`
    fn with_images(&self, positions: impl IntoIterator<Item = Bits<N>>) -> Vec<Bits<N>> {
        let images = |pegs| self.symmetries.images(pegs).into_iter().take(self.symmetries.len);
        let mut all: Vec<_> = positions.into_iter().flat_map(images).collect();
        all.sort();
        all.dedup();
        all
    }

    /// Purpose: makes the layer in which each of `positions` is reached in one way.
    ///
    /// Contract: `layer_of : Rendezvous, (listof Bits) -> Layer`
    fn layer_of(&self, positions: &[Bits<N>]) -> Layer<N> {
        Layer::of(positions.iter().map(|&pegs| self.symmetries.canonical(pegs)))
    }

    /// Purpose: counts the games that pass from `ahead`, by one jump, to the complement of a
    /// position in `behind`, on their way to `finishes`. Each game is counted once for every symmetry.
    ///
    /// Contract: `joined : Rendezvous, Layer, Layer, (listof Bits) -> Result<number, Limit>`
    fn joined(
        &self,
        ahead: &Layer<N>,
        behind: &Layer<N>,
        finishes: &[Bits<N>],
    ) -> Result<u128, Limit> {
        // An entry's ways are shared among the different images of its position. The more of them
        // coincide, the larger the share of each.
        let coinciding = |pegs| {
            self.symmetries.images(pegs).iter().filter(|&&image| image == pegs).count() as u128
        };
        ahead.matched(&self.jumping(ahead, finishes, self.full), behind, coinciding, self.budget)
    }
}
