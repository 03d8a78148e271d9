//! Remembering results from one run to the next.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use serde::{Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

use crate::common::output;

/// Purpose: sums `value` up in 64 hexadecimal digits, which change whenever it does.
///
/// Contract: `fingerprint : Serialize -> string`
pub fn fingerprint(value: &impl Serialize) -> String {
    digest(&serde_json::to_vec(value).expect("text, numbers and lists are always JSON"))
}

/// Purpose: sums `bytes` up in 64 hexadecimal digits.
///
/// Contract: `digest : (listof byte) -> string`
pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A cache is a folder of results, each in a file named for everything that went into it.
pub struct Cache(pub PathBuf);

impl Cache {
    /// Purpose: gives the result that was kept under `key`. A damaged file counts as none.
    ///
    /// Contract: `recall : Cache, string -> T or false`
    pub fn recall<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_slice(&fs::read(self.0.join(key)).ok()?).ok()
    }

    /// Purpose: stores `result` under `key`, for later runs.
    ///
    /// Contract: `keep : Cache, string, Serialize -> Result<()>`
    pub fn keep(&self, key: &str, result: &impl Serialize) -> Result<()> {
        output::replace(&self.0.join(key), &serde_json::to_vec(result)?)
    }
}
