//! How work is graded: the settings and the rubric, read, checked and with their names looked up.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use jiff::civil::{Date, DateTime};
use pegs::harness::Limits;
use pegs::review::Brief;
use serde::{Deserialize, Deserializer, Serialize, de};
use toml::Spanned;

use crate::assess::exercises::spanned;
use crate::assess::{Criterion, Plan, rounded};
use crate::common::{
    Amount, AssignmentOption, Checkout, Deadline, MAX_BYTES, Settings, Stage, TERM, TomlFile,
    exercise, read_text, written,
};

/// What the file says before anyone has changed it. It leaves every figure as the assignment has it.
pub const DEFAULT: &str = include_str!("rubric.toml");

/// The seconds in a day.
const DAY: u64 = 24 * 60 * 60;

/// A grading is a plan for judging work, and the rules about time that go with it.
pub struct Grading {
    pub settings: Settings,
    pub plan: Plan,
    pub rubric_text: String,
    /// The last day on which a sign-off counts, if there is one.
    pub review_due: Option<Date>,
    /// When the work was due, and what it loses for being late.
    pub late: Policy,
}

impl Grading {
    /// Purpose: reads the files that `settings` name, and any exercises of the course at `checkout`.
    ///
    /// Contract: `new : Settings, Checkout -> Result<Grading>`
    pub fn new(settings: Settings, checkout: &Checkout) -> Result<Grading> {
        settings.check()?;
        let assignment = AssignmentOption { assignment: settings.assignment.clone() };
        let assignment = assignment.open(checkout)?;
        let (mut all, mut exercises) = (Vec::new(), Vec::new());
        if let Some(wanted) = &settings.exercises {
            let course = checkout.find()?;
            (all, exercises) = (exercise::all(&course)?, spanned(&course, wanted)?);
        }
        let file = settings.rubric.as_deref();
        let rubric_text = file.map_or(Ok(DEFAULT.into()), |it| read_text(it, MAX_BYTES))?;
        let path = file.unwrap_or("".as_ref());
        let names = Vec::from_iter(all.iter().map(|exercise| exercise.name.as_str()));
        let rubric = Rubric::parse(&TomlFile { path, text: &rubric_text }, &names)?;

        let (brief, stage) = (assignment.brief, settings.stage.unwrap_or(Stage::Product));
        let seconds = *rubric.limits.get("seconds").unwrap_or(&brief.limits.seconds);
        let mut points = brief.points.clone();
        points.extend(rubric.points.into_iter().map(|(key, worth)| (key.into_inner(), worth)));
        let each = rubric.exercises.get("each").unwrap_or(&1.0);
        let of_exercise =
            |it: &str| Criterion::new(it, it, *rubric.exercises.get(it).unwrap_or(each));
        let mut criteria = match settings.exercises {
            Some(_) => exercises.iter().map(|exercise| of_exercise(&exercise.name)).collect(),
            None => Criterion::all(stage, &points),
        };
        criteria.retain(|criterion| criterion.worth > 0.0);
        exercises.retain(|exercise| criteria.iter().any(|it| it.key == exercise.name));
        ensure!(
            !criteria.is_empty(),
            "the rubric gives no points to anything that is being graded"
        );

        let review_due = one_deadline(settings.review_due, rubric.review.deadline, path)?;
        let product_due = settings.product_due.filter(|_| stage == Stage::Product);
        let late = Policy { due: one_deadline(product_due, rubric.late.due, path)?, ..rubric.late };
        let limits = Limits { seconds, ..brief.limits };
        let plan = Plan { assignment, stage, exercises, criteria, limits };
        Ok(Grading { settings, plan, rubric_text, review_due, late })
    }
}

