//! Decisions, and which of them count.
//!
//! A decision names those that it replaces, so order never rests on a clock. Those that nothing has
//! replaced are the heads of their topic. Heads that disagree are a conflict, for a person.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Ruling, Settlement};
use crate::assess::Criterion;
use crate::common::{Amount, Deadline};
use crate::review::{Member, Showing};

/// A decision is one thing that one person settled, at a meeting, at the desk or in `marks.toml`.
#[derive(Clone, PartialEq)]
pub struct Decision {
    /// What a later decision on the same topic calls it.
    pub id: String,
    pub reviewer: String,
    pub source: Venue,
    /// When, by their clock, unless it is in `marks.toml`.
    pub when: Option<Timestamp>,
    pub party: Party,
    pub ruling: Ruling,
    /// Whether version 0.1 stored it, which did not record what a verdict replaced.
    pub is_old: bool,
}

/// A venue is where a decision was made: in a sign-off, in `pegs mark`, or in `marks.toml`.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Venue {
    Meeting,
    Desk,
    File,
}

/// A party is those whom a decision is for, as the reviewer saw them.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Party {
    /// What their team was called. It counts only where the students are not known.
    pub team: String,
    /// The fingerprint of their work, which is empty if it is not known.
    pub seen: String,
    /// The ids of the decisions about them that this one replaces.
    #[serde(default)]
    pub replaces: Vec<String>,
    /// The students, if they were known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub students: Vec<Member>,
}

/// Decisions are all that belong to one student, or to a team whose students are not known.
#[derive(Clone, PartialEq)]
pub struct Decisions(pub Vec<Decision>);

/// Terms are the rulings that count, apart from those on items and doubts. [`Ruling`] says what each
/// means. Those on one student are kept by the name that the ruling has for them.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Terms {
    pub adjustment: Option<Amount>,
    pub adjustments: BTreeMap<String, Option<Amount>>,
    pub explained: BTreeMap<String, Option<Showing>>,
    pub signed_off: Option<bool>,
    pub signed_as: Option<String>,
    pub review_extension: Option<Deadline>,
    pub extension: Option<Deadline>,
    pub days_late: Option<u16>,
    pub comment: String,
    pub remarks: String,
}

impl Decision {
    /// Purpose: tells whether it takes the place of `other`, which has the same topic. `marks.toml`
    /// comes before all else. Version 0.1 had only its clocks to put the desk and the meetings in
    /// order, so what it stored keeps that order.
    ///
    /// Contract: `overrules : Decision, Decision -> boolean`
    fn overrules(&self, other: &Decision) -> bool {
        let is_by_clock = match (self.source, other.source) {
            (_, Venue::File) => return false,
            (Venue::File, _) => return true,
            (Venue::Desk, Venue::Meeting) => self.is_old,
            (_, Venue::Desk) => self.is_old && other.is_old,
            (Venue::Meeting, Venue::Meeting) => false,
        };
        (is_by_clock && other.when < self.when)
            || self.party.replaces.iter().any(|id| *id == other.id && *id != self.id)
    }

    /// Purpose: says who decided what and when, for a history. Points are out of `criteria`.
    ///
    /// Contract: `describe : Decision, (listof Criterion) -> string`
    pub fn describe(&self, criteria: &[Criterion]) -> String {
        let when = self.when.map(|it| it.strftime(", %F %R UTC").to_string()).unwrap_or_default();
        let place = if self.source == Venue::Meeting { " at the meeting" } else { "" };
        format!("{}{place}{when}. {}", self.reviewer, self.ruling.describe(criteria))
    }
}

impl Decisions {
    /// Purpose: puts `all` in the order of their times, which is only that of the history.
    ///
    /// Contract: `new : (listof Decision) -> Decisions`
    pub fn new(mut all: Vec<Decision>) -> Decisions {
        all.sort_by_key(|decision| decision.when.unwrap_or(Timestamp::MAX));
        Decisions(all)
    }

    /// Purpose: lists the decisions on `topic` that nothing has replaced.
    ///
    /// Contract: `heads : Decisions, string -> (listof Decision)`
    pub fn heads(&self, topic: &str) -> Vec<&Decision> {
        unreplaced(self.0.iter().filter(|decision| decision.ruling.topic() == topic).collect())
    }

    /// Purpose: lists the ids of the decisions that a new `ruling` for `team` replaces. It refuses
    /// if one of them is not `known` to the reviewer, or is in `marks.toml`.
    ///
    /// Contract: `replaced_by : Decisions, Ruling, string, (listof string) -> Result<(listof string)>`
    pub fn replaced_by(
        &self,
        ruling: &Ruling,
        team: &str,
        known: &[String],
    ) -> Result<Vec<String>> {
        let heads = self.heads(&ruling.topic());
        for Decision { id, reviewer, source, .. } in &heads {
            let advice = "To change it here, delete its line first";
            ensure!(*source != Venue::File, "marks.toml decides this for {team}. {advice}");
            let advice = "Look at it again";
            ensure!(
                known.contains(id),
                "{reviewer} has decided this for {team} meanwhile. {advice}"
            );
        }
        Ok(heads.iter().map(|head| head.id.clone()).collect())
    }

