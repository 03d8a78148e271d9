//! One whole generation of positions, in tables that all the cores can work on at once.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

use super::bits::Bits;
use super::layout::Layout;
use super::pagoda::Pagodas;
use super::symmetry::Symmetries;
use crate::fast::{Budget, Limit};

/// A layer is split into this many tables, so that two cores seldom want the same one.
const SHARDS: usize = 256;

/// A table is visited for this many entries at a time, so that their waits for memory overlap.
const BATCH: usize = 4096;

/// A layer of fewer positions than this is done sooner than a thread can be started.
const FEW: usize = 2_000;

/// Ways are a number of lists of moves. They stick at `u128::MAX` rather than wrap round.
/// Packing them keeps an entry of a small board's table to three words instead of four.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(8))]
struct Ways(u128);

/// An entry is a canonical position, with the number of ways to reach it or any of its images.
type Counted<const N: usize> = (Bits<N>, Ways);

/// A shard is one table of entries.
type Shard<const N: usize> = HashMap<Bits<N>, Ways, BuildHasherDefault<AsItIs>>;

/// A layer holds the entries of positions that have equally many pegs.
pub struct Layer<const N: usize> {
    shards: Vec<Shard<N>>,
}

/// Jumping is the step from one layer to the next: making one jump, and then swapping pegs and holes
/// in the set `swapped`.
pub struct Jumping<'a, const N: usize> {
    pub layout: &'a Layout<N>,
    pub symmetries: &'a Symmetries<N>,
    pub swapped: Bits<N>,
    /// What shows some jumps to be useless.
    pub pagodas: Option<Pagodas>,
}

/// This hasher passes on the word that it is given, which `Bits` has scrambled already.
#[derive(Default)]
struct AsItIs(u64);

impl<const N: usize> Layer<N> {
    /// Purpose: makes the layer that has one way to a position for each time it is in `positions`.
    ///
    /// Contract: `of : (listof Bits) -> Layer`
    pub fn of(positions: impl Iterator<Item = Bits<N>>) -> Self {
        let mut shards = vec![Shard::default(); SHARDS];
        for pegs in positions {
            add(&mut shards[shard_of(pegs)], &[(pegs, Ways(1))]);
        }
        Layer { shards }
    }

    /// Purpose: lists the positions, in an order that is as good as random, and always the same.
    ///
    /// Contract: `positions : Layer -> impl Iterator<Item = Bits>`
    pub fn positions(&self) -> impl Iterator<Item = Bits<N>> {
        self.shards.iter().flat_map(|shard| {
            let mut positions: Vec<Bits<N>> = shard.keys().copied().collect();
            positions.sort_by_cached_key(|pegs| pegs.scrambled());
            positions
        })
    }

    /// Purpose: counts the positions.
    ///
    /// Contract: `len : Layer -> number`
    pub fn len(&self) -> usize {
        self.shards.iter().map(Shard::len).sum()
    }

    /// Purpose: tells how much memory the tables take up.
    ///
    /// Contract: `bytes : Layer -> number`
    pub fn bytes(&self) -> usize {
        self.shards.iter().map(bytes).sum()
    }

    /// Purpose: makes the layer that is one `step` later, while `held` bytes are in use already.
    ///
    /// Contract: `grown : Layer, Jumping, number, Budget -> Result<Layer, Limit>`
    pub fn grown(&self, step: &Jumping<N>, held: usize, budget: &Budget) -> Result<Self, Limit> {
        let shards: Vec<Mutex<Shard<N>>> = (0..SHARDS).map(|_| Mutex::default()).collect();
        let held = AtomicUsize::new(held);
        self.expand(step, budget, &held, |index, batch| {
            let mut shard = shards[index].lock().unwrap_or_else(PoisonError::into_inner);
            let before = bytes(&shard);
            add(&mut shard, batch);
            held.fetch_add(bytes(&shard) - before, Relaxed);
        })?;
        let unlocked = shards
            .into_iter()
            .map(|shard| shard.into_inner().unwrap_or_else(PoisonError::into_inner));
        Ok(Layer { shards: unlocked.collect() })
    }

