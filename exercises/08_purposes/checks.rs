//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use pegs::grid::Posn;
use pegs::peg::{Cell, Move};
use pegs::review::Scope;
use purposes::{finish, is_corner, mirror, run}; // Keep the names in lib.rs.
use support::check::{Checks, Verdict, ensure, no_gaps, reviewed, trying};
use support::words::{COMPARE, Sample, compare};

// The headers must stay as they were handed out.
const _: fn(Posn, i32) -> bool = is_corner;
const _: fn(Posn) -> Posn = mirror;
const _: fn(&[Cell]) -> usize = run;
const _: fn(&[Move]) -> Option<Posn> = finish;

/// The poor purposes that were handed out.
const POOR: [&str; 2] =
    ["calls itself on the rest of `cells`, and adds 1.", "tells where the last of `moves` lands."];

/// Each function, with the names of its arguments.
const FUNCTIONS: [(&str, &[&str]); 4] = [
    ("is_corner", &["at", "rows"]),
    ("mirror", &["at"]),
    ("run", &["cells"]),
    ("finish", &["moves"]),
];

/// What your words are compared with, at the end. Write your own before you read these.
const SAMPLES: [Sample; 4] = [
    Sample {
        subject: "The purpose of `is_corner`",
        model: "tells whether `at` is one of the three corners of a triangle with `rows` rows.",
        flawed: "checks `at` and `rows`.",
        flaw: "It names the arguments, but not what `true` means.",
    },
    Sample {
        subject: "The purpose of `mirror`",
        model: "gives the position as far from the right-hand end of its row as `at` is\n\
                from the left.",
        flawed: "gives the mirror image of `at`.",
        flaw: "It doesn't say where the mirror is, so nobody could predict a result.",
    },
    Sample {
        subject: "The purpose of `run`",
        model: "counts the pegs that stand together at the left-hand end of `cells`.",
        flawed: "loops over `cells`, and adds 1 for each peg until it must stop.",
        flaw: "It says how the result is found, and not what it means.",
    },
    Sample {
        subject: "The purpose of `finish`",
        model: "tells where the last of `moves` lands, or answers that there are no moves.",
        flawed: "gives the place where `moves` end.",
        flaw: "The contract ends in `or false`, and it doesn't say when that happens.",
    },
];

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    let mut checks = Checks::new();
    for function in FUNCTIONS {
        let rule = format!("{} has a new purpose, which names every argument", function.0);
        checks = checks.rule(&rule, move || has_purpose(function));
    }
    checks
        .rule(COMPARE, || compare(&SAMPLES, || FUNCTIONS.into_iter().try_for_each(has_purpose)))
        .run()
}

/// Purpose: checks that `name` has a purpose of the student's own, which names its `arguments`.
///
/// Contract: `has_purpose : (string, (listof string)) -> Verdict`
fn has_purpose((name, arguments): (&str, &[&str])) -> Verdict {
    let report = reviewed(Scope::Contracts)?;
    let function = report.definition(name).ok_or(format!("Keep `{name}` in src/lib.rs."))?;
    no_gaps(report.findings().iter().filter(|it| it.subject == name))?;
    let text = function.purpose.clone().unwrap_or_default();
    trying(format!("The purpose of `{name}` is: {text}"));
    ensure(
        !POOR.contains(&text.as_str()),
        "That is the one that was handed out. Which rule at the top of the file does it break?",
    )?;
    let words: Vec<String> =
        text.split(|letter: char| !letter.is_alphanumeric()).map(str::to_lowercase).collect();
    arguments.iter().try_for_each(|argument| {
        ensure(
            words.contains(&argument.to_string()),
            format!("It does not mention `{argument}`. Say what part that argument plays."),
        )
    })
}
