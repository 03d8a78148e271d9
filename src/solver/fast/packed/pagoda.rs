//! Pagoda functions: ways to weigh a position so that no jump makes it heavier.
//!
//! A position that weighs less than every goal can never reach one. No weights are known in
//! advance: each set is worked out from a position that the search has really met.

use std::array;

use super::bits::Bits;
use super::layout::Layout;

/// How many pagodas are tried on every jump. The processor tries sixteen in one step.
const LANES: usize = 64;

/// The largest weight of a hole, so that what a jump loses fits in an `i8`.
const HEAVIEST: i16 = 40;

/// A number that is nearer to zero than this is a rounding error.
const TINY: f64 = 1e-9;

/// A pagoda is a weight for each hole, and last, one that every position has. No goal weighs less
/// than nothing.
type Pagoda = Vec<i16>;

/// Lanes hold one small number for each pagoda.
type Lanes = [i8; LANES];

/// Pagodas are the best that were found for some goals, laid out to be used all at once.
pub struct Pagodas {
    /// The weights of each hole, and last, those that every position has.
    weights: Vec<[i16; LANES]>,
    /// The weight that each jump loses.
    losses: Vec<Lanes>,
}

impl Pagodas {
    /// Purpose: finds pagodas that show a useful part of `sample` to be cut off from `goals`, by
    /// studying at most `tries` of its positions.
    ///
    /// Contract: `derive : Layout, (listof Bits), (listof Bits), number -> Pagodas or false`
    pub fn derive<const N: usize>(
        layout: &Layout<N>,
        goals: &[Bits<N>],
        sample: &[Bits<N>],
        tries: usize,
    ) -> Option<Pagodas> {
        let (columns, holes) = (columns(layout, goals), layout.holes.len());
        let (mut found, mut open) = (Vec::new(), sample.to_vec());
        for _ in 0..tries {
            let Some(pegs) = open.pop() else { break };
            let weights = separate(&columns, &vector(pegs, holes));
            if let Some(pagoda) = weights.and_then(|weights| whole(&weights, &columns)) {
                open.retain(|&pegs| !is_light(&pagoda, pegs));
                found.push(pagoda);
            }
        }
        let weight = |pagoda| sample.iter().filter(|&&pegs| is_light(pagoda, pegs)).count();
        let mut ranked: Vec<(usize, &Pagoda)> = found.iter().map(|it| (weight(it), it)).collect();
        ranked.sort_by(|one, other| other.cmp(one));
        ranked.truncate(LANES);
        // Weighing takes about a twentieth of a search's time, so it must save more than that.
        let is_useful = 20 * ranked.iter().map(|(cut, _)| cut).sum::<usize>() > sample.len();
        let lanes = |hole| array::from_fn(|lane| ranked.get(lane).map_or(0, |(_, it)| it[hole]));
        let weights: Vec<[i16; LANES]> = (0..=holes).map(lanes).collect();
        let losses = layout.jumps.iter().map(|jump| {
            let [from, over, to] = jump.holes.map(|hole| weights[hole]);
            array::from_fn(|lane| (from[lane] + over[lane] - to[lane]) as i8)
        });
        let losses = losses.collect();
        is_useful.then_some(Pagodas { weights, losses })
    }

    /// Purpose: tells how much weight `pegs` may still lose under each pagoda.
    ///
    /// Contract: `spare : Pagodas, Bits -> Lanes`
    #[inline]
    pub fn spare<const N: usize>(&self, pegs: Bits<N>) -> Lanes {
        let mut total = self.weights[self.weights.len() - 1];
        pegs.for_each(|hole| total.iter_mut().zip(&self.weights[hole]).for_each(|(a, b)| *a += b));
        array::from_fn(|lane| total[lane].clamp(-1, i8::MAX.into()) as i8)
    }

    /// Purpose: tells whether a position with `spare` weight can afford the jump of this number.
    ///
    /// Contract: `affords : Pagodas, Lanes, number -> boolean`
    #[inline]
    pub fn affords(&self, spare: &Lanes, jump: usize) -> bool {
        let left = spare.iter().zip(&self.losses[jump]).map(|(spare, loss)| spare - loss);
        left.fold(0, |signs, left| signs | left) >= 0
    }
}

/// Purpose: lists what a pagoda must not weigh at less than nothing: each of `goals`, and what each
/// jump of `layout` takes away.
///
/// Contract: `columns : Layout, (listof Bits) -> (listof (listof number))`
fn columns<const N: usize>(layout: &Layout<N>, goals: &[Bits<N>]) -> Vec<Vec<f64>> {
    let holes = layout.holes.len();
    let losses = layout.jumps.iter().map(|jump| {
        let ([from, over, to], mut lost) = (jump.holes, vec![0.0; holes + 1]);
        (lost[from], lost[over], lost[to]) = (1.0, 1.0, -1.0);
        lost
    });
    goals.iter().map(|&goal| vector(goal, holes)).chain(losses).collect()
}

