//! What has become of a design since it was signed.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use pegs::review::{Report, Role};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::show::Since;
use super::signoff::{Part, SignOff, SignedDefinition};
use super::store::Store;
use crate::common::names;
use crate::common::settings::Settings;

/// A change is a data definition or a contract that is new, gone, or not as it was signed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// The name of the type or the function.
    pub name: String,
    /// Either `data definition` or `contract`.
    pub what: String,
    /// What was signed, unless it is new.
    pub before: Option<String>,
    /// What is there now, unless it is gone.
    pub after: Option<String>,
}

/// A history is a team's newest sign-off, if it has one, and the changes since.
pub struct History {
    team: String,
    signoff: Option<SignOff>,
    changes: Vec<Change>,
}

/// Purpose: lists the data definitions and contracts in which `report` differs from `signoff`.
///
/// Contract: `since : SignOff, Report -> (listof Change)`
pub fn since(signoff: &SignOff, report: &Report) -> Vec<Change> {
    let is_compared = |entry: &&SignedDefinition| entry.part != Part::Example;
    let mut changes = Vec::new();
    for signed in signoff.design.iter().filter(is_compared) {
        // A definition may have moved, or left the wish list, and yet be the same.
        let namesakes = report.definitions().iter().filter(|found| found.name == signed.name);
        let nearest = namesakes.min_by_key(|found| {
            (matches!(found.role, Role::OtherData | Role::OtherFunction), found.file != signed.file)
        });
        let now = nearest.map(|found| SignedDefinition::new(signed.part, found));
        if now.as_ref().is_none_or(|now| differs(signed, now)) {
            changes.push(Change::new(signed, Some(signed), now.as_ref()));
        }
    }
    for entry in SignedDefinition::all(report).iter().filter(is_compared) {
        if !signoff.design.iter().any(|signed| signed.name == entry.name) {
            changes.push(Change::new(entry, None, Some(entry)));
        }
    }
    changes
}

/// Purpose: tells whether the promise that is made `now` is not the one that was `signed`. Where no
/// words were read at the signing, only the headers are compared.
///
/// Contract: `differs : SignedDefinition, SignedDefinition -> boolean`
fn differs(signed: &SignedDefinition, now: &SignedDefinition) -> bool {
    let words = if signed.part == Part::Data { &signed.purpose } else { &signed.contract };
    let now = if words.is_some() { promise(now) } else { now.header.clone() };
    essence(&now) != essence(&promise(signed))
}

/// Purpose: gives what a reviewer approves in `entry`: a type and its meaning, or a contract.
///
/// Contract: `promise : SignedDefinition -> string`
fn promise(entry: &SignedDefinition) -> String {
    match (entry.part, &entry.purpose) {
        (Part::Data, Some(meaning)) => format!("{} // {meaning}", entry.header),
        (Part::Data, None) => entry.header.clone(),
        _ => entry.contract.clone().unwrap_or_else(|| entry.header.clone()),
    }
}

/// Purpose: gives `promise` without its layout and without what is said to be public.
///
/// Contract: `essence : string -> string`
fn essence(promise: &str) -> String {
    let spaced = promise.replace("pub(crate)", "").replace("pub(super)", "").replace('(', "( ");
    let words = spaced.split_whitespace().filter(|&word| word != "pub");
    words.collect::<String>().replace([',', '`'], "").replace('→', "->")
}

impl Change {
    /// Purpose: describes how the definition `about` went from `before` to `after`.
    ///
    /// Contract: `new : SignedDefinition, SignedDefinition or false, SignedDefinition or false -> Change`
    fn new(
        about: &SignedDefinition,
        before: Option<&SignedDefinition>,
        after: Option<&SignedDefinition>,
    ) -> Change {
        let what = if about.part == Part::Data { "data definition" } else { "contract" };
        Change {
            name: about.name.clone(),
            what: what.into(),
            before: before.map(promise),
            after: after.map(promise),
        }
    }
}

