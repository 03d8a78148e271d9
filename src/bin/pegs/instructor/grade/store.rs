//! Writing files so that an interruption never leaves half of one, and remembering results.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

/// Purpose: makes the file at `path` hold `bytes`, all at once, unless it does already.
///
/// Contract: `save : Path, (listof byte) -> Result<()>`
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    let write = || -> std::io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut draft =
            tempfile::Builder::new().make_in(folder, |new| fs::File::create_new(new))?;
        draft.write_all(bytes)?;
        draft.persist(path)?;
        Ok(())
    };
    write().with_context(|| {
        format!("could not write {} (if a spreadsheet has it open, close it)", path.display())
    })
}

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
        save(&self.0.join(key), &serde_json::to_vec(result)?)
    }
}
