//! A set of holes as a row of bits, so that one machine instruction works on 64 holes at once.

use std::array;
use std::hash::{Hash, Hasher};
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitXor};

/// Bits are a set of hole numbers, kept in `N` words of 64: hole `h` is in the set if bit `h % 64`
/// of word `h / 64` is one. A packed position is the set of the holes that have pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    /// The set with no holes in it.
    pub const NONE: Self = Bits([0; N]);

    /// Purpose: makes the set of `holes`.
    ///
    /// Contract: `of : (listof number) -> Bits`
    ///
    /// Requires: every hole is below `64 * N`.
    pub fn of(holes: impl IntoIterator<Item = usize>) -> Self {
        let mut words = [0; N];
        for hole in holes {
            words[hole / 64] |= 1 << (hole % 64);
        }
        Bits(words)
    }

    /// Purpose: tells whether `hole` is in the set.
    ///
    /// Contract: `has : Bits, number -> boolean`
    #[inline]
    pub fn has(self, hole: usize) -> bool {
        self.0[hole / 64 % N] >> (hole % 64) & 1 == 1
    }

    /// Purpose: reads the four holes from `4 * index` on as a number from 0 to 15.
    ///
    /// Contract: `group : Bits, number -> number`
    #[inline]
    pub fn group(self, index: usize) -> usize {
        (self.0[index / 16 % N] >> (index % 16 * 4) & 15) as usize
    }

    /// Purpose: counts the holes in the set.
    ///
    /// Contract: `size : Bits -> number`
    #[inline]
    pub fn size(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Purpose: hands each hole of the set to `visit`, lowest first.
    ///
    /// Contract: `for_each : Bits, (number -> ()) -> ()`
    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// Purpose: takes `by` from every hole's number, and drops those that fall below zero.
    ///
    /// Contract: `lowered : Bits, number -> Bits`
    #[inline]
    pub fn lowered(self, by: usize) -> Self {
        let word = |index: usize| u128::from(*self.0.get(index).unwrap_or(&0));
        let skipped = by / 64 % N;
        let pair = |index: usize| word(index + skipped + 1) << 64 | word(index + skipped);
        Bits(array::from_fn(|index| (pair(index) >> (by % 64)) as u64))
    }

    /// Purpose: picks the set that makes the smaller binary number.
    ///
    /// Contract: `least : Bits, Bits -> Bits`
    #[inline]
    pub fn least(self, other: Self) -> Self {
        // An `if` would make the processor guess which it is, and guess wrong half the time.
        let words = self.0.iter().zip(&other.0);
        let is_less = words.fold(false, |so_far, (own, its)| (own < its) | (own == its) & so_far);
        Bits(array::from_fn(|index| select_unpredictable(is_less, self.0[index], other.0[index])))
    }

    /// Purpose: mixes the set into one word, every bit of which depends on many holes.
    ///
    /// Contract: `scrambled : Bits -> number`
    #[inline]
    pub fn scrambled(self) -> u64 {
        self.0.iter().fold(0, |mixed, word| {
            // The multiplier is 2^64 divided by the golden ratio, whose bits follow no pattern.
            let product = u128::from(mixed ^ word) * 0x9E37_79B9_7F4A_7C15;
            product as u64 ^ (product >> 64) as u64
        })
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;

    /// Purpose: gives the holes that are in both sets.
    ///
    /// Contract: `bitand : Bits, Bits -> Bits`
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Bits(array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl<const N: usize> BitXor for Bits<N> {
    type Output = Self;

    /// Purpose: gives the holes that are in one set but not in both.
    ///
    /// Contract: `bitxor : Bits, Bits -> Bits`
    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Bits(array::from_fn(|index| self.0[index] ^ other.0[index]))
    }
}

impl<const N: usize> Hash for Bits<N> {
    /// Purpose: files the set under its scrambled word.
    ///
    /// Contract: `hash : Bits, H -> ()`
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.scrambled());
    }
}
