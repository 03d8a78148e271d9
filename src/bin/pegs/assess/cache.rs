//! Remembering results from one run to the next.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::{Serialize, de::DeserializeOwned};

use crate::common::{originals, output};

/// Purpose: sums `value` up in 64 hexadecimal digits, which change whenever it does.
///
/// Contract: `fingerprint : Serialize -> string`
pub fn fingerprint(value: &impl Serialize) -> String {
    originals::digest(&serde_json::to_vec(value).expect("text, numbers and lists are always JSON"))
}

/// A cache is a folder of results, each in a file named for everything that went into it.
pub struct Cache {
    pub folder: PathBuf,
    /// The fingerprint of everything besides its input that could change a result.
    pub conditions: String,
}

impl Cache {
    /// Purpose: gives the result that was kept for `input`. A damaged file counts as none.
    ///
    /// Contract: `recall : Cache, Serialize -> T or false`
    pub fn recall<T: DeserializeOwned>(&self, input: &impl Serialize) -> Option<T> {
        serde_json::from_slice(&fs::read(self.file(input)).ok()?).ok()
    }

    /// Purpose: gives the result of `work` on `input`, and does that work only if it has not been
    /// done before. An error is never kept.
    ///
    /// Contract: `once : Cache, Serialize, (-> Result<T>) -> Result<T>`
    pub fn once<T: Serialize + DeserializeOwned>(
        &self,
        input: &impl Serialize,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        if let Some(result) = self.recall(input) {
            return Ok(result);
        }
        let result = work()?;
        ensure!(!super::is_interrupted(), "interrupted");
        output::replace(&self.file(input), &serde_json::to_vec(&result)?)?;
        Ok(result)
    }

    /// Purpose: gives the path at which the result for `input` is kept.
    ///
    /// Contract: `file : Cache, Serialize -> PathBuf`
    fn file(&self, input: &impl Serialize) -> PathBuf {
        self.folder.join(fingerprint(&(&self.conditions, input)))
    }
}
