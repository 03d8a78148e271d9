//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use contracts::{first_over, is_full, landings, opening, top}; // Keep the names in lib.rs.
use pegs::grid::Posn;
use pegs::peg::{Board, Move};
use pegs::review::{Finding, Kind, Scope};
use support::check::{Checks, Verdict, begun, ensure, reviewed};

// The headers must stay as they were handed out.
const _: fn(&Board) -> bool = is_full;
const _: fn() -> Posn = top;
const _: fn(&[Move]) -> Vec<Posn> = landings;
const _: fn(&[Move], Posn) -> Option<Move> = first_over;
const _: fn(&[Move], usize) -> Option<Vec<Move>> = opening;

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("is_full: a contract has a name, what goes in, and what comes out", || {
            agrees("is_full")
        })
        .rule("top: with no arguments, nothing comes before the arrow", || agrees("top"))
        .rule("landings: a list says what it is a list of", || agrees("landings"))
        .rule("first_over: a result that may be missing says so", || agrees("first_over"))
        .rule("opening: a contract follows its header, part for part", || agrees("opening"))
        .run()
}

/// Purpose: checks that the function `name` has a contract that plainly agrees with its header.
///
/// Contract: `agrees : string -> Verdict`
fn agrees(name: &str) -> Verdict {
    let report = reviewed(Scope::Contracts)?;
    let definition = report.definition(name).ok_or(format!("Keep `{name}` in src/lib.rs."))?;
    // A finding's own help would spell out the answer.
    let Some(Finding { kind, message, line, .. }) =
        report.findings().iter().find(|it| it.subject == name)
    else {
        let has_name = definition.contract.iter().any(|it| it.replace('-', "_").contains(name));
        return ensure(
            has_name,
            format!("Begin the contract with the function's name: `{name} :`."),
        );
    };
    let complaint = format!(
        "src/lib.rs:{line}, {message}. The header is:\n\n    {}\n\n\
         A contract has the form `name : First, Second -> Result`.",
        definition.header
    );
    begun(*kind != Kind::Template, &format!("at {complaint}"))?;
    Err(format!("At {complaint}"))
}
