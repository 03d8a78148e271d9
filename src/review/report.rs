//! The outcome of a check: its findings, and the design as the team wrote it.

use super::{Brief, Ending, Finding, Item, ItemOutcome, Kind, Run, Status};

/// A report is all that one check found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The assignment that the source was checked against.
    pub brief: &'static Brief,
    /// What was checked.
    pub items: Vec<Item>,
    pub(super) findings: Vec<Finding>,
    /// The team's types, and then its functions, in the order written.
    pub definitions: Vec<Definition>,
    /// The assignment's boards, or none if item 2 was not checked.
    pub examples: Vec<Example>,
    /// The helpers that recur, or that give what the function under review gives.
    pub searches: Vec<Definition>,
    /// The other functions that the wish list leads to.
    pub helpers: Vec<Definition>,
    /// The paths that were read, the root first.
    pub files: Vec<String>,
    /// What running the design has shown, unless it has only been read.
    pub run: Option<Run>,
}

/// A definition is a type, a function or an example board, in the team's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Definition {
    /// Its name, which for a method is like `Board::new`.
    pub name: String,
    /// The part that it plays.
    pub role: Role,
    /// The path of its file.
    pub file: String,
    /// The line of its name, from 1.
    pub line: usize,
    pub(super) column: usize,
    pub(super) excerpt: String,
    /// A function's header or a type's whole declaration, on one line and without comments.
    pub header: String,
    /// Its source, without the comments above it.
    pub code: String,
    /// The comment above it, laid out as it was written.
    pub comment: String,
    /// A function's purpose, or a type's data definition.
    pub purpose: Option<String>,
    /// Its contract.
    pub contract: Option<String>,
    /// What follows `Recipe:`.
    pub recipe: Option<String>,
    /// What follows `Termination:`.
    pub termination: Option<String>,
}

/// A role is the part that a definition plays in a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// A type that the assignment asks for, or a part of one.
    Data,
    /// One of the example boards.
    Example,
    /// The function under review.
    Solitaire,
    /// A function on its wish list.
    Helper,
    /// Any other type, outside the tests.
    OtherData,
    /// Any other function, outside the tests.
    OtherFunction,
}

/// An example is one of the assignment's boards, with the team's translation of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// What the assignment calls it.
    pub name: &'static str,
    /// The assignment's board, in the symbols of its legend, with `/` between rows.
    pub drawing: &'static str,
    /// The team's translation, if there is one.
    pub definition: Option<Definition>,
    /// Whether the translation is the same board. Until it is run, that is left to a person.
    pub status: Status,
}

impl Report {
    /// Purpose: adds what a `run` of the design has shown. A failure is a gap, and what was not run
    /// is left to a person.
    ///
    /// Contract: `with_run : Report, Run -> Report`
    pub fn with_run(mut self, run: Run) -> Report {
        if run.outcome(Item::Examples).is_some() {
            self.findings.retain(|finding| finding.kind != Kind::ExampleUnread);
        }
        let found: Vec<Finding> =
            run.outcomes.iter().filter_map(|it| self.finding_of(it)).collect();
        self.findings.extend(found);
        for example in &mut self.examples {
            if let Some(&is_same) = run.examples.get(example.name) {
                example.status = if is_same { Status::Ok } else { Status::Missing };
            }
        }
        Report { run: Some(run), ..self }.sorted()
    }

    /// Purpose: gives the finding that `outcome` leads to, unless it passed.
    ///
    /// Contract: `finding_of : Report, ItemOutcome -> Finding or false`
    fn finding_of(&self, outcome: &ItemOutcome) -> Option<Finding> {
        let ItemOutcome { item, ending, subject, message, shown, help } = outcome.clone();
        let (status, kind) = match ending {
            Ending::Passed => return None,
            Ending::Failed if item == Item::Examples => (Status::Missing, Kind::ExampleDiffers),
            Ending::Failed => (Status::Missing, Kind::RunFailed),
            Ending::NotRun => (Status::Look, Kind::NotRun),
        };
        let examples = self.examples.iter().filter_map(|example| example.definition.as_ref());
        let at = examples.chain(&self.definitions).find(|found| found.name == subject);
        let at = at.or_else(|| self.definitions.iter().find(|it| it.role == Role::Solitaire));
        let (file, line, column, excerpt) = match at {
            Some(at) => (at.file.clone(), at.line, at.column, at.excerpt.clone()),
            None => (self.files[0].clone(), 1, 1, String::new()),
        };
        Some(Finding {
            item,
            status,
            kind,
            subject,
            file,
            line,
            column,
            message,
            help,
            shown,
            excerpt,
        })
    }

    /// Purpose: puts the findings in order.
    ///
    /// Contract: `sorted : Report -> Report`
    pub(super) fn sorted(mut self) -> Report {
        self.findings.sort_by_cached_key(|it| (it.item, it.file.clone(), it.line, it.column));
        self
    }

    /// Purpose: tells whether the check found no gap. Things to look at are not gaps.
    ///
    /// Contract: `is_complete : Report -> boolean`
    pub fn is_complete(&self) -> bool {
        self.findings.iter().all(|finding| finding.status != Status::Missing)
    }

    /// Purpose: tells how `item` stands, which is as its worst finding does.
    ///
    /// Contract: `status : Report, Item -> Status`
    pub fn status(&self, item: Item) -> Status {
        self.findings_of(item).map(|finding| finding.status).max().unwrap_or(Status::Ok)
    }

    /// Purpose: lists all that was found, by item, then by file and line.
    ///
    /// Contract: `findings : Report -> (listof Finding)`
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// Purpose: lists what was found under `item`.
    ///
    /// Contract: `findings_of : Report, Item -> (listof Finding)`
    pub fn findings_of(&self, item: Item) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| finding.item == item)
    }

    /// Purpose: finds the first type or function that is called `name`.
    ///
    /// Contract: `definition : Report, string -> Definition or false`
    pub fn definition(&self, name: &str) -> Option<&Definition> {
        self.definitions.iter().find(|definition| definition.name == name)
    }
}
