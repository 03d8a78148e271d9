//! What late work loses.

use jiff::civil::DateTime;
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::assess::plan::rounded;
use crate::common::amount::Amount;
use crate::common::dates::Deadline;

/// The seconds in a day.
const DAY: u64 = 24 * 60 * 60;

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
