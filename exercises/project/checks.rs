//! The checks of the project. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use pegs::review::Item;
use support::check::{Checks, is_finished, review_item};

/// Purpose: reads and runs the five items of the review, then tries `answer` and your tests just as
/// the grader will, then checks the finish of the program.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    let mut checks = Checks::new();
    for (number, item) in (1..).zip(Item::FIVE) {
        let name = format!("review item {number}: {}", item.title().to_lowercase());
        checks = checks.rule(&name, move || review_item(item));
    }
    checks.project().rule("every definition is explained, written and tested", is_finished).run()
}
