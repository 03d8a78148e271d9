//! What comes of a sign-off: no credit without one in time, and a flag if its board is replaced.
//!
//! A board is replaced only if its type nests collections in another way. New names, another type
//! for a cell, a struct around the same data and a field beside it are all ordinary changes.

use std::collections::BTreeMap;

use jiff::civil::Date;
use pegs::review::Report;
use pegs::rust;
use serde::{Deserialize, Serialize};

use super::Findings;
use crate::assess::{Excerpt, Flag};
use crate::instructor::grade::decisions::{Decision, Terms, meetings};
use crate::review::SignOff;
use crate::review::changes::{self, Revision};
use crate::review::signoff::{DesignPart, SignedDefinition};

/// The standard library's collections.
const COLLECTIONS: [&str; 7] =
    ["Vec", "VecDeque", "LinkedList", "HashSet", "BTreeSet", "HashMap", "BTreeMap"];

/// How many of a team's types are looked into.
const MOST_TYPES: usize = 50;

/// An approval is all that comes of one student's sign-offs, apart from their verdicts.
#[derive(Clone, PartialEq, Serialize)]
pub struct Approval {
    /// Whether the student keeps their points.
    pub credited: bool,
    /// Why, in sentences, unless the rule was not applied.
    pub signoff: Option<String>,
    pub has_met: bool,
    pub is_signed: bool,
    pub reviewers_comment: String,
    pub remarks: Vec<String>,
    /// How the design has changed since the sign-off, if the two can be compared.
    pub changes: Option<Vec<Revision>>,
    /// The flag, if its board has been replaced.
    #[serde(skip)]
    pub replaced: Option<Flag>,
}

/// Purpose: judges a student among `findings`, who has these `terms`, by the last of their
/// `signoffs` that was in time. It also gives the verdicts that count: those of a later meeting do
/// only if the term has retakes.
///
/// Contract: `judge : Findings, (listof Signed), Terms -> (Approval, (listof Decision))`
///
/// Requires: the oldest sign-off is first.
pub fn judge(
    findings: &Findings,
    signoffs: &[&Signed],
    terms: &Terms,
) -> (Approval, Vec<Decision>) {
    let due = terms.review_extension.map(|it| it.0.date()).or(findings.deadline);
    let is_in_time = |signoff: &SignOff| due.is_none_or(|last| signoff.date <= last);
    let in_time = signoffs.iter().rfind(|it| is_in_time(&it.signoff));
    let deciding = in_time.or(signoffs.first());
    let all = Vec::from_iter(signoffs.iter().map(|it| &it.signoff));
    let counts_all = [findings.settings.retakes, terms.signed_off].contains(&Some(true));
    let (counting, too_late): (Vec<&SignOff>, Vec<_>) =
        all.iter().copied().partition(|it| counts_all || in_time.is_none() || is_in_time(it));

    let mut why = reason(terms.signed_off, deciding.map(|it| &it.signoff), due);
    if let Some(SignOff { date, .. }) = too_late.last() {
        why += &format!(" The meeting on {date} was after the deadline, and does not count.");
    }
    let mut remarks = Vec::new();
    for SignOff { reviewer, date, remarks: words, .. } in &all {
        match words.as_deref() {
            Some("") => remarks.clear(),
            words => remarks.extend(words.map(|words| format!("{reviewer}, {date}: {words}"))),
        }
    }
    remarks.dedup();
    remarks.extend(Some(terms.remarks.clone()).filter(|words| !words.is_empty()));
    let approval = Approval {
        credited: terms.signed_off.unwrap_or(in_time.is_some() || !findings.needs_signoff),
        signoff: (findings.needs_signoff || terms.signed_off.is_some()).then_some(why),
        has_met: deciding.is_some(),
        is_signed: in_time.is_some(),
        reviewers_comment: all.iter().rev().find_map(|it| it.comment.clone()).unwrap_or_default(),
        remarks,
        changes: deciding.and_then(|it| it.changes.clone()),
        replaced: deciding.and_then(|it| it.replaced.clone()),
    };
    (approval, meetings::decisions(&counting))
}