/// Purpose: says what has changed in `report` since the sign-off of `team`, which is in the folder
/// `signoffs` or else in the term's. It gives nothing without a team or a folder.
///
/// Contract: `of_team : PathBuf or false, string or false, Report -> Result<Since or false>`
pub fn of_team(
    signoffs: Option<PathBuf>,
    team: Option<&str>,
    report: &Report,
) -> Result<Option<Since>> {
    let signoffs = Settings { signoffs, ..Settings::default() }.in_term()?.signoffs;
    let Some((team, folder)) = team.zip(signoffs) else { return Ok(None) };
    let history = History::of(&Store::open(&folder)?, team, report)?;
    Ok(Some(Since {
        summary: history.to_string(),
        details: format!("{history:#}"),
        json: history.json(),
    }))
}

impl History {
    /// Purpose: finds the newest sign-off of `team` in `store` that is for the assignment of
    /// `report`, and compares what was signed with that.
    ///
    /// Contract: `of : Store, string, Report -> Result<History>`
    pub fn of(store: &Store, team: &str, report: &Report) -> Result<History> {
        let is_teams = |it: &SignOff| names::key(&it.team) == names::key(team);
        let mut all = SignOff::all(store)?.into_iter();
        let signoff = all.rfind(|it| it.assignment == report.brief().id && is_teams(it));
        Ok(History::new(team, signoff, report))
    }

    /// Purpose: compares the `signoff` of `team`, if it has one, with `report`.
    ///
    /// Contract: `new : string, SignOff or false, Report -> History`
    pub fn new(team: &str, signoff: Option<SignOff>, report: &Report) -> History {
        let changes = signoff.as_ref().map_or(Vec::new(), |signoff| since(signoff, report));
        History { team: team.to_string(), signoff, changes }
    }

    /// Purpose: puts the history into the form that scripts rely on: `null` without a sign-off.
    ///
    /// Contract: `json : History -> Value`
    pub fn json(&self) -> Value {
        let Some(SignOff { team, reviewer, date, complete, remarks, .. }) = &self.signoff else {
            return Value::Null;
        };
        json!({
            "team": team,
            "reviewer": reviewer,
            "date": date,
            "complete": complete,
            "remarks": remarks,
            "changes": self.changes,
        })
    }
}

/// Purpose: writes `line` and a line break, with spaces for what a terminal would obey.
///
/// Contract: `write_line : Formatter, string -> fmt::Result`
fn write_line(out: &mut fmt::Formatter, line: &str) -> fmt::Result {
    writeln!(out, "{}", line.replace(|c: char| c.is_control() && c != '\n', " "))
}

impl fmt::Display for Change {
    /// Purpose: says what changed, and below that how it read before and how it reads now.
    ///
    /// Contract: `fmt : Change, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let verb = match (&self.before, &self.after) {
            (None, _) => "is new",
            (_, None) => "is gone",
            _ => "has changed",
        };
        write!(out, "The {} of `{}` {verb}.", self.what, self.name)?;
        self.before.iter().try_for_each(|text| write!(out, "\n  was: {text}"))?;
        self.after.iter().try_for_each(|text| write!(out, "\n  now: {text}"))
    }
}

impl fmt::Display for History {
    /// Purpose: says who signed and when, and lists the changes. The remarks are for staff, so only
    /// the form `{:#}` has them.
    ///
    /// Contract: `fmt : History, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(SignOff { team, reviewer, date, complete, remarks, .. }) = &self.signoff else {
            let advice = "Check the name, or record one with `pegs sign`";
            return write_line(
                out,
                &format!("{} has no sign-off for this assignment here. {advice}.", self.team),
            );
        };
        let state = if *complete { "" } else { ", as incomplete" };
        write_line(out, &format!("{reviewer} signed for {team} on {date}{state}."))?;
        if let Some(remarks) = remarks.as_ref().filter(|it| out.alternate() && !it.is_empty()) {
            write_line(out, &format!("Remarks: {remarks}"))?;
        }
        if self.changes.is_empty() {
            return write_line(out, "No data definition or contract has changed since.");
        }
        self.changes.iter().try_for_each(|change| write_line(out, &change.to_string()))
    }
}
