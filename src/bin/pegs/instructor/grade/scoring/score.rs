//! One student's marks: the grader's verdicts, people's decisions and the sign-off, put together.

use serde::Serialize;

use super::findings::{Findings, GradedWork};
use super::lateness::{self, Charge};
use super::signed::{self, Signed};
use crate::assess::Verdict;
use crate::assess::flag::Flag;
use crate::assess::plan::{Criterion, rounded, total};
use crate::common::amount::Amount;
use crate::instructor::grade::decisions::{
    Decision, Decisions, EVERY_DOUBT, Ruling, Source, Terms, meetings,
};
use crate::instructor::grade::teams::roster::Member;
use crate::review::changes::Change;
use crate::review::signoff::{Showing, SignOff};

/// A score is how one student stands, or a whole team whose students are not known.
#[derive(Clone, PartialEq, Serialize)]
pub struct Score {
    /// The mark on each criterion.
    pub marks: Vec<Mark>,
    /// What a person added to the team's total, as they wrote it.
    pub amount: Option<Amount>,
    /// What the team loses for being late.
    pub late: Charge,
    /// What it comes to for the team.
    #[serde(flatten)]
    pub sum: Sum,
    /// What it comes to for the student.
    #[serde(skip)]
    pub own: Own,
    /// Whether the points are kept.
    pub credited: bool,
    /// What became of the sign-off, or `None` if the rule was not applied.
    pub signoff: Option<String>,
    /// Whether the sign-offs alone would let the points be kept, if the rule was applied.
    pub is_signed: Option<bool>,
    /// How many of the points no person has accepted.
    pub unconfirmed: f64,
    /// What people have decided about the work as a whole.
    pub terms: Terms,
    /// The reviewer's words for the team.
    pub reviewers_comment: Option<String>,
    /// All that was written for staff.
    pub remarks: Vec<String>,
    /// Whether there was a meeting, in time or not.
    #[serde(skip)]
    pub has_met: bool,
    /// Whether an urgent doubt keeps the score out of the gradebook.
    #[serde(skip)]
    pub is_held: bool,
    /// How the design has changed since the sign-off, if the two can be compared.
    #[serde(skip)]
    pub changes: Option<Vec<Change>>,
    /// What is suspected of the work.
    #[serde(skip)]
    pub flags: Vec<Flag>,
    /// Every decision that belongs to the student.
    #[serde(skip)]
    pub decisions: Decisions,
}

/// A mark is how a student did on one criterion.
#[derive(Clone, PartialEq, Serialize)]
pub struct Mark {
    /// The points. There are none if nothing was read and nobody has given any, or in a conflict.
    pub points: Option<f64>,
    /// Where a person gave them, unless they are the grader's.
    pub source: Option<Source>,
    /// Who did.
    pub by: String,
    /// That person's words for the team.
    pub comment: String,
    /// Whether they are the grader's, and it has asked for a person to look.
    pub provisional: bool,
    /// Whether they wait for a person: they are provisional, or the checker's for a review item.
    pub unconfirmed: bool,
}

/// A sum is what marks come to. There is none while an item has no points, or in a conflict.
#[derive(Clone, Copy, Default, PartialEq, Serialize)]
pub struct Sum {
    /// All that is added to the items' points, less what lateness costs.
    pub adjustment: f64,
    /// What the work is worth.
    pub earned: Option<f64>,
    /// What is given: that, or nothing if the design was not signed off in time.
    pub total: Option<f64>,
}

/// Own marks are what sets one student apart from their team.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Own {
    /// Their name, or the team's if its students are not known.
    pub name: String,
    /// Their ID, which may be empty.
    pub id: String,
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

/// A part is what one column of a gradebook holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// The total.
    Whole,
    /// The five items of the review.
    Review,
    /// The total, less the review.
    Product,
}

