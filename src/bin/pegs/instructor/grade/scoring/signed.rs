//! The rule that a project earns nothing unless its design was signed off in time.

use jiff::civil::Date;
use pegs::review::Report;
use serde::{Deserialize, Serialize};

use super::replaced;
use crate::assess::flag::Flag;
use crate::instructor::grade::decisions::{Decision, Terms, meetings};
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

/// A credit is all that comes of one student's sign-offs.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Credit {
    /// Whether the student keeps their points.
    pub credited: bool,
    /// Why, in a sentence, unless the rule was not applied.
    pub signoff: Option<String>,
    /// Whether there was a meeting.
    pub has_met: bool,
    /// Whether one was in time.
    pub is_signed: bool,
    /// The reviewer's words for the team.
    pub reviewers_comment: String,
    /// All that was written for staff.
    pub remarks: Vec<String>,
    /// How the design has changed since the sign-off, if the two can be compared.
    #[serde(skip)]
    pub changes: Option<Vec<Change>>,
    /// The flag, if its board has been replaced.
    #[serde(skip)]
    pub replaced: Option<Flag>,
    /// The verdicts that count.
    #[serde(skip)]
    pub decisions: Vec<Decision>,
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

impl Credit {
    /// Purpose: judges a student who has these `terms` by the last of their `signoffs` that was in
    /// time for the day that it was `due`. A later meeting then counts only if there are `retakes`.
    ///
    /// Contract: `new : (listof Signed), Terms, Date or false, boolean -> Credit`
    ///
    /// Requires: the oldest sign-off is first.
    pub fn new(signoffs: &[&Signed], terms: &Terms, due: Option<Date>, retakes: bool) -> Credit {
        let due = terms.review_extension.map(|it| it.0.date()).or(due);
        let is_in_time = |signoff: &SignOff| due.is_none_or(|last| signoff.date <= last);
        let in_time = signoffs.iter().rfind(|it| is_in_time(&it.signoff));
        let deciding = in_time.or(signoffs.first());
        let all = signoffs.iter().map(|it| &it.signoff);
        let counts_all = retakes || terms.signed_off == Some(true) || in_time.is_none();
        let (counting, too_late): (Vec<_>, Vec<_>) =
            all.clone().partition(|it| counts_all || is_in_time(it));

        let missed = due.filter(|_| in_time.is_none());
        let mut why = match (terms.signed_off, deciding.map(|it| &it.signoff), missed) {
            (Some(true), ..) => {
                "The instructor counts the design review as signed off in time.".into()
            }
            (Some(false), ..) => {
                "The instructor counts the design review as not signed off.".into()
            }
            (_, None, _) => "The design review was never signed off.".into(),
            (_, Some(SignOff { date, .. }), Some(due)) => {
                format!("The design review was signed off on {date}, after the deadline of {due}.")
            }
            (_, Some(SignOff { reviewer, date, complete, verdicts, .. }), None) => {
                let gaps =
                    if *complete || !verdicts.is_empty() { "" } else { ", though it had gaps" };
                format!("{reviewer} signed off the design review on {date}{gaps}.")
            }
        };
        if let Some(SignOff { date, .. }) = too_late.last() {
            why += &format!(" The meeting on {date} was after the deadline, and does not count.");
        }
        let mut remarks = Vec::new();
        for SignOff { reviewer, date, remarks: words, .. } in all.clone() {
            match words.as_deref() {
                Some("") => remarks.clear(),
                words => remarks.extend(words.map(|words| format!("{reviewer}, {date}: {words}"))),
            }
        }
        remarks.dedup();
        remarks.extend(Some(terms.remarks.clone()).filter(|words| !words.is_empty()));
        Credit {
            credited: terms.signed_off.unwrap_or(in_time.is_some()),
            signoff: Some(why),
            has_met: deciding.is_some(),
            is_signed: in_time.is_some(),
            reviewers_comment: all.rev().find_map(|it| it.comment.clone()).unwrap_or_default(),
            remarks,
            changes: deciding.and_then(|it| it.changes.clone()),
            replaced: deciding.and_then(|it| it.replaced.clone()),
            decisions: meetings::decisions(&counting),
        }
    }
}
