//! What a check has to say, and how that is shown.

use std::error::Error;
use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// The most characters that an excerpt shows of each part of a line.
const EXCERPT_WIDTH: usize = 120;

/// The last column for which an excerpt is made. Counting characters further along is slow.
const MAX_COLUMN: usize = 5000;

/// An item is one of the things that a team brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Item {
    /// The data definitions that the assignment asks for.
    Data = 1,
    /// The example boards.
    Examples,
    /// The contract, header and purpose of the function under review.
    Contract,
    /// The recipe that the function under review follows, and why it terminates.
    Recipe,
    /// The body of the function under review, and its wish list.
    Helpers,
    /// Whatever is asked for beyond the five items.
    Rest,
}

impl Item {
    /// The items of the design review, in order.
    pub const FIVE: [Item; 5] =
        [Item::Data, Item::Examples, Item::Contract, Item::Recipe, Item::Helpers];

    /// Purpose: gives the item's place in the assignment's list, if it has one.
    ///
    /// Contract: `number : Item -> number or false`
    pub fn number(self) -> Option<usize> {
        (self != Item::Rest).then_some(self as usize)
    }

    /// Purpose: gives the word by which assignments, rubrics and marks know the item.
    ///
    /// Contract: `key : Item -> string`
    pub fn key(self) -> &'static str {
        ["data", "examples", "header", "recipe", "wish_list", "product"][self as usize - 1]
    }

    /// Purpose: names the item in a few words.
    ///
    /// Contract: `title : Item -> string`
    pub fn title(self) -> &'static str {
        match self {
            Item::Data => "Data definitions",
            Item::Examples => "Example boards",
            Item::Contract => "Contract, header and purpose",
            Item::Recipe => "Recipe and termination",
            Item::Helpers => "Definition and wish list",
            Item::Rest => "The whole program",
        }
    }
}

/// A status is how an item stands, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// All that a program can check is there.
    Ok,
    /// Only a person can judge. This is no fault.
    Look,
    /// There is a gap.
    Missing,
}

/// A finding is one gap, or one thing for a person to look at. It displays as a compiler's would.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The item that it belongs to.
    #[serde(skip)]
    pub item: Item,
    /// [`Status::Missing`] for a gap, and otherwise [`Status::Look`].
    pub status: Status,
    /// What sort of thing it is.
    pub kind: Kind,
    /// The name of the definition that it is about.
    pub subject: String,
    /// The path of the file.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column, in characters from 1.
    pub column: usize,
    /// What was found.
    pub message: String,
    /// What to write or to do.
    pub help: String,
    /// The boards that show it, or the compiler's words. It may have many lines, or none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub shown: String,
    #[serde(skip)]
    pub(super) excerpt: String,
}

/// A refusal is why the source could not be reviewed at all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// The path of the file.
    pub file: String,
    /// The line and the column, both from 1, unless the fault is in the whole file.
    pub position: Option<(usize, usize)>,
    /// What is wrong, and what to do.
    pub message: String,
    /// Whether the file is not Rust, and so may be [`repaired`](super::repaired).
    pub is_syntax: bool,
    pub(super) excerpt: String,
}

impl Refusal {
    /// Purpose: makes a refusal that points at no line of `file`.
    ///
    /// Contract: `of_file : string, string -> Refusal`
    pub(super) fn of_file(file: &str, message: &str) -> Refusal {
        let (file, message, excerpt) = (file.into(), message.into(), String::new());
        Refusal { file, position: None, message, is_syntax: false, excerpt }
    }

    /// Purpose: makes a refusal that points at some `bytes` of `text`, which is all of `file`.
    ///
    /// Contract: `at : string, string, Range<number>, string -> Refusal`
    pub(super) fn at(file: &str, text: &str, bytes: Range<usize>, message: &str) -> Refusal {
        let above = &text[..text.floor_char_boundary(bytes.start)];
        let before = above.rsplit('\n').next().unwrap_or_default();
        let (line, column) = (above.matches('\n').count() + 1, before.chars().count() + 1);
        let width = text.get(bytes).map_or(0, |marked| marked.chars().count());
        let excerpt = excerpt(text.lines().nth(line - 1).unwrap_or_default(), line, column, width);
        Refusal { position: Some((line, column)), excerpt, ..Refusal::of_file(file, message) }
    }
}

