//! A folder of records, with one TOML file for each.
//!
//! A file is written under a hidden name and then given a name that no other has. Nothing is ever
//! rewritten, so neither two writers at once nor a crash can lose a record.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::common::output;
use crate::common::text::read_text;

/// The size of the largest file that is read.
const MAX_BYTES: u64 = 64 << 20;

/// What sync tools put in the name of a copy that they could not merge.
const CONFLICTS: [&str; 5] =
    ["conflicted copy", ".sync-conflict", "(conflict", "_conflict", ".conflict"];

/// How the names of editors' backups end.
const BACKUPS: [&str; 4] = ["~", ".bak", ".orig", ".swp"];

/// A store is the folder in which an instructor keeps one sort of record. It is made when the first
/// record is added.
pub struct Store(pub PathBuf);

/// A record is what one file of a store holds. Each has a key `format`.
pub trait Record: Serialize + DeserializeOwned + PartialEq {
    /// What a message calls such a file.
    const NOUN: &str;
    /// The version of the files that this program writes, and the newest that it reads.
    const FORMAT: i64;

    /// Purpose: gives what only this record and its copies have in common.
    ///
    /// Contract: `identity : Record -> string`
    fn identity(&self) -> String;
}

impl Store {
    /// Purpose: finds the store of sign-offs in `folder`, which must be there already.
    ///
    /// Contract: `open : Path -> Result<Store>`
    pub fn open(folder: &Path) -> Result<Store> {
        check_synced(folder)?;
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

    /// Purpose: brings `records`, which are kept by their files, up to date with the folder, and
    /// tells whether any has come or gone. Two versions of one record are an error.
    ///
    /// Contract: `refresh : Store, (mapof PathBuf R) -> Result<boolean>`
    pub fn refresh<R: Record>(&self, records: &mut BTreeMap<PathBuf, R>) -> Result<bool> {
        let files = self.files()?;
        if records.keys().eq(&files) {
            return Ok(false);
        }
        let mut known = std::mem::take(records);
        let mut all = BTreeMap::new();
        for file in files {
            let record = known.remove(&file).map_or_else(|| read(&file), Ok)?;
            all.insert(file, record);
        }
        let mut firsts = BTreeMap::new();
        for (file, record) in &all {
            let first = *firsts.entry(record.identity()).or_insert(file);
            ensure!(
                all[first] == *record,
                "{} and {} are two versions of {}. Delete the wrong one",
                first.display(),
                file.display(),
                R::NOUN
            );
        }
        *records = all;
        Ok(true)
    }

    /// Purpose: lists the files that hold records, in order, unless a sync tool is keeping one back.
    ///
    /// Contract: `files : Store -> Result<(listof PathBuf)>`
    fn files(&self) -> Result<Vec<PathBuf>> {
        check_synced(&self.0)?;
        let mut files = Vec::new();
        let context = || format!("could not read {}", self.0.display());
        if self.0.is_symlink() || self.0.try_exists().with_context(context)? {
            for entry in fs::read_dir(&self.0).with_context(context)? {
                let entry = entry.with_context(context)?;
                let name = entry.file_name().to_string_lossy().to_lowercase();
                let is_backup =
                    name.starts_with("._") || BACKUPS.iter().any(|it| name.ends_with(it));
                if !is_backup && (name.contains(".toml.") || is_left_by_sync(&name)) {
                    return unsynced(&entry.path());
                }
                files.extend(
                    (name.ends_with(".toml") && !name.starts_with('.')).then(|| entry.path()),
                );
            }
        }
        files.sort();
        Ok(files)
    }
}

/// Purpose: stops if a sync tool has left a placeholder or a copy of the file or folder at `path`
/// beside it, such as `.verdicts.icloud`, `verdicts (1)`, `verdicts 2` or `verdicts-LAPTOP`.
///
/// Contract: `check_synced : Path -> Result<()>`
pub fn check_synced(path: &Path) -> Result<()> {
    let Some(stem) = path.file_stem().map(|stem| stem.to_string_lossy()) else { return Ok(()) };
    let ending = path.extension().map_or(String::new(), |it| format!(".{}", it.display()));
    for entry in fs::read_dir(path.with_file_name(".")).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some(rest) = name.trim_start_matches('.').strip_prefix(&*stem) else { continue };
        let added = rest.strip_suffix(&ending).filter(|added| added.len() > 1).unwrap_or("");
        let is_numbered = added.starts_with([' ', '('])
            && matches!(added.trim_matches([' ', '(', ')']).as_bytes(), [b'1'..=b'9']);
        let is_computers = added.starts_with('-')
            && added.matches(char::is_uppercase).count() > 1
            && !added.contains(char::is_lowercase);
        if is_numbered || is_computers || is_left_by_sync(&rest.to_lowercase()) {
            return unsynced(&path.with_file_name(name));
        }
    }
    Ok(())
}

/// Purpose: tells whether `name`, in lower case, is that of a placeholder or a conflicted copy.
///
/// Contract: `is_left_by_sync : string -> boolean`
fn is_left_by_sync(name: &str) -> bool {
    name.ends_with("cloud") && name.contains('.') || CONFLICTS.iter().any(|it| name.contains(it))
}

/// Purpose: fails because a sync tool has left the file or folder at `path`.
///
/// Contract: `unsynced : Path -> Result<T>`
fn unsynced<T>(path: &Path) -> Result<T> {
    bail!(
        "{} looks like a sync tool's placeholder or conflicted copy, so marks could be wrong. \
         Let the folder download in full, or keep what is right under the usual name and move the \
         copy elsewhere",
        path.display()
    )
}

/// Purpose: reads the record in the file at `path`, unless its format is not one that we know.
///
/// Contract: `read : Path -> Result<R>`
fn read<R: Record>(path: &Path) -> Result<R> {
    let text = read_text(path, MAX_BYTES)?.replace("\r\n", "\n").replace('\r', "\n");
    let (name, newest) = (path.display(), R::FORMAT);
    let table: toml::Table = text.parse().unwrap_or_default();
    if let Some(format) = table.get("format").and_then(toml::Value::as_integer) {
        ensure!(
            (1..=newest).contains(&format),
            "{name} has format {format}, and this pegs reads up to {newest}. Update pegs"
        );
    }
    // Only the text itself can show the line of a mistake.
    let record = table.try_into().or_else(|_| toml::from_str(&text));
    record.with_context(|| format!("{name} is not {}. Fix it, or move it elsewhere", R::NOUN))
}
