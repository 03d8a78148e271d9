//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use pegs::grid::Posn;
use pegs::peg::{Cell, Move};
use pegs::review::Scope;
use purposes::{finish, is_corner, mirror, run}; // Keep the names in lib.rs.
use support::check::{Checks, Verdict, ensure, no_gaps, reviewed, says_something, trying};

// The headers must stay as they were handed out.
const _: fn(Posn, i32) -> bool = is_corner;
const _: fn(Posn) -> Posn = mirror;
const _: fn(&[Cell]) -> usize = run;
const _: fn(&[Move]) -> Option<Posn> = finish;

/// Words that describe a method, and not a result.
const HOW: &[&str] = &["calls", "loop", "loops", "recurs", "recurses", "recursion", "recursively"];

/// How some of the words begin that a purpose of each function is likely to have.
const CORNER: &str = "corner tip point vert apex top triangle angle extrem";
const MIRROR: &str = "pos place hole cell row col reflect flip oppos other side left right symm \
    mirror image across revers";
const RUN: &str = "peg count number many length long size run consec first start begin lead front";
const FINISH: &str = "land last end final finish pos place hole where destin stop";

/// Words with which a purpose may speak of a result that is missing.
const OTHERWISE: &[&str] = &[
    "any",
    "empty",
    "false",
    "if",
    "no",
    "none",
    "not",
    "nothing",
    "or",
    "otherwise",
    "provided",
    "unless",
    "when",
];

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("is_corner: a purpose mentions every argument", || {
            purpose("is_corner", &["at", "rows"], CORNER).map(drop)
        })
        .rule("mirror: a purpose says more than the name", || {
            purpose("mirror", &["at"], MIRROR).map(drop)
        })
        .rule("run: a purpose says what, and not how", || purpose("run", &["cells"], RUN).map(drop))
        .rule("finish: a purpose covers every kind of result", || {
            let words = purpose("finish", &["moves"], FINISH)?;
            ensure(
                OTHERWISE.iter().any(|word| words.contains(&word.to_string())),
                "It does not say when the result is None. Add \"or answers that ...\".",
            )
        })
        .run()
}

/// Purpose: gives the words of the purpose of `name`, or else says which rule for purposes it
/// breaks. It must mention all the `arguments`, and is likely to mention one of the `topics`.
///
/// Contract: `purpose : string, (listof string), string -> Result<(listof string), string>`
fn purpose(name: &str, arguments: &[&str], topics: &str) -> Result<Vec<String>, String> {
    let report = reviewed(Scope::Contracts)?;
    let findings: Vec<_> = report.findings().iter().filter(|it| it.subject == name).collect();
    no_gaps(findings.iter().copied())?;
    let text = report.definition(name).and_then(|found| found.purpose.clone()).unwrap_or_default();
    trying(format!("The purpose of `{name}` is: {text}"));
    let words: Vec<String> =
        text.split(|letter: char| !letter.is_alphanumeric()).map(str::to_lowercase).collect();
    let says = |word: &&&str| words.contains(&word.to_string());
    if let Some(argument) = arguments.iter().find(|argument| !says(argument)) {
        return Err(format!(
            "It does not mention `{argument}`. Say what part that argument plays."
        ));
    }
    match HOW.iter().find(says) {
        Some(word) => {
            Err(format!("\"{word}\" tells how the function works. Say what its result means."))
        }
        None => says_something(&text, topics, &findings).map(|()| words),
    }
}
