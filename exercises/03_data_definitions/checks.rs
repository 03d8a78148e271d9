//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use data_definitions::{ends_of, move_between, square_of, symbol_of}; // Keep the names in lib.rs.
use pegs::grid::{posn, step};
use pegs::review::{Report, Scope};
use support::check::{Checks, Verdict, ensure, no_gaps, reviewed, same, trying};
use support::words::{COMPARE, Sample, compare};

/// What your words are compared with, at the end. Write your own before you read these.
const SAMPLES: [Sample; 1] = [Sample {
    subject: "The data definition of `Square`",
    model: "A square is one place on a draughts board: a light one, where no piece can\n\
                stand, or a dark one, which is empty or has one side's man or king on it.",
    flawed: "A square is an enum with three variants.",
    flaw: "It repeats the code. A reader still can't tell what a value stands for.",
}];

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("every type says what its values mean", explained)
        .rule("each of the six squares can be written as a value, and read back", || {
            for symbol in "=.bwBW".chars() {
                trying(format!("symbol_of(square_of({symbol:?}))"));
                same(symbol_of(square_of(symbol)), symbol)?;
            }
            Ok(())
        })
        .rule("Square is not made of numbers or text", || {
            is_tight(&reviewed(Scope::Contracts)?, "Square")
        })
        .rule("each move can be written as a value, and read back", || {
            for from in [posn(3, 4), posn(6, 3)] {
                for offset in [(1, 1), (1, -1), (-1, 1), (-1, -1), (2, 2), (-2, 2)] {
                    let to = step(from, offset);
                    trying(format!("ends_of(move_between({from:?}, {to:?}))"));
                    let (start, end) = ends_of(move_between(from, to));
                    let complaint =
                        format!("The move from {from} to {to} came back as {start} to {end}.");
                    ensure((start, end) == (from, to), complaint)?;
                }
            }
            Ok(())
        })
        .rule(COMPARE, || compare(&SAMPLES, explained))
        .run()
}

/// Purpose: checks that each type in the file has a data definition.
///
/// Contract: `explained : -> Verdict`
fn explained() -> Verdict {
    // Only a finished product is asked to explain every one of its types.
    let report = reviewed(Scope::Product)?;
    let is_type =
        |name: &str| name.starts_with(char::is_uppercase) && report.definition(name).is_some();
    no_gaps(report.findings().iter().filter(|finding| is_type(&finding.subject)))
}

/// Purpose: checks that neither the type `name` nor its parts are made of numbers or text.
///
/// Contract: `is_tight : Report, string -> Verdict`
fn is_tight(report: &Report, name: &str) -> Verdict {
    let loose = ["char", "str", "String", "u8", "u32", "u64", "usize", "i8", "i32", "i64"];
    let (mut waiting, mut seen) = (vec![name], Vec::new());
    while let Some(next) = waiting.pop() {
        let complaint = format!(
            "`{name}` is made with `{next}`, which has many values that stand for no square.\n\
             List the alternatives in an enum instead."
        );
        ensure(!loose.contains(&next), complaint)?;
        if let Some(definition) = report.definition(next).filter(|_| !seen.contains(&next)) {
            seen.push(next);
            waiting.extend(definition.header.split(|letter: char| !letter.is_alphanumeric()));
        }
    }
    Ok(())
}
