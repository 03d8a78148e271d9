//! What comes of a sign-off: no credit without one in time.

use jiff::civil::Date;
use serde::Serialize;

use super::{Findings, signed::Signed};
use crate::assess::Flag;
use crate::instructor::grade::decisions::{Decision, Terms, meetings};
use crate::review::{SignOff, changes::Revision};

/// An approval is all that comes of one student's sign-offs, apart from their verdicts.
#[derive(Clone, PartialEq, Serialize)]
pub struct Approval {
    /// Whether the student keeps their points.
    pub credited: bool,
    /// Why, in sentences, unless the rule was not applied.
    pub signoff: Option<String>,
    pub has_met: bool,
    pub is_signed: bool,
    pub reviewers_comment: String,
    pub remarks: Vec<String>,
    /// How the design has changed since the sign-off, if the two can be compared.
    pub changes: Option<Vec<Revision>>,
    /// The flag, if its board has been replaced.
    #[serde(skip)]
    pub replaced: Option<Flag>,
}

/// Purpose: judges a student among `findings`, who has these `terms`, by the last of their
/// `signoffs` that was in time. It also gives the verdicts that count: those of a later meeting do
/// only if the term has retakes.
///
/// Contract: `judge : Findings, (listof Signed), Terms -> (Approval, (listof Decision))`
///
/// Requires: the oldest sign-off is first.
pub fn judge(
    findings: &Findings,
    signoffs: &[&Signed],
    terms: &Terms,
) -> (Approval, Vec<Decision>) {
    let due = terms.review_extension.map(|it| it.0.date()).or(findings.deadline);
    let is_in_time = |signoff: &SignOff| due.is_none_or(|last| signoff.date <= last);
    let in_time = signoffs.iter().rfind(|it| is_in_time(&it.signoff));
    let deciding = in_time.or(signoffs.first());
    let all = Vec::from_iter(signoffs.iter().map(|it| &it.signoff));
    let counts_all = [findings.settings.retakes, terms.signed_off].contains(&Some(true));
    let (counting, too_late): (Vec<&SignOff>, Vec<_>) =
        all.iter().copied().partition(|it| counts_all || in_time.is_none() || is_in_time(it));

    let mut why = reason(terms.signed_off, deciding.map(|it| &it.signoff), due);
    if let Some(SignOff { date, .. }) = too_late.last() {
        why += &format!(" The meeting on {date} was after the deadline, and does not count.");
    }
    let mut remarks = Vec::new();
    for SignOff { reviewer, date, remarks: words, .. } in &all {
        match words.as_deref() {
            Some("") => remarks.clear(),
            words => remarks.extend(words.map(|words| format!("{reviewer}, {date}: {words}"))),
        }
    }
    remarks.dedup();
    remarks.extend(Some(terms.remarks.clone()).filter(|words| !words.is_empty()));
    let approval = Approval {
        credited: terms.signed_off.unwrap_or(in_time.is_some() || !findings.needs_signoff),
        signoff: (findings.needs_signoff || terms.signed_off.is_some()).then_some(why),
        has_met: deciding.is_some(),
        is_signed: in_time.is_some(),
        reviewers_comment: all.iter().rev().find_map(|it| it.comment.clone()).unwrap_or_default(),
        remarks,
        changes: deciding.and_then(|it| it.changes.clone()),
        replaced: deciding.and_then(|it| it.replaced.clone()),
    };
    (approval, meetings::decisions(&counting))
}

/// Purpose: says why a student has credit or has none: by what the instructor has `ruled`, or else
/// by their `deciding` sign-off and the day that it was `due`.
///
/// Contract: `reason : boolean or false, SignOff or false, Date or false -> string`
fn reason(ruled: Option<bool>, deciding: Option<&SignOff>, due: Option<Date>) -> String {
    match (ruled, deciding, due) {
        (Some(true), ..) => "The instructor counts the design review as signed off in time.".into(),
        (Some(false), ..) => "The instructor counts the design review as not signed off.".into(),
        (_, None, _) => "The design review was never signed off.".into(),
        (_, Some(SignOff { date, .. }), Some(due)) if *date > due => {
            format!("The design review was signed off on {date}, after the deadline of {due}.")
        }
        (_, Some(SignOff { reviewer, date, complete, verdicts, .. }), _) => {
            let gaps = if *complete || !verdicts.is_empty() { "" } else { ", though it had gaps" };
            format!("{reviewer} signed off the design review on {date}{gaps}.")
        }
    }
}
