//! Older Moodle gives each member of a group a copy of its work, as `Group-Full Name_N_...`.

use std::collections::{BTreeMap, HashMap};

use super::submission::{Origin, Person, Submission};

/// Purpose: makes one submission of the copies of each group's work among `all`. They are known for
/// copies only if every name has a `-`, and all whose names begin alike hold the same files.
///
/// Contract: `join : (listof Submission) -> (listof Submission)`
pub fn join(all: Vec<Submission>) -> Vec<Submission> {
    if !all.iter().all(|it| matches!(it.origin, Origin::Moodle(_)) && it.owner.contains('-')) {
        return all;
    }
    let mut sharing: HashMap<&str, Vec<&Submission>> = HashMap::new();
    for submission in &all {
        starts(&submission.owner).for_each(|it| sharing.entry(it).or_default().push(submission));
    }
    sharing.retain(|_, some| some.len() > 1 && some.iter().all(|it| it.sources == some[0].sources));
    let group_of = |it: &Submission| {
        starts(&it.owner).filter(|start| sharing.contains_key(start)).last().map(String::from)
    };
    let groups: Vec<Option<String>> = all.iter().map(group_of).collect();
    let (mut joined, mut alone) = (BTreeMap::new(), Vec::new());
    for (submission, group) in all.into_iter().zip(groups) {
        let Some(group) = group else {
            alone.push(submission);
            continue;
        };
        let name = submission.owner[group.len() + 1..].trim().to_string();
        let whole = joined.entry(group.clone()).or_insert_with(|| Submission {
            name: group.clone(),
            owner: group,
            parts: Vec::new(),
            ..submission.clone()
        });
        whole.parts.extend(submission.parts);
        whole.people.extend((name != "Participant").then_some(Person { name, ids: Vec::new() }));
    }
    joined.into_values().chain(alone).collect()
}

/// Purpose: lists what stands before each `-` in `owner`: all that could be a group's name.
///
/// Contract: `starts : string -> (listof string)`
pub fn starts(owner: &str) -> impl Iterator<Item = &str> {
    owner.match_indices('-').map(|(at, _)| &owner[..at])
}
