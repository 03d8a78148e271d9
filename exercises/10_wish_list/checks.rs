//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use pegs::review::{Kind, Role, Scope};
use support::check::{Checks, Verdict, begun, ensure, no_gaps, reviewed};
use support::words::{COMPARE, Sample, compare};
use wish_list::{Domino, lay_out}; // Keep the names in lib.rs.

// The header must stay as it was handed out.
const _: fn(&[Domino], u8) -> Option<Vec<Domino>> = lay_out;

/// What your words are compared with, at the end. Write your own before you read these.
const SAMPLES: [Sample; 3] = [
    Sample {
        subject: "The purpose of `playable`",
        model: "lists every domino of `hand` that has an end with `spots` spots.",
        flawed: "finds the dominoes that can be played.",
        flaw: "Another team would have to guess the rule, and what `spots` is for.",
    },
    Sample {
        subject: "The purpose of `without`",
        model: "gives what is left of `hand` once one `played` is taken from it.",
        flawed: "removes `played` from `hand`.",
        flaw: "It sounds as if `hand` changes. And if `hand` has two alike, do both go?",
    },
    Sample {
        subject: "The purpose of `far_end`",
        model: "tells how many spots are left open once `played` is laid against an end\n\
                with `spots`.",
        flawed: "gives the second number of `played`.",
        flaw: "A domino may be laid either way round, so this is wrong half the time.",
    },
];

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("playable has a header, a contract and a purpose", || is_wished_for("playable"))
        .rule("without has a header, a contract and a purpose", || is_wished_for("without"))
        .rule("far_end has a header, a contract and a purpose", || is_wished_for("far_end"))
        .rule(COMPARE, || {
            compare(&SAMPLES, || {
                ["playable", "without", "far_end"].into_iter().try_for_each(is_wished_for)
            })
        })
        .run()
}

/// Purpose: checks that `lay_out` uses the helper `name`, and that the wish for it is complete.
///
/// Contract: `is_wished_for : string -> Verdict`
fn is_wished_for(name: &str) -> Verdict {
    let report = reviewed(Scope::Function("lay_out"))?;
    begun(
        report.findings().iter().all(|finding| finding.kind != Kind::NoBody),
        "in `lay_out`, delete the `todo!()`, the `/*` and the `*/`.\n\
         The compiler will then name the helpers that you must wish for.",
    )?;
    ensure(
        report.definition(name).is_some_and(|helper| helper.role == Role::Helper),
        format!("`lay_out` should call `{name}`, as it did when it was handed out."),
    )?;
    let findings: Vec<_> = report.findings().iter().filter(|it| it.subject == name).collect();
    no_gaps(findings.iter().copied())?;
    ensure(
        findings.iter().all(|finding| finding.kind != Kind::NoContract),
        format!("Give `{name}` a contract of the form `Contract: name : First, Second -> Result`."),
    )
}
