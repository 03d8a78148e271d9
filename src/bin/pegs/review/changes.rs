//! What has become of a design since it was signed.

use pegs::review::{Report, Role};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::SignOff;
use super::show::Since;
use super::signoff::{DesignPart, SignedDefinition};

/// A revision is a data definition or a contract that is new, gone, or not as it was signed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revision {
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
/// Contract: `since : SignOff, Report -> (listof Revision)`
pub fn since(signoff: &SignOff, report: &Report) -> Vec<Revision> {
    let is_compared = |entry: &&SignedDefinition| entry.part != DesignPart::Example;
    let revision = |about: &SignedDefinition, before, after| {
        let what = if about.part == DesignPart::Data { "data definition" } else { "contract" };
        Revision { name: about.name.clone(), what: what.into(), before, after }
    };
    let mut changes = Vec::new();
    for signed in signoff.design.iter().filter(is_compared) {
        // A definition may have moved, or left the wish list, and yet be the same.
        let namesakes = report.definitions.iter().filter(|found| found.name == signed.name);
        let nearest = namesakes.min_by_key(|found| {
            (matches!(found.role, Role::OtherData | Role::OtherFunction), found.file != signed.file)
        });
        let before = promise(signed);
        let after = nearest.map(|found| promise(&SignedDefinition::new(signed.part, found)));
        if after.as_deref().map(essence) != Some(essence(&before)) {
            changes.push(revision(signed, Some(before), after));
        }
    }
    for entry in SignedDefinition::all(report).iter().filter(is_compared) {
        if !signoff.design.iter().any(|signed| signed.name == entry.name) {
            changes.push(revision(entry, None, Some(promise(entry))));
        }
    }
    changes
}

/// Purpose: gives what a reviewer approves in `entry`: a type and its meaning, or a contract.
///
/// Contract: `promise : SignedDefinition -> string`
fn promise(entry: &SignedDefinition) -> String {
    match (entry.part, &entry.purpose) {
        (DesignPart::Data, Some(meaning)) => format!("{} // {meaning}", entry.header),
        (DesignPart::Data, None) => entry.header.clone(),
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

/// Purpose: says who made `signoff` and when, and how `report` differs from it.
///
/// Contract: `described : SignOff, Report -> Since`
pub fn described(signoff: &SignOff, report: &Report) -> Since {
    let SignOff { team, reviewer, date, complete, remarks, .. } = signoff;
    let (changes, state) = (since(signoff, report), if *complete { "" } else { ", as incomplete" });
    let signed = format!("{reviewer} signed for {team} on {date}{state}.\n");
    let staffs = remarks.iter().filter(|it| !it.is_empty()).map(|it| format!("Remarks: {it}\n"));
    let changed: String = match changes.is_empty() {
        true => "No data definition or contract has changed since.\n".into(),
        false => String::from_iter(changes.iter().map(in_words)),
    };
    let words = signed + &String::from_iter(staffs) + &changed;
    let json = json!({ "team": team, "reviewer": reviewer, "date": date, "complete": complete,
                       "remarks": remarks, "changes": changes });
    // A terminal would obey these.
    (words.replace(|c: char| c.is_control() && c != '\n', " "), json)
}

/// Purpose: says what `revision` is of, and below that how it read before and how it reads now.
///
/// Contract: `in_words : Revision -> string`
fn in_words(revision: &Revision) -> String {
    let fate = match (&revision.before, &revision.after) {
        (Some(was), Some(now)) => format!("has changed.\n  was: {was}\n  now: {now}"),
        (Some(was), None) => format!("is gone.\n  was: {was}"),
        (None, now) => format!("is new.\n  now: {}", now.as_deref().unwrap_or("")),
    };
    format!("The {} of `{}` {fate}\n", revision.what, revision.name)
}
