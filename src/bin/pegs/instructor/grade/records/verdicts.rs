//! What people decide in `pegs mark`. Each save is a new file, so the files are the history too.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::amount::{Amount, Deadline};
use crate::common::names;
use crate::review::store::{self, Record, Store};

/// A decision is one thing that a person settles about a team. A value that is left out withdraws
/// what was decided before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "about", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Decision {
    /// The share of an item's points that the team earns, from 0 to 1, with words for the team.
    Item { item: String, share: Option<f64>, comment: String },
    /// What is added to the team's total, or to that of one student, who is known by ID or name.
    Adjustment { student: Option<String>, amount: Option<Amount> },
    /// Whether the review counts as signed off in time, whatever the sign-offs say.
    SignedOff { counts: Option<bool> },
    /// Another name, under which the team was signed off.
    SignedAs { name: Option<String> },
    /// The team's own deadline for the review.
    ReviewExtension { until: Option<Deadline> },
    /// The team's own deadline for handing in.
    Extension { until: Option<Deadline> },
    /// How many days late the work counts as, whatever the download says.
    DaysLate { days: Option<u16> },
    /// Words for the team.
    Comment { text: String },
    /// Words for staff.
    Remarks { text: String },
    /// What came of the flag or doubt that has these words.
    Doubt { doubt: String, outcome: Option<Outcome> },
}

/// An outcome is what a person made of a flag or a doubt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// There is nothing more to do.
    Settled,
    /// The flag is right, and stays in `grades.csv`.
    Upheld,
}

/// A subject is a team, as it was when something was decided about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Subject {
    /// Its name.
    pub team: String,
    /// The fingerprint of its work.
    pub seen: String,
}

/// A slip is one decision about one or more teams, as one file holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slip {
    /// The version of the file's format.
    format: i64,
    /// The id of the assignment.
    pub assignment: String,
    /// Who decided.
    pub reviewer: String,
    /// When.
    pub recorded: Timestamp,
    /// What.
    pub decision: Decision,
    /// About whom.
    pub teams: Vec<Subject>,
}

impl Record for Slip {
    const NOUN: &str = "a verdict";
    const FORMAT: i64 = 1;
}

/// A log is a folder of slips, with those that have been read from it.
pub struct Log {
    /// The folder.
    store: Store,
    /// What each of its files holds.
    slips: BTreeMap<PathBuf, Slip>,
}

impl Decision {
    /// Purpose: tells whether `other` would take the place of this decision.
    ///
    /// Contract: `is_about_the_same_as : Decision, Decision -> boolean`
    pub fn is_about_the_same_as(&self, other: &Decision) -> bool {
        match (self, other) {
            (Decision::Item { item, .. }, Decision::Item { item: other, .. }) => item == other,
            (Decision::Adjustment { student, .. }, Decision::Adjustment { student: other, .. }) => {
                student == other
            }
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// Purpose: refuses a share that is not from nothing to everything.
    ///
    /// Contract: `check : Decision -> Result<()>`
    fn check(&self) -> Result<()> {
        if let Decision::Item { share: Some(share), .. } = self {
            ensure!((0.0..=1.0).contains(share), "an item's share must be from 0 to 1");
        }
        Ok(())
    }
}

impl Log {
    /// Purpose: reads the log that is kept inside `folder`, which may have none yet.
    ///
    /// Contract: `within : Path -> Result<Log>`
    pub fn within(folder: &Path) -> Result<Log> {
        let mut log = Log { store: Store(folder.join("verdicts")), slips: BTreeMap::new() };
        log.refresh()?;
        Ok(log)
    }

    /// Purpose: takes in what others have added or deleted, and tells whether there was any.
    ///
    /// Contract: `refresh : Log -> Result<boolean>`
    pub fn refresh(&mut self) -> Result<bool> {
        let mut slips = BTreeMap::new();
        let files = self.store.files()?;
        for file in files.iter().filter(|&file| !self.slips.contains_key(file)) {
            let slip: Slip = store::read(file)?;
            slip.decision.check().map_err(|error| error.context(file.display().to_string()))?;
            slips.insert(file.clone(), slip);
        }
        let has_changed = !slips.is_empty() || files.len() != self.slips.len();
        self.slips.append(&mut slips);
        if files.len() != self.slips.len() {
            self.slips.retain(|file, _| files.contains(file));
        }
        Ok(has_changed)
    }

    /// Purpose: lists the slips, the oldest first.
    ///
    /// Contract: `slips : Log -> (listof Slip)`
    pub fn slips(&self) -> Vec<&Slip> {
        let mut slips = Vec::from_iter(self.slips.values());
        slips.sort_by_key(|slip| slip.recorded);
        slips
    }

    /// Purpose: stores what `reviewer` has just decided about `teams`, in a new file.
    ///
    /// Contract: `add : Log, string, string, Decision, (listof Subject) -> Result<()>`
    pub fn add(
        &mut self,
        assignment: &str,
        reviewer: &str,
        decision: Decision,
        teams: Vec<Subject>,
    ) -> Result<()> {
        decision.check()?;
        // Another assistant's clock may be ahead, and yet this comes after all that is here.
        let last = self.slips.values().map(|slip| slip.recorded).max().unwrap_or(Timestamp::MIN);
        let recorded = Timestamp::now().max(last.checked_add(SignedDuration::from_millis(1))?);
        let stem = format!("{}-{}", recorded.strftime("%F-%H%M%S"), names::file_stem(reviewer));
        let (assignment, reviewer) = (assignment.into(), reviewer.into());
        let slip = Slip { format: Slip::FORMAT, assignment, reviewer, recorded, decision, teams };
        self.slips.insert(self.store.add(&stem, &slip)?, slip);
        Ok(())
    }
}
