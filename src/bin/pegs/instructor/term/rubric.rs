//! The rubric: what each item is worth, when the work was due, and what lateness costs.

use std::collections::BTreeMap;

use anyhow::Result;
use jiff::civil::{Date, DateTime};
use pegs::review::Brief;
use serde::{Deserialize, Deserializer, Serialize, de};
use toml::Spanned;

use crate::assess::plan::rounded;
use crate::common::{Amount, Deadline, TomlFile, values};

/// What the file says before anyone has changed it. It leaves every figure as the assignment has it.
pub const DEFAULT: &str = include_str!("rubric.toml");

/// The seconds in a day.
const DAY: u64 = 24 * 60 * 60;

/// A rubric is the sections of that file. What it leaves out comes from the assignment.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rubric {
    pub review: ReviewSection,
    pub points: Figures,
    pub exercises: Figures,
    pub late: Policy,
    pub limits: Figures,
}

/// Figures are a list of names, each with a number.
type Figures = BTreeMap<Spanned<String>, f64>;

/// The review's section holds its deadline.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReviewSection {
    #[serde(default, deserialize_with = "values::day")]
    pub deadline: Option<Date>,
}

impl Rubric {
    /// Purpose: reads the rubric in `file`. The names of the course's `exercises` are checked if
    /// there are any.
    ///
    /// Contract: `parse : TomlFile, (listof string) -> Result<Rubric>`
    pub fn parse(file: &TomlFile, exercises: &[&str]) -> Result<Rubric> {
        let rubric: Rubric = file.parse()?;
        let exercises =
            if exercises.is_empty() { Vec::new() } else { [&["each"], exercises].concat() };
        for (section, known, range) in [
            (&rubric.points, &Brief::PARTS[..], 0.0..=10_000.0),
            (&rubric.exercises, &exercises, 0.0..=10_000.0),
            (&rubric.limits, &["seconds"], 0.1..=600.0),
        ] {
            for (name, &number) in section {
                if !known.is_empty() {
                    file.among(name, known)?;
                }
                file.within(name.span().start, number, range.clone())?;
            }
        }
        Ok(rubric)
    }
}

/// A policy is what the term and its rubric say about late work.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Policy {
    /// When the work was due.
    pub due: Option<Deadline>,
    /// What any late work loses.
    #[serde(deserialize_with = "loss")]
    pub penalty: Option<Amount>,
    /// What it loses for each day, or part of one.
    #[serde(deserialize_with = "loss")]
    pub per_day: Option<Amount>,
    /// The most that it loses in all.
    #[serde(deserialize_with = "loss")]
    pub most: Option<Amount>,
}

impl Policy {
    /// Purpose: tells whether late work loses anything.
    ///
    /// Contract: `applies : Policy -> boolean`
    pub fn applies(&self) -> bool {
        self.penalty.is_some() || self.per_day.is_some()
    }

    /// Purpose: counts the days, or parts of days, by which work that was `handed_in` then is late,
    /// if there is a deadline.
    ///
    /// Contract: `days : Policy, DateTime -> number or false`
    pub fn days(&self, handed_in: DateTime) -> Option<u64> {
        let overdue = handed_in.duration_since(self.due?.0);
        Some(overdue.as_secs().max(0).unsigned_abs().div_ceil(DAY))
    }

    /// Purpose: tells what work that `earned` so much loses for being `days` late.
    ///
    /// Contract: `cost : Policy, number, number -> number`
    pub fn cost(&self, days: u64, earned: f64) -> f64 {
        let of = |amount: Option<Amount>| amount.map(|amount| amount.of(earned));
        let all = of(self.penalty).unwrap_or(0.0) + of(self.per_day).unwrap_or(0.0) * days as f64;
        if days == 0 { 0.0 } else { rounded(all.min(of(self.most).unwrap_or(earned)).min(earned)) }
    }
}

/// Purpose: reads what late work loses, unless it is below zero.
///
/// Contract: `loss : Deserializer -> Result<Amount or false>`
fn loss<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Amount>, D::Error> {
    let what = "this is what late work loses, so write it without a minus sign";
    match Option::<Amount>::deserialize(input)? {
        Some(amount) if amount.of(1.0) < 0.0 => Err(de::Error::custom(what)),
        amount => Ok(amount),
    }
}
