//! A sign-off: the record that a reviewer approved a team's design, and what they made of each item.

use anyhow::{Context, Result};
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use pegs::review::{Brief, Definition, Report, Role};
use serde::{Deserialize, Deserializer, Serialize};

use super::store::{self, Record, Store};
use crate::common::names;

/// A sign-off is one reviewer's approval of one team's design, as it stood that day.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SignOff {
    /// The version of the file's format.
    pub format: i64,
    /// The id of its assignment. A file of format 1 has none, and is for the default assignment.
    #[serde(default = "default_assignment")]
    pub assignment: String,
    /// The team's name, as it was typed.
    pub team: String,
    /// Who signed.
    pub reviewer: String,
    /// The day of the review.
    #[serde(deserialize_with = "quoted_or_bare")]
    pub date: Date,
    /// When it was entered, which for a paper sheet may be later.
    pub recorded: Timestamp,
    /// Whether the review had no gaps.
    pub complete: bool,
    /// The reviewer's words for the team.
    pub comment: Option<String>,
    /// The reviewer's words for staff.
    pub remarks: Option<String>,
    /// What each gap was.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gaps: Vec<String>,
    /// What the reviewer made of each item, unless that was left to the checker.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub verdicts: Vec<Judgement>,
    /// The definitions that were reviewed.
    #[serde(default)]
    pub design: Vec<Entry>,
}

/// A judgement is a reviewer's verdict on one item.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Judgement {
    /// The item's number, from 1 to 5.
    #[serde(deserialize_with = "item_number")]
    pub item: usize,
    /// How it did.
    pub verdict: Rating,
    /// Words for the team about it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
}

/// A rating is one of the three verdicts that a meeting can give.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Rating {
    Pass,
    Half,
    Fail,
}

/// An entry is one definition of a design, in the team's words.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub part: Part,
    pub name: String,
    pub file: String,
    pub purpose: Option<String>,
    pub contract: Option<String>,
    pub recipe: Option<String>,
    pub termination: Option<String>,
    pub header: String,
    pub code: String,
}

/// A part is what an entry is to the design.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Data,
    Example,
    Solitaire,
    Helper,
}

impl Record for SignOff {
    const NOUN: &str = "a sign-off";
    const FORMAT: i64 = 2;
}

impl SignOff {
    /// Purpose: reads every sign-off in `store`, for any assignment, the oldest first.
    ///
    /// Contract: `all : Store -> Result<(listof SignOff)>`
    pub fn all(store: &Store) -> Result<Vec<SignOff>> {
        let all: Result<Vec<SignOff>> = store.files()?.iter().map(|it| store::read(it)).collect();
        let mut all = all?;
        all.sort_by_key(|signoff| (signoff.date, signoff.recorded));
        Ok(all)
    }

    /// Purpose: reads the sign-offs of `team` in `store` that are for `brief`, the oldest first.
    ///
    /// Contract: `of_team : Store, string, Brief -> Result<(listof SignOff)>`
    pub fn of_team(store: &Store, team: &str, brief: &Brief) -> Result<Vec<SignOff>> {
        let mut all = SignOff::all(store)?;
        all.retain(|it| it.assignment == brief.id && names::key(&it.team) == names::key(team));
        Ok(all)
    }

    /// Purpose: tells when its verdicts were given, which for a paper sheet is before their entry.
    ///
    /// Contract: `given : SignOff -> Timestamp`
    pub fn given(&self) -> Timestamp {
        let evening = self.date.at(23, 59, 59, 0).to_zoned_datetime(TimeZone::system());
        evening.map_or(self.recorded, |evening| evening.timestamp().min(self.recorded))
    }
}

impl Rating {
    /// Purpose: tells how much of an item's points the rating earns.
    ///
    /// Contract: `share : Rating -> number`
    pub fn share(self) -> f64 {
        match self {
            Rating::Pass => 1.0,
            Rating::Half => 0.5,
            Rating::Fail => 0.0,
        }
    }

    /// Purpose: finds the rating that earns exactly `share`.
    ///
    /// Contract: `of : number -> Rating or false`
    pub fn of(share: f64) -> Option<Rating> {
        [Rating::Pass, Rating::Half, Rating::Fail].into_iter().find(|it| it.share() == share)
    }
}

impl Entry {
    /// Purpose: lists the definitions of `report` that the five items are about.
    ///
    /// Contract: `all : Report -> (listof Entry)`
    pub fn all(report: &Report) -> Vec<Entry> {
        let with_role = |role| report.definitions().iter().filter(move |found| found.role == role);
        let examples = report.examples().iter().filter_map(|example| example.definition.as_ref());
        let data = with_role(Role::Data).map(|found| Entry::new(Part::Data, found));
        data.chain(examples.map(|found| Entry::new(Part::Example, found)))
            .chain(with_role(Role::Solitaire).map(|found| Entry::new(Part::Solitaire, found)))
            .chain(with_role(Role::Helper).map(|found| Entry::new(Part::Helper, found)))
            .collect()
    }

    /// Purpose: copies `definition`, which plays this `part`.
    ///
    /// Contract: `new : Part, Definition -> Entry`
    pub fn new(part: Part, definition: &Definition) -> Entry {
        let Definition { name, file, purpose, contract, recipe, termination, header, code, .. } =
            definition.clone();
        Entry { part, name, file, purpose, contract, recipe, termination, header, code }
    }
}

/// Purpose: gives the id of the assignment that a sign-off is for if it names none.
///
/// Contract: `default_assignment : -> string`
fn default_assignment() -> String {
    Brief::standard().id.clone()
}

/// Purpose: reads the number of one of the five items.
///
/// Contract: `item_number : Deserializer -> Result<number>`
fn item_number<'de, D: Deserializer<'de>>(input: D) -> Result<usize, D::Error> {
    let number = Some(usize::deserialize(input)?).filter(|number| (1..=5).contains(number));
    number.ok_or_else(|| serde::de::Error::custom("the items are numbered from 1 to 5"))
}

/// Purpose: reads a date, whether or not someone who edited the file kept its quotation marks.
///
/// Contract: `quoted_or_bare : Deserializer -> Result<Date>`
fn quoted_or_bare<'de, D: Deserializer<'de>>(input: D) -> Result<Date, D::Error> {
    let text = match toml::Value::deserialize(input)? {
        toml::Value::String(text) => text,
        other => other.as_datetime().map(ToString::to_string).unwrap_or_default(),
    };
    read_date(&text).map_err(serde::de::Error::custom)
}

/// Purpose: finds the day that `text` names. The year comes first, so no order has to be guessed.
///
/// Contract: `read_date : string -> Result<Date>`
pub fn read_date(text: &str) -> Result<Date> {
    let date = Date::strptime("%Y-%m-%d", text.trim().replace('/', "-")).ok();
    date.filter(|date| date.year() > 999).context("write a real day, year first, as in 2026-10-14")
}
