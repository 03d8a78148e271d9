//! A report as text for the terminal, and as JSON.

use std::path::Path;

use pegs::review::{Ending, Finding, Item, Report, Scope, Status};
use serde_json::{Value, json};

use super::files::as_typed;

/// How many findings, types or helpers are shown to a person in one list.
pub const LONGEST_LIST: usize = 200;

/// A since is what has changed in a design since its sign-off: in words, and for a script.
pub type Since = (String, Value);

/// Purpose: writes the findings of `report`, on `path`, then each item's status, then the verdict.
///
/// Contract: `text : Path, Report -> string`
pub fn text(path: &Path, report: &Report) -> String {
    let mut text = String::new();
    for finding in report.findings().iter().take(LONGEST_LIST) {
        let plain = located(path, finding).to_string();
        text += &format!("{}\n\n", painted(finding.status, &plain));
    }
    if report.findings().len() > LONGEST_LIST {
        text += &format!("These are the first {LONGEST_LIST} findings. --json gives them all.\n\n");
    }
    for &item in &report.items {
        let status = report.status(item);
        text += &painted(status, &format!("{status:<8} {}\n", numbered(item)));
        let outcome = report.run.as_ref().and_then(|run| run.outcome(item));
        if let Some(outcome) = outcome.filter(|it| it.ending == Ending::Passed) {
            text += &format!("{:12}{}\n", "", outcome.message);
        }
    }
    let can_run = report.items.contains(&Item::Data) && report.definition("drawing_of").is_some();
    if can_run && report.run.is_none() {
        text += "\nThe design was only read. Add --run to `pegs review` to see if it works.\n";
    }
    format!("{text}\n{}\n", verdict(report))
}

/// Purpose: gives the title of `item`, after its number if it has one.
///
/// Contract: `numbered : Item -> string`
pub fn numbered(item: Item) -> String {
    item.number().map_or(String::new(), |number| format!("{number}. ")) + item.title()
}

/// Purpose: sums `report` up in a sentence or two.
///
/// Contract: `verdict : Report -> string`
pub fn verdict(report: &Report) -> String {
    let count = |status| report.findings().iter().filter(|found| found.status == status).count();
    let gaps = match count(Status::Missing) {
        0 => "Nothing is missing.".to_string(),
        1 => "There is 1 gap to fix.".to_string(),
        many => format!("There are {many} gaps to fix."),
    };
    match count(Status::Look) {
        0 => gaps,
        _ => gaps + " What is marked \"look\" is no fault: only a person can judge it.",
    }
}

/// Purpose: colours the first word of `text`, which is the name of `status`.
///
/// Contract: `painted : Status, string -> string`
fn painted(status: Status, text: &str) -> String {
    let colour = match status {
        Status::Ok => 32,
        Status::Look => 33,
        Status::Missing => 31,
    };
    text.replacen(&status.to_string(), &format!("\x1b[1;{colour}m{status}\x1b[0m"), 1)
}

/// Purpose: gives `finding`, from a report on `path`, with a file name that the user can open.
///
/// Contract: `located : Path, Finding -> Finding`
fn located(path: &Path, finding: &Finding) -> Finding {
    let mut finding = finding.clone();
    finding.file = as_typed(path, &finding.file);
    finding
}

/// Purpose: puts `report`, on `path`, into the form that scripts rely on.
///
/// Contract: `json : Path, Report, Scope, Since or false -> Value`
pub fn json(path: &Path, report: &Report, scope: Scope, since: Option<Since>) -> Value {
    let mut answer = json!({ "complete": report.is_complete() });
    let mut items = Vec::new();
    for &item in &report.items {
        let findings = Vec::from_iter(report.findings_of(item).map(|it| located(path, it)));
        let mut entry = json!({ "status": report.status(item), "findings": findings });
        if item == Item::Rest {
            answer[if scope == Scope::Product { "product" } else { "contracts" }] = entry;
        } else {
            entry["item"] = json!(item.number());
            if let Some(outcome) = report.run.as_ref().and_then(|run| run.outcome(item)) {
                entry["run"] = json!({ "ending": outcome.ending, "message": outcome.message });
            }
            items.push(entry);
        }
    }
    answer["items"] = json!(items);
    if let Some(run) = &report.run {
        answer["wishes"] = json!(run.wishes);
    }
    if let Some((_, signoff)) = since {
        answer["signoff"] = signoff;
    }
    answer
}
