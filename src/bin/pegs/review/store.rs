//! A folder of records, with one TOML file for each.
//!
//! A file is written under a hidden name and then given a name that no other has. Nothing is ever
//! rewritten, so neither two writers at once nor a crash can lose a record.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::common::output;
use crate::common::text::read_text;

/// The size of the largest file that is read.
const MAX_BYTES: u64 = 64 << 20;

/// A store is the folder in which an instructor keeps one sort of record. It is made when the first
/// record is added.
pub struct Store(pub PathBuf);

/// A record is what one file of a store holds. Each has a key `format`.
pub trait Record: Serialize + DeserializeOwned {
    /// What a message calls such a file.
    const NOUN: &str;
    /// The version of the files that this program writes, and the newest that it reads.
    const FORMAT: i64;
}

impl Store {
    /// Purpose: finds the store of sign-offs in `folder`, which must be there already.
    ///
    /// Contract: `open : Path -> Result<Store>`
    pub fn open(folder: &Path) -> Result<Store> {
        ensure!(
            folder.is_dir(),
            "there is no folder called {}. Give --signoffs the folder that `pegs sign` was given",
            folder.display()
        );
        Ok(Store(folder.to_path_buf()))
    }

    /// Purpose: keeps `record` in a new file whose name starts with `stem`, and gives its path.
    ///
    /// Contract: `add : Store, string, Record -> Result<PathBuf>`
    pub fn add(&self, stem: &str, record: &impl Record) -> Result<PathBuf> {
        let text = toml::to_string(record)?;
        let (mut path, mut copy) = (self.0.join(format!("{stem}.toml")), 1);
        while !output::create(&path, text.as_bytes())? {
            copy += 1;
            path = self.0.join(format!("{stem}.{copy}.toml"));
        }
        Ok(path)
    }

    /// Purpose: lists the files that hold records, in the order of their names.
    ///
    /// Contract: `files : Store -> Result<(listof PathBuf)>`
    pub fn files(&self) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        let context = || format!("could not read {}", self.0.display());
        if self.0.try_exists().with_context(context)? {
            for entry in fs::read_dir(&self.0).with_context(context)? {
                let entry = entry.with_context(context)?;
                let name = entry.file_name().to_string_lossy().to_lowercase();
                files.extend(
                    (name.ends_with(".toml") && !name.starts_with('.')).then(|| entry.path()),
                );
            }
        }
        files.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        Ok(files)
    }
}

/// Purpose: reads the record in the file at `path`, unless its format is not one that we know.
///
/// Contract: `read : Path -> Result<R>`
pub fn read<R: Record>(path: &Path) -> Result<R> {
    let text = read_text(path, MAX_BYTES)?.replace("\r\n", "\n").replace('\r', "\n");
    let (name, newest) = (path.display(), R::FORMAT);
    let table: toml::Table = text.parse().unwrap_or_default();
    if let Some(format) = table.get("format").and_then(toml::Value::as_integer) {
        ensure!(
            (1..=newest).contains(&format),
            "{name} has format {format}, and this pegs reads up to {newest}. Update pegs"
        );
    }
    // Only the text itself can show the line of a slip.
    let record = table.try_into().or_else(|_| toml::from_str(&text));
    record.with_context(|| format!("{name} is not {}. Fix it, or move it elsewhere", R::NOUN))
}
