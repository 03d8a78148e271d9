//! The class as a whole: how its marks are spread, and what it got wrong most often.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::assess::plan::{rounded, total};
use crate::instructor::grade::scoring::{Findings, Results};

/// Statistics are what the front page says about a class. Work that has no mark is left out.
#[derive(Serialize)]
pub struct Statistics<'a> {
    /// The middle total.
    pub median: Option<f64>,
    /// The average total.
    mean: Option<f64>,
    /// How many points no person has accepted.
    pub unconfirmed: f64,
    /// Each tenth of the range of totals.
    bands: Vec<Band>,
    /// The title of each criterion, and the percentage of its points that the class earned.
    items: Vec<(&'a str, usize)>,
}

/// A band is one column of the chart.
#[derive(Serialize)]
struct Band {
    /// Its lowest total.
    start: f64,
    /// How many teams are in it.
    count: usize,
    /// Its height, as a share of the tallest.
    height: f64,
}

/// Purpose: sums up the `results` of `findings`.
///
/// Contract: `of : Findings, Results -> Statistics`
pub fn of<'a>(findings: &'a Findings, results: &Results) -> Statistics<'a> {
    let scores = || results.standings.iter().map(|standing| &standing.score);
    let mut totals: Vec<f64> = scores().filter_map(|score| score.sum.total).collect();
    totals.sort_by(f64::total_cmp);
    let starts: Vec<f64> =
        (0..10).map(|n| rounded(findings.possible() * f64::from(n) / 10.0)).collect();
    let band_of = |total: f64| starts.iter().rposition(|&start| start <= total);
    let count = |band| totals.iter().filter(|&&total| band_of(total) == Some(band)).count();
    let tallest = (0..starts.len()).map(count).fold(1, usize::max);
    let bands = starts.iter().enumerate().map(|(band, &start)| Band {
        start,
        count: count(band),
        height: rounded(count(band) as f64 / tallest as f64),
    });
    let items = findings.criteria.iter().enumerate().map(|(place, criterion)| {
        let points: Vec<f64> = scores().filter_map(|score| score.marks[place].points).collect();
        let share = mean(&points).unwrap_or(0.0) / criterion.worth;
        (criterion.title.as_str(), (100.0 * share).round() as usize)
    });
    let upper = totals.get(totals.len() / 2);
    Statistics {
        median: upper.map(|upper| rounded(upper.midpoint(totals[(totals.len() - 1) / 2]))),
        mean: mean(&totals).map(rounded),
        unconfirmed: total(scores().map(|score| score.unconfirmed)),
        bands: bands.collect(),
        items: items.collect(),
    }
}

/// Purpose: counts the teams of `findings` that handed in work, or have a total in `results` without.
///
/// Contract: `graded : Findings, Results -> number`
pub fn graded(findings: &Findings, results: &Results) -> usize {
    let all = findings.works.iter().zip(&results.standings);
    all.filter(|(work, standing)| !work.is_absent || standing.score.sum.total.is_some()).count()
}

/// Purpose: gives the average of `numbers`, if there are any.
///
/// Contract: `mean : (listof number) -> number or false`
fn mean(numbers: &[f64]) -> Option<f64> {
    (!numbers.is_empty()).then(|| numbers.iter().sum::<f64>() / numbers.len() as f64)
}

/// Purpose: lists the places in `results` of the teams that need a person, the lowest total first.
///
/// Contract: `waiting : Results -> (listof number)`
pub fn waiting(results: &Results) -> Vec<usize> {
    let total = |place: usize| results.standings[place].score.sum.total.unwrap_or(-1.0);
    let mut places = Vec::from_iter(0..results.standings.len());
    places.retain(|&place| !results.standings[place].open().is_empty());
    places.sort_by(|&a, &b| total(a).total_cmp(&total(b)));
    places
}

/// Purpose: lists the twelve sorts of mistake that the most teams made, each with those teams. Where
/// a person has given an item its points, the mistake is the one in their comment.
///
/// Contract: `mistakes : Findings, Results -> (listof (string, (setof number)))`
pub fn mistakes<'a>(
    findings: &'a Findings,
    results: &'a Results,
) -> Vec<(&'a str, BTreeSet<usize>)> {
    let mut makers: BTreeMap<&str, BTreeSet<usize>> = BTreeMap::new();
    for (place, (work, standing)) in findings.works.iter().zip(&results.standings).enumerate() {
        let items = findings.criteria.iter().zip(&work.verdicts).zip(&standing.score.marks);
        for ((criterion, verdict), mark) in items {
            let mistakes = match mark.source {
                Some(_) if mark.points == Some(criterion.worth) => Vec::new(),
                Some(_) if !mark.comment.is_empty() => vec![&mark.comment],
                _ => verdict.remarks.iter().map(|remark| &remark.mistake).collect(),
            };
            for mistake in mistakes {
                makers.entry(mistake).or_default().insert(place);
            }
        }
    }
    let mut mistakes: Vec<_> = makers.into_iter().collect();
    mistakes.sort_by_key(|(_, teams)| std::cmp::Reverse(teams.len()));
    mistakes.truncate(12);
    mistakes
}
