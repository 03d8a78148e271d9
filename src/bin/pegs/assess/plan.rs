//! What is to be graded, and what each part of it is worth.

use std::collections::BTreeMap;

use pegs::harness::Limits;
use pegs::review::Item;

use crate::common::{Assignment, Stage};

/// What the rubric calls the further items of a finished project, and their titles.
const PRODUCT: [(&str, &str); 3] = [
    ("contracts", "Contracts and purposes"),
    ("tests", "The team's own tests"),
    ("answer", "Answers on every case"),
];

/// A criterion is one thing that earns points.
#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Criterion {
    /// Its name in the rubric, in the file of marks and in `grades.csv`.
    pub key: String,
    /// Its name on a page.
    pub title: String,
    /// The most points that it can earn.
    pub worth: f64,
}

/// A plan says what work is judged on.
pub struct Plan {
    pub assignment: Assignment,
    /// How much of the project is graded, unless exercises are.
    pub stage: Stage,
    /// The exercises that are graded in place of the project, if any are.
    #[cfg(feature = "instructor")]
    pub exercises: Vec<crate::common::exercise::Exercise>,
    /// What earns points, in the order in which it is shown.
    pub criteria: Vec<Criterion>,
    /// What a submission may use for one task.
    pub limits: Limits,
}

impl Plan {
    /// Purpose: tells how many points perfect work earns.
    ///
    /// Contract: `possible : Plan -> number`
    pub fn possible(&self) -> f64 {
        total(self.criteria.iter().map(|criterion| criterion.worth))
    }

    /// Purpose: names what is graded, for the top of a page.
    ///
    /// Contract: `title : Plan -> string`
    #[cfg(feature = "instructor")]
    pub fn title(&self) -> String {
        let title = &self.assignment.brief.title;
        match self.stage {
            _ if !self.exercises.is_empty() => "Exercises".into(),
            Stage::Review => format!("{title}: design review"),
            Stage::Product => title.clone(),
        }
    }
}

impl Criterion {
    /// Purpose: makes the criterion called `key`, with this `title`, which is `worth` so much.
    ///
    /// Contract: `new : string, string, number -> Criterion`
    pub fn new(key: &str, title: &str, worth: f64) -> Criterion {
        Criterion { key: key.into(), title: title.into(), worth: rounded(worth) }
    }

    /// Purpose: lists the items of a project at `stage`, each worth what `points` has for its key.
    ///
    /// Contract: `all : Stage, (mapof string number) -> (listof Criterion)`
    pub fn all(stage: Stage, points: &BTreeMap<String, f64>) -> Vec<Criterion> {
        let review = Item::FIVE.map(|item| (item.key(), item.title()));
        let items =
            review.into_iter().chain(PRODUCT.into_iter().filter(|_| stage == Stage::Product));
        items.map(|(key, title)| Criterion::new(key, title, points[key])).collect()
    }

    /// Purpose: tells how many points `share` of the criterion is.
    ///
    /// Contract: `points : Criterion, number -> number`
    pub fn points(&self, share: f64) -> f64 {
        rounded(share * self.worth)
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

/// Purpose: adds `points` up, as every command does.
///
/// Contract: `total : (listof number) -> number`
pub fn total(points: impl IntoIterator<Item = f64>) -> f64 {
    rounded(points.into_iter().sum())
}
