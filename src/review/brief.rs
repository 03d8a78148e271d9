//! An assignment's brief: what its `assignment.toml` asks of a team, and reading that file.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Item, Refusal};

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
    pub const DEFAULT: &str = include_str!("../assignments/triangle/assignment.toml");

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

    /// Purpose: reads `text`, which errors will call `file`. The brief is kept until the program
    /// ends, because reports borrow from it.
    ///
    /// Contract: `parse : string, string -> Result<Brief, Refusal>`
    pub fn parse(file: &str, text: &str) -> Result<&'static Brief, Refusal> {
        let text = text.trim_start_matches('\u{feff}');
        let refuse = |bytes, message: &str| Refusal::at(file, text, bytes, message);
        let unreadable =
            |error: toml::de::Error| refuse(error.span().unwrap_or(0..0), error.message());
        let table: toml::Table = toml::from_str(text).map_err(unreadable)?;
        if table.get("version").and_then(toml::Value::as_integer).is_some_and(|number| number > 1) {
            let message = "this assignment was written for a newer `pegs`. Update the course";
            return Err(refuse(bytes_of(text, "version"), message));
        }
        let mut brief: Brief = toml::from_str(text).map_err(unreadable)?;
        for Drawn { drawing, .. } in &mut brief.examples {
            let rows = drawing.split(['/', '\n']).map(|row| row.replace(char::is_whitespace, ""));
            *drawing = rows.filter(|row| !row.is_empty()).collect::<Vec<_>>().join("/");
        }
        let checked = brief.check_names().and(brief.check_drawings()).and(brief.check_numbers());
        checked.map_err(|(path, message)| refuse(bytes_of(text, &path), &message))?;
        Ok(Box::leak(Box::new(brief)))
    }

    /// Purpose: checks the names of the assignment, its function, data, questions and notes.
    ///
    /// Contract: `check_names : Brief -> Result<(), WrongValue>`
    fn check_names(&self) -> Result<(), WrongValue> {
        require(self.version == 1, "version", "write `version = 1`")?;
        let is_id = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        let is_plain = !self.id.is_empty() && self.id.chars().all(is_id);
        require(is_plain, "id", "an id is made of letters, digits, `-` and `_`")?;
        require(!self.title.trim().is_empty(), "title", "give the assignment a title")?;
        require(is_name(&self.function), "function", NAME)?;
        require(!self.data.is_empty(), "data", "list at least one kind of data to define")?;
        for (index, noun) in self.data.iter().enumerate() {
            let at = format!("data.{index}.name");
            let is_word =
                noun.name.chars().all(|c| c.is_ascii_lowercase()) && !noun.name.is_empty();
            require(is_word, &at, "write one word, in lower case, such as `board`")?;
            require(self.data[..index].iter().all(|other| other.name != noun.name), &at, TWICE)?;
        }
        let keys = [&Item::FIVE.map(Item::key)[..], &[Item::Rest.key()]].concat();
        check_keys("questions", self.questions.keys(), &keys)?;
        check_keys("notes", self.notes.keys(), &keys)
    }

    /// Purpose: checks the legend, and that each example is drawn in its symbols.
    ///
    /// Contract: `check_drawings : Brief -> Result<(), WrongValue>`
    fn check_drawings(&self) -> Result<(), WrongValue> {
        for (index, cell) in self.legend.iter().enumerate() {
            let (at, earlier) = (format!("legend.{index}.symbol"), &self.legend[..index]);
            let is_free = cell.symbol != '/' && !cell.symbol.is_whitespace();
            require(is_free, &at, "a space or a `/` cannot stand for a cell")?;
            require(earlier.iter().all(|other| other.symbol != cell.symbol), &at, TWICE)?;
            let is_second = cell.padding && earlier.iter().any(|other| other.padding);
            require(!is_second, &at, "only one symbol can be the padding")?;
        }
        require(!self.examples.is_empty(), "examples", "give at least one example")?;
        for (index, Drawn { name, drawing }) in self.examples.iter().enumerate() {
            let at = format!("examples.{index}.name");
            require(is_name(name), &at, NAME)?;
            require(self.examples[..index].iter().all(|other| other.name != *name), &at, TWICE)?;
            let at = format!("examples.{index}.drawing");
            require(!drawing.is_empty(), &at, "this drawing has no cells")?;
            for symbol in drawing.chars().filter(|&symbol| symbol != '/') {
                let is_known = self.legend.iter().any(|cell| cell.symbol == symbol);
                require(is_known, &at, &format!("`{symbol}` is not in the legend. Add it there"))?;
            }
        }
        Ok(())
    }

    /// Purpose: checks the points and the limits.
    ///
    /// Contract: `check_numbers : Brief -> Result<(), WrongValue>`
    fn check_numbers(&self) -> Result<(), WrongValue> {
        check_keys("points", self.points.keys(), &Brief::PARTS)?;
        for part in Brief::PARTS {
            let is_sound = self.points.get(part).is_some_and(|n| (0.0..=10_000.0).contains(n));
            let message = format!("give `{part}` a number of points from 0 to 10000");
            require(is_sound, &format!("points.{part}"), &message)?;
        }
        let Limits { seconds, megabytes } = self.limits;
        require((0.1..=600.0).contains(&seconds), "limits.seconds", "choose from 0.1 to 600")?;
        require((32..=65_536).contains(&megabytes), "limits.megabytes", "choose from 32 to 65536")
    }
}

/// A wrong value is the path to a value, such as `examples.0.name`, and what is wrong with it.
type WrongValue = (String, String);

/// What is said of a name that Rust would not take.
const NAME: &str = "write a name that a Rust function can have, such as `first_board`";

/// What is said of the second of two that are alike.
const TWICE: &str = "this is already used above. Choose another";

/// Purpose: gives a mistake at `path`, unless all `is_well`.
///
/// Contract: `require : boolean, string, string -> Result<(), WrongValue>`
fn require(is_well: bool, path: &str, message: &str) -> Result<(), WrongValue> {
    if is_well { Ok(()) } else { Err((path.to_string(), message.to_string())) }
}

/// Purpose: checks that each of the `keys` of a `section` is `known`.
///
/// Contract: `check_keys : string, (listof string), (listof string) -> Result<(), WrongValue>`
fn check_keys<'a>(
    section: &str,
    mut keys: impl Iterator<Item = &'a String>,
    known: &[&str],
) -> Result<(), WrongValue> {
    keys.try_for_each(|key| {
        let message = format!("nothing here is called `{key}`. Choose from {}", known.join(", "));
        require(known.contains(&key.as_str()), &format!("{section}.{key}"), &message)
    })
}

/// Purpose: tells whether a Rust function can be called `name`.
///
/// Contract: `is_name : string -> boolean`
fn is_name(name: &str) -> bool {
    name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && syn::parse_str::<syn::Ident>(name).is_ok()
}

/// Purpose: finds where the value at `path` lies in `text`, or else the section that lacks it.
///
/// Contract: `bytes_of : string, string -> Range<number>`
fn bytes_of(text: &str, path: &str) -> Range<usize> {
    let top = Spanned::new(0..0, DeValue::Table(DeTable::parse_recoverable(text).0.into_inner()));
    let mut value = &top;
    for step in path.split('.') {
        let inside = value.get_ref();
        value = step.parse().map_or(inside.get(step), |n: usize| inside.get(n)).unwrap_or(value);
    }
    value.span()
}
