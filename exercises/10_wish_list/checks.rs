//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use pegs::review::{Kind, Role, Scope};
use support::check::{Checks, Verdict, no_gaps, reviewed};
use wish_list::{Domino, lay_out}; // Keep the names in lib.rs.

// The header must stay as it was handed out.
const _: fn(&[Domino], u8) -> Option<Vec<Domino>> = lay_out;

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
    if report.definition(name).is_none_or(|helper| helper.role != Role::Helper) {
        return Err(format!("`lay_out` should call `{name}`, as it did when it was handed out."));
    }
    no_gaps(report.findings().iter().filter(|finding| finding.subject == name))
}