/// Purpose: spells `pegs` as a 1 or a 0 for each of `holes`, and then a 1.
///
/// Contract: `vector : Bits, number -> (listof number)`
fn vector<const N: usize>(pegs: Bits<N>, holes: usize) -> Vec<f64> {
    (0..holes).map(|hole| pegs.has(hole)).chain([true]).map(f64::from).collect()
}

/// Purpose: scales `weights` to small whole numbers, and checks exactly that they are a pagoda for
/// `columns`. So a rounding error can lose a pagoda, but never a solution.
///
/// Contract: `whole : (listof number), (listof (listof number)) -> Pagoda or false`
fn whole(weights: &[f64], columns: &[Vec<f64>]) -> Option<Pagoda> {
    let scaled = |scale: i16| weights.iter().map(move |weight| weight * f64::from(scale));
    let scale = (1..=HEAVIEST).find(|&it| scaled(it).all(|w| (w - w.round()).abs() < 1e-6))?;
    let pagoda: Pagoda = scaled(scale).map(|weight| weight.round() as i16).collect();
    let weigh = |column: &[f64]| -> i32 {
        column.iter().zip(&pagoda).map(|(&times, &weight)| times as i32 * i32::from(weight)).sum()
    };
    let is_small = pagoda.iter().all(|weight| (-HEAVIEST..=HEAVIEST).contains(weight));
    (is_small && columns.iter().all(|column| weigh(column) >= 0)).then_some(pagoda)
}

/// Purpose: tells whether `pegs` weighs less than nothing under `pagoda`.
///
/// Contract: `is_light : Pagoda, Bits -> boolean`
fn is_light<const N: usize>(pagoda: &Pagoda, pegs: Bits<N>) -> bool {
    let mut total = pagoda[pagoda.len() - 1];
    pegs.for_each(|hole| total += pagoda[hole]);
    total < 0
}

/// Purpose: finds weights under which `target` weighs less than nothing and none of `columns` does.
/// By Farkas's lemma there are such weights unless `target` is a sum of amounts of the columns.
///
/// Contract: `separate : (listof (listof number)), (listof number) -> (listof number) or false`
///
/// Requires: no number in `target` is negative, and each column is as long as `target`.
///
/// The weights are only as exact as floating point, so the caller must check them.
fn separate(columns: &[Vec<f64>], target: &[f64]) -> Option<Vec<f64>> {
    // Each row is an equation, with a spare variable of its own to make up what the columns don't.
    let (spares, last) = (columns.len(), columns.len() + target.len());
    let equation = |(row, &wanted): (usize, &f64)| -> Vec<f64> {
        let spare = (0..target.len()).map(|other| f64::from(other == row));
        columns.iter().map(|column| column[row]).chain(spare).chain([wanted]).collect()
    };
    let mut rows: Vec<Vec<f64>> = target.iter().enumerate().map(equation).collect();
    // What a unit of each variable would save of the spares, and last, how much is left of them.
    let total = |column: usize| rows.iter().map(|row| row[column]).sum::<f64>();
    let is_spare = |column: usize| f64::from((spares..last).contains(&column));
    let mut gains: Vec<f64> = (0..=last).map(|column| total(column) - is_spare(column)).collect();
    // The method can go round in circles, so it gets a few steps for each row.
    for _ in 0..8 * rows.len() {
        let entering = (0..last).max_by(|&a, &b| gains[a].total_cmp(&gains[b]))?;
        if gains[entering] < TINY {
            let weights = gains[spares..last].iter().map(|gain| -1.0 - gain);
            return (gains[last] > TINY).then(|| weights.collect());
        }
        let room = |row: usize| rows[row][last] / rows[row][entering];
        let limiting = (0..rows.len()).filter(|&row| rows[row][entering] > TINY);
        let leaving = limiting.min_by(|&a, &b| room(a).total_cmp(&room(b)))?;
        let pivot: Vec<f64> = rows[leaving].iter().map(|it| it / rows[leaving][entering]).collect();
        for row in rows.iter_mut().chain([&mut gains]).filter(|row| row[entering].abs() > TINY) {
            let times = row[entering];
            row.iter_mut().zip(&pivot).for_each(|(number, part)| *number -= times * part);
        }
        rows[leaving] = pivot;
    }
    None
}