/// Purpose: quotes as much of `text`, which is this `line`, as is worth showing. From `column` on,
/// so wide a stretch of it is underlined.
///
/// Contract: `excerpt : string, number, number, number -> string`
pub(super) fn excerpt(text: &str, line: usize, column: usize, width: usize) -> String {
    if text.is_empty() || column > MAX_COLUMN {
        return String::new();
    }
    let mut rest = text.chars().skip((column - 1).saturating_sub(EXCERPT_WIDTH));
    let take =
        |count: usize| harmless(&String::from_iter(rest.by_ref().take(count.min(EXCERPT_WIDTH))));
    let [before, marked, after] = [column - 1, width, usize::MAX].map(take);
    let (margin, indent) = (margin(line), " ".repeat(before.chars().count()));
    let carets = "^".repeat(marked.chars().count().max(1));
    format!("\n{margin} |\n{line} | {before}{marked}{after}\n{margin} | {indent}{carets}")
}

/// Purpose: gives a space for each digit of `line`.
///
/// Contract: `margin : number -> string`
fn margin(line: usize) -> String {
    " ".repeat(line.to_string().len())
}

/// Purpose: turns into spaces the characters of `text` that a terminal would obey.
///
/// Contract: `harmless : string -> string`
fn harmless(text: &str) -> String {
    text.replace(char::is_control, " ")
}

impl fmt::Display for Status {
    /// Purpose: writes `ok`, `look` or `missing`.
    ///
    /// Contract: `fmt : Status, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Status::Ok => "ok",
            Status::Look => "look",
            Status::Missing => "missing",
        })
    }
}

impl fmt::Display for Finding {
    /// Purpose: writes what was found, the line on which it was found, and what to do.
    ///
    /// Contract: `fmt : Finding, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Finding { status, line, column, excerpt, .. } = self;
        let item = self.item.number().map_or(String::new(), |number| format!("[item {number}]"));
        let (message, file, margin) =
            (harmless(&self.message), harmless(&self.file), margin(*line));
        write!(out, "{status}{item}: {message}\n{margin}--> {file}:{line}:{column}{excerpt}")?;
        for line in self.shown.lines().map(harmless) {
            write!(out, "\n{}", format!("{margin} | {line}").trim_end())?;
        }
        write!(out, "\n{margin} = help: {}", harmless(&self.help))
    }
}

impl fmt::Display for Refusal {
    /// Purpose: writes what is wrong, and where.
    ///
    /// Contract: `fmt : Refusal, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (message, file, excerpt) =
            (harmless(&self.message), harmless(&self.file), &self.excerpt);
        let Some((line, column)) = self.position else { return write!(out, "{file}: {message}") };
        write!(out, "{message}\n{}--> {file}:{line}:{column}{excerpt}", margin(line))
    }
}

impl Error for Refusal {}

/// Defines [`Kind`] from the name and the summary of each.
macro_rules! kinds {
    ($($name:ident: $summary:literal,)*) => {
        /// A kind is what sort of thing was found, whatever its wording and wherever it is. Scripts
        /// know it by its name, as in `no-type`, so that never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Kind { $(#[doc = $summary] $name,)* }

        impl Kind {
            /// Purpose: describes this kind for a tally of a class's mistakes.
            ///
            /// Contract: `summary : Kind -> string`
            pub fn summary(self) -> &'static str {
                match self { $(Kind::$name => $summary,)* }
            }
        }
    };
}

kinds! {
    NoType: "Some data has no type",
    NoDataDefinition: "A type has no data definition",
    NoExample: "An example board is missing",
    ExampleDiffers: "An example is not the assignment's board",
    ExampleUnread: "An example must be compared by eye",
    NoFunction: "The function under review is missing",
    NoPurpose: "A function has no purpose",
    RepeatsName: "A description only repeats the name",
    Template: "Template text is left in place",
    PlainComment: "A comment has two slashes, not three",
    NoContract: "A function has no contract",
    ContractName: "A contract has the wrong name",
    ContractArguments: "A contract has the wrong arguments",
    ContractResult: "A contract has the wrong result",
    NoFailure: "The result cannot say \"no solution\"",
    NoRecipe: "No recipe is named",
    RecipeFit: "The recipe seems not to fit",
    NoTermination: "There is no termination argument",
    NoBody: "A body is not written",
    NoHeader: "A helper has no header",
    NoTests: "There are no tests",
    NoAssertion: "A test asserts nothing",
    RunFailed: "The design goes wrong when it is run",
    NotRun: "The design could not be run",
}
