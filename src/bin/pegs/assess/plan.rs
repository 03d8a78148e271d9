//! What is to be graded, and what each part of it is worth.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use pegs::review::{Brief, Item};

use crate::common::assignment::{Assignment, AssignmentOption};
use crate::common::checkout::Checkout;
use crate::common::exercise::{self, Exercise};
use crate::common::text::read_text;
use crate::instructor::grade::records::rubric::{self, Rubric};

/// What the rubric calls the further items of a finished project, and their titles.
const PRODUCT: [(&str, &str); 3] = [
    ("contracts", "Contracts and purposes"),
    ("tests", "The team's own tests"),
    ("answer", "Answers on every case"),
];

/// The options that choose what is graded.
#[derive(clap::Args)]
pub struct Choice {
    /// How much of the project to grade
    #[arg(long, value_enum, default_value = "product")]
    stage: Stage,
    /// Grade these exercises, and not the project: 1,2,14 or 1-12 or all
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "stage")]
    exercises: Vec<String>,
    /// The points for each item, the deadlines, the late penalty and the time limit
    #[arg(long, value_name = "FILE")]
    pub rubric: Option<PathBuf>,
    #[command(flatten)]
    pub assignment: AssignmentOption,
    #[command(flatten)]
    pub checkout: Checkout,
}

/// A stage is how far a project has come.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Stage {
    /// The design review alone, which runs no code
    Review,
    /// The finished project
    Product,
}

/// A criterion is one thing that earns points.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Criterion {
    /// Its name in the rubric, in the file of marks and in `grades.csv`.
    pub key: String,
    /// Its name on a page.
    pub title: String,
    /// The most points that it can earn.
    pub worth: f64,
}

/// A plan is a choice with its files read and its names looked up.
pub struct Plan {
    /// The assignment.
    pub assignment: Assignment,
    /// How much of the project is graded, unless exercises are.
    pub stage: Stage,
    /// The exercises that are graded in place of the project, if any are.
    pub exercises: Vec<Exercise>,
    /// The rubric.
    pub rubric: Rubric,
    /// The text from which it was read.
    pub rubric_text: String,
    /// What earns points, in the order in which it is shown.
    pub criteria: Vec<Criterion>,
}

impl Choice {
    /// Purpose: makes the plan, with the rubric at `file`, or else the default one.
    ///
    /// Contract: `plan : Choice, Path or false -> Result<Plan>`
    pub fn plan(&self, file: Option<&Path>) -> Result<Plan> {
        let course = (!self.exercises.is_empty()).then(|| self.checkout.find()).transpose()?;
        let all = course.as_deref().map(exercise::all).transpose()?;
        let names = all.map(|all| all.into_iter().map(|it| it.name).collect::<Vec<_>>());
        let rubric_text = file.map_or(Ok(rubric::DEFAULT.into()), |it| read_text(it, 1 << 20))?;
        let assignment = self.assignment.open(&self.checkout)?;
        let path = file.unwrap_or("".as_ref());
        let rubric = Rubric::parse(path, &rubric_text, assignment.brief, names.as_deref())?;
        let mut exercises =
            course.map_or(Ok(Vec::new()), |it| exercise::spanned(&it, &self.exercises))?;
        let mut criteria = criteria(self.stage, &exercises, &rubric);
        criteria.retain(|criterion| criterion.worth > 0.0);
        exercises.retain(|exercise| rubric.exercise_points(&exercise.name) > 0.0);
        ensure!(
            !criteria.is_empty(),
            "the rubric gives no points to anything that is being graded"
        );
        Ok(Plan { assignment, stage: self.stage, exercises, rubric, rubric_text, criteria })
    }
}

impl Plan {
    /// Purpose: makes the plan for finished projects on `assignment`, with its own points.
    ///
    /// Contract: `usual : Assignment -> Result<Plan>`
    pub fn usual(assignment: &Assignment) -> Result<Plan> {
        let rubric = Rubric::parse("".as_ref(), rubric::DEFAULT, assignment.brief, None)?;
        let (assignment, stage) = (assignment.clone(), Stage::Product);
        let (criteria, rubric_text) = (criteria(stage, &[], &rubric), rubric::DEFAULT.into());
        Ok(Plan { assignment, stage, exercises: Vec::new(), rubric, rubric_text, criteria })
    }

    /// Purpose: tells how many points perfect work earns.
    ///
    /// Contract: `possible : Plan -> number`
    pub fn possible(&self) -> f64 {
        rounded(self.criteria.iter().map(|criterion| criterion.worth).sum())
    }

    /// Purpose: names what is graded, for the top of a page.
    ///
    /// Contract: `title : Plan -> string`
    pub fn title(&self) -> String {
        let title = &self.assignment.brief.title;
        match self.stage {
            _ if !self.exercises.is_empty() => "Exercises".into(),
            Stage::Review => format!("{title}: design review"),
            Stage::Product => title.clone(),
        }
    }

    /// Purpose: lists words by which a gradebook's column for these marks would be known.
    ///
    /// Contract: `subjects : Plan -> (listof string)`
    pub fn subjects(&self) -> Vec<String> {
        let brief = self.assignment.brief;
        match &brief.function {
            _ if !self.exercises.is_empty() => Vec::new(),
            function if *function == Brief::standard().function => {
                vec!["peg".into(), function.clone()]
            }
            function => vec![function.clone()],
        }
    }
}

impl Criterion {
    /// Purpose: makes the criterion for `item` of the review, which is `worth` so much.
    ///
    /// Contract: `of_review : Item, number -> Criterion`
    pub fn of_review(item: Item, worth: f64) -> Criterion {
        Criterion { key: item.key().into(), title: item.title().into(), worth: rounded(worth) }
    }

    /// Purpose: tells which of the review's five items this is, if it is one.
    ///
    /// Contract: `review_item : Criterion -> Item or false`
    pub fn review_item(&self) -> Option<Item> {
        Item::FIVE.into_iter().find(|item| item.key() == self.key)
    }
}

/// Purpose: rounds `points` to two decimal places, as gradebooks do.
///
/// Contract: `rounded : number -> number`
pub fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}

/// Purpose: lists the `exercises`, or else the items of `stage`, with what `rubric` gives for each.
///
/// Contract: `criteria : Stage, (listof Exercise), Rubric -> (listof Criterion)`
fn criteria(stage: Stage, exercises: &[Exercise], rubric: &Rubric) -> Vec<Criterion> {
    let criterion = |key: &str, title: &str, worth| Criterion {
        key: key.into(),
        title: title.into(),
        worth: rounded(worth),
    };
    if !exercises.is_empty() {
        let names = exercises.iter().map(|exercise| &exercise.name);
        return names.map(|name| criterion(name, name, rubric.exercise_points(name))).collect();
    }
    let review = Item::FIVE.map(|item| Criterion::of_review(item, rubric.item_points(item.key())));
    let product = PRODUCT.map(|(key, title)| criterion(key, title, rubric.item_points(key)));
    review.into_iter().chain(product.into_iter().filter(|_| stage == Stage::Product)).collect()
}
