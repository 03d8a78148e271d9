//! The rule that a project earns nothing unless its design was signed off in time.

use jiff::civil::Date;
use pegs::review::Report;
use serde::{Deserialize, Serialize};

use super::replaced;
use crate::assess::flag::Flag;
use crate::review::changes::{self, Change};
use crate::review::signoff::{SignOff, SignedDefinition};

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

/// A credit is how one student fares under the rule.
pub struct Credit<'a> {
    /// Whether a sign-off met the deadline.
    pub is_in_time: bool,
    /// The reason, in a sentence.
    pub why: String,
    /// The sign-off that decides the matter, if there is any.
    pub signed: Option<&'a Signed>,
    /// The sign-offs whose verdicts and words count, the oldest first.
    pub counting: Vec<&'a SignOff>,
}

impl Signed {
    /// Purpose: compares `signoff` with the review of what was handed in `now`, if there is one.
    ///
    /// Contract: `new : SignOff, Report or false -> Signed`
    pub fn new(signoff: &SignOff, now: Option<&Report>) -> Signed {
        Signed {
            changes: now.map(|now| changes::since(signoff, now)),
            replaced: now.and_then(|now| replaced::flag(signoff, &SignedDefinition::all(now))),
            signoff: SignOff { design: Vec::new(), ..signoff.clone() },
        }
    }
}

/// Purpose: judges a student by the last of their `signoffs` that met the `deadline`, if any did. A
/// later meeting then counts only if there are `retakes`.
///
/// Contract: `credit : (listof Signed), Date or false, boolean -> Credit`
///
/// Requires: the oldest sign-off is first.
pub fn credit<'a>(signoffs: &[&'a Signed], deadline: Option<Date>, retakes: bool) -> Credit<'a> {
    let is_in_time = |signoff: &SignOff| deadline.is_none_or(|last| signoff.date <= last);
    let in_time = signoffs.iter().rfind(|it| is_in_time(&it.signoff));
    let signed = in_time.or(signoffs.first()).copied();
    let mut why = match (signed.map(|it| &it.signoff), deadline.filter(|_| in_time.is_none())) {
        (None, _) => "The design review was never signed off.".to_string(),
        (Some(SignOff { date, .. }), Some(deadline)) => {
            format!("The design review was signed off on {date}, after the deadline of {deadline}.")
        }
        (Some(SignOff { reviewer, date, complete, verdicts, .. }), None) => {
            let gaps = if *complete || !verdicts.is_empty() { "" } else { ", though it had gaps" };
            format!("{reviewer} signed off the design review on {date}{gaps}.")
        }
    };
    let all = signoffs.iter().map(|it| &it.signoff);
    let (counting, too_late): (Vec<_>, Vec<_>) =
        all.partition(|it| retakes || in_time.is_none() || is_in_time(it));
    if let Some(SignOff { date, .. }) = too_late.last() {
        why += &format!(" The meeting on {date} was after the deadline, and does not count.");
    }
    Credit { is_in_time: in_time.is_some(), why, signed, counting }
}
