//! The scratch exercise has no rules. This runs your own tests, and stops one that never ends.

use std::process::ExitCode;

use support::check::Checks;

/// Purpose: runs the tests in src/lib.rs.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new().run()
}
