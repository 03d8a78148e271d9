//! The sorts of thing that a check can find, and their lasting names.

/// A kind is what sort of thing was found, whatever its wording and wherever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// No type stands for some data that the assignment asks for.
    NoType,
    /// A type does not say what its values mean.
    NoDataDefinition,
    /// An example board is not there.
    NoExample,
    /// An example board is not the assignment's.
    ExampleDiffers,
    /// The example boards have not been compared with the assignment's.
    ExampleUnread,
    /// The function under review is not there.
    NoFunction,
    /// A function has no purpose.
    NoPurpose,
    /// A purpose or a data definition only repeats the name.
    RepeatsName,
    /// Template text was left in place.
    Template,
    /// The text is in an ordinary comment and not in a doc comment.
    PlainComment,
    /// A function has no contract.
    NoContract,
    /// A contract and its header differ in name.
    ContractName,
    /// A contract and its header differ in arguments.
    ContractArguments,
    /// A contract and its header differ in result.
    ContractResult,
    /// The result cannot say that there is no solution.
    NoFailure,
    /// No recipe is named.
    NoRecipe,
    /// The recipe that is named seems not to fit.
    RecipeFit,
    /// There is no termination argument.
    NoTermination,
    /// A body is not written yet.
    NoBody,
    /// A helper has no header.
    NoHeader,
    /// There are no tests.
    NoTests,
    /// A test asserts nothing.
    NoAssertion,
    /// The design was run, and went wrong on some board.
    RunFailed,
    /// The design could not be run.
    NotRun,
}

impl Kind {
    /// Purpose: gives the word by which scripts know this kind. It never changes.
    ///
    /// Contract: `name : Kind -> string`
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// Purpose: describes this kind for a tally of a class's mistakes.
    ///
    /// Contract: `summary : Kind -> string`
    pub fn summary(self) -> &'static str {
        self.words().1
    }

    /// Purpose: gives the name and the summary together.
    ///
    /// Contract: `words : Kind -> (string, string)`
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Kind::NoType => ("no-type", "Some data has no type"),
            Kind::NoDataDefinition => ("no-data-definition", "A type has no data definition"),
            Kind::NoExample => ("no-example", "An example board is missing"),
            Kind::ExampleDiffers => ("example-differs", "An example is not the assignment's board"),
            Kind::ExampleUnread => ("example-unread", "An example must be compared by eye"),
            Kind::NoFunction => ("no-function", "The function under review is missing"),
            Kind::NoPurpose => ("no-purpose", "A function has no purpose"),
            Kind::RepeatsName => ("repeats-name", "A description only repeats the name"),
            Kind::Template => ("template", "Template text is left in place"),
            Kind::PlainComment => ("plain-comment", "A comment has two slashes, not three"),
            Kind::NoContract => ("no-contract", "A function has no contract"),
            Kind::ContractName => ("contract-name", "A contract has the wrong name"),
            Kind::ContractArguments => ("contract-arguments", "A contract has the wrong arguments"),
            Kind::ContractResult => ("contract-result", "A contract has the wrong result"),
            Kind::NoFailure => ("no-failure", "The result cannot say \"no solution\""),
            Kind::NoRecipe => ("no-recipe", "No recipe is named"),
            Kind::RecipeFit => ("recipe-fit", "The recipe seems not to fit"),
            Kind::NoTermination => ("no-termination", "There is no termination argument"),
            Kind::NoBody => ("no-body", "A body is not written"),
            Kind::NoHeader => ("no-header", "A helper has no header"),
            Kind::NoTests => ("no-tests", "There are no tests"),
            Kind::NoAssertion => ("no-assertion", "A test asserts nothing"),
            Kind::RunFailed => ("run-failed", "The design goes wrong when it is run"),
            Kind::NotRun => ("not-run", "The design could not be run"),
        }
    }
}
