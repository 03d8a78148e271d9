//! A folder of records, with one TOML file for each.
//!
//! A file is written under a hidden name and then given a name that no other has. Nothing is ever
//! rewritten, so neither two writers at once nor a crash can lose a record.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::common::{output, read_text};

/// The size of the largest file that is read.
const MAX_BYTES: u64 = 64 << 20;

/// What sync tools put in the name of a copy that they could not merge.
const CONFLICTS: [&str; 5] =
    ["conflicted copy", ".sync-conflict", "(conflict", "_conflict", ".conflict"];

/// How the names of editors' backups end.
const BACKUPS: [&str; 4] = ["~", ".bak", ".orig", ".swp"];

/// What is said of such a copy, or of a placeholder.
const UNSYNCED: &str = "looks like a sync tool's placeholder or conflicted copy, so marks could be \
    wrong. Let the folder download in full, or keep what is right under the usual name and move the \
    copy elsewhere";

/// A store is the folder in which an instructor keeps one sort of record, as it was last read.
pub struct Store<R> {
    /// The folder, which is made when the first record is added.
    folder: PathBuf,
    /// What each of its files holds.
    pub records: BTreeMap<PathBuf, R>,
}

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

impl<R: Record> Store<R> {
    /// Purpose: reads the records in `folder`, which need not be there yet.
    ///
    /// Contract: `open : PathBuf -> Result<Store<R>>`
    pub fn open(folder: PathBuf) -> Result<Store<R>> {
        let mut store = Store { folder, records: BTreeMap::new() };
        store.refresh()?;
        Ok(store)
    }

    /// Purpose: keeps `record` in a new file whose name starts with `stem`, and gives its path.
    ///
    /// Contract: `add : Store<R>, string, R -> Result<PathBuf>`
    pub fn add(&mut self, stem: &str, record: R) -> Result<PathBuf> {
        let numbered = |n| if n == 1 { format!("{stem}.toml") } else { format!("{stem}.{n}.toml") };
        let name = output::keep(&self.folder, toml::to_string(&record)?.as_bytes(), numbered)?;
        let path = self.folder.join(name);
        self.records.insert(path.clone(), record);
        Ok(path)
    }

    /// Purpose: takes in the files that have been added or deleted, and tells whether there were
    /// any. Two versions of one record are an error.
    ///
    /// Contract: `refresh : Store<R> -> Result<boolean>`
    pub fn refresh(&mut self) -> Result<bool> {
        let files = files(&self.folder)?;
        if self.records.keys().eq(&files) {
            return Ok(false);
        }
        let (mut known, mut firsts) = (std::mem::take(&mut self.records), BTreeMap::new());
        for file in &files {
            let record = known.remove(file).map_or_else(|| read(file), Ok)?;
            let first = *firsts.entry(record.identity()).or_insert(file);
            let is_same = self.records.get(first).is_none_or(|other| *other == record);
            let both = format!("{} and {}", first.display(), file.display());
            ensure!(is_same, "{both} are two versions of {}. Delete the wrong one", R::NOUN);
            self.records.insert(file.clone(), record);
        }
        Ok(true)
    }
}

/// Purpose: lists the files in `folder` that hold records, unless a sync tool is keeping one back.
///
/// Contract: `files : Path -> Result<(setof PathBuf)>`
fn files(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    check_synced(folder)?;
    let (mut files, context) = (BTreeSet::new(), || format!("could not read {}", folder.display()));
    if folder.is_symlink() || folder.try_exists().with_context(context)? {
        for entry in fs::read_dir(folder).with_context(context)? {
            let entry = entry.with_context(context)?;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let is_backup = name.starts_with("._") || BACKUPS.iter().any(|it| name.ends_with(it));
            let is_unsynced = name.contains(".toml.") || is_left_by_sync(&name);
            ensure!(is_backup || !is_unsynced, "{} {UNSYNCED}", entry.path().display());
            files.extend((name.ends_with(".toml") && !name.starts_with('.')).then(|| entry.path()));
        }
    }
    Ok(files)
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
        let is_unsynced = is_numbered || is_computers || is_left_by_sync(&rest.to_lowercase());
        ensure!(!is_unsynced, "{} {UNSYNCED}", path.with_file_name(&name).display());
    }
    Ok(())
}

/// Purpose: tells whether `name`, in lower case, is that of a placeholder or a conflicted copy.
///
/// Contract: `is_left_by_sync : string -> boolean`
fn is_left_by_sync(name: &str) -> bool {
    name.ends_with("cloud") && name.contains('.') || CONFLICTS.iter().any(|it| name.contains(it))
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
