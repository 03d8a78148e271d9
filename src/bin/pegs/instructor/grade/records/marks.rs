//! `marks.toml`: decisions that a person writes by hand. They come before all others.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::amount::{Amount, Deadline};
use super::settings::Settings;
use super::verdicts::Decision;
use crate::assess::plan::Criterion;
use crate::common::names;
use crate::common::text::read_text;
use crate::instructor::grade::directory::{Directory, Found};
use crate::instructor::grade::ruling::{Event, Ruling};
use crate::instructor::grade::teams::Team;

/// What the file says before anyone has written in it.
pub const BLANK: &str = include_str!("marks.toml");

/// A section is what the file says about one team. [`Decision`] says what each line means.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Section {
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
    #[serde(rename = "version")]
    _version: u32,
    #[serde(default)]
    teams: BTreeMap<Spanned<String>, Section>,
}

impl Section {
    /// Purpose: tells whether the section leaves the team's points alone.
    ///
    /// Contract: `gives_no_points : Section -> boolean`
    fn gives_no_points(&self) -> bool {
        self.points.is_empty() && self.adjustment.is_none() && self.students.is_empty()
    }

    /// Purpose: makes the ruling on `team` of this section of `file`, if it fits `criteria`.
    ///
    /// Contract: `ruling : Section, Settings, Team, (listof Criterion) -> Result<Ruling>`
    fn ruling(self, file: &Settings, team: &Team, criteria: &[Criterion]) -> Result<Ruling> {
        let mut decisions = Vec::new();
        for (item, points) in self.points {
            let (at, item) = (item.span().start, item.into_inner());
            let Some(Criterion { worth, .. }) = criteria.iter().find(|it| it.key == item) else {
                let keys: Vec<&str> = criteria.iter().map(|it| it.key.as_str()).collect();
                let what = format!("`{item}` is not being graded. Choose from {}", keys.join(", "));
                return Err(file.fault(at, &what));
            };
            let share = Some(file.within(at, points, 0.0, *worth)? / worth);
            decisions.push(Decision::Item { item, share, comment: String::new() });
        }
        let possible: f64 = criteria.iter().map(|criterion| criterion.worth).sum();
        let adjustment = |at, student, amount: Amount| {
            file.within(at, amount.of(possible), -possible, possible)?;
            anyhow::Ok(Decision::Adjustment { student, amount: Some(amount) })
        };
        if let Some(amount) = self.adjustment {
            decisions.push(adjustment(amount.span().start, None, amount.into_inner())?);
        }
        for (who, amount) in self.students {
            let ids: Vec<&str> = team.members.iter().map(|member| member.id.as_str()).collect();
            let all: Vec<&str> = team.members.iter().map(|member| member.name.as_str()).collect();
            let place = names::find(who.get_ref(), &ids).or(names::find(who.get_ref(), &all));
            let what = "the roster has no one student of this name or ID in this team";
            let place = place.ok_or_else(|| file.fault(who.span().start, what))?;
            let student = Some(team.members[place].known_as().into());
            decisions.push(adjustment(who.span().start, student, amount)?);
        }
        let others = [
            self.signed_off.map(|it| Decision::SignedOff { counts: Some(it) }),
            self.review_extension.map(|it| Decision::ReviewExtension { until: Some(it) }),
            self.extension.map(|it| Decision::Extension { until: Some(it) }),
            self.days_late.map(|it| Decision::DaysLate { days: Some(it) }),
            Some(self.comment).filter(|it| !it.is_empty()).map(|text| Decision::Comment { text }),
        ];
        decisions.extend(others.into_iter().flatten());
        Ok(Ruling { events: decisions.into_iter().map(Event::written).collect(), seen: self.seen })
    }
}

/// Purpose: reads the file at `path`, and gives its ruling on `criteria` for each team of `directory`.
///
/// Contract: `read : Path, Directory, (listof Criterion) -> Result<(listof Ruling)>`
pub fn read(path: &Path, directory: &Directory, criteria: &[Criterion]) -> Result<Vec<Ruling>> {
    let text = if path.exists() { read_text(path, 16 << 20)? } else { BLANK.into() };
    let file = Settings { path, text: &text };
    let teams = &directory.teams;
    let mut rulings: Vec<Option<Ruling>> = vec![None; teams.len()];
    for (team, section) in file.parse::<Written>()?.teams {
        let fault = |what: &str| file.fault(team.span().start, what);
        let place = match directory.find(team.get_ref()) {
            Found::At(place) => place,
            // An extension is given before the work comes.
            Found::Absent if section.gives_no_points() => continue,
            Found::Absent => return Err(fault("this team handed in nothing, so it has no marks")),
            Found::Unknown => {
                return Err(fault(
                    "no team of this name handed in work. Spell it as grades.csv does",
                ));
            }
        };
        if rulings[place].replace(section.ruling(&file, teams[place], criteria)?).is_some() {
            return Err(fault("this team has two sections: join them"));
        }
    }
    Ok(rulings.into_iter().map(Option::unwrap_or_default).collect())
}
