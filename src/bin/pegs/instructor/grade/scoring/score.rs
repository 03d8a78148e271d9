//! One student's marks: the grader's verdicts, people's decisions and the sign-off, put together.

use jiff::ToSpan;
use serde::Serialize;

use super::approval::{self, Approval};
use super::{Findings, GradedWork, signed::Signed};
use crate::assess::{Criterion, total};
use crate::common::Amount;
use crate::instructor::grade::decisions::{
    Decisions, EVERY_DOUBT, Ruling, Terms, Venue, readdress,
};
use crate::instructor::grade::intake::Origin;
use crate::instructor::term::grading::Policy;
use crate::review::{Member, Showing};

/// What a person is asked where nothing says how late some work was.
const HOW_LATE: &str =
    "The download says that it was late, but not when it came. Give its days late.";

/// A score is how one student stands, or a whole team whose students are not known.
#[derive(Clone, PartialEq, Serialize)]
pub struct Score {
    pub marks: Vec<ItemMark>,
    /// How many of their points no person has accepted.
    pub unconfirmed: f64,
    pub late: Charge,
    /// What it comes to for the team.
    #[serde(flatten)]
    pub sum: Sum,
    /// What it comes to for the student.
    #[serde(skip)]
    pub own: Own,
    /// What comes of the sign-offs.
    #[serde(flatten)]
    pub approval: Approval,
    /// What people have decided about the work as a whole.
    pub terms: Terms,
    /// Whether an urgent doubt keeps the score out of the gradebook.
    pub is_held: bool,
    /// Every decision that belongs to the student.
    #[serde(skip)]
    pub decisions: Decisions,
}

/// An item's mark is how a student did on one criterion.
#[derive(Clone, PartialEq, Serialize)]
pub struct ItemMark {
    #[serde(flatten)]
    pub criterion: Criterion,
    /// The points. There are none if nothing was read and nobody has given any, or in a conflict.
    pub points: Option<f64>,
    /// Where a person gave them, unless they are the grader's.
    pub source: Option<Venue>,
    pub by: String,
    pub comment: String,
    /// Whether they are the grader's, and it has asked for a person to look.
    pub provisional: bool,
    /// Whether they wait for a person: they are provisional, or the checker's for a review item.
    pub unconfirmed: bool,
}

/// A sum is what marks come to. There is none while an item has no points, or in a conflict.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Sum {
    /// All that is added to the items' points, less what lateness costs.
    pub adjustment: f64,
    /// What the work is worth.
    pub earned: Option<f64>,
    /// What is given: that, or nothing if the design was not signed off in time.
    pub total: Option<f64>,
}

/// Own marks are what sets one student apart from their team.
#[derive(Clone, PartialEq, Serialize)]
pub struct Own {
    /// Who they are. A team whose students are not known stands for one.
    #[serde(flatten)]
    pub member: Member,
    /// The ID or name by which a ruling knows them.
    pub known_as: String,
    /// What a person added for them alone.
    pub amount: Option<Amount>,
    /// How they did with their question at the meeting.
    pub explained: Option<Showing>,
    /// What they come to.
    #[serde(flatten)]
    pub sum: Sum,
}

