//! The rule that a project earns nothing unless its design was signed off in time.

use jiff::civil::Date;
use pegs::review::Report;
use serde::{Deserialize, Serialize};

use super::replaced;
use crate::assess::flag::Flag;
use crate::review::changes::{self, Change};
use crate::review::signoff::{Entry, SignOff};

/// A signed design is a sign-off, and how the work that was handed in differs from it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Signed {
    /// The sign-off, without its definitions.
    pub signoff: SignOff,
    /// What has changed, if the two can be compared.
    pub changes: Option<Vec<Change>>,
    /// The flag, if the board is not the one that was signed.
    pub replaced: Option<Flag>,
}

/// A credit is how one team fares under the rule.
pub struct Credit<'a> {
    /// Whether the team keeps its points.
    pub credited: bool,
    /// The reason, in a sentence.
    pub why: String,
    /// The sign-off that decides the matter, if there is any.
    pub signed: Option<&'a Signed>,
}

impl Signed {
    /// Purpose: compares `signoff` with the review of what was handed in `now`, if there is one.
    ///
    /// Contract: `new : SignOff, Report or false -> Signed`
    pub fn new(signoff: SignOff, now: Option<&Report>) -> Signed {
        Signed {
            changes: now.map(|now| changes::since(&signoff, now)),
            replaced: now.and_then(|now| replaced::flag(&signoff, &Entry::all(now))),
            signoff: SignOff { design: Vec::new(), ..signoff },
        }
    }
}

/// Purpose: judges one team by the last of its `signoffs` that met the `deadline`, if any did.
///
/// Contract: `credit : (listof Signed), Date or false -> Credit`
///
/// Requires: the oldest sign-off is first.
pub fn credit<'a>(signoffs: &[&'a Signed], deadline: Option<Date>) -> Credit<'a> {
    let in_time = signoffs.iter().rfind(|it| deadline.is_none_or(|last| it.signoff.date <= last));
    let signed = in_time.or(signoffs.first()).copied();
    let why = match (signed.map(|it| &it.signoff), deadline.filter(|_| in_time.is_none())) {
        (None, _) => "The design review was never signed off.".to_string(),
        (Some(SignOff { date, .. }), Some(deadline)) => {
            format!("The design review was signed off on {date}, after the deadline of {deadline}.")
        }
        (Some(SignOff { reviewer, date, complete, verdicts, .. }), None) => {
            let gaps = if *complete || !verdicts.is_empty() { "" } else { ", though it had gaps" };
            format!("{reviewer} signed off the design review on {date}{gaps}.")
        }
    };
    Credit { credited: in_time.is_some(), why, signed }
}
