//! `marks.toml`: decisions that a person writes by hand. They come before all others.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{Decision, Directory, EVERY_DOUBT, Party, Ruling, Settlement, Venue, member_called};
use crate::assess::{Criterion, fingerprint, total};
use crate::common::{Amount, Deadline, MAX_BYTES, TomlFile, read_text};
use crate::instructor::grade::teams::Team;
use crate::review::store::check_synced;

/// The file's name in a folder of marks.
pub const FILE: &str = "marks.toml";

/// What the file says before anyone has written in it.
pub const BLANK: &str = include_str!("marks.toml");

/// A team's section is what the file says about one team. [`Ruling`] says what each line means.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct TeamSection {
    points: BTreeMap<Spanned<String>, f64>,
    adjustment: Option<Spanned<Amount>>,
    students: BTreeMap<Spanned<String>, Amount>,
    signed_off: Option<bool>,
    review_extension: Option<Deadline>,
    extension: Option<Deadline>,
    days_late: Option<u16>,
    comment: String,
    seen: Option<String>,
}

/// A written file holds a section under the name of each team that has one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(default)]
    teams: BTreeMap<Spanned<String>, TeamSection>,
}

impl TeamSection {
    /// Purpose: lists the rulings on `team` in this section of `file`, if it fits `criteria`.
    ///
    /// Contract: `rulings : TeamSection, TomlFile, Team, (listof Criterion) -> Result<(listof Ruling)>`
    fn rulings(self, file: &TomlFile, team: &Team, criteria: &[Criterion]) -> Result<Vec<Ruling>> {
        let mut rulings = Vec::new();
        let keys = Vec::from_iter(criteria.iter().map(|criterion| criterion.key.as_str()));
        for (item, points) in self.points {
            let worth = criteria[file.among(&item, &keys)?].worth;
            file.within(item.span().start, points, 0.0..=worth)?;
            let (item, share) = (item.into_inner(), Some(points / worth));
            rulings.push(Ruling::Item { item, share, comment: String::new() });
        }
        let possible = total(criteria.iter().map(|criterion| criterion.worth));
        let adjustment = |at, student, amount: Amount| {
            file.within(at, amount.of(possible), -possible..=possible)?;
            anyhow::Ok(Ruling::Adjustment { student, amount: Some(amount) })
        };
        if let Some(amount) = self.adjustment {
            rulings.push(adjustment(amount.span().start, None, amount.into_inner())?);
        }
        for (who, amount) in self.students {
            let (at, student) = (who.span().start, member_called(&team.members, who.get_ref()));
            let what = "the roster has no one student of this name or ID in this team";
            ensure!(student.is_some(), file.fault(at, what));
            rulings.push(adjustment(at, student, amount)?);
        }
        let settled =
            Ruling::Doubt { doubt: EVERY_DOUBT.into(), outcome: Some(Settlement::Settled) };
        let others = [
            self.signed_off.map(|it| Ruling::SignedOff { counts: Some(it) }),
            self.review_extension.map(|it| Ruling::ReviewExtension { until: Some(it) }),
            self.extension.map(|it| Ruling::Extension { until: Some(it) }),
            self.days_late.map(|it| Ruling::DaysLate { days: Some(it) }),
            Some(self.comment).filter(|it| !it.is_empty()).map(|text| Ruling::Comment { text }),
            self.seen.and(Some(settled)),
        ];
        Ok(rulings.into_iter().chain(others.into_iter().flatten()).collect())
    }
}

/// Purpose: reads the decisions on `criteria`, for the teams of `directory`, from the file in the
/// folder `out`. A section's id changes only when it is edited, so until then it keeps its students.
///
/// Contract: `read : Path, Directory, (listof Criterion) -> Result<(listof Decision)>`
pub fn read(out: &Path, directory: &Directory, criteria: &[Criterion]) -> Result<Vec<Decision>> {
    let path = &out.join(FILE);
    check_synced(path)?;
    let text = if path.exists() { read_text(path, MAX_BYTES)? } else { BLANK.into() };
    let file = TomlFile { path, text: &text };
    let (mut decisions, mut taken) = (Vec::new(), BTreeSet::new());
    for (team, section) in file.parse::<Written>()?.teams {
        let fault = |what: &str| file.fault(team.span().start, what);
        let (id, seen) = (fingerprint(&section), section.seen.clone().unwrap_or_default());
        let party = Party { team: team.get_ref().clone(), seen, ..Party::default() };
        let seats = directory.seats(&id, &party);
        let unknown = "no team of this name is in the class. Spell it as grades.csv does";
        let first = seats.first().ok_or_else(|| fault(unknown))?;
        let is_first = seats.iter().all(|&seat| taken.insert(seat));
        ensure!(is_first, fault("this team has two sections: join them"));
        let rulings = section.rulings(&file, directory.teams[first.team], criteria)?;
        decisions.extend(rulings.into_iter().map(|ruling| Decision {
            id: id.clone(),
            reviewer: FILE.into(),
            source: Venue::File,
            when: None,
            party: party.clone(),
            ruling,
            is_old: false,
        }));
    }
    Ok(decisions)
}
