//! What late work loses. How late it is comes from a person or from the download, never from a guess.

use serde::{Deserialize, Serialize};

use super::intake::Submission;
use super::records::amount::{Amount, Deadline};
use super::ruling::Terms;
use crate::assess::plan::rounded;

/// The seconds in a day.
const DAY: u64 = 24 * 60 * 60;

/// A policy is what the rubric says about late work.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Policy {
    /// When the work was due.
    pub due: Option<Deadline>,
    /// What any late work loses.
    pub penalty: Option<Amount>,
    /// What it loses for each day, or part of one.
    pub per_day: Option<Amount>,
    /// The most that it loses in all.
    pub most: Option<Amount>,
}

/// A charge is what one team's lateness comes to.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Charge {
    /// The points that it loses.
    pub points: f64,
    /// Why, for the team.
    pub why: String,
    /// What a person must find out, if the download does not say enough.
    pub doubt: Option<String>,
}

impl Policy {
    /// Purpose: tells whether late work loses anything.
    ///
    /// Contract: `applies : Policy -> boolean`
    pub fn applies(&self) -> bool {
        self.penalty.is_some() || self.per_day.is_some()
    }

    /// Purpose: counts the days, or parts of days, by which `work` is late, if that is known.
    ///
    /// Contract: `days : Policy, Submission, Terms -> number or false`
    pub fn days(&self, work: &Submission, terms: &Terms) -> Option<u64> {
        terms.days_late.map(u64::from).or_else(|| {
            let overdue = work.handed_in?.duration_since(terms.extension.or(self.due)?.0);
            Some(overdue.as_secs().max(0).unsigned_abs().div_ceil(DAY))
        })
    }

    /// Purpose: works out what `work`, which `earned` so much, loses under its team's `terms`.
    ///
    /// Contract: `charge : Policy, Submission, Terms, number -> Charge`
    pub fn charge(&self, work: &Submission, terms: &Terms, earned: f64) -> Charge {
        let of = |amount: Option<Amount>| amount.map(|amount| amount.of(earned));
        let cost = |days: u64| {
            let all =
                of(self.penalty).unwrap_or(0.0) + of(self.per_day).unwrap_or(0.0) * days as f64;
            rounded(all.min(of(self.most).unwrap_or(earned)).min(earned))
        };
        let doubt = "The download says that it was late, but not when it came. Give its days late.";
        match self.days(work, terms) {
            _ if !self.applies() => Charge::default(),
            Some(days @ 1..) => {
                let why = format!("Handed in {days} day{} late.", if days == 1 { "" } else { "s" });
                Charge { points: cost(days), why, doubt: None }
            }
            None if work.late && terms.extension.is_some() => {
                Charge { doubt: Some(doubt.into()), ..Charge::default() }
            }
            None if work.late => Charge {
                points: cost(0),
                why: "Handed in late.".into(),
                doubt: self.per_day.map(|_| doubt.into()),
            },
            _ => Charge::default(),
        }
    }
}
