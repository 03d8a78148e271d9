//! Moving a finished folder into the user's, without touching any file that is the user's own.
//!
//! A hidden record lists what was written. Format 1 has a name on each line. Format 2 adds a tab and
//! a checksum, so that a file counts as the user's once they have changed it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use super::file::replace;
use crate::common::files::{self, Files};

/// Names are paths from the top of one folder, with `/` between their parts.
type Names = BTreeSet<String>;

/// Purpose: replaces what `command` last wrote in `out`, if anything, with the files in `built`.
/// If `out` `is_adopted`, another program of ours has filled it, and kept no record.
///
/// Contract: `publish : string, Path, Path, boolean -> Result<()>`
pub fn publish(command: &str, built: &Path, out: &Path, is_adopted: bool) -> Result<()> {
    ensure!(!out.is_file(), "{} is a file: give a new or empty folder", out.display());
    fs::create_dir_all(out).with_context(|| format!("could not write into {}", out.display()))?;
    let new = files::below(built, "", |_| true)?;
    let present = Names::from_iter(files::names(out, WalkDir::new(out).min_depth(1), |_| true)?);
    let old = match recorded(command, out)? {
        Some(old) => old,
        None if is_adopted => new.keys().cloned().collect(),
        None if present.iter().all(|name| name.starts_with('.')) => Names::new(),
        None => bail!(
            "{} holds files that pegs did not put there. Give a new or empty folder",
            out.display()
        ),
    };
    let is_lost = |name: &&String| {
        new.get(*name).is_some_and(|bytes| fs::read(out.join(name)).ok().as_ref() != Some(bytes))
    };
    if let Some(own) = present.difference(&old).find(is_lost) {
        bail!("this would replace your {}. Move that file first", out.join(own).display());
    }
    renew(command, built, out, &(&old & &present), &new)
        .with_context(|| format!("could not write into {}", out.display()))
}

/// Purpose: deletes the files `old` from `out`, copies in the files `new` from `built`, and records
/// them for `command`. In this order, a run that is interrupted can be repeated.
///
/// Contract: `renew : string, Path, Path, Names, Files -> Result<()>`
fn renew(command: &str, built: &Path, out: &Path, old: &Names, new: &Files) -> Result<()> {
    old.iter().try_for_each(|name| fs::remove_file(out.join(name)))?;
    let lines = new.iter().map(|(name, bytes)| format!("{name}\t{}\n", checksum(bytes)));
    let record = format!("{}\n{}", heading(command, 2), String::from_iter(lines));
    replace(&out.join(format!(".pegs-{command}")), record.as_bytes())?;
    for (name, bytes) in new {
        replace(&out.join(name), bytes)?;
        // This keeps a script runnable, on a drive that has permissions.
        let _ = fs::set_permissions(out.join(name), fs::metadata(built.join(name))?.permissions());
    }
    Ok(())
}

/// Purpose: lists the files in `out` that are still as `command` wrote them, if it ever did.
///
/// Contract: `recorded : string, Path -> Result<Names or false>`
fn recorded(command: &str, out: &Path) -> Result<Option<Names>> {
    let Ok(record) = fs::read_to_string(out.join(format!(".pegs-{command}"))) else {
        return Ok(None);
    };
    ensure!(
        [1, 2].iter().any(|&format| record.lines().next() == Some(&heading(command, format))),
        "{} was built by another version of pegs. Give a new or empty folder",
        out.display()
    );
    let unchanged = record.lines().skip(1).filter_map(|line| match line.rsplit_once('\t') {
        Some((name, sum)) => (checksum(&fs::read(out.join(name)).ok()?) == sum).then_some(name),
        None => Some(line),
    });
    Ok(Some(unchanged.map(String::from).collect()))
}

/// Purpose: gives the first line of a record that `command` writes in `format`.
///
/// Contract: `heading : string, number -> string`
fn heading(command: &str, format: u32) -> String {
    format!("files written by pegs {command}, format {format}")
}

/// Purpose: sums `bytes` up in a word that almost any change to them would alter.
///
/// Contract: `checksum : (listof byte) -> string`
fn checksum(bytes: &[u8]) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    format!("{:08x}", crc.sum())
}
