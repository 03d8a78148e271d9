//! From one submission to a verdict on each item of the rubric.

#[cfg(feature = "instructor")]
mod cache;
#[cfg(feature = "instructor")]
pub mod examiner;
#[cfg(feature = "instructor")]
pub mod exercises;
pub mod plan;
pub mod preview;
mod reading;
mod running;
pub mod work;

use std::env;
use std::sync::atomic::Ordering;

use anyhow::{Context, Result};
use pegs::harness::Compiler;
use pegs::harness::child::INTERRUPTED;

use crate::common::Sandbox;

#[cfg(feature = "instructor")]
pub use examiner::{Assessment, Examiner, Excerpt, Flag};
pub use plan::{Criterion, Plan, Verdict, total};
pub use work::{Sources, Work};
#[cfg(feature = "instructor")]
pub use {cache::fingerprint, plan::rounded};

/// Purpose: finds Rust, and proves that it works in `sandbox` with so many `megabytes`, so that a
/// broken machine is never blamed on a team.
///
/// Contract: `proven_compiler : Sandbox, number -> Result<Compiler>`
fn proven_compiler(sandbox: Sandbox, megabytes: u64) -> Result<Compiler> {
    let proven = Compiler::find(&env::temp_dir()).and_then(|compiler| {
        let compiler = sandbox.confine(compiler, megabytes);
        compiler.prove().map(|()| compiler)
    });
    proven.context("nothing was graded, because of a fault of this computer")
}

/// Purpose: makes Ctrl-C end every run, so that none is left behind.
///
/// Contract: `stop_on_interrupt : -> ()`
fn stop_on_interrupt() {
    // This fails only if it has been done before.
    let _: Result<(), _> = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
}

/// Purpose: tells whether the user has asked for the grading to stop.
///
/// Contract: `is_interrupted : -> boolean`
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
