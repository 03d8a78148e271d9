//! How late one team was. That comes from a person, the download or the gradebook, never from a guess.

use jiff::ToSpan;
use serde::Serialize;

use super::findings::{Findings, GradedWork};
use crate::instructor::grade::{decisions::Terms, intake::Origin};
use crate::instructor::term::late::Policy;

/// What a person is asked where nothing says how late some work was.
const HOW_LATE: &str =
    "The download says that it was late, but not when it came. Give its days late.";

/// What they are asked where the answer rests on a time zone that nobody has named.
const WHICH_ZONE: &str = "How late it was depends on the deadline's time zone, and UTC was used. \
                          Grade again with --time-zone.";

/// A charge is what one team's lateness comes to.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Charge {
    /// Whether it was late.
    pub is_late: bool,
    /// The points that it loses.
    pub points: f64,
    /// Why, for the team.
    pub why: String,
    /// What a person must find out, if the download does not say enough.
    pub doubt: Option<&'static str>,
}

/// Purpose: works out what `work`, which is among `findings` and `earned` so much, loses under its
/// team's `terms`.
///
/// Contract: `charge : Findings, GradedWork, Terms, number -> Charge`
pub fn charge(findings: &Findings, work: &GradedWork, terms: &Terms, earned: f64) -> Charge {
    let policy = Policy { due: terms.extension.or(findings.late.due), ..findings.late.clone() };
    let submission = &work.team.submission;
    let time = submission.handed_in.filter(|_| terms.days_late.is_none());
    let days_at = |hours: i32| policy.days(time?.saturating_add(hours.hours()));
    let stated = work.days_late.filter(|_| terms.extension.is_none());
    let days = terms.days_late.map(u64::from).or(days_at(0)).or(stated);
    let mut charge =
        Charge { is_late: days.map_or(submission.late, |days| days > 0), ..Charge::default() };
    if !policy.applies() {
        return charge;
    }
    match days {
        Some(0) => {}
        Some(days) => {
            charge.why = format!("Handed in {days} day{} late.", if days == 1 { "" } else { "s" });
            charge.points = policy.cost(days, earned);
        }
        None if !submission.late => {}
        None if terms.extension.is_some() => charge.doubt = Some(HOW_LATE),
        None => {
            charge.why = "Handed in late.".into();
            charge.points = Policy { per_day: None, ..policy.clone() }.cost(1, earned);
            charge.doubt = policy.per_day.map(|_| HOW_LATE);
        }
    }
    // The world's clocks run from 12 hours behind UTC to 14 ahead.
    let [least, most] = [-12, 14].map(|hours| days_at(hours).map(|days| policy.cost(days, earned)));
    let is_in_utc = matches!(submission.origin, Origin::Gradescope(_));
    if is_in_utc && findings.settings.time_zone.is_none() && least != most {
        charge.doubt = Some(WHICH_ZONE);
    }
    charge
}
