//! Writing many files into the user's folder, without touching any file that is the user's own.
//!
//! A hidden record has the name and the checksum of each file that was written, so that a file
//! counts as the user's once they have changed it.

use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result, bail, ensure};

use super::file::replace;
use crate::common::files::{self, Files};

/// Purpose: replaces what `command` last wrote in `out`, if anything, with the files `new`. If
/// `out` `is_adopted`, another program of ours has filled it, and kept no record.
///
/// Contract: `publish : string, Files, Path, boolean -> Result<()>`
pub fn publish(command: &str, new: &Files, out: &Path, is_adopted: bool) -> Result<()> {
    let (place, record) = (out.display(), out.join(format!(".pegs-{command}")));
    let heading = format!("files written by pegs {command}, format 2");
    ensure!(!out.is_file(), "{place} is a file: give a new or empty folder");
    let mut present = fs::read_dir(out).into_iter().flatten().flatten();
    let old = match fs::read_to_string(&record).unwrap_or_default().strip_prefix(&heading) {
        Some(lines) => unchanged(lines, out),
        None if is_adopted => new.keys().filter(|name| out.join(name).is_file()).cloned().collect(),
        None if present.all(|entry| files::is_hidden(&entry.path())) => Vec::new(),
        None => {
            bail!("{place} holds files that pegs did not put there. Give a new or empty folder")
        }
    };
    for (name, bytes) in new.iter().filter(|(name, _)| !old.contains(name)) {
        let own = out.join(name);
        let is_free = files::contents(&own)?.is_none_or(|held| held == *bytes);
        ensure!(is_free, "this would replace your {}. Move that file first", own.display());
    }
    // In this order, a run that is interrupted can be repeated.
    let removed = old.iter().try_for_each(|name| fs::remove_file(out.join(name)));
    removed.with_context(|| format!("could not write into {place}"))?;
    let lines = new.iter().map(|(name, bytes)| format!("{name}\t{}\n", checksum(bytes)));
    replace(&record, format!("{heading}\n{}", String::from_iter(lines)).as_bytes())?;
    new.iter().try_for_each(|(name, bytes)| replace(&out.join(name), bytes))
}

/// Purpose: lists the files inside `out` that are still as the `lines` of its record have them.
///
/// Contract: `unchanged : string, Path -> (listof string)`
fn unchanged(lines: &str, out: &Path) -> Vec<String> {
    let is_unchanged = |&(name, sum): &(&str, &str)| {
        Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
            && fs::read(out.join(name)).is_ok_and(|bytes| checksum(&bytes) == sum)
    };
    let recorded = lines.lines().filter_map(|line| line.rsplit_once('\t'));
    recorded.filter(is_unchanged).map(|(name, _)| name.into()).collect()
}

/// Purpose: sums `bytes` up in a word that almost any change to them would alter.
///
/// Contract: `checksum : (listof byte) -> string`
fn checksum(bytes: &[u8]) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    format!("{:08x}", crc.sum())
}
