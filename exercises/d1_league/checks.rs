//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use support::check::{Checks, Verdict, same, trying};
use support::steps;
use support::words::{COMPARE, Sample, compare};

/// The name of the function that the problem asks for.
const NAME: &str = "points";

/// A function of this type takes and gives what the problem says.
type Function = fn(&[(usize, usize)]) -> usize;

/// What your words are compared with, at the end. Write your own before you read these.
const SAMPLES: [Sample; 2] = [
    Sample {
        subject: "A data definition",
        model: "A match is the number of goals that our team scored, and then the number\n\
                that the other scored.",
        flawed: "A match is a pair of numbers.",
        flaw: "It doesn't say what the numbers count, or which is ours.",
    },
    Sample {
        subject: "The purpose of `points`",
        model: "gives the points that our team has earned from all of `matches`.",
        flawed: "goes through the list and adds.",
        flaw: "It says how, and not what the result means.",
    },
];

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("step 1: each type says what its values mean", steps::data)
        .rule("step 2: each function has a purpose and a contract", || steps::contracts(NAME))
        .rule("step 3: a doc comment has examples", || steps::examples(NAME))
        .rule("step 4: the recipe is named", || steps::recipe(&["structural"]))
        .rule("step 5: no matches earn no points", || earns(&[], 0))
        .rule("step 5: a win, a draw and a loss each earn their points", || {
            earns(&[(2, 1)], 3)?;
            earns(&[(2, 2)], 1)?;
            earns(&[(0, 0)], 1)?;
            earns(&[(4, 5)], 0)
        })
        .rule("step 5: every match counts", || {
            earns(&[(1, 0), (3, 3)], 4)?;
            earns(&[(0, 2), (5, 0), (1, 1), (1, 2), (2, 1)], 7)
        })
        .rule("step 6: there are three tests", || steps::tests(&[NAME]))
        .rule(COMPARE, || compare(&SAMPLES, || steps::data().and_then(|()| steps::contracts(NAME))))
        .run()
}

/// Purpose: checks that `matches` earn the `expected` points.
///
/// Contract: `earns : (listof (number, number)), number -> Verdict`
fn earns(matches: &[(usize, usize)], expected: usize) -> Verdict {
    let points = yours()?;
    trying(format!("points(&{matches:?})"));
    same(points(matches), expected)
}

/// Purpose: gives the student's function, or says that it is not written yet.
///
/// Contract: `yours : -> Result<Function, string>`
fn yours() -> Result<Function, String> {
    // Once the student's file has the function, this import hides the stand-in below.
    use league::*;
    steps::written(NAME)?;
    let function: Function = points; // Give your header the types that the problem names.
    Ok(function)
}

/// Purpose: stands in for the student's function, so that a blank page can be checked.
///
/// Contract: `points : (listof (number, number)) -> number`
fn points(_: &[(usize, usize)]) -> usize {
    panic!("Write `pub fn {NAME}` in src/lib.rs itself, and not inside a module.")
}
