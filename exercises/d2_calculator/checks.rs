//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use support::check::{Checks, Verdict, ensure, trying};
use support::steps;
use support::words::{COMPARE, Sample, compare};

/// The name of the function that the problem asks for.
const NAME: &str = "route";

/// A function of this type takes and gives what the problem says.
type Function = fn(usize, usize) -> Option<Vec<usize>>;

/// What your words are compared with, at the end. Write your own before you read these.
const SAMPLES: [Sample; 3] = [
    Sample {
        subject: "A data definition",
        model: "A route is the number that the calculator shows after each press of a key,\n\
                earliest first.",
        flawed: "A route is a list of numbers.",
        flaw: "It doesn't say what they are, or whether the start is among them.",
    },
    Sample {
        subject: "The purpose of `route`",
        model: "finds a route from `shown` to `wanted`, or answers that there is none.",
        flawed: "finds the route.",
        flaw: "It names no argument, and doesn't say what None means.",
    },
    Sample {
        subject: "The termination argument",
        model: "every press that is tried makes `shown` larger but not more than `wanted`,\n\
                so the distance between them falls, and it can't go below zero.",
        flawed: "both keys make the number larger, so it must pass `wanted`.",
        flaw: "Doubling 0 gives 0.",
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
        .rule("step 4: the recipe is named", || steps::recipe(&["generative", "backtracking"]))
        .rule("step 4: there is a termination argument", steps::termination)
        .rule("step 5: a number that is shown already needs no press", || is_right(yours()?, 5, 5))
        .rule("step 5: a number that can't be reached gives None", || {
            is_right(yours()?, 9, 4)?;
            is_right(yours()?, 1, 3)
        })
        .rule("step 5: if one key leads nowhere, the other is tried", || {
            is_right(yours()?, 2, 5)?;
            is_right(yours()?, 4, 8)?;
            is_right(yours()?, 4, 14)
        })
        .rule("step 5: it is right from every small start, even 0", || {
            let route = yours()?;
            for shown in 0..=12 {
                (0..=60).try_for_each(|wanted| is_right(route, shown, wanted))?;
            }
            Ok(())
        })
        .rule("step 6: there are three tests", || steps::tests(&[NAME]))
        .rule(COMPARE, || {
            compare(&SAMPLES, || {
                steps::data()
                    .and_then(|()| steps::contracts(NAME))
                    .and_then(|()| steps::termination())
            })
        })
        .run()
}

/// Purpose: checks that `route` leads from `shown` to `wanted`, or rightly says that nothing does.
///
/// Contract: `is_right : Function, number, number -> Verdict`
fn is_right(route: Function, shown: usize, wanted: usize) -> Verdict {
    trying(format!("route({shown}, {wanted})"));
    let Some(numbers) = route(shown, wanted) else {
        return ensure(!can_reach(shown, wanted), "Yours gave None, but there is a route.");
    };
    let (gave, mut now) = (format!("Yours gave Some({numbers:?})"), shown);
    for next in numbers {
        let is_press = next == now * 2 || next == now + 3;
        ensure(is_press, format!("{gave}, but no key turns {now} into {next}."))?;
        now = next;
    }
    ensure(now == wanted, format!("{gave}, which leaves {now} on the calculator."))
}

/// Purpose: tells whether some presses turn `shown` into `wanted`.
///
/// Contract: `can_reach : number, number -> boolean`
fn can_reach(shown: usize, wanted: usize) -> bool {
    let mut reached = vec![shown];
    for number in shown..wanted {
        if reached.contains(&number) {
            reached.extend([number * 2, number + 3]);
        }
    }
    reached.contains(&wanted)
}

/// Purpose: gives the student's function, or says that it is not written yet.
///
/// Contract: `yours : -> Result<Function, string>`
fn yours() -> Result<Function, String> {
    // Once the student's file has the function, this import hides the stand-in below.
    use calculator::*;
    steps::written(NAME)?;
    let function: Function = route; // Give your header the types that the problem names.
    Ok(function)
}

/// Purpose: stands in for the student's function, so that a blank page can be checked.
///
/// Contract: `route : number, number -> (listof number) or false`
fn route(_: usize, _: usize) -> Option<Vec<usize>> {
    panic!("Write `pub fn {NAME}` in src/lib.rs itself, and not inside a module.")
}
