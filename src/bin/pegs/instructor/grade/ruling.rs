//! All that people have decided about one team, and which of their decisions count.
//!
//! `marks.toml` outranks everything. Otherwise the latest decision counts, from a meeting or a desk.

use jiff::{Timestamp, tz::TimeZone};
use pegs::review::Item;
use serde::Serialize;

use super::records::amount::{Amount, Deadline};
use super::records::verdicts::{Decision, Outcome, Slip, Subject};
use crate::assess::plan::{Criterion, rounded};
use crate::review::signoff::{Judgement, SignOff};

/// A ruling is every decision about one team. A later one outranks an earlier.
#[derive(Clone, Default, PartialEq)]
pub struct Ruling {
    /// The decisions, in that order.
    pub events: Vec<Event>,
    /// The fingerprint of the work whose doubts `marks.toml` settles.
    pub seen: Option<String>,
}

/// An event is one decision, with where it came from.
#[derive(Clone, PartialEq, Serialize)]
pub struct Event {
    /// What was decided.
    pub decision: Decision,
    /// Where it is kept.
    pub source: Source,
    /// Who decided it.
    pub by: String,
    /// When, unless it is in `marks.toml`.
    pub when: Option<Timestamp>,
    /// The fingerprint of the work that they had in front of them, if that is known.
    pub seen: Option<String>,
}

/// A source is where a decision is kept.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// In a sign-off.
    Meeting,
    /// Among the verdicts of `pegs mark`.
    Desk,
    /// In `marks.toml`.
    File,
}

/// Terms are the decisions that count, among those of which a team has only one. [`Decision`] says
/// what each means.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Terms {
    pub signed_off: Option<bool>,
    pub signed_as: Option<String>,
    pub review_extension: Option<Deadline>,
    pub extension: Option<Deadline>,
    pub days_late: Option<u16>,
    pub comment: String,
    pub remarks: String,
}

impl Event {
    /// Purpose: makes the event of a `decision` that stands in `marks.toml`.
    ///
    /// Contract: `written : Decision -> Event`
    pub fn written(decision: Decision) -> Event {
        Event { decision, source: Source::File, by: "marks.toml".into(), when: None, seen: None }
    }

    /// Purpose: makes the event that `slip` is for `subject`, which is one of its teams.
    ///
    /// Contract: `saved : Slip, Subject -> Event`
    pub fn saved(slip: &Slip, subject: &Subject) -> Event {
        let (decision, by) = (slip.decision.clone(), slip.reviewer.clone());
        let (when, seen) = (Some(slip.recorded), Some(subject.seen.clone()));
        Event { decision, source: Source::Desk, by, when, seen }
    }

    /// Purpose: lists the verdicts of `signoff` as events.
    ///
    /// Contract: `signed : SignOff -> (listof Event)`
    pub fn signed(signoff: &SignOff) -> Vec<Event> {
        let event = |Judgement { item, verdict, comment }: &Judgement| Event {
            decision: Decision::Item {
                item: Item::FIVE[item - 1].key().into(),
                share: Some(verdict.share()),
                comment: comment.clone(),
            },
            source: Source::Meeting,
            by: signoff.reviewer.clone(),
            when: Some(signoff.given()),
            seen: None,
        };
        signoff.verdicts.iter().map(event).collect()
    }

