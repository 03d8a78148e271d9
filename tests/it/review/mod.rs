//! The design review: sound reviews pass, and each gap is reported once, under its own item.

mod briefs;
mod comments;
mod contracts;
mod gaps;
mod limits;
mod repair;
mod runs;
mod rust;
mod sound;

#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
mod ours;
#[cfg(feature = "cli")]
mod sign;

use pegs::review::{Brief, Finding, Kind, Refusal, Report, Scope, check_against, check_text};

/// A sound review, in which gaps are planted.
const LISTS: &str = include_str!("sound/lists.rs");

/// Reviews `source`, which must be Rust.
fn review(source: &str, scope: Scope) -> Report {
    check_text("design.rs", source, scope).unwrap_or_else(|refusal| panic!("{refusal}"))
}

/// Reviews the crate that starts at `roots`, for the worked example.
fn check(
    roots: &[&str],
    load: impl FnMut(&str) -> Result<Option<String>, String> + Send,
    scope: Scope,
) -> Result<Report, Refusal> {
    check_against(Brief::standard(), roots, load, scope)
}

/// Gives `source` with `new` for the first `old`, which must be there.
fn edited(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "the review has no {old:?}");
    source.replacen(old, new, 1)
}

/// Sums each finding up, as in `missing 5 no-header play`, but for the one that every review has
/// until its examples are run.
fn summary(report: &Report) -> Vec<String> {
    let line = |found: &Finding| {
        let item = found.item.number().map_or("-".to_string(), |number| number.to_string());
        let kind = toml::Value::try_from(found.kind).unwrap();
        format!("{} {item} {} {}", found.status, kind.as_str().unwrap(), found.subject)
    };
    report.findings().iter().filter(|found| found.kind != Kind::ExampleUnread).map(line).collect()
}
