//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use support::check::{Checks, Verdict, same, trying};
use support::steps;
use support::words::{COMPARE, Sample, compare};

/// The name of the function that the problem asks for.
const NAME: &str = "first_slip";

/// A function of this type takes and gives what the problem says.
type Function = fn(&[char]) -> Option<usize>;

/// What your words are compared with, at the end. Write your own before you read these.
const SAMPLES: [Sample; 2] = [
    Sample {
        subject: "A data definition",
        model: "A tile is how many steps it lies to the north of the robot's first tile,\n\
                and then to the east.",
        flawed: "A tile is an x and a y.",
        flaw: "It doesn't say where they are counted from, or which way north is.",
    },
    Sample {
        subject: "What the accumulator holds",
        model: "`painted` is every tile on which the robot has stood, once each.",
        flawed: "`painted` is the accumulator.",
        flaw: "A caller can't tell what to pass, such as whether the first tile is in it.",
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
        .rule("step 4: the recipe is named", || steps::recipe(&["accumulator"]))
        .rule("step 5: a walk that never comes back gives None", || {
            ["", "N", "WWW", "NESE", "SSWWNE"].into_iter().try_for_each(|walk| slips(walk, None))
        })
        .rule("step 5: orders are counted from 1", || {
            slips("ENS", Some(3))?;
            slips("SSWE", Some(4))
        })
        .rule("step 5: the first tile is wet too", || slips("NESW", Some(4)))
        .rule("step 5: all the paint stays wet, and the first slip counts", || {
            slips("EENNWSSS", Some(7))?;
            slips("WEWE", Some(2))
        })
        .rule("step 6: there are three tests", || steps::tests(&[NAME]))
        .rule(COMPARE, || compare(&SAMPLES, || steps::data().and_then(|()| steps::contracts(NAME))))
        .run()
}

/// Purpose: checks that the first slip among the letters of `walk` is the `expected` one.
///
/// Contract: `slips : string, number or false -> Verdict`
fn slips(walk: &str, expected: Option<usize>) -> Verdict {
    let first_slip = yours()?;
    let orders: Vec<char> = walk.chars().collect();
    trying(format!("first_slip(&{orders:?})"));
    same(first_slip(&orders), expected)
}

/// Purpose: gives the student's function, or says that it is not written yet.
///
/// Contract: `yours : -> Result<Function, string>`
fn yours() -> Result<Function, String> {
    // Once the student's file has the function, this import hides the stand-in below.
    use robot::*;
    steps::written(NAME)?;
    let function: Function = first_slip; // Give your header the types that the problem names.
    Ok(function)
}

/// Purpose: stands in for the student's function, so that a blank page can be checked.
///
/// Contract: `first_slip : (listof char) -> number or false`
fn first_slip(_: &[char]) -> Option<usize> {
    panic!("Write `pub fn {NAME}` in src/lib.rs itself, and not inside a module.")
}
