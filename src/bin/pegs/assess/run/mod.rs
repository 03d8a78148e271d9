//! Running submissions through the harness, in a sandbox, and remembering the results.

#[cfg(feature = "instructor")]
mod constants;
pub mod design;
#[cfg(feature = "instructor")]
pub mod exercise;
pub mod project;

use std::process::Command;
use std::sync::atomic::Ordering;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use pegs::harness::child::INTERRUPTED;
use pegs::harness::{Compiler, Limits};
use serde::{Serialize, de::DeserializeOwned};

use super::cache::{self, Cache};
pub use crate::common::sandbox::Sandbox;

/// Results are those of earlier runs, under the same conditions.
pub struct Results {
    cache: Cache,
    /// The fingerprint of everything on this machine that could change a result.
    conditions: String,
}

/// Purpose: finds Rust, and proves that it works in `sandbox`, so that a broken machine is never
/// blamed on a team. It also gives the results in `cache` that were got with it under `limits`.
///
/// Contract: `prepare : Sandbox, Limits, Cache -> Result<(Compiler, Results)>`
pub fn prepare(sandbox: Sandbox, limits: Limits, cache: Cache) -> Result<(Compiler, Results)> {
    stop_on_interrupt();
    let proven = Compiler::find(&env::temp_dir()).and_then(|compiler| {
        let compiler = sandbox.confine(compiler, limits.megabytes);
        compiler.prove().map(|()| compiler)
    });
    let compiler = proven.context("nothing was graded, because of a fault of this computer")?;
    let rust = Command::new(compiler.tool("rustc")).arg("-V").output()?.stdout;
    let built = fs::metadata(env::current_exe()?)?;
    let grader = (built.len(), format!("{:?}", built.modified().ok()));
    let conditions = cache::fingerprint(&(grader, rust, sandbox, limits.seconds, limits.megabytes));
    Ok((compiler, Results { cache, conditions }))
}

impl Results {
    /// Purpose: gives the result of `work` on `input`, from the cache if it has been done before,
    /// and tells whether it had to be done now. An error is never kept.
    ///
    /// Contract: `once : Results, Serialize, (-> Result<T>) -> Result<(T, boolean)>`
    fn once<T: Serialize + DeserializeOwned>(
        &self,
        input: &impl Serialize,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<(T, bool)> {
        if let Some(result) = self.recall(input) {
            return Ok((result, false));
        }
        let result = work()?;
        ensure!(!is_interrupted(), "interrupted");
        self.cache.keep(&cache::fingerprint(&(&self.conditions, input)), &result)?;
        Ok((result, true))
    }

    /// Purpose: gives the result that was kept for `input`, if one was.
    ///
    /// Contract: `recall : Results, Serialize -> T or false`
    fn recall<T: DeserializeOwned>(&self, input: &impl Serialize) -> Option<T> {
        self.cache.recall(&cache::fingerprint(&(&self.conditions, input)))
    }
}

/// Purpose: makes Ctrl-C end every run, so that none is left behind.
///
/// Contract: `stop_on_interrupt : -> ()`
fn stop_on_interrupt() {
    // This fails only if it has been done before.
    let _: Result<(), _> = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
}

/// Purpose: tells whether the instructor has asked for the grading to stop.
///
/// Contract: `is_interrupted : -> boolean`
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
