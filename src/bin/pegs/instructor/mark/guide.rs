//! The marking guide: what earns each verdict, the answers to expect, and reviews to practise on.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pegs::review::{Item, Report};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use toml::Spanned;

use crate::common::assignment::Assignment;
use crate::common::toml_file::TomlFile;
use crate::review::sheet::{self, prose::sentence};
use crate::review::signoff::Rating;

/// The file of an assignment that holds its guide.
const FILE: &str = "staff/guide.toml";

/// The file of the model solution, from which the practice reviews are made.
const MODEL: &str = "staff/solution.rs";

/// The guide that fits any assignment. It stands in for whatever an assignment's own leaves out.
const GENERAL: &str = include_str!("guide.toml");

/// Those two files of the default assignment. Only the staff's build holds a solution.
const OF_THE_DEFAULT: &[(&str, &str)] = &[
    #[cfg(feature = "staff")]
    (FILE, include_str!("../../../../assignments/triangle/staff/guide.toml")),
    #[cfg(feature = "staff")]
    (MODEL, include_str!("../../../../assignments/triangle/staff/solution.rs")),
];

/// A guide is what all of a term's reviewers mark by.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guide {
    /// The version of the file's format.
    #[serde(rename = "version")]
    _version: u32,
    /// How long a meeting should take.
    pub minutes: u16,
    /// What earns each verdict, by the key of the item.
    #[serde(default)]
    scale: BTreeMap<Spanned<String>, Scale>,
    /// The answer to expect, by the words of the standing question.
    #[serde(default)]
    answers: BTreeMap<Spanned<String>, String>,
    /// The practice reviews.
    #[serde(default)]
    pub practice: Vec<Sample>,
    /// The file's path, for messages.
    #[serde(skip)]
    pub path: String,
    /// The file's text, in which a message finds its line.
    #[serde(skip)]
    text: String,
}

/// A scale says what earns each verdict on one item.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Scale {
    pub pass: String,
    pub half: String,
    pub fail: String,
}

/// A sample is the model solution with some changes. An item that none of them is about passes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sample {
    /// The changes, which are made in order.
    #[serde(default)]
    pub change: Vec<Change>,
}

/// A change rewrites one piece of the model solution, and says what an item then earns.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Change {
    /// The item's key.
    pub item: Spanned<String>,
    /// What the item earns.
    pub verdict: Rating,
    /// Why it does.
    pub why: String,
    /// The piece, or its opening words if there is an `until`.
    replace: Spanned<String>,
    /// The words that follow the piece.
    until: Option<String>,
    /// What takes its place.
    with: String,
}

impl Guide {
    /// Purpose: reads the guide of `assignment`, or gives the general one if it has none.
    ///
    /// Contract: `of : Assignment -> Result<Guide>`
    pub fn of(assignment: &Assignment) -> Result<Guide> {
        let (path, own) = (assignment.path_of(FILE), text_of(assignment, FILE)?);
        let text = own.unwrap_or(GENERAL.into());
        let file = TomlFile { path: Path::new(&path), text: &text };
        let mut guide: Guide = file.parse()?;
        let changes = guide.practice.iter().flat_map(|sample| &sample.change);
        for key in guide.scale.keys().chain(changes.map(|change| &change.item)) {
            file.among(key, &Item::FIVE.map(Item::key))?;
        }
        for (key, scale) in toml::from_str::<Guide>(GENERAL)?.scale {
            guide.scale.entry(key).or_insert(scale);
        }
        Ok(Guide { path, text, ..guide })
    }

    /// Purpose: makes an error that says `what` is wrong with the line on which `value` stands.
    ///
    /// Contract: `fault : Guide, Spanned<string>, string -> anyhow::Error`
    fn fault(&self, value: &Spanned<String>, what: &str) -> anyhow::Error {
        TomlFile { path: Path::new(&self.path), text: &self.text }.fault(value.span().start, what)
    }

