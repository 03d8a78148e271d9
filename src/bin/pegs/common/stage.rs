//! The two stages of a project.

use serde::{Deserialize, Serialize};

/// A stage is how far a project has come.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// The design review alone
    Review,
    /// The finished project
    Product,
}
