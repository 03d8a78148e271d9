//! A sign-off: the record that a reviewer approved a team's design, and what they made of each item.

use std::path::Path;

use anyhow::{Result, ensure};
use jiff::Timestamp;
use jiff::civil::Date;
use pegs::review::{Brief, Definition, Report, Role};
use serde::{Deserialize, Deserializer, Serialize};

use super::store::{Record, Store, check_synced};
use crate::common::{names, written};

/// A sign-off is one reviewer's approval of one team's design, as it stood that day.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SignOff {
    pub format: i64,
    /// The id of its assignment. A file of format 1 has none, and is for the default assignment.
    #[serde(default = "default_assignment")]
    pub assignment: String,
    /// The team's name, as it was typed.
    pub team: String,
    pub reviewer: String,
    #[serde(deserialize_with = "written::day")]
    pub date: Date,
    /// When it was entered, which for a paper sheet may be later.
    pub recorded: Timestamp,
    /// The ids of what its reviewer could see: the team's other sign-offs, and the unsigned
    /// verdicts of the meeting. Formats 1 and 2 do not say.
    pub replaces: Option<Vec<String>>,
    /// Whether the review had no gaps.
    pub complete: bool,
    /// The reviewer's words for the team. Empty words withdraw earlier ones.
    pub comment: Option<String>,
    /// The reviewer's words for staff, likewise.
    pub remarks: Option<String>,
    /// What each gap was.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gaps: Vec<String>,
    /// The team's students, if there was a roster.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub students: Vec<Member>,
    /// How each of them did with a question of their own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<Questioning>,
    /// What the reviewer made of each item, unless that was left to the checker.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub verdicts: Vec<Judgement>,
    /// The definitions that were reviewed.
    #[serde(default)]
    pub design: Vec<SignedDefinition>,
}

/// A member is one student of a team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub name: String,
    /// Their number or login in the gradebook. It may be empty.
    #[serde(default)]
    pub id: String,
}

/// A questioning is how one student did with a question at the meeting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Questioning {
    /// Their ID, or else their name.
    pub student: String,
    pub question: String,
    pub outcome: Showing,
}

/// A showing is what came of asking a student a question.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Showing {
    Explained,
    Unexplained,
    Absent,
}

/// A judgement is a reviewer's verdict on one item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Judgement {
    /// The item's number, from 1 to 5.
    #[serde(deserialize_with = "item_number")]
    pub item: usize,
    pub verdict: Merit,
    /// Words for the team about it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
}

/// A merit is one of the three verdicts that a meeting can give.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Merit {
    Pass,
    Half,
    Fail,
}

/// A signed definition is one of a design, in the team's words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SignedDefinition {
    pub part: DesignPart,
    pub name: String,
    pub file: String,
    pub purpose: Option<String>,
    pub contract: Option<String>,
    pub recipe: Option<String>,
    pub termination: Option<String>,
    pub header: String,
    pub code: String,
}

/// A design part is what a definition is to the design.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DesignPart {
    Data,
    Example,
    Solitaire,
    Helper,
}

impl Record for SignOff {
    const NOUN: &str = "a sign-off";
    const FORMAT: i64 = 3;

    /// Purpose: gives its id, with its team.
    ///
    /// Contract: `identity : SignOff -> string`
    fn identity(&self) -> String {
        format!("{} {}", self.id(), self.team)
    }
}

impl SignOff {
    /// Purpose: reads every sign-off in `folder`, which must be there, the oldest first.
    ///
    /// Contract: `all : Path -> Result<(listof SignOff)>`
    pub fn all(folder: &Path) -> Result<Vec<SignOff>> {
        check_synced(folder)?;
        let advice = "Give --signoffs the folder that `pegs sign` was given";
        ensure!(folder.is_dir(), "there is no folder called {}. {advice}", folder.display());
        let mut all = Vec::from_iter(Store::open(folder.into())?.records.into_values());
        all.sort_by_key(SignOff::order);
        Ok(all)
    }

    /// Purpose: gives the id by which a later decision names it.
    ///
    /// Contract: `id : SignOff -> string`
    pub fn id(&self) -> String {
        decision_id(self.recorded, &self.reviewer)
    }

    /// Purpose: gives its place among a team's sign-offs: by the day of the meeting, and within one
    /// day after all that its reviewer could see.
    ///
    /// Contract: `order : SignOff -> (Date, number, Timestamp)`
    pub fn order(&self) -> (Date, usize, Timestamp) {
        (self.date, self.replaces.as_ref().map_or(0, Vec::len), self.recorded)
    }
}

impl Member {
    /// Purpose: gives what tells the student from all others: their ID, or else their name.
    ///
    /// Contract: `known_as : Member -> string`
    pub fn known_as(&self) -> &str {
        if self.id.is_empty() { &self.name } else { &self.id }
    }

    /// Purpose: gives the same however the student's ID, or else their name, is spelt.
    ///
    /// Contract: `key : Member -> string`
    pub fn key(&self) -> String {
        if self.id.is_empty() { names::key(&self.name) } else { names::id_key(&self.id) }
    }
}

impl Merit {
    /// Purpose: tells how much of an item's points the merit earns.
    ///
    /// Contract: `share : Merit -> number`
    pub fn share(self) -> f64 {
        match self {
            Merit::Pass => 1.0,
            Merit::Half => 0.5,
            Merit::Fail => 0.0,
        }
    }

    /// Purpose: finds the merit that earns exactly `share`.
    ///
    /// Contract: `of : number -> Merit or false`
    pub fn of(share: f64) -> Option<Merit> {
        [Merit::Pass, Merit::Half, Merit::Fail].into_iter().find(|it| it.share() == share)
    }
}

impl SignedDefinition {
    /// Purpose: lists the definitions of `report` that the five items are about.
    ///
    /// Contract: `all : Report -> (listof SignedDefinition)`
    pub fn all(report: &Report) -> Vec<SignedDefinition> {
        let with_role = |role| report.definitions.iter().filter(move |found| found.role == role);
        let examples = report.examples.iter().filter_map(|example| example.definition.as_ref());
        let parts: [(DesignPart, Vec<&Definition>); 4] = [
            (DesignPart::Data, with_role(Role::Data).collect()),
            (DesignPart::Example, examples.collect()),
            (DesignPart::Solitaire, with_role(Role::Solitaire).collect()),
            (DesignPart::Helper, with_role(Role::Helper).collect()),
        ];
        parts.iter().flat_map(|(part, all)| all.iter().map(|it| Self::new(*part, it))).collect()
    }

    /// Purpose: copies `definition`, which plays this `part`.
    ///
    /// Contract: `new : DesignPart, Definition -> SignedDefinition`
    pub fn new(part: DesignPart, definition: &Definition) -> SignedDefinition {
        let Definition { name, file, purpose, contract, recipe, termination, header, code, .. } =
            definition.clone();
        SignedDefinition { part, name, file, purpose, contract, recipe, termination, header, code }
    }
}

/// Purpose: gives the id of whatever `reviewer` has `recorded` at one moment.
///
/// Contract: `decision_id : Timestamp, string -> string`
pub fn decision_id(recorded: Timestamp, reviewer: &str) -> String {
    format!("{recorded} {reviewer}")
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
