//! What is to be graded, what each part of it is worth, and how a submission did on one.

use std::collections::BTreeMap;

use pegs::harness::Limits;
use pegs::review::{Finding, Item};
use serde::{Deserialize, Serialize};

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

/// A verdict is how a submission did on one item.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Verdict {
    /// How much of the item's points it earns, from 0 to 1.
    pub share: f64,
    /// Why, in a sentence.
    pub summary: String,
    /// What a person should check, where the share is only provisional.
    pub look: Vec<String>,
    pub remarks: Vec<Remark>,
    /// Whether the grader itself failed, so that the share is no mark.
    pub fault: bool,
}

/// A remark explains one mistake to the team.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Remark {
    /// The sort of mistake, in words that are the same for every team that makes it.
    pub mistake: String,
    /// What happened here.
    pub text: String,
    /// What a compiler or a check printed about it.
    pub printed: String,
    /// The board, as SVG. It holds no words of the team's.
    pub picture: String,
    /// The same board, as text.
    pub drawing: String,
    /// Whether it shows one of the cases that the work was tried on.
    #[serde(default)]
    pub shows_case: bool,
}

impl Remark {
    /// Purpose: makes the remark on `mistake`, with this `text` and what was `printed`.
    ///
    /// Contract: `new : string, string, string -> Remark`
    pub(super) fn new(mistake: &str, text: &str, printed: &str) -> Remark {
        let [mistake, text, printed] = [mistake, text, printed].map(String::from);
        Remark { mistake, text, printed, ..Remark::default() }
    }

    /// Purpose: quotes `finding` for the team.
    ///
    /// Contract: `of : Finding -> Remark`
    pub(super) fn of(finding: &Finding) -> Remark {
        Remark::new(finding.kind.summary(), "", &finding.to_string())
    }
}

impl Verdict {
    /// Purpose: makes the verdict that earns nothing, for the reason `why`.
    ///
    /// Contract: `nothing : string -> Verdict`
    pub(super) fn nothing(why: &str) -> Verdict {
        Verdict { summary: why.into(), ..Verdict::default() }
    }

    /// Purpose: makes the verdict on work that the grader itself failed to run, with `error`.
    ///
    /// Contract: `not_run : anyhow::Error -> Verdict`
    #[cfg(feature = "instructor")]
    pub(super) fn not_run(error: &anyhow::Error) -> Verdict {
        let look = vec![format!("The grader could not run it: {error:#}")];
        Verdict { look, fault: true, ..Verdict::nothing("The grader could not run it.") }
    }

    /// Purpose: writes out all that it says, as plain text.
    ///
    /// Contract: `text : Verdict -> string`
    pub fn text(&self) -> String {
        let mut paragraphs = vec![self.summary.clone()];
        paragraphs.extend(self.look.iter().map(|what| format!("For a person to check: {what}")));
        for remark in &self.remarks {
            let parts = [&remark.mistake, &remark.text, &remark.drawing, &remark.printed];
            let parts = parts.iter().map(|it| it.trim_end()).filter(|it| !it.is_empty());
            paragraphs.push(parts.collect::<Vec<_>>().join("\n"));
        }
        paragraphs.join("\n\n")
    }
}
