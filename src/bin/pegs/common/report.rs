//! What an exercise's checks write to the file that the variable `PEGS_REPORT` names.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

/// A report is the results of one run of an exercise's checks.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct CheckReport {
    format: u32,
    /// The results, in the order in which they are shown.
    pub checks: Vec<CheckResult>,
}

/// A check result is that of one check, test or example.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct CheckResult {
    /// What it tries.
    pub name: String,
    /// How it ended.
    pub status: CheckStatus,
    /// The explanation of a failure, with its boards drawn in plain text.
    pub message: String,
}

/// A status is how a check ended, as far as a command needs to know.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CheckStatus {
    Passed,
    /// It ran out of time.
    Timeout,
    /// It failed in any other way.
    #[serde(other)]
    Failed,
}

impl CheckReport {
    /// Purpose: loads the report that the checks left at `path`.
    ///
    /// Contract: `read : Path -> Result<CheckReport>`
    pub fn read(path: &Path) -> Result<CheckReport> {
        let unreadable = || format!("could not read the checks' report {}", path.display());
        let report: CheckReport = serde_json::from_slice(&fs::read(path).with_context(unreadable)?)
            .with_context(unreadable)?;
        ensure!(report.format == 1, "these exercises need a newer pegs: install it again");
        Ok(report)
    }

    /// Purpose: counts the results that are passes.
    ///
    /// Contract: `passed : CheckReport -> number`
    pub fn passed(&self) -> usize {
        self.checks.iter().filter(|line| line.status == CheckStatus::Passed).count()
    }
}
