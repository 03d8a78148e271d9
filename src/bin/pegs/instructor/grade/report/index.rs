//! `index.html`: the class at a glance, for staff.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde_json::{Value, json};

use super::pages;
use crate::assess::rounded;
use crate::instructor::grade::decisions::{Ruling, Venue};
use crate::instructor::grade::scoring::{Findings, Results};

/// Purpose: makes the index of the `results` of `findings`, whose teams have these `pages`. Work
/// that has no mark is left out of its figures.
///
/// Contract: `page : Findings, Results, (listof string) -> Result<string>`
pub fn page(findings: &Findings, results: &Results, pages: &[String]) -> Result<String> {
    let rows = Vec::from_iter(results.standings.iter().zip(pages).map(|(team, page)| {
        json!({ "name": team.name, "page": page, "members": team.members, "score": team.score,
                "flags": team.flags, "open": team.open() })
    }));
    let mistakes = mistakes(findings, results).into_iter().take(12).map(|(mistake, teams)| {
        let examples = Vec::from_iter(teams.iter().take(3).map(|&place| &rows[place]));
        let (count, percent) = (teams.len(), 100 * teams.len() / rows.len());
        json!({ "mistake": mistake, "count": count, "percent": percent, "examples": examples })
    });
    let scores = || results.standings.iter().map(|standing| &standing.score);
    let items = findings.criteria.iter().enumerate().map(|(place, criterion)| {
        let points = Vec::from_iter(scores().filter_map(|score| score.marks[place].points));
        let percent = (100.0 * mean(&points).unwrap_or(0.0) / criterion.worth).round() as usize;
        json!({ "title": criterion.title, "percent": percent })
    });
    let values = json!({
        "title": findings.title,
        "possible": findings.possible(),
        "criteria": findings.criteria,
        "results": results,
        "mean": mean(&results.totals).map(rounded),
        "bands": bands(&results.totals, findings.possible()),
        "items": Vec::from_iter(items),
        "waiting": Vec::from_iter(results.waiting.iter().map(|&place| &rows[place])),
        "has_remarks": scores().any(|score| !score.approval.remarks.is_empty()),
        "reviewers": reviewers(findings, results),
        "mistakes": Vec::from_iter(mistakes),
        "rows": rows,
    });
    pages::page(&format!("{}: the class", findings.title), "index", &values)
}

/// Purpose: gives a column of the chart of `totals` for each tenth of what is `possible`.
///
/// Contract: `bands : (listof number), number -> (listof Value)`
fn bands(totals: &[f64], possible: f64) -> [Value; 10] {
    let starts: [f64; 10] = std::array::from_fn(|tenth| rounded(possible * tenth as f64 / 10.0));
    let start_of = |total: f64| starts.into_iter().rfind(|&start| start <= total);
    let count = |start| totals.iter().filter(|&&total| start_of(total) == Some(start)).count();
    let tallest = starts.into_iter().map(count).fold(1, usize::max) as f64;
    starts
        .map(|it| json!({ "start": it, "count": count(it), "height": count(it) as f64 / tallest }))
}

/// Purpose: gives the average of `numbers`, if there are any.
///
/// Contract: `mean : (listof number) -> number or false`
fn mean(numbers: &[f64]) -> Option<f64> {
    (!numbers.is_empty()).then(|| numbers.iter().sum::<f64>() / numbers.len() as f64)
}

/// Purpose: lists each sort of mistake with the teams that made it, the commonest first. Where a
/// person has given an item its points, the mistake is the one in their comment.
///
/// Contract: `mistakes : Findings, Results -> (listof (string, (setof number)))`
fn mistakes<'a>(findings: &'a Findings, results: &'a Results) -> Vec<(&'a str, BTreeSet<usize>)> {
    let mut makers: BTreeMap<&str, BTreeSet<usize>> = BTreeMap::new();
    for (place, (work, standing)) in findings.works.iter().zip(&results.standings).enumerate() {
        for (verdict, mark) in work.verdicts.iter().zip(&standing.score.marks) {
            let mistakes = match mark.source {
                Some(_) if mark.points == Some(mark.criterion.worth) => Vec::new(),
                Some(_) if !mark.comment.is_empty() => vec![&mark.comment],
                _ => verdict.remarks.iter().map(|remark| &remark.mistake).collect(),
            };
            for mistake in mistakes {
                makers.entry(mistake).or_default().insert(place);
            }
        }
    }
    let mut mistakes = Vec::from_iter(makers);
    mistakes.sort_by_key(|(_, teams)| Reverse(teams.len()));
    mistakes
}

/// Purpose: makes a row for each reviewer in `results`, and then one for them all, so that an
/// instructor can see who marks harder. It has a cell for each criterion of `findings`. A reviewer's
/// last verdict on a team's item counts here, even if another person has replaced it.
///
/// Contract: `reviewers : Findings, Results -> (listof Value)`
fn reviewers(findings: &Findings, results: &Results) -> Vec<Value> {
    let mut given = BTreeMap::<String, BTreeMap<_, _>>::new();
    for team in &results.standings {
        for decision in team.score.decisions.0.iter().filter(|it| it.source != Venue::File) {
            let Ruling::Item { item, share, .. } = &decision.ruling else { continue };
            let place = if decision.source == Venue::Meeting { "meetings" } else { "the desk" };
            let name = format!("{}, at {place}", decision.reviewer);
            given.entry(name).or_default().insert((item, &team.name), *share);
        }
    }
    let row = |name: &str, reviewers: Vec<&String>| {
        let cells = findings.criteria.iter().map(|criterion| {
            let verdicts = reviewers.iter().flat_map(|&reviewer| &given[reviewer]);
            let on_this = verdicts.filter(|((item, _), _)| **item == criterion.key);
            spread(&Vec::from_iter(on_this.filter_map(|(_, share)| *share)))
        });
        json!({ "name": name, "cells": Vec::from_iter(cells) })
    };
    let everyone = (given.len() > 1).then(|| row("Everyone", given.keys().collect()));
    given.keys().map(|name| row(name, vec![name])).chain(everyone).collect()
}

/// Purpose: sums `shares` up, unless there are none: their mean, and how many pass, half and fail.
///
/// Contract: `spread : (listof number) -> Value or false`
fn spread(shares: &[f64]) -> Option<Value> {
    let [pass, fail] = [1.0, 0.0].map(|share| shares.iter().filter(|&&it| it == share).count());
    let counts = format!("{pass} / {} / {fail}", shares.len() - pass - fail);
    Some(json!({ "percent": (100.0 * mean(shares)?).round() as u8, "counts": counts }))
}