    /// Purpose: adds up, over the positions one `step` later that are also in `other`, the ways to
    /// each from here, times its ways there, times its `weight`.
    ///
    /// Contract: `matched : Layer, Jumping, Layer, (Bits -> number), Budget -> Result<number, Limit>`
    pub fn matched(
        &self,
        step: &Jumping<N>,
        other: &Self,
        weight: impl Fn(Bits<N>) -> u128 + Sync,
        budget: &Budget,
    ) -> Result<u128, Limit> {
        let total = Mutex::new(0_u128);
        self.expand(step, budget, &AtomicUsize::new(0), |index, batch| {
            let games = batch.iter().filter_map(|&(pegs, Ways(here))| {
                let there = other.shards[index].get(&pegs)?.0;
                Some(here.saturating_mul(there).saturating_mul(weight(pegs)))
            });
            let more = games.fold(0, u128::saturating_add);
            let mut total = total.lock().unwrap_or_else(PoisonError::into_inner);
            *total = total.saturating_add(more);
        })?;
        Ok(total.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// Purpose: takes one `step` from every position, on all cores, and hands the entries that result
    /// to `receive`, in batches that each belong to one shard. `held` tells the bytes in use.
    ///
    /// Contract: `expand : Layer, Jumping, Budget, AtomicUsize, (number, (listof Counted) -> ()) -> Result<(), Limit>`
    fn expand(
        &self,
        step: &Jumping<N>,
        budget: &Budget,
        held: &AtomicUsize,
        receive: impl Fn(usize, &[Counted<N>]) + Sync,
    ) -> Result<(), Limit> {
        let next = AtomicUsize::new(0);
        on_all_cores(self.len() >= FEW, || {
            let mut batches = vec![Vec::new(); SHARDS];
            while let Some(shard) = self.shards.get(next.fetch_add(1, Relaxed)) {
                for (visited, (&pegs, &ways)) in shard.iter().enumerate() {
                    if visited % BATCH == 0 {
                        budget.spend(BATCH.min(shard.len() - visited), held.load(Relaxed))?;
                    }
                    step.for_each_child(pegs, |child| {
                        let index = shard_of(child);
                        batches[index].push((child, ways));
                        if batches[index].len() == BATCH {
                            receive(index, &batches[index]);
                            batches[index].clear();
                        }
                    });
                }
            }
            batches.iter().enumerate().for_each(|(index, batch)| receive(index, batch));
            Ok(())
        })
    }
}

impl<const N: usize> Jumping<'_, N> {
    /// Purpose: hands `visit` the canonical form of what each useful jump on `pegs` leads to.
    ///
    /// Contract: `for_each_child : Jumping, Bits, (Bits -> ()) -> ()`
    #[inline]
    fn for_each_child(&self, pegs: Bits<N>, mut visit: impl FnMut(Bits<N>)) {
        let Jumping { layout, symmetries, .. } = self;
        let images = symmetries.images(pegs ^ self.swapped);
        let weighed = self.pagodas.as_ref().map(|pagodas| (pagodas, pagodas.spare(pegs)));
        layout.for_each_jump(pegs, |jump| {
            if weighed.as_ref().is_none_or(|(pagodas, spare)| pagodas.affords(spare, jump)) {
                visit(symmetries.canonical_after(&images, jump));
            }
        });
    }
}

/// Purpose: runs `work` here and, if it `is_worth_it`, on up to three other cores too.
///
/// Contract: `on_all_cores : boolean, (-> Result<(), Limit>) -> Result<(), Limit>`
fn on_all_cores(
    is_worth_it: bool,
    work: impl Fn() -> Result<(), Limit> + Sync,
) -> Result<(), Limit> {
    let cores =
        if is_worth_it { thread::available_parallelism().map_or(1, usize::from) } else { 1 };
    thread::scope(|scope| {
        // If the system has no thread to spare, the ones that there are do all the work.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..cores.min(4)).filter_map(spawn).collect();
        work()?;
        others
            .into_iter()
            .try_for_each(|other| other.join().unwrap_or_else(|fault| panic::resume_unwind(fault)))
    })
}

/// Purpose: adds the ways of each entry of `batch` to those that `shard` has for its position.
///
/// Contract: `add : Shard, (listof Counted) -> ()`
fn add<const N: usize>(shard: &mut Shard<N>, batch: &[Counted<N>]) {
    for &(pegs, Ways(more)) in batch {
        let ways = shard.entry(pegs).or_default();
        *ways = Ways(more.saturating_add(ways.0));
    }
}

/// Purpose: picks the table for `pegs`, by bits of its hash that the table itself does not use.
///
/// Contract: `shard_of : Bits -> number`
#[inline]
fn shard_of<const N: usize>(pegs: Bits<N>) -> usize {
    (pegs.scrambled() >> 40) as usize % SHARDS
}

/// Purpose: estimates the memory of `shard`, which keeps an eighth of its slots free.
///
/// Contract: `bytes : Shard -> number`
fn bytes<const N: usize>(shard: &Shard<N>) -> usize {
    shard.capacity() * 8 / 7 * (size_of::<Counted<N>>() + 1)
}

impl Hasher for AsItIs {
    /// Purpose: gives back the word that was written.
    ///
    /// Contract: `finish : AsItIs -> number`
    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }

    /// Purpose: keeps the last eight of `bytes` as the word.
    ///
    /// Contract: `write : AsItIs, (listof number) -> ()`
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.last_chunk().map_or(self.0, |word| u64::from_ne_bytes(*word));
    }
}
