//! Each reviewer's verdicts beside the others', so that an instructor can see who marks harder.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::instructor::grade::decisions::{Ruling, Source};
use crate::instructor::grade::scoring::{Findings, Results};

/// Purpose: makes a row for each reviewer in `results`, at meetings and at the desk, and then one for
/// them all. It has a cell for each criterion of `findings`. A reviewer's last verdict on a team's
/// item counts here, even if another person has replaced it.
///
/// Contract: `rows : Findings, Results -> (listof Value)`
pub fn rows(findings: &Findings, results: &Results) -> Vec<Value> {
    let mut given = BTreeMap::<String, BTreeMap<_, _>>::new();
    for (team, standing) in results.standings.iter().enumerate() {
        for decision in standing.score.decisions.0.iter().filter(|it| it.source != Source::File) {
            if let Ruling::Item { item, share, .. } = &decision.ruling {
                let place =
                    if decision.source == Source::Meeting { "meetings" } else { "the desk" };
                let name = format!("{}, at {place}", decision.reviewer);
                given.entry(name).or_default().insert((item, team), *share);
            }
        }
    }
    let row = |name: &str, verdicts: Vec<(&(&String, usize), &Option<f64>)>| {
        let on = |key: &str| {
            let own = verdicts.iter().filter(|((item, _), _)| *item == key);
            cell(&Vec::from_iter(own.filter_map(|(_, share)| **share)))
        };
        json!({ "name": name, "cells": Vec::from_iter(findings.criteria.iter().map(|it| on(&it.key))) })
    };
    let everyone = (given.len() > 1).then(|| row("Everyone", given.values().flatten().collect()));
    given.iter().map(|(name, own)| row(name, own.iter().collect())).chain(everyone).collect()
}

/// Purpose: sums `shares` up, unless there are none: their mean, and how many pass, half and fail.
///
/// Contract: `cell : (listof number) -> Value or false`
fn cell(shares: &[f64]) -> Option<Value> {
    let count = |share: f64| shares.iter().filter(|&&it| it == share).count();
    let percent = (100.0 * shares.iter().sum::<f64>() / shares.len() as f64).round() as u8;
    let half = shares.len() - count(1.0) - count(0.0);
    (!shares.is_empty()).then(|| json!({ "percent": percent, "counts": format!("{} / {half} / {}", count(1.0), count(0.0)) }))
}
