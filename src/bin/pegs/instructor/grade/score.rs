//! One team's marks: the grader's verdicts, people's decisions and the sign-off, put together.

use serde::Serialize;

use super::findings::{Findings, Work};
use super::late::Charge;
use super::records::amount::Amount;
use super::ruling::{Ruling, Source, Terms};
use super::signoffs::{self, Credit, Signed};
use super::teams::roster::Member;
use crate::assess::Verdict;
use crate::assess::flag::Flag;
use crate::assess::plan::{Criterion, rounded};
use crate::review::changes::Change;
use crate::review::signoff::SignOff;

/// A score is how one team stands.
#[derive(Clone, PartialEq, Serialize)]
pub struct Score {
    /// Its mark on each criterion.
    pub marks: Vec<Mark>,
    /// What a person added to its total, as they wrote it.
    pub amount: Option<Amount>,
    /// What it loses for being late.
    pub late: Charge,
    /// What the team as a whole comes to.
    #[serde(flatten)]
    pub sum: Sum,
    /// What each of its students comes to.
    pub students: Vec<Student>,
    /// Whether it keeps its points.
    pub credited: bool,
    /// What became of its sign-off, or `None` if the rule was not applied.
    pub signoff: Option<String>,
    /// Whether its sign-offs alone would let it keep its points, if the rule was applied.
    pub is_signed: Option<bool>,
    /// How many of its points for the review rest on the checker's word alone.
    pub unconfirmed: f64,
    /// What people have decided about it as a whole.
    pub terms: Terms,
    /// The reviewer's words for the team.
    pub reviewers_comment: Option<String>,
    /// All that was written about it for staff.
    pub remarks: Vec<String>,
    /// How its design has changed since the sign-off, if the two can be compared.
    #[serde(skip)]
    pub changes: Option<Vec<Change>>,
    /// What is suspected of its work.
    #[serde(skip)]
    pub flags: Vec<Flag>,
    /// Every decision about it.
    #[serde(skip)]
    pub ruling: Ruling,
}

/// A mark is how a team did on one criterion.
#[derive(Clone, PartialEq, Serialize)]
pub struct Mark {
    /// Its points, or `None` if the grader failed and nobody has given any.
    pub points: Option<f64>,
    /// Where a person gave them, unless they are the grader's.
    pub source: Option<Source>,
    /// Who did.
    pub by: String,
    /// That person's words for the team.
    pub comment: String,
    /// Whether they are the grader's, and it has asked for a person to look.
    pub provisional: bool,
    /// Whether they are the checker's, for an item of the review.
    pub unconfirmed: bool,
}

/// A sum is what marks come to. There is none while an item has no points.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Sum {
    /// All that is added to the items' points, less what lateness costs.
    pub adjustment: f64,
    /// What the work is worth.
    pub earned: Option<f64>,
    /// What is given: that, or nothing if the design was not signed off in time.
    pub total: Option<f64>,
}

/// A student is one member of a team, with a sum of their own.
#[derive(Clone, PartialEq, Serialize)]
pub struct Student {
    /// Their name.
    pub name: String,
    /// The ID or name by which a decision knows them.
    pub known_as: String,
    /// What a person added for them alone.
    pub amount: Option<Amount>,
    /// What they come to.
    #[serde(flatten)]
    pub sum: Sum,
}

