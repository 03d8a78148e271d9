//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use pegs::review::{Kind, Role, Scope};
use support::check::{Checks, Verdict, ensure, no_gaps, reviewed, says_something};
use wish_list::{Domino, lay_out}; // Keep the names in lib.rs.

// The header must stay as it was handed out.
const _: fn(&[Domino], u8) -> Option<Vec<Domino>> = lay_out;

/// How some of the words begin that the purpose of a helper is likely to have.
const TOPICS: &str = "domino tile piece bone spot pip dot end side half number value play match fit \
    lay laid put place legal valid possib option move remov delet drop take without minus except \
    left rest remain other oppos open far";

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("playable has a header, a contract and a purpose", || is_wished_for("playable"))
        .rule("without has a header, a contract and a purpose", || is_wished_for("without"))
        .rule("far_end has a header, a contract and a purpose", || is_wished_for("far_end"))
        .run()
}

/// Purpose: checks that `lay_out` uses the helper `name`, and that the wish for it is complete.
///
/// Contract: `is_wished_for : string -> Verdict`
fn is_wished_for(name: &str) -> Verdict {
    let report = reviewed(Scope::Function("lay_out"))?;
    if report.findings().iter().any(|finding| finding.kind == Kind::NoBody) {
        return Err(
            "Not written yet: in `lay_out`, delete the `todo!()`, the `/*` and the `*/`.\n\
                    The compiler will then name the helpers that you must wish for."
                .into(),
        );
    }
    let Some(helper) = report.definition(name).filter(|helper| helper.role == Role::Helper) else {
        return Err(format!("`lay_out` should call `{name}`, as it did when it was handed out."));
    };
    let findings: Vec<_> = report.findings().iter().filter(|it| it.subject == name).collect();
    no_gaps(findings.iter().copied())?;
    ensure(
        findings.iter().all(|finding| finding.kind != Kind::NoContract),
        format!("Give `{name}` a contract of the form `Contract: name : First, Second -> Result`."),
    )?;
    says_something(helper.purpose.as_deref().unwrap_or_default(), TOPICS, &findings)
}
