//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::fs;
use std::process::ExitCode;

use first_tests::score; // Keep the names in lib.rs.
use pegs::review::{Kind, Scope};
use pegs::rust::{self, Token};
use support::check::{Checks, Verdict, begun, ensure, no_gaps, reviewed, same, trying};

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("your tests try both sides of each boundary", boundaries)
        .rule("score does what its purpose says", || {
            // The student's own tests should be the first to show the fault.
            boundaries()?;
            for (pegs, expected) in [(1, 10), (2, 5), (3, 5), (4, 0), (9, 0)] {
                trying(format!("score({pegs})"));
                same(score(pegs), expected)?;
            }
            Ok(())
        })
        .run()
}

/// Purpose: checks that there are tests, that each can fail, and that they try 1, 2, 3 and 4 pegs:
/// in a call, in a table or in a range.
///
/// Contract: `boundaries : -> Verdict`
fn boundaries() -> Verdict {
    let source = fs::read_to_string("src/lib.rs").map_err(|error| error.to_string())?;
    let functions = rust::functions(&source);
    begun(functions.iter().any(|function| function.is_test), "a function marked `#[test]`.")?;
    let report = reviewed(Scope::Product)?;
    no_gaps(report.findings().iter().filter(|finding| finding.kind == Kind::NoAssertion))?;
    let mut tests = source.clone();
    for function in functions.iter().filter(|function| !function.is_test) {
        let uses = rust::code(&source).iter().filter(|it| it.text == function.name).count();
        if function.name == "score" || uses == 1 {
            tests = tests.replace(function.text, "");
        }
    }
    let code = rust::code(&tests);
    (1..=4).try_for_each(|pegs| {
        let advice = "Add a claim, in a function that is marked `#[test]`.";
        ensure(
            has_number(&code, pegs),
            format!("None of your tests tries `score({pegs})`. {advice}"),
        )
    })
}

/// Purpose: tells whether `code` has the number `wanted`, or a range that holds it.
///
/// Contract: `has_number : (listof Token), number -> boolean`
fn has_number(code: &[Token], wanted: usize) -> bool {
    let text = |at: usize| code.get(at).map_or("", |token| token.text);
    let number =
        |at| text(at).trim_end_matches("usize").trim_end_matches('_').parse::<usize>().ok();
    (0..code.len()).any(|at| match (number(at), text(at + 1), number(at + 2), number(at + 3)) {
        (Some(first), "..", Some(end), _) => (first..end).contains(&wanted),
        (Some(first), "..", None, Some(last)) => (first..=last).contains(&wanted),
        (only, ..) => only == Some(wanted) && text(at.saturating_sub(1)) != "..",
    })
}
