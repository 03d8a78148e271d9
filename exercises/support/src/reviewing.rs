//! Checking the student's doc comments as `pegs review` does.

use std::fs;
use std::io::ErrorKind;

use pegs::review::{self, Brief, Finding, Kind, Report, Scope, Status};

use crate::verdict::{Verdict, begun, look};

/// How many findings one rule shows.
const SHOWN: usize = 3;

/// The gaps that show only that work has not been begun.
const STILL_TO_DO: [Kind; 4] = [Kind::Template, Kind::NoBody, Kind::NoExample, Kind::NoTests];

/// Purpose: gives the brief of the assignment in this exercise's folder, or else the default one.
///
/// Contract: `brief : -> Result<Brief, string>`
pub fn brief() -> Result<&'static Brief, String> {
    let file = "assignment/assignment.toml";
    match fs::read_to_string(file) {
        Ok(text) => Brief::parse(file, &text).map_err(|refusal| refusal.to_string()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Brief::standard()),
        Err(error) => Err(format!("{file}: {error}")),
    }
}

/// Purpose: reviews the student's `src/lib.rs` and its modules for what `scope` asks.
///
/// Contract: `reviewed : Scope -> Result<Report, string>`
pub fn reviewed(scope: Scope) -> Result<Report, String> {
    let load = |path: &str| match fs::read_to_string(path) {
        Ok(text) => Ok(Some(text)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.to_string()),
    };
    review::check_against(brief()?, &["src/lib.rs"], load, scope)
        .map_err(|refusal| refusal.to_string())
}

/// Purpose: fails if any of `findings` is a gap. What only a person can judge is shown, and passes.
///
/// Contract: `no_gaps : (listof Finding) -> Verdict`
pub fn no_gaps<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> Verdict {
    let (gaps, doubts): (Vec<_>, Vec<_>) =
        findings.into_iter().partition(|finding| finding.status == Status::Missing);
    if gaps.is_empty() {
        look(&first_few(&doubts));
        Ok(())
    } else if gaps.iter().all(|gap| STILL_TO_DO.contains(&gap.kind)) {
        begun(false, &format!("see below.\n\n{}", first_few(&gaps)))
    } else {
        Err(first_few(&gaps))
    }
}

/// Purpose: writes out the first of `findings`, and counts the rest.
///
/// Contract: `first_few : (listof Finding) -> string`
fn first_few(findings: &[&Finding]) -> String {
    let mut parts: Vec<String> = findings.iter().take(SHOWN).map(ToString::to_string).collect();
    if findings.len() > SHOWN {
        parts.push(format!("... and {} more.", findings.len() - SHOWN));
    }
    parts.join("\n\n")
}
