//! What one submission holds, once it has been read.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Sources are text files: the text of each under its path, which has `/` between its parts.
pub type Sources = BTreeMap<String, String>;

/// Work is the text of all that one student or team handed in.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Work {
    /// Its Rust files.
    pub sources: Sources,
    /// Its manifests, and the other text files that its Rust files include.
    pub texts: Sources,
    /// When each of the top files and folders of `sources` came: later work has a higher number.
    pub order: BTreeMap<String, u64>,
    /// Whether they all belong to one attempt, so that `order` tells only which was uploaded last.
    pub is_one_attempt: bool,
    /// What a person should know about it.
    pub notes: Vec<String>,
    /// Why what was read may not be the work to mark. While there is any reason, it has no total.
    pub unread: Vec<String>,
}
