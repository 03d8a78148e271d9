//! What is alike in a class, and so need be judged or written only once: answers, and comments.
//!
//! Two answers are alike only if a person would be shown exactly the same thing, apart from spacing
//! and from the files and lines on which it stands.

use std::collections::HashMap;

use anyhow::Result;
use pegs::review::Item;

use crate::assess::{Criterion, fingerprint};
use crate::instructor::grade::decisions::{Decision, Ruling};
use crate::instructor::grade::report::pages;
use crate::instructor::grade::scoring::{Findings, GradedWork};

/// Purpose: shows the answer of `work` to the criterion at `place` in `criteria`, as HTML.
///
/// Contract: `shown : GradedWork, (listof Criterion), number -> Result<string>`
pub fn shown(work: &GradedWork, criteria: &[Criterion], place: usize) -> Result<String> {
    let verdict = &work.verdicts[place];
    let on_sheet = |item: Item| work.sheet.get(item.number()? - 1).map(String::as_str);
    match criteria[place].review_item().and_then(|item| Some((item, on_sheet(item)?))) {
        // An example means what the data definition says that it means.
        Some((Item::Examples, examples)) => Ok([examples, &work.sheet[0]].concat()),
        Some((_, html)) => Ok(html.into()),
        None => pages::verdict(verdict),
    }
}

/// Purpose: gives each work of `findings` a fingerprint for each criterion, which is the same for
/// two works only if their answers are alike.
///
/// Contract: `fingerprints : Findings -> Result<(listof (listof string))>`
pub fn fingerprints(findings: &Findings) -> Result<Vec<Vec<String>>> {
    let of = |work: &GradedWork, place: usize| {
        let (criteria, verdict) = (&findings.criteria, &work.verdicts[place]);
        // Where the grader cannot show the answer itself, a person must read each team's source.
        let is_unshown = match criteria[place].review_item() {
            Some(_) => work.sheet.is_empty(),
            None => verdict.fault || !verdict.look.is_empty(),
        };
        let essence = essence(&shown(work, criteria, place)?);
        Ok(fingerprint(&(essence, verdict.share, is_unshown.then_some(&work.seen))))
    };
    let places = 0..findings.criteria.len();
    findings.works.iter().map(|work| places.clone().map(|it| of(work, it)).collect()).collect()
}

/// Purpose: gives `html` without the places in its small print, and with its spacing made even.
///
/// Contract: `essence : string -> string`
pub fn essence(html: &str) -> String {
    let parts = html.split("<small>").map(|it| it.split_once("</small>").map_or(it, |it| it.1));
    Vec::from_iter(parts.flat_map(str::split_ascii_whitespace)).join(" ")
}

/// Purpose: lists the different verdicts in `decisions` that have a comment, and that some team still
/// has on the item called `key`. The oldest is first.
///
/// Contract: `comments : (listof Decision), string -> (listof Ruling)`
pub fn comments<'a>(decisions: &'a [Decision], key: &str) -> Vec<&'a Ruling> {
    let (mut made, mut latest) = (Vec::new(), HashMap::new());
    for Decision { ruling, party, .. } in decisions {
        let Ruling::Item { item, comment, .. } = ruling else { continue };
        if item == key {
            latest.insert(&party.team, ruling);
            made.extend((!comment.is_empty() && !made.contains(&ruling)).then_some(ruling));
        }
    }
    made.retain(|ruling| latest.values().any(|it| it == ruling));
    made
}
