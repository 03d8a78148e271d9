//! The rubric: what each item is worth, when the work was due, and what lateness costs.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use jiff::civil::Date;
use pegs::review::Brief;
use serde::Deserialize;
use toml::Spanned;

use super::late::Policy;
use crate::common::amount::Amount;
use crate::common::dates::{self, Deadline};
use crate::common::toml_file::TomlFile;

/// What the file says before anyone has changed it. It leaves every figure as the assignment has it.
pub const DEFAULT: &str = include_str!("rubric.toml");

/// A rubric says how work turns into points.
pub struct Rubric {
    /// The last day on which a sign-off counts, if there is one.
    pub deadline: Option<Date>,
    /// How long a submission may work at one task.
    pub seconds: f64,
    /// What late work loses.
    pub late: Policy,
    /// The points of each item of the project.
    pub points: BTreeMap<String, f64>,
    /// The points of `each` exercise, and of any that differ.
    exercises: BTreeMap<String, f64>,
}

/// A section is a list of names, each with a number.
type Section = BTreeMap<Spanned<String>, f64>;

/// A written rubric is the file as it stands, before its names and numbers are checked.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    #[serde(rename = "version")]
    _version: u32,
    review: Review,
    points: Section,
    exercises: Section,
    late: Late,
    limits: Limits,
}

/// The review's section holds its deadline, as a TOML date or in quotes.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Review {
    #[serde(default, deserialize_with = "dates::day")]
    deadline: Option<Date>,
}

/// The section on late work holds what a [`Policy`] does.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Late {
    due: Option<Deadline>,
    penalty: Option<Spanned<Amount>>,
    per_day: Option<Spanned<Amount>>,
    most: Option<Spanned<Amount>>,
}

/// The section of limits holds the time that a submission may take.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Limits {
    seconds: Option<Spanned<f64>>,
}

impl Rubric {
    /// Purpose: reads `text`, the file at `path`, on top of what `brief` says. The names of the
    /// course's `exercises` are checked if they are given.
    ///
    /// Contract: `parse : Path, string, Brief, (listof string) or false -> Result<Rubric>`
    pub fn parse(
        path: &Path,
        text: &str,
        brief: &Brief,
        exercises: Option<&[String]>,
    ) -> Result<Rubric> {
        let file = &TomlFile { path, text };
        let written: Written = file.parse()?;
        let mut rubric = Rubric {
            deadline: written.review.deadline,
            seconds: brief.limits.seconds,
            late: written.late.policy(file)?,
            points: brief.points.clone(),
            exercises: [("each".into(), 1.0)].into(),
        };
        let exercises = exercises.map(|names| [&["each".to_string()], names].concat());
        rubric.points.extend(checked(file, written.points, Some(&Brief::PARTS.map(String::from)))?);
        rubric.exercises.extend(checked(file, written.exercises, exercises.as_deref())?);
        if let Some(seconds) = written.limits.seconds {
            rubric.seconds = file.within(seconds.span().start, *seconds.get_ref(), 0.1, 600.0)?;
        }
        Ok(rubric)
    }

    /// Purpose: tells what the exercise in `folder` is worth.
    ///
    /// Contract: `exercise_points : Rubric, string -> number`
    pub fn exercise_points(&self, folder: &str) -> f64 {
        *self.exercises.get(folder).unwrap_or(&self.exercises["each"])
    }
}

impl Late {
    /// Purpose: makes the policy of this section of `file`, unless a penalty is below zero.
    ///
    /// Contract: `policy : Late, TomlFile -> Result<Policy>`
    fn policy(self, file: &TomlFile) -> Result<Policy> {
        let [penalty, per_day, most] = [self.penalty, self.per_day, self.most].map(|line| {
            let Some(amount) = line else { return Ok(None) };
            let what = "this is what late work loses, so write it without a minus sign";
            ensure!(amount.get_ref().of(1.0) >= 0.0, file.fault(amount.span().start, what));
            Ok(Some(amount.into_inner()))
        });
        Ok(Policy { due: self.due, penalty: penalty?, per_day: per_day?, most: most? })
    }
}

/// Purpose: gives the points in a `section` of `file`, if all are sensible and have `known` names.
///
/// Contract: `checked : TomlFile, Section, (listof string) or false
/// -> Result<(listof (string, number))>`
fn checked(
    file: &TomlFile,
    section: Section,
    known: Option<&[String]>,
) -> Result<Vec<(String, f64)>> {
    let check = |(name, points): (Spanned<String>, f64)| {
        let (at, name) = (name.span().start, name.into_inner());
        if let Some(known) = known.filter(|known| !known.contains(&name)) {
            let what = format!("nothing here is called `{name}`. Choose from {}", known.join(", "));
            return Err(file.fault(at, &what));
        }
        Ok((name, file.within(at, points, 0.0, 10_000.0)?))
    };
    section.into_iter().map(check).collect()
}