impl Score {
    /// Purpose: turns `work`, which is among `findings`, into points for its `member`, who has
    /// these `signoffs` and these `others` among all decisions.
    ///
    /// Contract: `new : Findings, GradedWork, Member or false, (listof Signed), (listof Decision) -> Score`
    pub fn new<'a>(
        findings: &'a Findings,
        work: &'a GradedWork,
        member: Option<&Member>,
        mut signoffs: Vec<&'a Signed>,
        others: Vec<Decision>,
    ) -> Score {
        let others = Decisions(others);
        let terms = others.terms();
        let is_adopted = |it: &&Signed| terms.signed_as.as_ref() == Some(&it.signoff.team);
        signoffs.extend(findings.strays.iter().chain(&work.signoffs).filter(is_adopted));
        signoffs.sort_by_key(|it| it.signoff.order());
        signoffs.dedup_by(|one, other| one.signoff == other.signoff);
        let deadline = terms.review_extension.map(|it| it.0.date()).or(findings.deadline);
        let retakes = findings.settings.retakes == Some(true) || terms.signed_off == Some(true);
        let credit = signed::credit(&signoffs, deadline, retakes);
        let is_signed = findings.needs_signoff.then_some(credit.is_in_time);
        let credited = terms.signed_off.or(is_signed).unwrap_or(true);
        let decisions = Decisions::new([meetings::decisions(&credit.counting), others.0].concat());

        let conflicts =
            Vec::from_iter(decisions.conflicts().iter().map(|rivals| rivals[0].ruling.clone()));
        let mark = |(criterion, verdict)| {
            Mark::new(criterion, verdict, &decisions, &conflicts, &work.seen)
        };
        let marks: Vec<Mark> = findings.criteria.iter().zip(&work.verdicts).map(mark).collect();
        let is_disputed = conflicts.iter().any(|ruling| findings.bears_on_marks(ruling));
        let points = points_of(&marks).filter(|_| !is_disputed);
        let late = lateness::charge(findings, work, &terms, points.unwrap_or(0.0));
        let amount = adjustment(&decisions, "adjustment");
        let added = amount.map_or(0.0, |amount| amount.of(points.unwrap_or(0.0))) - late.points;
        let sum = Sum::new(points, added, credited);
        let own = match member {
            None => Own { name: work.team.name.clone(), sum, ..Own::default() },
            Some(member) => {
                let (own, more) = Own::new(findings, member, &decisions, sum.earned.unwrap_or(0.0));
                Own { sum: Sum::new(points, added + more, credited), ..own }
            }
        };

        let all = Vec::from_iter(signoffs.iter().map(|it| &it.signoff));
        let comment = all.iter().rev().find_map(|signoff| signoff.comment.clone());
        let replaced = credit.signed.and_then(|signed| signed.replaced.as_ref());
        Score {
            unconfirmed: total(marks.iter().filter(|it| it.unconfirmed).filter_map(|it| it.points)),
            signoff: match terms.signed_off {
                Some(true) => {
                    Some("The instructor counts the design review as signed off in time.".into())
                }
                Some(false) => {
                    Some("The instructor counts the design review as not signed off.".into())
                }
                None => findings.needs_signoff.then_some(credit.why),
            },
            reviewers_comment: comment.filter(|words| !words.is_empty()),
            remarks: remarks(&all, &terms),
            has_met: !all.is_empty(),
            is_held: false,
            changes: credit.signed.and_then(|signed| signed.changes.clone()),
            flags: work.flags.iter().chain(replaced).cloned().collect(),
            marks,
            amount,
            late,
            sum,
            own,
            credited,
            is_signed,
            terms,
            decisions,
        }
    }

    /// Purpose: gives the points for a gradebook's column that holds `part` of `criteria`, unless
    /// they wait for a person. The review's and the product's add up to the total.
    ///
    /// Contract: `cell : Score, Part, (listof Criterion) -> number or false`
    pub fn cell(&self, part: Part, criteria: &[Criterion]) -> Option<f64> {
        let marks_of = |part: Part| {
            Vec::from_iter(
                self.marks
                    .iter()
                    .zip(criteria)
                    .filter(|(_, it)| part.has(it))
                    .map(|(mark, _)| mark.clone()),
            )
        };
        let Sum { adjustment, total: whole, .. } = self.own.sum;
        let review =
            points_of(&marks_of(Part::Review)).map(|it| if self.credited { it } else { 0.0 });
        let review = review.map(|points| points.min(whole.unwrap_or(points)));
        let (points, rests_on) = match part {
            Part::Review if !criteria.iter().all(|it| part.has(it)) => (review, part),
            Part::Whole | Part::Review => (whole, Part::Whole),
            // An adjustment may be a percentage of the review's points too.
            Part::Product => (
                Some(rounded(whole? - review?)),
                if adjustment == 0.0 { part } else { Part::Whole },
            ),
        };
        let is_sure = !self.credited || marks_of(rests_on).iter().all(|mark| !mark.unconfirmed);
        points.filter(|_| is_sure && !self.is_held)
    }
}

impl Part {
    /// Purpose: tells whether the points for `criterion` are in this part.
    ///
    /// Contract: `has : Part, Criterion -> boolean`
    pub fn has(self, criterion: &Criterion) -> bool {
        self == Part::Whole || (self == Part::Review) == criterion.review_item().is_some()
    }
}