/// Purpose: says why a student has credit or has none: by what the instructor has `ruled`, or else
/// by their `deciding` sign-off and the day that it was `due`.
///
/// Contract: `reason : boolean or false, SignOff or false, Date or false -> string`
fn reason(ruled: Option<bool>, deciding: Option<&SignOff>, due: Option<Date>) -> String {
    match (ruled, deciding, due) {
        (Some(true), ..) => "The instructor counts the design review as signed off in time.".into(),
        (Some(false), ..) => "The instructor counts the design review as not signed off.".into(),
        (_, None, _) => "The design review was never signed off.".into(),
        (_, Some(SignOff { date, .. }), Some(due)) if *date > due => {
            format!("The design review was signed off on {date}, after the deadline of {due}.")
        }
        (_, Some(SignOff { reviewer, date, complete, verdicts, .. }), _) => {
            let gaps = if *complete || !verdicts.is_empty() { "" } else { ", though it had gaps" };
            format!("{reviewer} signed off the design review on {date}{gaps}.")
        }
    }
}

/// A signed design is a sign-off, and how the work that was handed in differs from it.
#[derive(Serialize, Deserialize)]
pub struct Signed {
    /// The sign-off. Its definitions are dropped once they have been compared.
    pub signoff: SignOff,
    /// What has changed, if the two can be compared.
    pub changes: Option<Vec<Revision>>,
    /// The flag, if the board is not the one that was signed.
    pub replaced: Option<Flag>,
}

impl Signed {
    /// Purpose: compares the sign-off with the review of what was handed in `now`.
    ///
    /// Contract: `compare : Signed, Report -> ()`
    pub fn compare(&mut self, now: &Report) {
        self.changes = Some(changes::since(&self.signoff, now));
        self.replaced = flag(&self.signoff, &SignedDefinition::all(now));
        self.signoff.design.clear();
    }
}

/// Purpose: flags the design that is there `now`, if its board is not nested as it was in `signoff`.
///
/// Contract: `flag : SignOff, (listof SignedDefinition) -> Flag or false`
fn flag(signoff: &SignOff, now: &[SignedDefinition]) -> Option<Flag> {
    let SignOff { reviewer, date, design, .. } = signoff;
    let (before, after) = (layout(design)?, layout(now)?);
    let excerpt = |title: &str, design: &[SignedDefinition]| {
        let types = design.iter().filter(|it| it.part == DesignPart::Data).map(|it| &*it.code);
        Excerpt { title: title.into(), code: Vec::from_iter(types).join("\n\n") }
    };
    (before != after).then(|| Flag {
        word: "design-replaced".into(),
        why: format!("The design that {reviewer} signed on {date} keeps a board as {before}. This one keeps it as {after}."),
        evidence: vec![vec![excerpt("As signed off", design), excerpt("As handed in", now)]],
        others: Vec::new(),
    })
}

/// Purpose: says how the board of `design` is nested. It is the first of the team's types that an
/// example names, or else that a function takes.
///
/// Contract: `layout : (listof SignedDefinition) -> string or false`
fn layout(design: &[SignedDefinition]) -> Option<String> {
    let (data, others): (Vec<_>, Vec<_>) =
        design.iter().partition(|it| it.part == DesignPart::Data);
    let mut types =
        BTreeMap::from_iter(data.iter().take(MOST_TYPES).map(|it| (&*it.name, &*it.header)));
    let mut words =
        others.iter().flat_map(|it| [&it.name, &it.header]).flat_map(|it| rust::code(it));
    let nest = deepest(words.find_map(|word| types.remove(word.text))?, &mut types);
    let Some((outer, inner)) = nest.split_first() else { return Some("plain values".into()) };
    Some(inner.iter().fold(format!("a {outer}"), |words, it| format!("{words} of {it}s")))
}

/// Purpose: names, from the outside in, the longest nest of collections and strings in the type that
/// `header` declares. It looks into each of the team's other `types` once.
///
/// Contract: `deepest : string, (mapof string string) -> (listof string)`
fn deepest(header: &str, types: &mut BTreeMap<&str, &str>) -> Vec<&'static str> {
    let (mut open, mut longest) = (Vec::new(), Vec::new());
    for pair in rust::code(header).windows(2) {
        let mut inner = Vec::new();
        match (pair[0].text, pair[1].text) {
            (name, "<") => open.push(COLLECTIONS.contains(&name).then_some("collection")),
            (_, "[") => open.push(Some("collection")),
            (_, ">" | "]") => drop(open.pop()),
            (_, "String" | "str") => inner.push("string"),
            (_, name) => inner = types.remove(name).map_or(inner, |it| deepest(it, types)),
        }
        let nest = Vec::from_iter(open.iter().flatten().copied().chain(inner));
        if nest.len() > longest.len() {
            longest = nest;
        }
    }
    longest
}
