//! What a check has to say, and how that is shown.

use std::error::Error;
use std::fmt;

use super::Kind;

/// An item is one of the things that a team brings.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Status {
    /// All that a program can check is there.
    Ok,
    /// Only a person can judge. This is no fault.
    Look,
    /// There is a gap.
    Missing,
}

/// A finding is one gap, or one thing for a person to look at. It displays as a compiler's would.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The item that it belongs to.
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
    pub shown: String,
    pub(super) excerpt: Excerpt,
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
    pub(super) excerpt: Box<Excerpt>,
}

/// An excerpt is part of a line of source, with a stretch of it to underline.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Excerpt {
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Refusal {
    /// Purpose: makes a refusal that points at no line of `file`.
    ///
    /// Contract: `of_file : string, string -> Refusal`
    pub(super) fn of_file(file: &str, message: String) -> Refusal {
        let (file, excerpt) = (file.to_string(), Box::default());
        Refusal { file, position: None, message, is_syntax: false, excerpt }
    }

    /// Purpose: makes a refusal that points at the byte `at` of `text`, which is all of `file`.
    ///
    /// Contract: `at_byte : string, string, number, string -> Refusal`
    pub(super) fn at_byte(file: &str, text: &str, at: usize, message: &str) -> Refusal {
        let (above, below) = text.split_at(text.floor_char_boundary(at));
        let before = above.rsplit('\n').next().unwrap_or_default().to_string();
        let marked = below.lines().next().unwrap_or_default().chars().take(80).collect();
        Refusal {
            position: Some((above.matches('\n').count() + 1, before.chars().count() + 1)),
            excerpt: Box::new(Excerpt { before, marked, after: String::new() }),
            ..Refusal::of_file(file, message.to_string())
        }
    }
}

impl Excerpt {
    /// Purpose: lays the excerpt out below its address, and gives the margin that it used.
    ///
    /// Contract: `write : Excerpt, Formatter, string, (number, number) -> Result<string>`
    fn write(
        &self,
        out: &mut fmt::Formatter,
        file: &str,
        (line, column): (usize, usize),
    ) -> Result<String, fmt::Error> {
        let margin = " ".repeat(line.to_string().len());
        write!(out, "\n{margin}--> {}:{line}:{column}", harmless(file))?;
        if *self != Excerpt::default() {
            let [before, marked, after] =
                [&self.before, &self.marked, &self.after].map(|part| harmless(part));
            let indent = " ".repeat(before.chars().count());
            let carets = "^".repeat(marked.chars().count().max(1));
            write!(out, "\n{margin} |\n{line} | {before}{marked}{after}")?;
            write!(out, "\n{margin} | {indent}{carets}")?;
        }
        Ok(margin)
    }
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
        let item = self.item.number().map_or(String::new(), |number| format!("[item {number}]"));
        write!(out, "{}{item}: {}", self.status, harmless(&self.message))?;
        let margin = self.excerpt.write(out, &self.file, (self.line, self.column))?;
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
        let Some(position) = self.position else {
            return write!(out, "{}: {}", harmless(&self.file), harmless(&self.message));
        };
        write!(out, "{}", harmless(&self.message))?;
        self.excerpt.write(out, &self.file, position).map(drop)
    }
}

impl Error for Refusal {}