    /// Purpose: gives the decision that counts on `topic`, unless there is none, or a conflict.
    ///
    /// Contract: `on : Decisions, string -> Decision or false`
    pub fn on(&self, topic: &str) -> Option<&Decision> {
        let rivals = self.rivals(topic);
        let last = *rivals.last()?;
        rivals.iter().all(|rival| rival.ruling.agrees_with(&last.ruling)).then_some(last)
    }

    /// Purpose: lists the decision that counts on each topic that has one.
    ///
    /// Contract: `counting : Decisions -> (listof Decision)`
    pub fn counting(&self) -> Vec<&Decision> {
        self.topics().iter().filter_map(|topic| self.on(topic)).collect()
    }

    /// Purpose: lists, for each topic on which there is a conflict, the decisions that disagree.
    ///
    /// Contract: `conflicts : Decisions -> (listof (listof Decision))`
    pub fn conflicts(&self) -> Vec<Vec<&Decision>> {
        let undecided = self.topics().into_iter().filter(|topic| self.on(topic).is_none());
        undecided.map(|topic| self.rivals(&topic)).filter(|rivals| !rivals.is_empty()).collect()
    }

    /// Purpose: gives a person's verdict on the item called `key`, if one counts.
    ///
    /// Contract: `item : Decisions, string -> Decision or false`
    pub fn item(&self, key: &str) -> Option<&Decision> {
        let decision = self.on(&format!("item {key}"));
        decision.filter(|it| !matches!(it.ruling, Ruling::Item { share: None, .. }))
    }

    /// Purpose: tells what came of the flag or doubt called `key`, on the work `seen`.
    ///
    /// Contract: `outcome : Decisions, string, string -> Settlement or false`
    pub fn outcome(&self, key: &str, seen: &str) -> Option<Settlement> {
        let decision = self.on(&format!("doubt {key}"))?;
        let Ruling::Doubt { outcome, .. } = decision.ruling else { return None };
        outcome.filter(|_| decision.party.seen == seen)
    }

    /// Purpose: gathers the terms that these decisions make.
    ///
    /// Contract: `terms : Decisions -> Terms`
    pub fn terms(&self) -> Terms {
        let mut terms = Terms::default();
        for decision in self.counting() {
            match decision.ruling.clone() {
                Ruling::SignedOff { counts } => terms.signed_off = counts,
                Ruling::SignedAs { name } => terms.signed_as = name,
                Ruling::ReviewExtension { until } => terms.review_extension = until,
                Ruling::Extension { until } => terms.extension = until,
                Ruling::DaysLate { days } => terms.days_late = days,
                Ruling::Comment { text } => terms.comment = text,
                Ruling::Remarks { text } => terms.remarks = text,
                Ruling::Adjustment { student: None, amount } => terms.adjustment = amount,
                Ruling::Adjustment { student: Some(who), amount } => {
                    terms.adjustments.extend([(who, amount)])
                }
                Ruling::Explained { student, outcome, .. } => {
                    terms.explained.extend([(student, outcome)])
                }
                Ruling::Item { .. } | Ruling::Doubt { .. } => {}
            }
        }
        terms
    }

    /// Purpose: lists the topics on which anything has been decided.
    ///
    /// Contract: `topics : Decisions -> (setof string)`
    fn topics(&self) -> BTreeSet<String> {
        self.0.iter().map(|decision| decision.ruling.topic()).collect()
    }

    /// Purpose: lists the decisions that could count on `topic`. They are its heads, except that
    /// where a verdict has been withdrawn, that of the meeting counts again.
    ///
    /// Contract: `rivals : Decisions, string -> (listof Decision)`
    fn rivals(&self, topic: &str) -> Vec<&Decision> {
        let is_signed = |decision: &&Decision| decision.source == Venue::Meeting;
        let is_withdrawn = |it: &&Decision| matches!(it.ruling, Ruling::Item { share: None, .. });
        let heads = self.heads(topic);
        let is_meetings = heads.iter().all(|it| is_withdrawn(it) || is_signed(it));
        let signed = self.0.iter().filter(is_signed).filter(|it| it.ruling.topic() == topic);
        if is_meetings { unreplaced(signed.collect()) } else { heads }
    }
}

/// Purpose: lists those of `all`, which have one topic, that no other overrules. If files have been
/// edited so that each overrules another, it lists them all.
///
/// Contract: `unreplaced : (listof Decision) -> (listof Decision)`
fn unreplaced(all: Vec<&Decision>) -> Vec<&Decision> {
    let mut heads = all.clone();
    heads.retain(|head| !all.iter().any(|other| other.overrules(head)));
    if heads.is_empty() { all } else { heads }
}
