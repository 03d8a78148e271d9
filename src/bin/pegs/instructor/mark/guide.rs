//! The marking guide: what earns each verdict, the answers to expect, and reviews to practise on.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use pegs::harness::Source;
use pegs::harness::design::Designer;
use pegs::review::{self, Brief, Item, Report, Scope};
use serde::Deserialize;
use serde_json::{Value, json};
use toml::Spanned;

use super::server::{NO_PAGE, Screen};
use crate::common::{Assignment, TomlFile, Trust, designer};
use crate::review::Merit;
use crate::review::sheet::{self, described, sentence};

/// The file of an assignment that holds its guide.
const FILE: &str = "staff/guide.toml";

/// The file of the model solution, from which the practice reviews are made.
const MODEL: &str = "staff/solution.rs";

/// The guide that fits any assignment. It stands in for whatever an assignment's own leaves out.
const GENERAL: &str = include_str!("guide.toml");

/// A guide is what all of a term's reviewers mark by.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guide {
    pub minutes: u16,
    /// What earns each verdict, by the key of the item.
    #[serde(default)]
    scale: BTreeMap<Spanned<String>, Scale>,
    /// The answer to expect, by the words of the standing question.
    #[serde(default)]
    answers: BTreeMap<Spanned<String>, String>,
    #[serde(default)]
    practice: Vec<Sample>,
    /// The file's path, for messages.
    #[serde(skip)]
    pub path: String,
    /// The file's text, in which a message finds its line.
    #[serde(skip)]
    text: String,
}

/// A scale says what earns each verdict on one item.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scale {
    pass: String,
    half: String,
    fail: String,
}

/// A sample is the model solution with some changes. An item that none of them is about passes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sample {
    /// The changes, which are made in order.
    #[serde(default)]
    change: Vec<Rewrite>,
}

/// A rewrite changes one piece of the model solution, and says what an item then earns.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rewrite {
    item: Spanned<String>,
    verdict: Merit,
    why: String,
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
        let own = assignment.files.contains_key(FILE).then(|| assignment.text(FILE)).transpose()?;
        let (path, text) =
            (assignment.path_of(FILE), own.as_deref().unwrap_or(GENERAL).replace("\r\n", "\n"));
        let file = TomlFile { path: Path::new(&path), text: &text };
        let mut guide: Guide = file.parse()?;
        let changes = guide.practice.iter().flat_map(|sample| &sample.change);
        for key in guide.scale.keys().chain(changes.map(|change| &change.item)) {
            file.among(key, &Item::FIVE.map(Item::key))?;
        }
        let general: Guide = TomlFile { path: Path::new(FILE), text: GENERAL }.parse()?;
        for (key, scale) in general.scale {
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
    /// Contract: `scale : Guide, Item -> string or false`
    pub fn scale(&self, item: Item) -> Option<String> {
        let Scale { pass, half, fail } = self.scale.get(item.key())?;
        let terms = [("Pass", sentence(pass)), ("Half", sentence(half)), ("Fail", sentence(fail))];
        Some(described("scale", &terms))
    }

    /// Purpose: gives the answer to expect to the standing `question`, as HTML, if the guide has one.
    ///
    /// Contract: `answer : Guide, string -> string or false`
    pub fn answer(&self, question: &str) -> Option<String> {
        self.answers.get(question).map(|answer| sentence(answer))
    }

    /// Purpose: gives a page what it shows of `item` of `report`: its part of the sheet, its
    /// standing questions with their answers folded away, and its scale.
    ///
    /// Contract: `shown : Guide, Report, Item -> Value`
    pub fn shown(&self, report: &Report, item: Item) -> Value {
        let questions = sheet::questions(report, item, |question| self.answer(question));
        json!({
            "key": item.key(),
            "title": item.title(),
            "status": report.status(item),
            "html": sheet::item(report, item) + &questions,
            "scale": self.scale(item),
        })
    }

    /// Purpose: gives the verdict on `item` of the sample at `place`, which is that of its worst
    /// change, and says why as HTML.
    ///
    /// Contract: `expected : Guide, number, Item -> Value`
    pub fn expected(&self, place: usize, item: Item) -> Value {
        let changes =
            self.practice[place].change.iter().filter(|it| it.item.get_ref() == item.key());
        let share = changes.clone().map(|change| change.verdict.share()).fold(1.0, f64::min);
        let why = Vec::from_iter(changes.map(|change| change.why.as_str())).join(" ");
        let why = if why.is_empty() { &self.scale[item.key()].pass } else { &why };
        json!({ "share": share, "comment": sentence(why) })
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
            let model = assignment.text(MODEL)?.replace("\r\n", "\n");
            sample.change.iter().try_fold(model, |source, change| {
                change.made_in(&source).map_err(|why| self.fault(&change.replace, &why.to_string()))
            })
        };
        self.practice.iter().map(source).collect()
    }
}

impl Rewrite {
    /// Purpose: gives `source` with this change made, unless its piece cannot be told from all others.
    ///
    /// Contract: `made_in : Rewrite, string -> Result<string>`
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

/// A practice is a guide with each sample's source. It has no store, so it can give nobody a mark.
pub struct Practice {
    brief: &'static Brief,
    guide: Guide,
    /// The samples are staff's own code, so it has no sandbox.
    designer: Designer,
    sources: Vec<String>,
}

impl Practice {
    /// Purpose: makes the samples of `assignment`, unless its guide has none.
    ///
    /// Contract: `open : Assignment -> Result<Practice>`
    pub fn open(assignment: &Assignment) -> Result<Practice> {
        let (brief, guide) = (assignment.brief, Guide::of(assignment)?);
        let sources = guide.samples(assignment)?;
        ensure!(
            !sources.is_empty(),
            "this assignment has no practice reviews. Write some in {}, or copy that file from a \
             `pegs assignment new` with the same rules. Outside a term, leave --assignment out to \
             practise on the default assignment",
            guide.path
        );
        Ok(Practice { brief, guide, designer: designer(assignment, Trust::Own)?, sources })
    }
}

impl Screen for Practice {
    /// Purpose: reads and runs the sample whose number, from 1, ends `path`.
    ///
    /// Contract: `get : Practice, (listof string) -> Result<Value>`
    fn get(&mut self, path: &[&str]) -> Result<Value> {
        let (["sample", number], count) = (path, self.sources.len()) else { bail!(NO_PAGE) };
        let place = (1..=count).position(|it| it.to_string() == *number).context(NO_PAGE)?;
        let root = "design.rs";
        let files = [(root.into(), self.sources[place].clone())].into();
        let source = Source { name: "project".into(), root: root.into(), files };
        let load = |path: &str| Ok(source.files.get(path).cloned());
        let report = review::check_against(self.brief, &[root], load, Scope::Review)?;
        let run = self.designer.run(&source, &report)?;
        let report = report.with_run(run);
        Ok(json!({
            "title": self.brief.title,
            "number": place + 1,
            "count": count,
            "items": Item::FIVE.map(|item| self.guide.shown(&report, item)),
            "expected": Item::FIVE.map(|item| self.guide.expected(place, item)),
        }))
    }
}
