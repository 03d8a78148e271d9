//! The class as a whole: how its marks are spread, and what it got wrong most often.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::instructor::grade::plan::{Plan, rounded};
use crate::instructor::grade::score::Score;

/// Statistics are what the front page says about a class.
#[derive(Serialize)]
pub struct Statistics<'a> {
    /// The middle total.
    median: f64,
    /// The average total.
    mean: f64,
    /// The lowest total of each tenth of the range, and how many teams are in it.
    bands: Vec<(f64, usize)>,
    /// The title of each criterion, and the percentage of its points that the class earned.
    items: Vec<(&'a str, usize)>,
    /// Each sort of mistake, commonest first, with the places of the teams that made it.
    mistakes: Vec<(&'a str, BTreeSet<usize>)>,
}

/// Purpose: sums up the `scores` that were earned under `plan`.
///
/// Contract: `of : Plan, (listof Score) -> Statistics`
///
/// Requires: there is at least one score.
pub fn of<'a>(plan: &'a Plan, scores: &'a [Score]) -> Statistics<'a> {
    let mean =
        |of: &dyn Fn(&Score) -> f64| scores.iter().map(of).sum::<f64>() / scores.len() as f64;
    let starts: Vec<f64> =
        (0..10).map(|n| rounded(plan.possible() * f64::from(n) / 10.0)).collect();
    let band_of = |score: &Score| starts.iter().rposition(|&start| start <= score.total);
    let count = |band| scores.iter().filter(|score| band_of(score) == Some(band)).count();
    let items = plan.criteria.iter().enumerate().map(|(place, criterion)| {
        let share = mean(&|score| score.items[place].points) / criterion.worth;
        (criterion.title.as_str(), (100.0 * share).round() as usize)
    });
    Statistics {
        median: median(scores),
        mean: rounded(mean(&|score| score.total)),
        bands: starts.iter().enumerate().map(|(band, &start)| (start, count(band))).collect(),
        items: items.collect(),
        mistakes: mistakes(scores),
    }
}

/// Purpose: gives the total that lies in the middle of `scores`.
///
/// Contract: `median : (listof Score) -> number`
///
/// Requires: there is at least one score.
pub fn median(scores: &[Score]) -> f64 {
    let mut totals: Vec<f64> = scores.iter().map(|score| score.total).collect();
    totals.sort_by(f64::total_cmp);
    rounded(totals[totals.len() / 2].midpoint(totals[(totals.len() - 1) / 2]))
}

/// Purpose: lists the twelve sorts of mistake that the most teams made, each with those teams.
///
/// Contract: `mistakes : (listof Score) -> (listof (string, (setof number)))`
fn mistakes<'a>(scores: &'a [Score]) -> Vec<(&'a str, BTreeSet<usize>)> {
    let mut makers: BTreeMap<&str, BTreeSet<usize>> = BTreeMap::new();
    for (place, score) in scores.iter().enumerate() {
        for remark in score.items.iter().flat_map(|item| &item.verdict.remarks) {
            makers.entry(&remark.mistake).or_default().insert(place);
        }
    }
    let mut mistakes: Vec<_> = makers.into_iter().collect();
    mistakes.sort_by_key(|(_, teams)| std::cmp::Reverse(teams.len()));
    mistakes.truncate(12);
    mistakes
}
