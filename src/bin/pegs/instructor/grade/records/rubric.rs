//! The rubric: what each item is worth, and when the review was due.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use jiff::civil::Date;
use serde::Deserialize;
use toml::Spanned;

use super::settings::Settings;

/// The rubric that holds unless the instructor changes it.
pub const DEFAULT: &str = include_str!("rubric.toml");

/// A rubric says how work turns into points.
#[derive(Default)]
pub struct Rubric {
    /// The last day on which a sign-off counts, if there is one.
    pub deadline: Option<Date>,
    /// How long a submission may work at one task.
    pub seconds: f64,
    /// The points of each item of the project.
    points: BTreeMap<String, f64>,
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
    limits: Limits,
}

/// The review's section holds its deadline, as a TOML date or in quotes.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Review {
    deadline: Option<Spanned<toml::Value>>,
}

/// The section of limits holds the time that a submission may take.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Limits {
    seconds: Option<Spanned<f64>>,
}

impl Rubric {
    /// Purpose: reads `text`, the file at `path`, on top of the default rubric. The names of the
    /// course's `exercises` are checked if they are given.
    ///
    /// Contract: `parse : Path, string, (listof string) or false -> Result<Rubric>`
    pub fn parse(path: &Path, text: &str, exercises: Option<&[String]>) -> Result<Rubric> {
        let mut rubric = Rubric::default();
        rubric.amend(&Settings { path, text: DEFAULT }, None, None)?;
        let items: Vec<String> = rubric.points.keys().cloned().collect();
        let exercises = exercises.map(|names| [&["each".to_string()], names].concat());
        rubric.amend(&Settings { path, text }, Some(&items), exercises.as_deref())?;
        Ok(rubric)
    }

    /// Purpose: takes on whatever `file` says, refusing names outside `items` and `exercises`.
    ///
    /// Contract: `amend : Rubric, Settings, (listof string) or false, (listof string) or false
    /// -> Result<()>`
    fn amend(
        &mut self,
        file: &Settings,
        items: Option<&[String]>,
        exercises: Option<&[String]>,
    ) -> Result<()> {
        let written: Written = file.parse()?;
        self.points.extend(checked(file, written.points, items)?);
        self.exercises.extend(checked(file, written.exercises, exercises)?);
        if let Some(seconds) = written.limits.seconds {
            self.seconds = file.within(seconds.span().start, *seconds.get_ref(), 0.1, 600.0)?;
        }
        if let Some(deadline) = written.review.deadline {
            self.deadline = Some(day(deadline.get_ref()).ok_or_else(|| {
                let what = "the deadline is a day, without a time, written like 2030-10-18";
                file.fault(deadline.span().start, what)
            })?);
        }
        Ok(())
    }

    /// Purpose: tells what `item` of the project is worth.
    ///
    /// Contract: `item_points : Rubric, string -> number`
    ///
    /// Requires: the default rubric names `item`.
    pub fn item_points(&self, item: &str) -> f64 {
        self.points[item]
    }

    /// Purpose: tells what the exercise in `folder` is worth.
    ///
    /// Contract: `exercise_points : Rubric, string -> number`
    pub fn exercise_points(&self, folder: &str) -> f64 {
        *self.exercises.get(folder).unwrap_or(&self.exercises["each"])
    }
}

/// Purpose: gives the points in a `section` of `file`, if all are sensible and have `known` names.
///
/// Contract: `checked : Settings, Section, (listof string) or false
/// -> Result<(listof (string, number))>`
fn checked(
    file: &Settings,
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

/// Purpose: gives the day that `value` names, if it names a day and nothing more.
///
/// Contract: `day : toml::Value -> Date or false`
fn day(value: &toml::Value) -> Option<Date> {
    let text = value.as_str().map(String::from).or(value.as_datetime().map(|day| day.to_string()));
    Date::strptime("%Y-%m-%d", text?).ok()
}