impl Mark {
    /// Purpose: gives `criterion` the points of the `decisions`, or else those of the grader's
    /// `verdict` on the work `seen`, or none if it is among the `conflicts`.
    ///
    /// Contract: `new : Criterion, Verdict, Decisions, (listof Ruling), string -> Mark`
    fn new(
        criterion: &Criterion,
        verdict: &Verdict,
        decisions: &Decisions,
        conflicts: &[Ruling],
        seen: &str,
    ) -> Mark {
        let given = decisions.item(&criterion.key);
        let is_disputed = conflicts
            .iter()
            .any(|it| matches!(it, Ruling::Item { item, .. } if *item == criterion.key));
        let graders = (given.is_none() && !verdict.fault && !is_disputed).then_some(verdict.share);
        let is_doubted = !verdict.look.is_empty() && decisions.outcome(EVERY_DOUBT, seen).is_none();
        Mark {
            points: given.map(|it| it.share).or(graders).map(|share| criterion.points(share)),
            source: given.map(|it| it.decision.source),
            by: given.map(|it| it.decision.reviewer.clone()).unwrap_or_default(),
            comment: given.map(|it| it.comment.into()).unwrap_or_default(),
            provisional: graders.is_some() && is_doubted,
            unconfirmed: graders.is_some() && (is_doubted || criterion.review_item().is_some()),
        }
    }
}

impl Sum {
    /// Purpose: adds `adjustment` to the items' `points`, for a student who is `credited` or not.
    ///
    /// Contract: `new : number or false, number, boolean -> Sum`
    fn new(points: Option<f64>, adjustment: f64, credited: bool) -> Sum {
        let adjustment = rounded(adjustment);
        let earned = points.map(|points| total([points, adjustment]).max(0.0));
        Sum { adjustment, earned, total: earned.map(|it| if credited { it } else { 0.0 }) }
    }
}

impl Own {
    /// Purpose: finds in `decisions` what is for `member` alone, and how much it adds under the
    /// settings of `findings` to what the team `earned`. The sum is left empty.
    ///
    /// Contract: `new : Findings, Member, Decisions, number -> (Own, number)`
    fn new(findings: &Findings, member: &Member, decisions: &Decisions, earned: f64) -> (Own, f64) {
        // A ruling may be from before the roster had the student's ID.
        let topic = |about: &str| {
            let both = [member.known_as(), &member.name].map(|who| format!("{about} {who}"));
            both.into_iter().find(|topic| !decisions.heads(topic).is_empty()).unwrap_or_default()
        };
        let amount = adjustment(decisions, &topic("adjustment"));
        let explained =
            decisions.on(&topic("explained")).and_then(|decision| match decision.ruling {
                Ruling::Explained { outcome, .. } => outcome,
                _ => None,
            });
        let lost = match explained {
            Some(Showing::Unexplained) => findings.settings.unexplained,
            Some(Showing::Absent) => findings.settings.absent,
            Some(Showing::Explained) | None => None,
        };
        let [added, lost] = [amount, lost].map(|it| it.map_or(0.0, |amount| amount.of(earned)));
        let (Member { name, id }, known_as) = (member.clone(), member.known_as().into());
        (Own { name, id, known_as, amount, explained, sum: Sum::default() }, added - lost.abs())
    }
}

/// Purpose: adds up the points of `marks`, if each has some.
///
/// Contract: `points_of : (listof Mark) -> number or false`
fn points_of(marks: &[Mark]) -> Option<f64> {
    marks.iter().map(|mark| mark.points).collect::<Option<Vec<f64>>>().map(total)
}

/// Purpose: gives the amount that counts on `topic` among `decisions`, if any does.
///
/// Contract: `adjustment : Decisions, string -> Amount or false`
fn adjustment(decisions: &Decisions, topic: &str) -> Option<Amount> {
    let Ruling::Adjustment { amount, .. } = decisions.on(topic)?.ruling else { return None };
    amount
}

/// Purpose: lists the remarks for staff in `signoffs` that have not been withdrawn, with who made
/// them, and then those of the `terms`.
///
/// Contract: `remarks : (listof SignOff), Terms -> (listof string)`
fn remarks(signoffs: &[&SignOff], terms: &Terms) -> Vec<String> {
    let mut all = Vec::new();
    for SignOff { reviewer, date, remarks, .. } in signoffs {
        match remarks.as_deref() {
            Some("") => all.clear(),
            Some(words) => all.push(format!("{reviewer}, {date}: {words}")),
            None => {}
        }
    }
    all.dedup();
    all.extend(Some(terms.remarks.clone()).filter(|words| !words.is_empty()));
    all
}