impl Score {
    /// Purpose: turns `work`, which is among `findings` and has these `signoffs`, into points.
    ///
    /// Contract: `new : Findings, Work, (listof Signed), Ruling -> Score`
    ///
    /// Requires: the oldest sign-off is first, and `ruling` has their verdicts.
    pub fn new(findings: &Findings, work: &Work, signoffs: &[&Signed], ruling: Ruling) -> Score {
        let terms = ruling.terms();
        let mark = |(criterion, verdict)| Mark::new(criterion, verdict, &ruling, &work.seen);
        let marks: Vec<Mark> = findings.criteria.iter().zip(&work.verdicts).map(mark).collect();
        let deadline = terms.review_extension.map(|it| it.0.date()).or(findings.deadline);
        let credit = findings.needs_signoff.then(|| signoffs::credit(signoffs, deadline));
        let is_signed = credit.as_ref().map(|credit| credit.credited);
        let credited = terms.signed_off.or(is_signed).unwrap_or(true);
        let signed = credit.as_ref().and_then(|credit| credit.signed);

        let points: Option<f64> = marks.iter().map(|mark| mark.points).sum();
        let late = findings.late.charge(&work.team.submission, &terms, points.unwrap_or(0.0));
        let amount = ruling.adjustment(None);
        let added = amount.map_or(0.0, |amount| amount.of(points.unwrap_or(0.0))) - late.points;
        let sum = Sum::new(points, added, credited);
        let student = |member: &Member| {
            let amount = ruling.adjustment(Some(member.known_as()));
            let own = amount.map_or(0.0, |amount| amount.of(sum.earned.unwrap_or(0.0)));
            let (name, known_as) = (member.name.clone(), member.known_as().into());
            Student { name, known_as, amount, sum: Sum::new(points, added + own, credited) }
        };
        let unconfirmed = marks.iter().filter(|mark| mark.unconfirmed).filter_map(|it| it.points);
        let own_remarks = Some(terms.remarks.clone()).filter(|text| !text.is_empty());
        Score {
            unconfirmed: rounded(unconfirmed.sum()),
            marks,
            amount,
            late,
            sum,
            students: work.team.members.iter().map(student).collect(),
            credited,
            signoff: why(&terms, credit.as_ref()),
            is_signed,
            terms,
            reviewers_comment: signoffs.iter().rev().find_map(|it| it.signoff.comment.clone()),
            remarks: signoffs
                .iter()
                .filter_map(|it| remark(&it.signoff))
                .chain(own_remarks)
                .collect(),
            changes: signed.and_then(|signed| signed.changes.clone()),
            flags: work
                .flags
                .iter()
                .chain(signed.and_then(|it| it.replaced.as_ref()))
                .cloned()
                .collect(),
            ruling,
        }
    }
}

impl Mark {
    /// Purpose: gives `criterion` the points of the `ruling`, or else those of the grader's
    /// `verdict` on the work `seen`.
    ///
    /// Contract: `new : Criterion, Verdict, Ruling, string -> Mark`
    fn new(criterion: &Criterion, verdict: &Verdict, ruling: &Ruling, seen: &str) -> Mark {
        let given = ruling.item(&criterion.key);
        let share = given.map(|(share, ..)| share).or((!verdict.fault).then_some(verdict.share));
        let is_settled = given.is_some() || ruling.seen.as_deref() == Some(seen);
        Mark {
            points: share.map(|share| rounded(share * criterion.worth)),
            source: given.map(|(_, _, event)| event.source),
            by: given.map(|(_, _, event)| event.by.clone()).unwrap_or_default(),
            comment: given.map(|(_, comment, _)| comment.into()).unwrap_or_default(),
            provisional: !verdict.look.is_empty() && !is_settled,
            unconfirmed: given.is_none() && criterion.review_item().is_some(),
        }
    }
}

impl Sum {
    /// Purpose: adds `adjustment` to the items' `points`, for a team that is `credited` or not.
    ///
    /// Contract: `new : number or false, number, boolean -> Sum`
    fn new(points: Option<f64>, adjustment: f64, credited: bool) -> Sum {
        let adjustment = rounded(adjustment);
        let earned = points.map(|points| rounded((points + adjustment).max(0.0)));
        Sum { adjustment, earned, total: earned.map(|it| if credited { it } else { 0.0 }) }
    }
}

/// Purpose: gives the remarks for staff in `signoff`, if it has any, with who made them.
///
/// Contract: `remark : SignOff -> string or false`
fn remark(signoff: &SignOff) -> Option<String> {
    let SignOff { reviewer, date, remarks, .. } = signoff;
    remarks.as_ref().map(|remarks| format!("{reviewer}, {date}: {remarks}"))
}

/// Purpose: says how a team stands with its sign-off, unless nobody has asked.
///
/// Contract: `why : Terms, Credit or false -> string or false`
fn why(terms: &Terms, credit: Option<&Credit>) -> Option<String> {
    match terms.signed_off {
        Some(true) => Some("The instructor counts the design review as signed off in time.".into()),
        Some(false) => Some("The instructor counts the design review as not signed off.".into()),
        None => credit.map(|credit| credit.why.clone()),
    }
}
