//! The checks of the project. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;
use std::sync::LazyLock;

use pegs::review::{Item, Report, Scope};
use support::check::{Checks, Verdict, no_gaps, reviewed};

/// The review of the design, which is made once for all the checks that need it.
static REVIEW: LazyLock<Result<Report, String>> = LazyLock::new(|| reviewed(Scope::Review));

/// Purpose: tries the five items of the review, then `answer` and your tests just as the grader
/// will, then the finish of the program.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    let mut checks = Checks::new();
    for (number, item) in (1..).zip(Item::FIVE) {
        let name = format!("review item {number}: {}", item.title().to_lowercase());
        checks = checks.rule(&name, move || no_gaps(REVIEW.as_ref()?.findings_of(item)));
    }
    checks.project().rule("every definition is explained, written and tested", is_finished).run()
}

/// Purpose: checks what the finished product needs beyond the five items.
///
/// Contract: `is_finished : -> Verdict`
fn is_finished() -> Verdict {
    let (review, product) = (REVIEW.as_ref()?, reviewed(Scope::Product)?);
    no_gaps(product.findings().iter().filter(|finding| !review.findings().contains(finding)))
}
