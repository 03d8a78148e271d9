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
    let is_teams = |it: &SignOff| names::key(&it.team) == names::key(team);
    let mut all = SignOff::all(&Store::open(&folder)?)?.into_iter();
    if let Some(signoff) = all.rfind(|it| it.assignment == report.brief().id && is_teams(it)) {
        return Ok(Some(described(&signoff, report)));
    }
    let none = format!("{team} has no sign-off for this assignment here.");
    let summary = lines([none + " Check the name, or record one with `pegs sign`."]);
    Ok(Some(Since { details: summary.clone(), summary, json: Value::Null }))
}

/// Purpose: says who made `signoff` and when, and how `report` differs from it. The remarks are for
/// staff, so the summary leaves them out.
///
/// Contract: `described : SignOff, Report -> Since`
pub fn described(signoff: &SignOff, report: &Report) -> Since {
    let SignOff { team, reviewer, date, complete, remarks, .. } = signoff;
    let (changes, state) = (since(signoff, report), if *complete { "" } else { ", as incomplete" });
    let signed = lines([format!("{reviewer} signed for {team} on {date}{state}.")]);
    let staffs =
        lines(remarks.iter().filter(|it| !it.is_empty()).map(|it| format!("Remarks: {it}")));
    let changed = match changes.is_empty() {
        true => "No data definition or contract has changed since.\n".into(),
        false => lines(changes.iter().map(Change::to_string)),
    };
    Since {
        summary: format!("{signed}{changed}"),
        details: format!("{signed}{staffs}{changed}"),
        json: json!({ "team": team, "reviewer": reviewer, "date": date, "complete": complete,
                      "remarks": remarks, "changes": changes }),
    }
}

/// Purpose: ends each of `texts` with a line break, and puts spaces for what a terminal would obey.
///
/// Contract: `lines : (listof string) -> string`
fn lines(texts: impl IntoIterator<Item = String>) -> String {
    let plain = |text: String| text.replace(|c: char| c.is_control() && c != '\n', " ") + "\n";
    texts.into_iter().map(plain).collect()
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