impl Score {
    /// Purpose: turns `work`, which is among `findings`, into points for its `member`, who has
    /// these `signoffs`, and `others` among all decisions.
    ///
    /// Contract: `new : Findings, GradedWork, Member, (listof Signed), Decisions -> Score`
    pub fn new<'a>(
        findings: &'a Findings,
        work: &'a GradedWork,
        member: Member,
        mut signoffs: Vec<&'a Signed>,
        others: Decisions,
    ) -> Score {
        let terms = others.terms();
        let is_adopted = |it: &&Signed| terms.signed_as.as_ref() == Some(&it.signoff.team);
        signoffs.extend(findings.strays.iter().chain(&work.signoffs).filter(is_adopted));
        signoffs.sort_by_key(|it| it.signoff.order());
        let (approval, signed) = approval::judge(findings, &signoffs, &terms);
        let mut decisions = Decisions::new([signed, others.0].concat());
        decisions.0.iter_mut().for_each(|decision| readdress(decision, &work.team.members));
        let (terms, conflicts) = (decisions.terms(), decisions.conflicts());

        let marks = item_marks(&findings.criteria, work, &decisions);
        let is_disputed = conflicts.iter().any(|it| findings.bears_on_marks(&it[0].ruling));
        let points: Option<Vec<f64>> = marks.iter().map(|mark| mark.points).collect();
        let points = points.map(total).filter(|_| !is_disputed);
        let late = charge(findings, work, &terms, points.unwrap_or(0.0));
        let of = |amount: Option<Amount>, points: Option<f64>| {
            amount.map_or(0.0, |it| it.of(points.unwrap_or(0.0)))
        };
        let sum_with = |added: f64| {
            let adjustment = total([of(terms.adjustment, points), -late.points, added]);
            let earned = points.map(|points| total([points, adjustment]).max(0.0));
            let total = earned.map(|earned| if approval.credited { earned } else { 0.0 });
            Sum { adjustment, earned, total }
        };
        let sum = sum_with(0.0);

        let known_as = member.known_as().to_string();
        let amount = terms.adjustments.get(&known_as).copied().flatten();
        let explained = terms.explained.get(&known_as).copied().flatten();
        let lost = match explained {
            Some(Showing::Unexplained) => findings.settings.unexplained,
            Some(Showing::Absent) => findings.settings.absent,
            Some(Showing::Explained) | None => None,
        };
        let own_sum = sum_with(of(amount, sum.earned) - of(lost, sum.earned).abs());
        let own = Own { member, known_as, amount, explained, sum: own_sum };
        let unconfirmed = total(marks.iter().filter(|it| it.unconfirmed).flat_map(|it| it.points));
        Score { marks, unconfirmed, late, sum, own, approval, terms, is_held: false, decisions }
    }
}

/// Purpose: gives each of `criteria` the points of the `decisions`, or else those of the grader's
/// verdict on `work`. It has none in a conflict.
///
/// Contract: `item_marks : (listof Criterion), GradedWork, Decisions -> (listof ItemMark)`
fn item_marks(criteria: &[Criterion], work: &GradedWork, decisions: &Decisions) -> Vec<ItemMark> {
    let disputed = Vec::from_iter(decisions.conflicts().iter().map(|it| it[0].ruling.topic()));
    let is_settled = decisions.outcome(EVERY_DOUBT, &work.seen).is_some();
    let marks = criteria.iter().zip(&work.verdicts).map(|(criterion, verdict)| {
        let given = decisions.item(&criterion.key);
        let is_disputed = disputed.contains(&format!("item {}", criterion.key));
        let is_graders = given.is_none() && !is_disputed && !verdict.fault;
        let (share, comment) = match given.map(|decision| &decision.ruling) {
            Some(Ruling::Item { share, comment, .. }) => (*share, comment.clone()),
            _ => (is_graders.then_some(verdict.share), String::new()),
        };
        let provisional = is_graders && !verdict.look.is_empty() && !is_settled;
        ItemMark {
            criterion: criterion.clone(),
            points: share.map(|share| criterion.points(share)),
            source: given.map(|decision| decision.source),
            by: given.map(|decision| decision.reviewer.clone()).unwrap_or_default(),
            comment,
            provisional,
            unconfirmed: provisional || is_graders && criterion.review_item().is_some(),
        }
    });
    marks.collect()
}

/// A charge is what one team's lateness comes to.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Charge {
    pub is_late: bool,
    pub points: f64,
    pub why: String,
    /// What a person must find out, if the download does not say enough.
    pub doubt: Option<&'static str>,
}

/// Purpose: works out what `work`, which is among `findings` and `earned` so much, loses under its
/// team's `terms`.
///
/// Contract: `charge : Findings, GradedWork, Terms, number -> Charge`
fn charge(findings: &Findings, work: &GradedWork, terms: &Terms, earned: f64) -> Charge {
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
        charge.doubt = Some(
            "How late it was depends on the deadline's time zone, and UTC was used. \
                          Grade again with --time-zone.",
        );
    }
    charge
}
