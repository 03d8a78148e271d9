//! An assignment's brief: what its `assignment.toml` asks of a team.

mod parse;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Item;
pub use crate::limits::Limits;

/// A brief is all that the tools need to know about an assignment, apart from its judge.
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Brief {
    /// The version of the file's format.
    pub version: u32,
    /// The word by which sign-offs and marks know the assignment.
    pub id: String,
    /// Its name, for people.
    pub title: String,
    /// The name of the search that items 3 to 5 are about.
    pub function: String,
    /// The data to define: the type of the examples, then what an answer lists, then any others.
    pub data: Vec<Noun>,
    /// The symbols of the examples' drawings.
    pub legend: Vec<Symbol>,
    /// The examples that a team translates.
    pub examples: Vec<Drawn>,
    /// What a reviewer may ask, by [`Item::key`].
    #[serde(default)]
    pub questions: BTreeMap<String, Vec<String>>,
    /// What this assignment changes from the book's worked example, in Markdown, by [`Item::key`].
    #[serde(default)]
    pub notes: BTreeMap<String, String>,
    /// What each of [`Brief::PARTS`] is worth.
    pub points: BTreeMap<String, f64>,
    /// What a team's program may use.
    pub limits: Limits,
}

// A brief that has been read holds no NaN, so it equals itself.
impl Eq for Brief {}

/// A noun is one kind of data that a team must define.
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Noun {
    /// The assignment's word for it, in lower case.
    pub name: String,
    /// Files from 0.1 have other words for it here, which nothing reads.
    #[serde(default, rename = "also")]
    _also: IgnoredAny,
}

/// A symbol is one kind of cell in a drawing.
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Symbol {
    /// Its character in a drawing.
    pub symbol: char,
    /// What it stands for, in words that fit "the board has ... at row 1".
    pub means: String,
    /// Files from 0.1 have other words for it here, which nothing reads.
    #[serde(default, rename = "names")]
    _names: IgnoredAny,
    /// Its picture on the review sheet, if that is not the symbol itself.
    pub shown: Option<char>,
    /// Whether it only fills a drawing up to a rectangle, so that a team may leave it out.
    #[serde(default)]
    pub padding: bool,
}

/// A drawn example is one of the assignment's boards.
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Drawn {
    /// The name of the function or constant that a team writes for it.
    pub name: String,
    /// Its symbols. Once read, it has `/` between rows, and no spaces.
    pub drawing: String,
}

impl Brief {
    /// The parts of a project that earn points: the five items, and then the product's three.
    pub const PARTS: [&str; 8] =
        ["data", "examples", "header", "recipe", "wish_list", "contracts", "tests", "answer"];

    /// The text of the default assignment's `assignment.toml`.
    pub const DEFAULT: &str = include_str!("../../assignments/triangle/assignment.toml");

    /// Purpose: gives the brief of the assignment that holds when no other is chosen.
    ///
    /// Contract: `standard : -> Brief`
    pub fn standard() -> &'static Brief {
        static BRIEF: LazyLock<&Brief> = LazyLock::new(|| {
            Brief::parse("assignment.toml", Brief::DEFAULT).expect("the default brief is valid")
        });
        &BRIEF
    }

    /// Purpose: lists what a reviewer may ask about `item`.
    ///
    /// Contract: `questions_on : Brief, Item -> (listof string)`
    pub fn questions_on(&self, item: Item) -> &[String] {
        self.questions.get(item.key()).map_or(&[], Vec::as_slice)
    }

    /// Purpose: gives the assignment's word for one of the things that an answer lists.
    ///
    /// Contract: `step : Brief -> string`
    pub fn step(&self) -> &str {
        self.data.get(1).map_or("step", |noun| &noun.name)
    }
}
