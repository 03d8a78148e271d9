//! How work is graded: the settings, with their files read and their names looked up.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use jiff::civil::Date;
use pegs::harness::Limits;

use super::rubric::{self, Policy, Rubric};
use crate::assess::exercises::spanned;
use crate::assess::plan::Stage;
use crate::assess::{Criterion, Plan};
use crate::common::files::read_text;
use crate::common::settings::TERM;
use crate::common::toml_file::MAX_BYTES;
use crate::common::{AssignmentOption, Checkout, Settings, TomlFile, exercise};

/// The options that choose what an autograder grades.
#[derive(Clone, clap::Args)]
pub struct GradingOptions {
    /// How much of the project to grade [default: product]
    #[arg(long, value_enum)]
    stage: Option<Stage>,
    /// Grade these exercises, and not the project: 1,2,14 or 1-12 or all
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "stage")]
    exercises: Option<Vec<String>>,
    /// The points for each item, the deadlines, the late penalty and the time limit
    #[arg(long, value_name = "FILE")]
    rubric: Option<PathBuf>,
    /// The time zone of the deadlines, such as Europe/Dublin
    #[arg(long, value_name = "ZONE")]
    time_zone: Option<String>,
    #[command(flatten)]
    assignment: AssignmentOption,
    #[command(flatten)]
    pub checkout: Checkout,
}

/// A grading is a plan for judging work, and the rules about time that go with it.
pub struct Grading {
    /// The settings that it was made from.
    pub settings: Settings,
    /// What work is judged on.
    pub plan: Plan,
    /// The text of the rubric.
    pub rubric_text: String,
    /// The last day on which a sign-off counts, if there is one.
    pub review_due: Option<Date>,
    /// When the work was due, and what it loses for being late.
    pub late: Policy,
}

impl GradingOptions {
    /// Purpose: says how work is graded under these options, in the term that the command is run in, if any.
    ///
    /// Contract: `grading : GradingOptions -> Result<Grading>`
    pub fn grading(&self) -> Result<Grading> {
        let GradingOptions { stage, exercises, rubric, time_zone, assignment, .. } = self.clone();
        let assignment = assignment.assignment;
        let given =
            Settings { stage, exercises, rubric, time_zone, assignment, ..Settings::default() };
        Grading::new(given.in_term()?, &self.checkout)
    }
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
        let rubric_text = file.map_or(Ok(rubric::DEFAULT.into()), |it| read_text(it, MAX_BYTES))?;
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
