//! A person's own marks and comments, which outrank the grader's and outlast every regrade.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::settings::Settings;
use crate::common::names;
use crate::instructor::grade::encoding;

/// What the file says before anyone has written in it.
pub const BLANK: &str = include_str!("marks.toml");

/// A ruling is all that a person has decided about one team.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ruling {
    /// Points for some items, in place of the grader's.
    points: BTreeMap<Spanned<String>, f64>,
    /// Points to add to the total.
    adjustment: Option<Spanned<f64>>,
    /// Whether the review counts as signed off in time, whatever the store says.
    pub signed_off: Option<bool>,
    /// Words for the team's page.
    pub comment: String,
    /// The fingerprint of the work that the person saw.
    pub seen: Option<String>,
}

/// A written file holds a ruling under the name of each team that has one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(default)]
    teams: BTreeMap<Spanned<String>, Ruling>,
}

impl Ruling {
    /// Purpose: gives the person's points for `item`, if they gave any.
    ///
    /// Contract: `points : Ruling, string -> number or false`
    pub fn points(&self, item: &str) -> Option<f64> {
        self.points.get(item).copied()
    }

    /// Purpose: tells how much the person added to the total.
    ///
    /// Contract: `adjustment : Ruling -> number`
    pub fn adjustment(&self) -> f64 {
        self.adjustment.as_ref().map_or(0.0, |points| *points.get_ref())
    }

    /// Purpose: refuses points that are not for one of `items`, or are more than it is worth.
    ///
    /// Contract: `check : Ruling, Settings, (listof (string, number)) -> Result<()>`
    fn check(&self, file: &Settings, items: &[(&str, f64)]) -> Result<()> {
        for (item, &points) in &self.points {
            let at = item.span().start;
            let Some(&(_, worth)) = items.iter().find(|(key, _)| key == item.get_ref()) else {
                let keys: Vec<&str> = items.iter().map(|&(key, _)| key).collect();
                let what = format!("`{item}` is not being graded. Choose from {}", keys.join(", "));
                return Err(file.fault(at, &what));
            };
            file.within(at, points, 0.0, worth)?;
        }
        if let Some(adjustment) = &self.adjustment {
            let possible: f64 = items.iter().map(|&(_, worth)| worth).sum();
            file.within(adjustment.span().start, self.adjustment(), -possible, possible)?;
        }
        Ok(())
    }
}

/// Purpose: reads the file at `path`, and gives a ruling on `items` for each of `teams` in turn.
///
/// Contract: `read : Path, (listof string), (listof (string, number)) -> Result<(listof Ruling)>`
pub fn read(path: &Path, teams: &[&str], items: &[(&str, f64)]) -> Result<Vec<Ruling>> {
    let file = Settings { path, text: &encoding::read(path)?.0 };
    let mut rulings: Vec<Option<Ruling>> = teams.iter().map(|_| None).collect();
    for (team, ruling) in file.parse::<Written>()?.teams {
        let fault = |what: &str| file.fault(team.span().start, what);
        let place = names::find(team.get_ref(), teams).ok_or_else(|| {
            fault("no team of this name handed in work. Spell it as grades.csv does")
        })?;
        ruling.check(&file, items)?;
        if rulings[place].replace(ruling).is_some() {
            return Err(fault("this team has two sections: join them"));
        }
    }
    Ok(rulings.into_iter().map(Option::unwrap_or_default).collect())
}
