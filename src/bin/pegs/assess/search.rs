//! The flag `no-search`: the answers do not come from the search that was reviewed.

use pegs::harness::Trial;
use pegs::review::Report;

use super::flag::{Excerpt, Flag};
use crate::assess::work::pick::Crate;

/// Purpose: raises the flag if `trial` solved some starts with the search `function` switched off.
/// Its evidence is `answer` beside that search, as `review` found them, and the tests of `work`.
///
/// Contract: `flag : string, Trial, Crate, Report or false -> Flag or false`
pub fn flag(function: &str, trial: &Trial, work: &Crate, review: Option<&Report>) -> Option<Flag> {
    let first = trial.unsearched.first()?;
    let why = format!(
        "With `{function}` switched off, `answer` still gives the same solution to {} of the starts, \
         such as {first}. It may hold a table of answers, or use another search than the reviewed one.",
        trial.unsearched.len()
    );
    let definition = |name| {
        let found = review?.definition(name)?;
        Some(Excerpt { title: format!("{}:{}", found.file, found.line), code: found.code.clone() })
    };
    let tests = work.sources.iter().filter_map(|(path, text)| {
        let start = text.find("#[cfg(test)]").or(text.find("#[test]"))?;
        Some(vec![Excerpt { title: format!("The tests in {path}"), code: text[start..].into() }])
    });
    let side_by_side = ["answer", function].into_iter().filter_map(definition).collect();
    Some(Flag {
        word: "no-search".into(),
        why,
        others: Vec::new(),
        evidence: [side_by_side].into_iter().chain(tests).collect(),
    })
}
