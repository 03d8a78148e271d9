//! How the work that a team handed in differs from the design that was signed.
//!
//! The board counts as replaced only if its type nests collections in another way. New names, another
//! type for a cell, a struct around the same data and a field beside it are all ordinary changes.

use std::collections::BTreeMap;

use pegs::review::Report;
use pegs::rust;
use serde::{Deserialize, Serialize};

use crate::assess::{Excerpt, Flag};
use crate::review::changes::{self, Revision};
use crate::review::signoff::{DesignPart, SignOff, SignedDefinition};

/// The standard library's collections.
const COLLECTIONS: [&str; 7] =
    ["Vec", "VecDeque", "LinkedList", "HashSet", "BTreeSet", "HashMap", "BTreeMap"];

/// How many of a team's types are looked into.
const MOST_TYPES: usize = 50;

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