    /// Purpose: says what earns each verdict on `item`, as HTML, if it is one of the five.
    ///
    /// Contract: `scale : Guide, Item -> Scale or false`
    pub fn scale(&self, item: Item) -> Option<Scale> {
        let Scale { pass, half, fail } = self.scale.get(item.key())?;
        Some(Scale { pass: sentence(pass), half: sentence(half), fail: sentence(fail) })
    }

    /// Purpose: gives the answer to expect to the standing `question`, if the guide has one.
    ///
    /// Contract: `answer : Guide, string -> string or false`
    pub fn answer(&self, question: &str) -> Option<&str> {
        self.answers.get(question).map(String::as_str)
    }

    /// Purpose: gives a page what it shows of `item` of `report`: its part of the sheet, its
    /// standing questions with their answers folded away, and its scale.
    ///
    /// Contract: `shown : Guide, Report, Item -> Value`
    pub fn shown(&self, report: &Report, item: Item) -> Value {
        let asked = |question: &String| {
            let ask = format!("<b>Ask:</b> {}", sentence(question));
            match self.answer(question).map(sentence) {
                Some(answer) => {
                    format!("<details><summary>{ask}</summary><p>{answer}</p></details>")
                }
                None => format!("<p>{ask}</p>"),
            }
        };
        let questions = String::from_iter(sheet::questions(report, item).iter().map(asked));
        json!({
            "key": item.key(),
            "title": item.title(),
            "status": report.status(item).to_string(),
            "html": format!("{}<div class=\"sheet asked\">{questions}</div>", sheet::item(report, item)),
            "scale": self.scale(item),
        })
    }

    /// Purpose: makes sure that each answer is to a question of `assignment`, and that each practice
    /// review can be made.
    ///
    /// Contract: `check : Guide, Assignment -> Result<()>`
    #[cfg(feature = "staff")]
    pub fn check(&self, assignment: &Assignment) -> Result<()> {
        for question in self.answers.keys() {
            let is_asked =
                assignment.brief.questions.values().any(|all| all.contains(question.get_ref()));
            ensure!(
                is_asked,
                self.fault(question, "assignment.toml has no question in these words")
            );
        }
        self.samples(assignment).map(drop)
    }

    /// Purpose: gives the source of each practice review of `assignment`.
    ///
    /// Contract: `samples : Guide, Assignment -> Result<(listof string)>`
    pub fn samples(&self, assignment: &Assignment) -> Result<Vec<String>> {
        let source = |sample: &Sample| {
            let model = text_of(assignment, MODEL)?
                .with_context(|| format!("{} is missing", assignment.path_of(MODEL)))?;
            sample.change.iter().try_fold(model, |source, change| {
                change.made_in(&source).map_err(|why| self.fault(&change.replace, &why.to_string()))
            })
        };
        self.practice.iter().map(source).collect()
    }
}

impl Change {
    /// Purpose: gives `source` with this change made, unless its piece cannot be told from all others.
    ///
    /// Contract: `made_in : Change, string -> Result<string>`
    fn made_in(&self, source: &str) -> Result<String> {
        let opening = self.replace.get_ref();
        let anchor = self.until.as_ref().unwrap_or(opening);
        let count = source.matches(anchor).count();
        ensure!(count == 1, "{MODEL} must hold {anchor:?} once, not {count} times");
        let before = source.split(anchor).next().unwrap_or_default();
        let end = before.len() + if self.until.is_some() { 0 } else { anchor.len() };
        let start = source[..end].rfind(opening);
        let start =
            start.with_context(|| format!("{MODEL} has no {opening:?} before {anchor:?}"))?;
        Ok([&source[..start], &self.with, &source[end..]].concat())
    }
}

/// Purpose: gives the text of the staff's file `name` in `assignment`, if it has that file.
///
/// Contract: `text_of : Assignment, string -> Result<string or false>`
fn text_of(assignment: &Assignment, name: &str) -> Result<Option<String>> {
    let carried = OF_THE_DEFAULT.iter().find(|it| it.0 == name && assignment.folder.is_none());
    let own = assignment.files.contains_key(name).then(|| assignment.text(name)).transpose()?;
    Ok(own.as_deref().or(carried.map(|it| it.1)).map(|text| text.replace("\r\n", "\n")))
}