/// Purpose: gives the deadline of the `term`, or else that of the `rubric` at `path`, unless they
/// give two.
///
/// Contract: `one_deadline : T or false, T or false, Path -> Result<T or false>`
fn one_deadline<T: PartialEq + Display>(
    term: Option<T>,
    rubric: Option<T>,
    path: &Path,
) -> Result<Option<T>> {
    match (term, rubric) {
        (Some(one), Some(other)) if one != other => bail!(
            "{TERM} has the deadline {one}, and {} has {other}. Delete the rubric's",
            path.display()
        ),
        (term, rubric) => Ok(term.or(rubric)),
    }
}

/// A rubric is the sections of that file. What it leaves out comes from the assignment.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rubric {
    pub review: ReviewSection,
    pub points: Figures,
    pub exercises: Figures,
    pub late: Policy,
    pub limits: Figures,
}

/// Figures are a list of names, each with a number.
type Figures = BTreeMap<Spanned<String>, f64>;

/// The review's section holds its deadline.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReviewSection {
    #[serde(default, deserialize_with = "written::day")]
    pub deadline: Option<Date>,
}

impl Rubric {
    /// Purpose: reads the rubric in `file`. The names of the course's `exercises` are checked if
    /// there are any.
    ///
    /// Contract: `parse : TomlFile, (listof string) -> Result<Rubric>`
    pub fn parse(file: &TomlFile, exercises: &[&str]) -> Result<Rubric> {
        let rubric: Rubric = file.parse()?;
        let exercises =
            if exercises.is_empty() { Vec::new() } else { [&["each"], exercises].concat() };
        for (section, known, range) in [
            (&rubric.points, &Brief::PARTS[..], 0.0..=10_000.0),
            (&rubric.exercises, &exercises, 0.0..=10_000.0),
            (&rubric.limits, &["seconds"], 0.1..=600.0),
        ] {
            for (name, &number) in section {
                if !known.is_empty() {
                    file.among(name, known)?;
                }
                file.within(name.span().start, number, range.clone())?;
            }
        }
        Ok(rubric)
    }
}

/// A policy is what the term and its rubric say about late work.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Policy {
    pub due: Option<Deadline>,
    /// What any late work loses.
    #[serde(deserialize_with = "loss")]
    pub penalty: Option<Amount>,
    /// What it loses for each day, or part of one.
    #[serde(deserialize_with = "loss")]
    pub per_day: Option<Amount>,
    /// The most that it loses in all.
    #[serde(deserialize_with = "loss")]
    pub most: Option<Amount>,
}

impl Policy {
    /// Purpose: tells whether late work loses anything.
    ///
    /// Contract: `applies : Policy -> boolean`
    pub fn applies(&self) -> bool {
        self.penalty.is_some() || self.per_day.is_some()
    }

    /// Purpose: counts the days, or parts of days, by which work that was `handed_in` then is late,
    /// if there is a deadline.
    ///
    /// Contract: `days : Policy, DateTime -> number or false`
    pub fn days(&self, handed_in: DateTime) -> Option<u64> {
        let overdue = handed_in.duration_since(self.due?.0);
        Some(overdue.as_secs().max(0).unsigned_abs().div_ceil(DAY))
    }

    /// Purpose: tells what work that `earned` so much loses for being `days` late.
    ///
    /// Contract: `cost : Policy, number, number -> number`
    pub fn cost(&self, days: u64, earned: f64) -> f64 {
        let of = |amount: Option<Amount>| amount.map(|amount| amount.of(earned));
        let all = of(self.penalty).unwrap_or(0.0) + of(self.per_day).unwrap_or(0.0) * days as f64;
        if days == 0 { 0.0 } else { rounded(all.min(of(self.most).unwrap_or(earned)).min(earned)) }
    }
}

/// Purpose: reads what late work loses, unless it is below zero.
///
/// Contract: `loss : Deserializer -> Result<Amount or false>`
fn loss<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Amount>, D::Error> {
    let what = "this is what late work loses, so write it without a minus sign";
    match Option::<Amount>::deserialize(input)? {
        Some(amount) if amount.of(1.0) < 0.0 => Err(de::Error::custom(what)),
        amount => Ok(amount),
    }
}