    /// Purpose: says who decided what and when, for a history. Points are out of `criteria`.
    ///
    /// Contract: `describe : Event, (listof Criterion) -> string`
    pub fn describe(&self, criteria: &[Criterion]) -> String {
        let (about, value) = match self.decision.clone() {
            Decision::Item { item, share, comment } => {
                let criterion = criteria.iter().find(|criterion| criterion.key == item);
                let (title, worth) =
                    criterion.map_or((item, 0.0), |it| (it.title.clone(), it.worth));
                (title, share.map(|it| format!("{} of {worth}. {comment}", rounded(it * worth))))
            }
            Decision::Adjustment { student, amount } => {
                let whom = student.unwrap_or("the team".into());
                (format!("Adjustment for {whom}"), amount.map(String::from))
            }
            Decision::SignedOff { counts } => {
                ("Signed off".into(), counts.map(|it| if it { "yes" } else { "no" }.into()))
            }
            Decision::SignedAs { name } => ("Signed off under the name".into(), name),
            Decision::ReviewExtension { until } => ("Review due".into(), until.map(String::from)),
            Decision::Extension { until } => ("Work due".into(), until.map(String::from)),
            Decision::DaysLate { days } => ("Days late".into(), days.map(|it| it.to_string())),
            Decision::Comment { text } => ("Comment".into(), Some(text)),
            Decision::Remarks { text } => ("Remarks".into(), Some(text)),
            Decision::Doubt { doubt, outcome } => {
                let word = |outcome| if outcome == Outcome::Upheld { "upheld" } else { "settled" };
                (format!("“{doubt}”"), outcome.map(|outcome| word(outcome).into()))
            }
        };
        let value = value.filter(|value| !value.is_empty()).unwrap_or("withdrawn".into());
        let when = self
            .when
            .map(|it| it.to_zoned_datetime(TimeZone::system()).strftime(", %F %R").to_string());
        let place = if self.source == Source::Meeting { " at the meeting" } else { "" };
        format!("{}{place}{}. {about}: {}", self.by, when.unwrap_or_default(), value.trim_end())
    }
}

impl Ruling {
    /// Purpose: adds `events` in the order of their times, and below all that is in `marks.toml`.
    ///
    /// Contract: `add : Ruling, (listof Event) -> ()`
    pub fn add(&mut self, events: impl IntoIterator<Item = Event>) {
        self.events.extend(events);
        self.events.sort_by_key(|event| event.when.unwrap_or(Timestamp::MAX));
    }

    /// Purpose: gives the share that a person gave the item called `key`, their comment, and the
    /// event. Where a verdict has been withdrawn, that of the meeting counts again.
    ///
    /// Contract: `item : Ruling, string -> (number, string, Event) or false`
    pub fn item(&self, key: &str) -> Option<(f64, &str, &Event)> {
        let mut is_withdrawn = false;
        self.events.iter().rev().find_map(|event| match &event.decision {
            Decision::Item { item, share, comment } if item == key => {
                is_withdrawn |= share.is_none();
                let counts = !is_withdrawn || event.source == Source::Meeting;
                share.filter(|_| counts).map(|share| (share, comment.as_str(), event))
            }
            _ => None,
        })
    }

    /// Purpose: gives what is added for the student known as `who`, or else for the whole team.
    ///
    /// Contract: `adjustment : Ruling, string or false -> Amount or false`
    pub fn adjustment(&self, who: Option<&str>) -> Option<Amount> {
        self.events.iter().rev().find_map(|event| match &event.decision {
            Decision::Adjustment { student, amount } if student.as_deref() == who => Some(*amount),
            _ => None,
        })?
    }

    /// Purpose: tells what came of the flag or doubt with these `words`, on the work `seen`.
    ///
    /// Contract: `outcome : Ruling, string, string -> Outcome or false`
    pub fn outcome(&self, words: &str, seen: &str) -> Option<Outcome> {
        let on_this_work = self.events.iter().filter(|it| it.seen.as_deref() == Some(seen));
        on_this_work.rev().find_map(|event| match &event.decision {
            Decision::Doubt { doubt, outcome } if doubt == words => Some(*outcome),
            _ => None,
        })?
    }

    /// Purpose: gathers the decisions of which a team has only one.
    ///
    /// Contract: `terms : Ruling -> Terms`
    pub fn terms(&self) -> Terms {
        let mut terms = Terms::default();
        for event in &self.events {
            match event.decision.clone() {
                Decision::SignedOff { counts } => terms.signed_off = counts,
                Decision::SignedAs { name } => terms.signed_as = name,
                Decision::ReviewExtension { until } => terms.review_extension = until,
                Decision::Extension { until } => terms.extension = until,
                Decision::DaysLate { days } => terms.days_late = days,
                Decision::Comment { text } => terms.comment = text,
                Decision::Remarks { text } => terms.remarks = text,
                Decision::Item { .. } | Decision::Adjustment { .. } | Decision::Doubt { .. } => {}
            }
        }
        terms
    }
}
