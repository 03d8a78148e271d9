//! One student's marks: the grader's verdicts, people's decisions and the sign-off, put together.

use serde::Serialize;

use super::findings::{Findings, GradedWork};
use super::lateness::{self, Charge};
use super::signed::{Credit, Signed};
use crate::assess::Verdict;
use crate::assess::flag::Flag;
use crate::assess::plan::{Criterion, rounded, total};
use crate::common::amount::Amount;
use crate::instructor::grade::decisions::{Decisions, EVERY_DOUBT, Source, Terms};
use crate::review::signoff::{Member, Showing};

/// A score is how one student stands, or a whole team whose students are not known.
#[derive(Clone, PartialEq, Serialize)]
pub struct Score {
    /// The mark on each criterion.
    pub marks: Vec<Mark>,
    /// How many of their points no person has accepted.
    pub unconfirmed: f64,
    /// What a person added to the team's total, as they wrote it.
    pub amount: Option<Amount>,
    /// What the team loses for being late.
    pub late: Charge,
    /// What it comes to for the team.
    #[serde(flatten)]
    pub sum: Sum,
    /// What it comes to for the student.
    pub own: Own,
    /// What comes of the sign-offs.
    #[serde(flatten)]
    pub credit: Credit,
    /// What people have decided about the work as a whole.
    pub terms: Terms,
    /// Whether an urgent doubt keeps the score out of the gradebook.
    pub is_held: bool,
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
    /// The criterion.
    #[serde(flatten)]
    pub criterion: Criterion,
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
        let (settings, terms) = (&findings.settings, others.terms());
        let is_adopted = |it: &&Signed| terms.signed_as.as_ref() == Some(&it.signoff.team);
        signoffs.extend(findings.strays.iter().chain(&work.signoffs).filter(is_adopted));
        signoffs.sort_by_key(|it| it.signoff.order());
        let mut credit =
            Credit::new(&signoffs, &terms, findings.deadline, settings.retakes == Some(true));
        if !findings.needs_signoff && terms.signed_off.is_none() {
            (credit.credited, credit.signoff) = (true, None);
        }
        let decisions = Decisions::new([std::mem::take(&mut credit.decisions), others.0].concat());
        let terms = decisions.terms();

        let mark = |(criterion, verdict)| Mark::new(criterion, verdict, &decisions, &work.seen);
        let marks = Vec::from_iter(findings.criteria.iter().zip(&work.verdicts).map(mark));
        let is_disputed =
            decisions.conflicts().iter().any(|it| findings.bears_on_marks(&it[0].ruling));
        let points = Part::Whole.points(&marks).filter(|_| !is_disputed);
        let late = lateness::charge(findings, work, &terms, points.unwrap_or(0.0));
        let of = |amount: Option<Amount>, points: Option<f64>| {
            amount.map_or(0.0, |it| it.of(points.unwrap_or(0.0)))
        };
        let sum_with = |added: f64| {
            let adjustment = total([of(terms.adjustment, points), -late.points, added]);
            let earned = points.map(|points| total([points, adjustment]).max(0.0));
            Sum {
                adjustment,
                earned,
                total: earned.map(|it| if credit.credited { it } else { 0.0 }),
            }
        };
        let sum = sum_with(0.0);

        // A ruling may be from before the roster had the student's ID.
        let names = [member.known_as(), &member.name];
        let amount = names.iter().find_map(|&it| terms.adjustments.get(it)).copied().flatten();
        let explained = names.iter().find_map(|&it| terms.explained.get(it)).copied().flatten();
        let lost = match explained {
            Some(Showing::Unexplained) => settings.unexplained,
            Some(Showing::Absent) => settings.absent,
            Some(Showing::Explained) | None => None,
        };
        let own_sum = sum_with(of(amount, sum.earned) - of(lost, sum.earned).abs());
        Score {
            own: Own {
                known_as: member.known_as().into(),
                member,
                amount,
                explained,
                sum: own_sum,
            },
            unconfirmed: total(marks.iter().filter(|it| it.unconfirmed).filter_map(|it| it.points)),
            flags: work.flags.iter().chain(&credit.replaced).cloned().collect(),
            amount: terms.adjustment,
            is_held: false,
            marks,
            late,
            sum,
            credit,
            terms,
            decisions,
        }
    }

    /// Purpose: gives the points for a gradebook's column that holds `part`, unless they wait for a
    /// person. The review's and the product's add up to the total.
    ///
    /// Contract: `cell : Score, Part -> number or false`
    pub fn cell(&self, part: Part) -> Option<f64> {
        let (Sum { adjustment, total: whole, .. }, credited) = (self.own.sum, self.credit.credited);
        let most = if credited { whole.unwrap_or(f64::MAX) } else { 0.0 };
        let review = Part::Review.points(&self.marks).map(|points| points.min(most));
        let has_product = self.marks.iter().any(|mark| Part::Product.has(&mark.criterion));
        let (points, rests_on) = match part {
            Part::Review if has_product => (review?, part),
            Part::Whole | Part::Review => (whole?, Part::Whole),
            Part::Product if adjustment == 0.0 => (rounded(whole? - review?), part),
            // An adjustment may be a percentage of the review's points too.
            Part::Product => (rounded(whole? - review?), Part::Whole),
        };
        let waits = self.marks.iter().any(|mark| mark.unconfirmed && rests_on.has(&mark.criterion));
        (!(self.is_held || credited && waits)).then_some(points)
    }
}

impl Part {
    /// Purpose: tells whether the points for `criterion` are in this part.
    ///
    /// Contract: `has : Part, Criterion -> boolean`
    pub fn has(self, criterion: &Criterion) -> bool {
        self == Part::Whole || (self == Part::Review) == criterion.review_item().is_some()
    }

    /// Purpose: adds up the points of those `marks` that are in this part, if each has some.
    ///
    /// Contract: `points : Part, (listof Mark) -> number or false`
    fn points(self, marks: &[Mark]) -> Option<f64> {
        let points = marks.iter().filter(|mark| self.has(&mark.criterion)).map(|mark| mark.points);
        points.collect::<Option<Vec<f64>>>().map(total)
    }
}

impl Mark {
    /// Purpose: gives `criterion` the points of the `decisions`, or else those of the grader's
    /// `verdict` on the work `seen`. It has none in a conflict.
    ///
    /// Contract: `new : Criterion, Verdict, Decisions, string -> Mark`
    fn new(criterion: &Criterion, verdict: &Verdict, decisions: &Decisions, seen: &str) -> Mark {
        let given = decisions.item(&criterion.key);
        let is_open = given.is_none() && !decisions.is_disputed(&format!("item {}", criterion.key));
        let graders = (is_open && !verdict.fault).then_some(verdict.share);
        let is_doubted = !verdict.look.is_empty() && decisions.outcome(EVERY_DOUBT, seen).is_none();
        Mark {
            criterion: criterion.clone(),
            points: given.map(|it| it.share).or(graders).map(|share| criterion.points(share)),
            source: given.map(|it| it.decision.source),
            by: given.map(|it| it.decision.reviewer.clone()).unwrap_or_default(),
            comment: given.map(|it| it.comment.into()).unwrap_or_default(),
            provisional: graders.is_some() && is_doubted,
            unconfirmed: graders.is_some() && (is_doubted || criterion.review_item().is_some()),
        }
    }
}
