//! What people decide in `pegs mark`. Each save is a new file, so the files are the history too.

use std::env;
use std::path::Path;

use anyhow::Result;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Decision, Party, Ruling, Venue};
use crate::common::names;
use crate::review::signoff::decision_id;
use crate::review::store::{Record, Store};

/// A log is a store of saved rulings.
pub type Log = Store<Saved>;

/// A saved ruling is what one file holds: one ruling, on one or more teams.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    format: i64,
    pub assignment: String,
    reviewer: String,
    recorded: Timestamp,
    decision: Ruling,
    teams: Vec<Party>,
}

impl Record for Saved {
    const NOUN: &str = "a verdict";
    const FORMAT: i64 = 2;

    /// Purpose: gives its time and its reviewer, with its topic and its teams.
    ///
    /// Contract: `identity : Saved -> string`
    fn identity(&self) -> String {
        let teams = Vec::from_iter(self.teams.iter().map(|party| party.team.as_str())).join(" ");
        format!("{} {} {} {teams}", self.recorded, self.reviewer, self.decision.topic())
    }
}

impl Log {
    /// Purpose: reads the log that is kept inside `folder`, which may have none yet.
    ///
    /// Contract: `within : Path -> Result<Log>`
    pub fn within(folder: &Path) -> Result<Log> {
        Log::open(folder.join("verdicts"))
    }

    /// Purpose: lists the decisions on `assignment`, in the order of their times.
    ///
    /// Contract: `decisions : Log, string -> (listof Decision)`
    pub fn decisions(&self, assignment: &str) -> Vec<Decision> {
        let mut all = Vec::new();
        for saved in self.records.values().filter(|saved| saved.assignment == assignment) {
            all.extend(saved.teams.iter().map(|party| Decision {
                id: decision_id(saved.recorded, &saved.reviewer),
                reviewer: saved.reviewer.clone(),
                source: Venue::Desk,
                when: Some(saved.recorded),
                party: party.clone(),
                ruling: saved.decision.clone(),
                is_old: saved.format == 1,
            }));
        }
        all.sort_by_key(|decision| decision.when);
        all
    }

    /// Purpose: stores the `decision` of `reviewer` about `teams` on `assignment`, and gives its id.
    ///
    /// Contract: `keep : Log, string, string, Ruling, (listof Party) -> Result<string>`
    pub fn keep(
        &mut self,
        assignment: &str,
        reviewer: &str,
        decision: Ruling,
        teams: Vec<Party>,
    ) -> Result<String> {
        let (format, recorded) = (Saved::FORMAT, Timestamp::now());
        let stem = format!("{}-{}", recorded.strftime("%F-%H%M%S"), names::file_stem(reviewer));
        let id = decision_id(recorded, reviewer);
        let (assignment, reviewer) = (assignment.into(), reviewer.into());
        self.add(&stem, Saved { format, assignment, reviewer, recorded, decision, teams })?;
        Ok(id)
    }
}

/// Purpose: gives the login of whoever runs the command, to stand for their name.
///
/// Contract: `login : -> string or false`
pub fn login() -> Option<String> {
    ["USER", "USERNAME"].into_iter().flat_map(env::var).find(|name| !name.trim().is_empty())
}
