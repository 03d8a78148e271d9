//! The sorts of thing that a check can find, and their lasting names.

/// A kind is what sort of thing was found, whatever its wording and wherever it is. Scripts know it
/// by its name, as in `no-type`, so that never changes.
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
    /// Purpose: describes this kind for a tally of a class's mistakes.
    ///
    /// Contract: `summary : Kind -> string`
    pub fn summary(self) -> &'static str {
        match self {
            Kind::NoType => "Some data has no type",
            Kind::NoDataDefinition => "A type has no data definition",
            Kind::NoExample => "An example board is missing",
            Kind::ExampleDiffers => "An example is not the assignment's board",
            Kind::ExampleUnread => "An example must be compared by eye",
            Kind::NoFunction => "The function under review is missing",
            Kind::NoPurpose => "A function has no purpose",
            Kind::RepeatsName => "A description only repeats the name",
            Kind::Template => "Template text is left in place",
            Kind::PlainComment => "A comment has two slashes, not three",
            Kind::NoContract => "A function has no contract",
            Kind::ContractName => "A contract has the wrong name",
            Kind::ContractArguments => "A contract has the wrong arguments",
            Kind::ContractResult => "A contract has the wrong result",
            Kind::NoFailure => "The result cannot say \"no solution\"",
            Kind::NoRecipe => "No recipe is named",
            Kind::RecipeFit => "The recipe seems not to fit",
            Kind::NoTermination => "There is no termination argument",
            Kind::NoBody => "A body is not written",
            Kind::NoHeader => "A helper has no header",
            Kind::NoTests => "There are no tests",
            Kind::NoAssertion => "A test asserts nothing",
            Kind::RunFailed => "The design goes wrong when it is run",
            Kind::NotRun => "The design could not be run",
        }
    }
}
