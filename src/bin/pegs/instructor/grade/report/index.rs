//! `index.html`: the class at a glance, for staff.

use anyhow::Result;
use serde_json::{Value, json};

use super::{statistics, team, templates};
use crate::instructor::grade::scoring::{Findings, Results};

/// How many teams are named as examples of one mistake.
const EXAMPLES: usize = 3;

/// Purpose: makes the index of the `results` of `findings`, whose teams have these `pages`.
///
/// Contract: `page : Findings, Results, (listof string) -> Result<string>`
pub fn page(findings: &Findings, results: &Results, pages: &[String]) -> Result<String> {
    let (works, standings) = (&findings.works, &results.standings);
    let link = |place: usize| json!({ "name": works[place].team.name, "page": pages[place] });
    let row = |place: usize| {
        let score = &standings[place].score;
        let cells = findings.criteria.iter().zip(&score.marks).map(|(criterion, mark)| {
            let points = mark.points.map_or("–".into(), |points| points.to_string());
            let sign = if mark.provisional || mark.unconfirmed { "?" } else { "" };
            [team::tone(criterion, mark).into(), points + sign]
        });
        json!({
            "team": link(place),
            "members": team::members(&works[place]),
            "sum": score.sum,
            "credited": score.credited,
            "unconfirmed": score.unconfirmed,
            "flags": standings[place].flag_words(),
            "cells": Vec::from_iter(cells),
        })
    };
    let waiting = statistics::waiting(results).into_iter().map(|place| {
        let standing = &standings[place];
        json!({ "team": link(place), "total": standing.score.sum.total, "doubts": standing.open() })
    });
    let remarked = (0..works.len()).filter(|&place| !standings[place].score.remarks.is_empty());
    let remarks =
        remarked.map(|it| json!({ "team": link(it), "all": standings[it].score.remarks }));
    let mistakes = statistics::mistakes(findings, results).into_iter().map(|(mistake, teams)| {
        let examples: Vec<Value> = teams.iter().copied().take(EXAMPLES).map(link).collect();
        let (count, percent) = (teams.len(), 100 * teams.len() / works.len());
        json!({ "mistake": mistake, "count": count, "percent": percent, "examples": examples })
    });
    let values = json!({
        "title": findings.title,
        "possible": findings.possible(),
        "criteria": findings.criteria,
        "graded": statistics::graded(findings, results),
        "has_review": findings.criteria.iter().any(|it| it.review_item().is_some()),
        "facts": results.facts,
        "problems": results.problems,
        "statistics": statistics::of(findings, results),
        "waiting": Vec::from_iter(waiting),
        "remarks": Vec::from_iter(remarks),
        "mistakes": Vec::from_iter(mistakes),
        "rows": Vec::from_iter((0..works.len()).map(row)),
    });
    templates::page(&format!("{}: the class", findings.title), "index", values)
}
