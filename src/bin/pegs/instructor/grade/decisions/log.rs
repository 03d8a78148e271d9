//! What people decide in `pegs mark`. Each save is a new file, so the files are the history too.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::list::{Decision, Party, Source};
use super::ruling::Ruling;
use crate::common::names;
use crate::review::signoff::Member;
use crate::review::store::{Record, Store};

/// A subject is a team, as it was when something was decided about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Subject {
    /// Its name.
    pub team: String,
    /// The fingerprint of its work.
    pub seen: String,
    /// The ids of the decisions about it that this one replaces.
    #[serde(default)]
    pub replaces: Vec<String>,
    /// Its students, if they were known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub students: Vec<Member>,
}

/// A saved ruling is what one file holds: one ruling, on one or more teams.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    /// The version of the file's format.
    format: i64,
    /// The id of the assignment.
    assignment: String,
    /// Who decided.
    reviewer: String,
    /// When.
    recorded: Timestamp,
    /// What.
    decision: Ruling,
    /// About whom.
    teams: Vec<Subject>,
}

/// A log is a folder of saved rulings, with those that have been read from it.
pub struct Log {
    /// The folder.
    store: Store,
    /// What each of its files holds.
    saved: BTreeMap<PathBuf, Saved>,
}

impl Record for Saved {
    const NOUN: &str = "a verdict";
    const FORMAT: i64 = 2;

    /// Purpose: gives its id, with its topic and its teams.
    ///
    /// Contract: `identity : Saved -> string`
    fn identity(&self) -> String {
        let teams = Vec::from_iter(self.teams.iter().map(|subject| subject.team.as_str()));
        format!("{} {} {}", self.id(), self.decision.topic(), teams.join(" "))
    }
}

impl Saved {
    /// Purpose: gives the id by which a later decision names it.
    ///
    /// Contract: `id : Saved -> string`
    fn id(&self) -> String {
        format!("{} {}", self.recorded, self.reviewer)
    }
}

impl Log {
    /// Purpose: reads the log that is kept inside `folder`, which may have none yet.
    ///
    /// Contract: `within : Path -> Result<Log>`
    pub fn within(folder: &Path) -> Result<Log> {
        let mut log = Log { store: Store(folder.join("verdicts")), saved: BTreeMap::new() };
        log.refresh()?;
        Ok(log)
    }

    /// Purpose: takes in what has been added or deleted, and tells whether there was any.
    ///
    /// Contract: `refresh : Log -> Result<boolean>`
    pub fn refresh(&mut self) -> Result<bool> {
        self.store.refresh(&mut self.saved)
    }

    /// Purpose: lists the decisions on `assignment`, in the order of their times.
    ///
    /// Contract: `decisions : Log, string -> (listof Decision)`
    pub fn decisions(&self, assignment: &str) -> Vec<Decision> {
        let mut all = Vec::from_iter(self.saved.values().filter(|it| it.assignment == assignment));
        all.sort_by_key(|saved| saved.recorded);
        let each =
            all.into_iter().flat_map(|it| it.teams.iter().map(move |team| (it, team.clone())));
        let decision =
            |(saved, Subject { team, seen, replaces, students }): (&Saved, _)| Decision {
                id: saved.id(),
                reviewer: saved.reviewer.clone(),
                source: Source::Desk,
                when: Some(saved.recorded),
                party: Party { team, students },
                ruling: saved.decision.clone(),
                seen: Some(seen),
                replaces,
                is_old: saved.format == 1,
            };
        each.map(decision).collect()
    }

    /// Purpose: lists the assignments that anything has been decided about, once for each file.
    ///
    /// Contract: `assignments : Log -> (listof string)`
    pub fn assignments(&self) -> impl Iterator<Item = &str> {
        self.saved.values().map(|saved| saved.assignment.as_str())
    }

    /// Purpose: stores, in a new file, the `decision` of `reviewer` about `teams` on `assignment`.
    ///
    /// Contract: `add : Log, string, string, Ruling, (listof Subject) -> Result<()>`
    pub fn add(
        &mut self,
        assignment: &str,
        reviewer: &str,
        decision: Ruling,
        teams: Vec<Subject>,
    ) -> Result<()> {
        let recorded = Timestamp::now();
        let stem = format!("{}-{}", recorded.strftime("%F-%H%M%S"), names::file_stem(reviewer));
        let (assignment, reviewer) = (assignment.into(), reviewer.into());
        let saved =
            Saved { format: Saved::FORMAT, assignment, reviewer, recorded, decision, teams };
        self.saved.insert(self.store.add(&stem, &saved)?, saved);
        Ok(())
    }
}

/// Purpose: gives the login of whoever runs the command, to stand for their name.
///
/// Contract: `login : -> string or false`
pub fn login() -> Option<String> {
    ["USER", "USERNAME"]
        .iter()
        .find_map(|it| env::var(it).ok().filter(|name| !name.trim().is_empty()))
}
